//! What a game with many units asks: whole fields, nearest goals, regions and the closest cell.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Finish, GoalField, Grid, Searcher, Terrain},
};

use super::{Place, Scene, cells, legged_scene, noise, on_every_scene};
use crate::{
    oracle::{Cell, World, distances_by, relax},
    seeded::Random,
};

#[test]
fn a_field_gives_its_distances_in_bulk_and_its_paths() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let from = scene.anywhere(random);
        let (expected, field) = (
            scene.world.distances(from),
            scene.searcher().field(&scene.grid, P::at(from)).unwrap(),
        );
        let mut moves = vec![7; scene.world.cells().len()];
        field.copy_to(&mut moves).unwrap();
        assert!(
            moves.iter().copied().eq(scene
                .world
                .cells()
                .iter()
                .map(|cell| *expected.get(cell).unwrap_or(&u32::MAX)))
        );
        assert_eq!(field.copy_to(&mut moves[1..]), Err(Error::SizeMismatch));
        let reached: Vec<_> = field.reached().map(|(at, moves)| (at.cell(), moves)).collect();
        assert_eq!(
            (reached.len(), BTreeMap::from_iter(reached)),
            (expected.len(), expected.clone())
        );
        for to in [0; 3].map(|_| scene.goal(from, random)) {
            let path = field.path(P::at(to)).unwrap();
            assert_eq!(path.is_some(), expected.contains_key(&to));
            path.inspect(|path| scene.world.assert_walk(&cells(path), from, to, expected[&to]));
        }
    }
    on_every_scene!(check, cases: 25, side: 30);
    // Distances of 64 and more, where a word has several pages.
    for (seed, (piece, world)) in (0..).zip(crate::sample_pieces::pieces(600, 5)) {
        check(&mut Scene { piece, grid: Grid::new(600, 5).unwrap(), world }, &mut Random(seed));
    }
}

#[test]
fn a_field_towards_goals_steers_units_on_walls_through_every_edit() {
    fn check_rule<P: Place>(scene: &Scene<P>, captures: bool, random: &mut Random) {
        let goals: Vec<_> = (0..random.below(4)).map(|_| scene.anywhere(random)).collect();
        let (points, prey) =
            (goals.iter().map(|&goal| P::at(goal)), if captures { &goals[..] } else { &[] });
        let made = if captures {
            scene.searcher().field_towards_capturing(&scene.grid, points).unwrap()
        } else {
            scene.searcher().field_towards_many(&scene.grid, points).unwrap()
        };
        // The clone is edited, and has to repair itself.
        let (mut field, mut world) = (made.clone(), scene.world.clone());
        for cell in goals.iter().copied().chain([0; 3].map(|_| scene.anywhere(random))) {
            assert_steers(&field, &world, &goals, prey);
            let blocked = world.walls.insert(cell) || !world.walls.remove(&cell);
            field.set_blocked(P::at(cell), blocked).unwrap();
        }
        assert_steers(&field, &world, &goals, prey);
        assert_eq!(made.grid(), &scene.grid);
    }
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        check_rule(scene, false, random);
        check_rule(scene, true, random);
    }
    fn with_legs(seed: u64) {
        let random = &mut Random(seed);
        check_rule(&legged_scene(random), true, random);
    }
    on_every_scene!(check, cases: 15, side: 14);
    crate::seeded::check(60, with_legs as fn(u64));
}

fn assert_steers<P: Place>(field: &GoalField<P>, world: &World, goals: &[Cell], prey: &[Cell]) {
    let mut arriving = BTreeMap::<_, Vec<_>>::new();
    for from in world.cells() {
        for to in world.successors_taking(from, prey) {
            arriving.entry(to).or_default().push(from);
        }
    }
    let before = |to| arriving.get(&to).cloned().unwrap_or_default();
    let to_each: Vec<_> = goals.iter().map(|&goal| distances_by(goal, before)).collect();
    let nearest = |from: Cell| to_each.iter().filter_map(|found| found.get(&from)).min().copied();
    let mut copied = vec![7; world.cells().len()];
    field.copy_to(&mut copied).unwrap();
    for (from, copied) in world.cells().into_iter().zip(copied) {
        let next = field.next_step(P::at(from)).unwrap().map(P::cell);
        let is_unit = !prey.is_empty() && world.has_legs() && world.walls.contains(&from);
        let vacated = is_unit.then(|| world.without(from));
        let to_goal = |start| match &vacated {
            Some(world) => world.moves_to_prey(start, prey),
            None => nearest(start),
        };
        let moves = to_goal(from);
        assert_eq!(field.distance(P::at(from)), Ok(moves));
        assert_eq!(next.map(|next| to_goal(next).unwrap() + 1), moves.filter(|&moves| moves > 0));
        assert!(next.is_none_or(|next| world.successors_taking(from, prey).contains(&next)));
        let may_land = !world.walls.contains(&from) || prey.contains(&from);
        assert_eq!(copied, moves.filter(|_| may_land).unwrap_or(u32::MAX));
    }
}

