//! The search for what a unit with legs gains by leaving its cell: its answers, and its work.

use std::cell::Cell as Counter;

use knight_distance::{
    board::{Leaper, Point},
    grid::{Costs, Grid, Searcher, Terrain},
};
use rstest::rstest;

use super::{
    Place, Scene, legged_scene,
    network::{Network, Price},
    noise,
};
use crate::{
    oracle::{Cell, World},
    seeded::{Random, check},
};

/// A unit in the wall at column 31 may not step towards the goals. It has to go round to the top of
/// the one-way lane beside the wall, and down to the move over its own cell. Such a search outgrows
/// its first table.
#[rstest]
fn every_unit_matches_the_oracle_where_shortcuts_are_long(#[values(1, 2, 3)] seed: u64) {
    let (mut world, random) = (World { lame: true, ..World::knight(40, 80) }, &mut Random(seed));
    let is_wall = |&[x, ..]: &Cell| x == 31 || (x < 28 && random.below(100) < 5);
    world.walls = world.cells().into_iter().filter(is_wall).collect();
    let price = &|from: Cell, to: Cell| {
        let is_allowed = match to[0] {
            29 | 30 => to[1] > from[1] && (from[0] >= 29 || to[1] < 5),
            x => from[0] != 31 || x < 31,
        };
        is_allowed.then_some(noise(seed, &[from, to]) % 4)
    };
    let goals = [[38, 3, 0], [36, 60, 0]];
    let (scene, closure) = (Scene::flat(&Leaper::XIANGQI_HORSE, world), |a: Point, b: Point| {
        price(a.cell(), b.cell())
    });
    let shortcuts = assert_units(&scene, &goals, (closure, price));
    assert!(shortcuts > 40, "{shortcuts}");
}

/// Prices that differ by one make many ways nearly as cheap as the best.
#[test]
fn every_unit_matches_the_oracle_where_ways_nearly_tie() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let (scene, least) = (legged_scene(random), random.pick(&[0, 0, 1]));
        let cost = |cell| least + noise(seed, &[cell]).to_le_bytes()[0] % 2;
        let terrain = Terrain::from_fn(&scene.grid, |at| cost(at.cell())).unwrap();
        assert_units(&scene, &[scene.anywhere(random)], (&terrain, &|_, to| Some(cost(to).into())));
    }
    check(6000, property as fn(u64));
}

/// Checks the cost and the first step of a unit on each wall, and returns how many have a shortcut.
fn assert_units(
    scene: &Scene<Point>,
    goals: &[Cell],
    (costs, price): (impl Costs, Price<'_>),
) -> u32 {
    let points = goals.iter().map(|&goal| Point::at(goal));
    let field = scene.searcher().cost_field_towards_capturing(&scene.grid, points, costs).unwrap();
    let (mut oracle, mut shortcuts) = (Network::new(scene.world.clone()), 0);
    let standing = oracle.costs_to(goals, true, price);
    for &unit in &scene.world.walls {
        let costs = oracle.without(unit, |oracle| oracle.costs_to(goals, true, price));
        let expected = costs[oracle.number(unit)];
        assert_eq!(field.cost(Point::at(unit)), Ok(expected), "{unit:?}");
        let via =
            field.next_step(Point::at(unit)).unwrap().map(Point::cell).map(|next| {
                oracle.cost_of(&[unit, next], price) + costs[oracle.number(next)].unwrap()
            });
        assert_eq!(via, expected.filter(|_| !goals.contains(&unit)), "{unit:?}");
        shortcuts += u32::from(expected != standing[oracle.number(unit)]);
    }
    shortcuts
}

/// How often a field that does not capture asks the horse's `price`, and one that does.
fn calls(grid: &Grid, price: impl Fn(Point, Point) -> Option<u64>) -> [u64; 2] {
    let (mut horse, count) = (Searcher::new(&Leaper::XIANGQI_HORSE), Counter::new(0));
    let counted = |from: Point, to: Point| {
        count.set(count.get() + 1);
        price(from, to)
    };
    horse.cost_field_towards(grid, [(2, 2)], counted).unwrap();
    let (plain, expanded) = (count.take(), horse.expanded());
    assert!(plain > u64::from(grid.width() * grid.height()), "the goal is shut in");
    horse.cost_field_towards_capturing(grid, [(2, 2)], counted).unwrap();
    assert!(horse.expanded() > expanded, "no unit has searched");
    [plain, count.take()]
}

/// A move over any wall of the snake makes all cells beyond it cheaper, but no wall can use that.
#[rstest]
fn a_wall_that_is_dear_to_leave_floods_nothing(
    #[values(64, 192)] side: i32,
    #[values(None, Some(255))] wall: Option<u64>,
) {
    let is_wall =
        |at: Point| at.y % 8 == 7 && if at.y % 16 == 7 { at.x < side - 6 } else { at.x > 5 };
    let grid = Grid::from_fn(side.unsigned_abs(), side.unsigned_abs(), is_wall).unwrap();
    let tile = |at| if is_wall(at) { wall } else { Some(1) };
    let [plain, capturing] = calls(&grid, |from, to| Some(tile(from)? + tile(to)?));
    assert!(capturing <= 3 * plain, "{capturing} {plain}");
}

/// Each wall of the column opens a way between the halves, and has only dear moves to the goal's.
#[rstest]
fn a_wall_between_two_swamps_floods_nothing(#[values(64, 192)] side: i32) {
    let middle = side / 2;
    let grid =
        Grid::from_fn(side.unsigned_abs(), side.unsigned_abs(), |at| at.x == middle).unwrap();
    let price = |_, to: Point| Some(if (to.x - middle).abs() == 2 { 255 } else { 1 });
    let [plain, capturing] = calls(&grid, price);
    assert!(capturing <= 3 * plain, "{capturing} {plain}");
}

#[test]
fn a_large_part_that_cannot_reach_the_goal_is_not_searched_for_each_wall() {
    // No horse crosses this wall, since it stands on the leg or the end of every move over it.
    let grid = Grid::from_fn(200, 200, |at| {
        (100..102).contains(&at.x) || (at.x * 7 + at.y * 13) % 23 == 0
    })
    .unwrap();
    let mut horse = Searcher::new(&Leaper::XIANGQI_HORSE);
    let field =
        horse.cost_field_towards_capturing(&grid, [(9, 9)], |_: Point, _: Point| Some(1)).unwrap();
    assert_eq!(field.cost((150, 150)), Ok(None));
    assert!(horse.expanded() < 100 * 200 * 3 / 2, "{}", horse.expanded());
}