#[test]
fn a_chase_arrives_in_the_moves_that_were_first_promised() {
    static SHORTCUTS: AtomicU32 = AtomicU32::new(0);
    fn chase(mut scene: Scene<Point>, start: Cell, prey: Cell) {
        for unit in [start, prey] {
            scene.world.walls.insert(unit);
            scene.grid.set_blocked(Point::at(unit), true).unwrap();
        }
        let promised = scene.world.captures(start).get(&prey).copied();
        let standing = scene.world.moves_to_prey(start, &[prey]);
        SHORTCUTS.fetch_add(u32::from(promised != standing), Relaxed);
        let (mut searcher, goal) = (scene.searcher(), [Point::at(prey)]);
        let terrain = Terrain::from_fn(&scene.grid, |_| 1).unwrap();
        let mut edited = searcher.field_towards_capturing(&scene.grid, goal).unwrap();
        let (mut unit, mut left) = (Point::at(start), promised);
        loop {
            let fresh = searcher.field_towards_capturing(edited.grid(), goal).unwrap();
            let priced =
                searcher.cost_field_towards_capturing(edited.grid(), goal, &terrain).unwrap();
            assert_eq!([&edited, &fresh].map(|field| field.distance(unit)), [Ok(left); 2]);
            assert_eq!(priced.cost(unit), Ok(left.map(u64::from)));
            // The three take turns to steer.
            let steps = [edited.next_step(unit), fresh.next_step(unit), priced.next_step(unit)];
            let Some(next) = steps[left.unwrap_or(0) as usize % 3].unwrap() else { break };
            edited.set_blocked(unit, false).unwrap();
            edited.set_blocked(next, true).unwrap();
            (unit, left) = (next, left.map(|moves| moves - 1));
        }
        assert_eq!(unit.cell(), if promised.is_some() { prey } else { start });
    }
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let scene = legged_scene(random);
        let (start, prey) = (scene.anywhere(random), scene.anywhere(random));
        chase(scene, start, prey);
    }
    crate::seeded::check(3000, property as fn(u64));
    assert!(SHORTCUTS.load(Relaxed) > 30);

    for (width, height, walls, start, prey) in [
        (8, 5, vec![[1, 1, 0], [4, 1, 0], [2, 4, 0]], [1, 2, 0], [0, 1, 0]),
        (40, 40, vec![], [1, 1, 0], [0, 0, 0]),
    ] {
        let world = World {
            lame: true,
            walls: walls.into_iter().collect(),
            ..World::knight(width, height)
        };
        chase(Scene::flat(&Leaper::XIANGQI_HORSE, world), start, prey);
    }
}

/// The documented chase. The prey jumps to `escapes` in turn, one after each of the unit's moves.
fn chase_by_paths(
    mut scene: Scene<Point>,
    (mut unit, mut prey): (Cell, Cell),
    mut escapes: Vec<Cell>,
    cost: impl Fn(Cell) -> u8,
) {
    let place = |scene: &mut Scene<Point>, from: Cell, to: Cell| {
        scene.world.walls.remove(&from);
        scene.world.walls.insert(to);
        scene.grid.set_blocked(Point::at(from), false).unwrap();
        scene.grid.set_blocked(Point::at(to), true).unwrap();
    };
    place(&mut scene, unit, unit);
    place(&mut scene, prey, prey);
    let (mut searcher, price) = (scene.searcher(), |to| u64::from(cost(to)));
    let terrain = Terrain::from_fn(&scene.grid, |at| cost(at.cell())).unwrap();
    'asking: loop {
        let (world, from, to) = (scene.world.without(unit), Point::at(unit), Point::at(prey));
        let found = relax(&[unit], |cell| {
            let ends = world.successors_taking(cell, &[prey]).into_iter();
            ends.map(|end| (end, price(end))).collect()
        });
        let way = if escapes.len() % 2 == 0 {
            let closure = |_: Point, to: Point| Some(price(to.cell()));
            searcher.cheapest_path_capturing(&scene.grid, from, to, closure)
        } else {
            searcher.cheapest_path_capturing(&scene.grid, from, to, &terrain)
        };
        let Some((path, _)) = way.unwrap() else { return assert_eq!(found.get(&prey), None) };
        let mut paid = 0;
        for &next in &cells(&path)[1..] {
            assert!(scene.world.successors_taking(unit, &[prey]).contains(&next));
            place(&mut scene, unit, next);
            (unit, paid) = (next, paid + u128::from(price(next)));
            let is_free = |cell: &Cell| unit != prey && !scene.world.walls.contains(cell);
            if let Some(escape) = escapes.pop().filter(is_free) {
                place(&mut scene, prey, escape);
                prey = escape;
                continue 'asking;
            }
        }
        return assert_eq!((unit, paid), (prey, found[&prey]));
    }
}

#[test]
fn a_chase_along_a_path_arrives_where_moves_cost_nothing() {
    fn check(scene: Scene<Point>, random: &mut Random) {
        let (salt, one_in) = (random.bits(), random.pick(&[1, 2, 5]));
        let unit = scene.anywhere(random);
        let prey = scene.goal(unit, random);
        let escapes = (0..random.below(4)).map(|_| scene.anywhere(random)).collect();
        let cost = |cell| u8::from(noise(salt, &[cell]) % one_in == 1);
        chase_by_paths(scene, (unit, prey), escapes, cost);
    }
    fn property(seed: u64) {
        let random = &mut Random(seed);
        check(legged_scene(random), random);
        for scene in super::flat_scenes(random, 12) {
            check(scene, random);
        }
    }
    crate::seeded::check(100, property as fn(u64));

    // A field that is made anew after each step sends this knight between (1, 1) and (3, 0).
    let cost = |cell| u8::from(![[3, 0, 0], [1, 1, 0], [1, 2, 0]].contains(&cell));
    let scene = Scene::flat(&Leaper::KNIGHT, World::knight(4, 3));
    chase_by_paths(scene, ([1, 1, 0], [3, 1, 0]), Vec::new(), cost);
}

#[test]
fn regions_never_deny_a_way_and_are_exact_where_moves_can_be_undone() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (regions, world) = (scene.searcher().regions(&scene.grid).unwrap(), &scene.world);
        let open = world.cells().into_iter().filter(|cell| !world.walls.contains(cell));
        let is_undoable = { open }.all(|cell| {
            world.successors(cell).into_iter().all(|to| world.successors(to).contains(&cell))
        });
        for from in [0; 4].map(|_| scene.anywhere(random)) {
            let found = world.distances(from);
            for to in world.cells() {
                let (may, can) =
                    (regions.may_reach(P::at(from), P::at(to)).unwrap(), found.contains_key(&to));
                assert!(may == can || (may && !is_undoable), "{from:?} {to:?} {world:?}");
            }
        }
    }
    on_every_scene!(check, cases: 25, side: 26);
}

#[test]
fn a_path_towards_a_goal_ends_on_the_closest_cell_within_reach() {
    fn check_towards<P: Place>(scene: &Scene<P>, to: Cell, random: &mut Random) {
        let from = scene.anywhere(random);
        let rank = |(cell, &moves): (&Cell, &u32)| {
            ((0..3).map(|axis| (cell[axis] - to[axis]).pow(2)).sum::<i32>(), moves, *cell)
        };
        let (_, moves, closest) = scene.world.distances(from).iter().map(rank).min().unwrap();
        let path = scene.searcher().path_to_closest(&scene.grid, P::at(from), P::at(to)).unwrap();
        scene.world.assert_walk(&cells(&path), from, closest, moves);
    }
    // A thick wall round the goal, on a map too large to flood, makes it try the cells around that.
    fn check_walled<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (to, inner) = (scene.anywhere(random), random.below(5));
        for cell in scene.world.cells() {
            let gap = (0..3).map(|axis| (cell[axis] - to[axis]).abs()).max().unwrap();
            if (inner..inner + 3).contains(&gap) {
                scene.world.walls.insert(cell);
                scene.grid.set_blocked(P::at(cell), true).unwrap();
            }
        }
        check_towards(scene, to, random);
    }
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        check_towards(scene, scene.anywhere(random), random);
    }
    on_every_scene!(check, cases: 30, side: 24);
    on_every_scene!(check_walled, cases: 20, side: 70);
}

#[test]
fn a_grid_reads_back_from_its_text() {
    for scene in (0..5).flat_map(|seed| super::flat_scenes(&mut Random(seed), 20)) {
        assert_eq!(scene.grid.to_string().parse(), Ok(scene.grid));
    }
}

#[test]
fn the_stats_of_empty_boards_match_the_oracle() {
    for (width, height) in
        (1..=9).flat_map(|width| [1, 2, 3, 4, 5, 11].map(|height| (width, height)))
    {
        let (world, mut histogram) = (World::knight(width, height), Vec::new());
        for moves in world.cells().into_iter().flat_map(|from| world.distances(from).into_values())
        {
            histogram.resize(histogram.len().max(moves as usize + 1), 0);
            histogram[moves as usize] += 1;
        }
        let mut searcher = Searcher::new(&Leaper::KNIGHT);
        let (grid, mut reports) =
            (Grid::new(width.unsigned_abs(), height.unsigned_abs()), Vec::new());
        let stats = searcher
            .stats_with_progress(&grid.unwrap(), |done, of| reports.push((done, of)))
            .unwrap();
        assert_eq!(reports, [(1, 1)]);
        assert_eq!((stats.histogram, searcher.expanded()), (histogram, 0), "{width}x{height}");
    }
}

#[test]
#[cfg(feature = "std")]
fn threads_change_no_stats_and_no_answers() {
    let grid = Grid::from_fn(30, 30, |p| (p.x * p.x + p.y) % 7 == 0).unwrap();
    let (mut searcher, threads) = (Searcher::new(&Leaper::XIANGQI_HORSE), 256.try_into().unwrap());
    assert_eq!(searcher.stats_with_threads(&grid, threads, |_, _| {}), searcher.stats(&grid));
    let pairs: Vec<_> = grid.cells().map(|to| ((3, 4).into(), to)).collect();
    let field = searcher.field(&grid, (3, 4)).unwrap();
    assert!(
        searcher
            .distances(&grid, &pairs, threads)
            .unwrap()
            .into_iter()
            .eq(grid.cells().map(|to| field.distance(to)))
    );
}

#[test]
fn a_route_across_open_country_floods_nothing() {
    let (cube, mut searcher) = (Grid::new_3d(99, 99, 99).unwrap(), Searcher::new(&Leaper::KNIGHT));
    let route = searcher.route(&cube, (0, 0, 0), [(98, 98, 98), (49, 49, 49)], Finish::Anywhere);
    // A move gains at most 3 along the three axes together.
    assert_eq!(route.unwrap().unwrap().moves(), 98);
    assert!(searcher.expanded() < 5000, "{}", searcher.expanded());
}

#[test]
fn walls_at_far_ends_cost_no_search_of_the_area_between() {
    // Each end has lost the moves that lead towards the other.
    let walls = [(7, 29), (7, 31), (6, 28), (6, 32), (393, 29), (393, 31), (394, 28), (394, 32)];
    let grid = Grid::from_fn(400, 60, |p| walls.contains(&(p.x, p.y))).unwrap();
    let world =
        World { walls: walls.iter().map(|&(x, y)| [x, y, 0]).collect(), ..World::knight(400, 60) };
    let (mut searcher, moves) =
        (Searcher::new(&Leaper::KNIGHT), world.distance([5, 30, 0], [395, 30, 0]));
    let path = searcher.path(&grid, (5, 30), (395, 30)).unwrap().unwrap();
    world.assert_walk(&cells(&path), [5, 30, 0], [395, 30, 0], moves.unwrap());
    assert!(searcher.expanded() < 3000, "{}", searcher.expanded());
}
