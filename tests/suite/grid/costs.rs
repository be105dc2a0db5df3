//! Cheapest paths, ranges and fields of costs.

use std::collections::BTreeMap;

use knight_distance::{
    board::{Leaper, Point},
    grid::{AtLeast, Costs, Error, Grid, Searcher, Terrain},
};
use rstest::rstest;

use super::{Place, Scene, cells, legged_scene, network::Price, noise, on_every_scene};
use crate::{
    oracle::{Cell, World, relax},
    seeded::Random,
};

fn priced_moves(world: &World, from: Cell, prey: &[Cell], price: Price<'_>) -> Vec<(Cell, u64)> {
    let ends = world.successors_taking(from, prey).into_iter();
    ends.filter_map(|to| Some((to, price(from, to)?))).collect()
}

fn fitting(cost: Option<&u128>) -> Result<Option<u64>, Error> {
    cost.map(|&cost| cost.try_into().map_err(|_| Error::CostOverflow)).transpose()
}

fn assert_paths<P: Place>(
    scene: &Scene<P>,
    costs: impl Costs<P> + Copy,
    price: Price<'_>,
    random: &mut Random,
) {
    let (from, mut searcher) = (scene.anywhere(random), scene.searcher());
    let expected = relax(&[from], |cell| priced_moves(&scene.world, cell, &[], price));
    for _ in 0..4 {
        let to = scene.goal(from, random);
        let found = searcher.cheapest_path_by(&scene.grid, P::at(from), P::at(to), costs);
        assert_eq!(
            found.clone().map(|found| found.map(|found| found.1)),
            fitting(expected.get(&to))
        );
        if let Ok(Some((path, total))) = found {
            let path = cells(&path);
            scene.world.assert_walk(&path, from, to, u32::try_from(path.len() - 1).unwrap());
            assert_eq!(
                path.windows(2).map(|step| price(step[0], step[1])).sum::<Option<u64>>(),
                Some(total)
            );
        }
    }
    let max_cost = random.pick(&[0, 3, 12, 600, u64::MAX]);
    let range = searcher.within_cost(&scene.grid, P::at(from), max_cost, costs).unwrap();
    assert!(range.is_sorted_by_key(|entry| entry.1));
    let mut range: Vec<_> =
        range.into_iter().map(|(at, cost)| (at.cell(), u128::from(cost))).collect();
    range.sort_unstable();
    assert!(range.into_iter().eq(expected.into_iter().filter(|entry| entry.1 <= max_cost.into())));
}

fn assert_captures<P: Place>(
    scene: &Scene<P>,
    costs: impl Costs<P> + Copy,
    price: Price<'_>,
    random: &mut Random,
) {
    let from = scene.anywhere(random);
    let (world, mut searcher) = (scene.world.without(from), scene.searcher());
    let prey: Vec<_> =
        world.captures(from).into_keys().filter(|at| world.walls.contains(at)).collect();
    let to = if prey.is_empty() || random.below(4) == 0 {
        scene.anywhere(random)
    } else {
        random.pick(&prey)
    };
    let expected = relax(&[from], |cell| priced_moves(&world, cell, &[to], price));
    let found = searcher.cheapest_path_capturing(&scene.grid, P::at(from), P::at(to), costs);
    assert_eq!(found.clone().map(|found| found.map(|found| found.1)), fitting(expected.get(&to)));
    if let Ok(Some((path, total))) = found {
        let path = cells(&path);
        world.assert_capture(&path, from, to, u32::try_from(path.len() - 1).unwrap());
        assert_eq!(
            path.windows(2).map(|step| price(step[0], step[1])).sum::<Option<u64>>(),
            Some(total)
        );
    }
}

fn assert_range_of_captures<P: Place>(
    scene: &Scene<P>,
    costs: impl Costs<P>,
    price: Price<'_>,
    random: &mut Random,
) {
    let (from, max_cost) = (scene.anywhere(random), random.pick(&[0, 3, 12, 600, u64::MAX]));
    let world = scene.world.without(from);
    let expected = relax(&[from], |cell| {
        let ends = if world.walls.contains(&cell) { Vec::new() } else { world.attacks(cell) };
        ends.into_iter().filter_map(|to| Some((to, price(cell, to)?))).collect()
    });
    let range =
        scene.searcher().within_cost_capturing(&scene.grid, P::at(from), max_cost, costs).unwrap();
    assert!(range[0].0.cell() == from && range.is_sorted_by_key(|entry| entry.1));
    let mut range: Vec<_> =
        range.into_iter().map(|(at, cost)| (at.cell(), u128::from(cost))).collect();
    range.sort_unstable();
    assert!(range.into_iter().eq(expected.into_iter().filter(|entry| entry.1 <= max_cost.into())));
}

fn assert_field<P: Place>(
    scene: &Scene<P>,
    (costs, captures): (impl Costs<P>, bool),
    price: Price<'_>,
    random: &mut Random,
) {
    let goals: Vec<_> = (0..random.below(4)).map(|_| scene.anywhere(random)).collect();
    let prey = if captures { &goals[..] } else { &[] };
    let mut arriving = BTreeMap::<_, Vec<_>>::new();
    for from in scene.world.cells() {
        for (to, price) in priced_moves(&scene.world, from, prey, price) {
            arriving.entry(to).or_default().push((from, price));
        }
    }
    let nearest = relax(&goals, |to| arriving.get(&to).cloned().unwrap_or_default());
    // A unit with legs has ways of its own, since it leaves its cell empty.
    let is_unit =
        |from: Cell| captures && scene.world.has_legs() && scene.world.walls.contains(&from);
    let without_unit = |unit: Cell, start: Cell| {
        let world = scene.world.without(unit);
        let found = relax(&[start], |cell| priced_moves(&world, cell, prey, price));
        goals.iter().filter_map(|goal| found.get(goal)).min().copied()
    };
    let cost = |from: Cell| {
        if is_unit(from) { without_unit(from, from) } else { nearest.get(&from).copied() }
    };
    let expected: Result<Vec<_>, _> =
        scene.world.cells().into_iter().map(|from| fitting(cost(from).as_ref())).collect();
    let points = goals.iter().map(|&goal| P::at(goal));
    let field = if captures {
        scene.searcher().cost_field_towards_capturing(&scene.grid, points, costs)
    } else {
        scene.searcher().cost_field_towards(&scene.grid, points, costs)
    };
    assert_eq!(
        field.clone().map(|field| scene.grid.cells().map(|at| field.cost(at).unwrap()).collect()),
        expected
    );
    let Ok(field) = field else { return };
    for from in scene.grid.cells().step_by(1 + scene.world.cells().len() / 100) {
        if let Some(next) = field.next_step(from).unwrap().filter(|_| is_unit(from.cell())) {
            let (unit, next) = (from.cell(), next.cell());
            assert!(scene.world.successors_taking(unit, prey).contains(&next));
            let total = u128::from(price(unit, next).unwrap()) + without_unit(unit, next).unwrap();
            assert_eq!(Some(total), field.cost(from).unwrap().map(u128::from));
            continue;
        }
        let steps = std::iter::successors(Some(from), |&at| field.next_step(at).unwrap());
        let walk: Vec<_> = steps.take(9999).map(P::cell).collect();
        let last = walk[walk.len() - 1];
        for step in walk.windows(2) {
            let is_legal = scene.world.successors_taking(step[0], prey).contains(&step[1]);
            assert!(is_legal && !goals.contains(&step[0]), "{walk:?}");
        }
        let total: Option<u64> = walk.windows(2).map(|step| price(step[0], step[1])).sum();
        assert_eq!(field.cost(from).unwrap(), total.filter(|_| goals.contains(&last)));
    }
}

fn assert_queries<P: Place>(
    scene: &Scene<P>,
    costs: impl Costs<P> + Copy,
    price: Price<'_>,
    random: &mut Random,
) {
    assert_paths(scene, costs, price, random);
    assert_captures(scene, costs, price, random);
    assert_range_of_captures(scene, costs, price, random);
    assert_field(scene, (costs, false), price, random);
    assert_field(scene, (costs, true), price, random);
}

#[test]
fn every_query_by_a_closure_matches_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (salt, bound) =
            (random.bits(), random.pick(&[1, 3, 1000, 1 << 40, u64::MAX / 2, u64::MAX]));
        let price = &|a, b| {
            Some(noise(salt, &[a, b]))
                .filter(|bits| bits >> 62 != 0 || salt % 2 == 0)
                .map(|bits| bits % bound)
        };
        assert_queries(scene, |a: P, b: P| price(a.cell(), b.cell()), price, random);
        let least = random.pick(&[1, 10, u64::MAX / 9]);
        let dearer = &|a, b| Some(price(a, b)?.saturating_add(least));
        let steered = AtLeast(least, |a: P, b: P| dearer(a.cell(), b.cell()));
        assert_queries(scene, steered, dearer, random);
    }
    on_every_scene!(check, cases: 30, side: 14);
    on_every_scene!(check, cases: 2, side: 50);
}

#[test]
fn every_query_on_a_terrain_matches_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (salt, one_in) = (random.bits(), random.pick(&[1, 1, 10]));
        let (least, spread) = random.pick(&[(0, 2), (0, 256), (1, 9), (1, 9), (3, 4), (200, 56)]);
        let (walls, changed) = (scene.world.walls.clone(), scene.anywhere(random));
        let cost = |cell| match noise(salt, &[cell]) {
            _ if walls.contains(&cell) && salt % 2 == 0 => 0,
            bits if (bits >> 32) % one_in == 0 => u8::try_from(least + bits % spread).unwrap(),
            _ => u8::try_from(least).unwrap(),
        };
        let mut terrain = Terrain::from_fn(&scene.grid, |at| cost(at.cell())).unwrap();
        // Neither a wall that opens nor a cost that changes may leave the bound too high.
        let new_cost = random.pick(&[cost(changed), 0, 1, 255]);
        terrain.set_cost(P::at(changed), new_cost).unwrap();
        if random.below(3) == 0 {
            for wall in walls.iter().step_by(2) {
                scene.grid.set_blocked(P::at(*wall), false).unwrap();
                scene.world.walls.remove(wall);
            }
        }
        assert_eq!(terrain.cost(P::at(changed)), Ok(new_cost));
        assert_queries(
            scene,
            &terrain,
            &|_, to| Some(if to == changed { new_cost } else { cost(to) }.into()),
            random,
        );
    }
    on_every_scene!(check, cases: 20, side: 12);
    on_every_scene!(check, cases: 5, side: 60);
}

#[test]
fn a_capturing_field_matches_the_oracle_for_every_unit_with_legs() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let scene = legged_scene(random);
        let (salt, least, spread) = (random.bits(), random.pick(&[0, 1, 5]), random.pick(&[2, 9]));
        let cost = |cell: Cell| u8::try_from(least + noise(salt, &[cell]) % spread).unwrap();
        let price = &|_, to| Some(cost(to).into());
        let terrain = Terrain::from_fn(&scene.grid, |at| cost(at.cell())).unwrap();
        let closure = |from: Point, to: Point| price(from.cell(), to.cell());
        assert_field(&scene, (&terrain, true), price, random);
        assert_field(&scene, (closure, true), price, random);
        assert_field(&scene, (AtLeast(least, closure), true), price, random);
    }
    crate::seeded::check(60, property as fn(u64));
}

/// Near ends on a large map begin in a small window, which the way round the wall leaves. The
/// cheap cells in the last case lie off the straight way.
#[rstest]
fn a_long_detour_between_near_ends_is_found(
    #[values(0, 1, 5, 8)] piece: usize,
    #[values((1, 1), (1, 9), (0, 3), (9, 40))] (least, spread): (u64, u64),
) {
    let (piece, mut world) = crate::sample_pieces::pieces(330, 200).swap_remove(piece);
    let is_wall = |[x, y, _]: Cell| ((160..163).contains(&x) && y > 3) || (y > 110 && x % 40 < 3);
    world.walls = world.cells().into_iter().filter(|&cell| is_wall(cell)).collect();
    let cost = |cell| match noise(7, &[cell]) % spread {
        bits if spread == 40 => u8::from(bits > 0) * 9,
        bits => u8::try_from(least + bits).unwrap(),
    };
    let grid = Grid::from_fn(330, 200, |at| is_wall(at.cell())).unwrap();
    let terrain = &Terrain::from_fn(&grid, |at| cost(at.cell())).unwrap();
    let (from, mut searcher) = ([155, 100, 0], Searcher::new(&piece));
    let expected =
        relax(&[from], |at| priced_moves(&world, at, &[], &|_, to| Some(cost(to).into())));
    for to in [[168, 100, 0], [150, 104, 0], [120, 90, 0], [329, 0, 0]] {
        let found = searcher.cheapest_path_by(&grid, Point::at(from), Point::at(to), terrain);
        assert_eq!(found.map(|found| found.map(|found| found.1)), fitting(expected.get(&to)));
    }
    let max_cost = expected[&[168, 100, 0]];
    let range = searcher.within_cost(&grid, Point::at(from), max_cost.try_into().unwrap(), terrain);
    let range: BTreeMap<_, _> =
        range.unwrap().into_iter().map(|(at, cost)| (at.cell(), cost.into())).collect();
    assert!(range.into_iter().eq(expected.into_iter().filter(|entry| entry.1 <= max_cost)));
}

#[test]
fn a_range_expands_only_its_own_cells() {
    let (grid, mut searcher) = (Grid::new(999, 999).unwrap(), Searcher::new(&Leaper::KNIGHT));
    let range =
        searcher.within_cost(&grid, (500, 500), 5, &Terrain::from_fn(&grid, |_| 2).unwrap());
    assert_eq!((range.unwrap().len(), searcher.expanded()), (41, 41));
}

#[test]
fn a_price_under_the_given_least_is_an_error() {
    let (grid, mut searcher) = (&Grid::new(8, 8).unwrap(), Searcher::new(&Leaper::KNIGHT));
    let low = AtLeast(5, |_: Point, to: Point| Some(if to == Point::new(2, 1) { 4 } else { 5 }));
    assert_eq!(searcher.cheapest_path_by(grid, (0, 0), (7, 7), low), Err(Error::CostTooLow));
    assert_eq!(searcher.within_cost(grid, (0, 0), 9, low), Err(Error::CostTooLow));
    assert_eq!(searcher.cost_field_towards(grid, [(7, 7)], low).err(), Some(Error::CostTooLow));
}

#[test]
fn a_least_that_is_too_high_can_go_unnoticed() {
    // Moves along the second row cost 1, but the step to it leads away from the goal.
    let (grid, mut walker) = (&Grid::new(9, 2).unwrap(), Searcher::new(&Leaper::new(0, 1)));
    let price = |from: Point, to: Point| Some(if from.y == 1 && to.y == 1 { 1 } else { 10 });
    let mut cost = |least| walker.cheapest_path_by(grid, (0, 0), (8, 0), AtLeast(least, price));
    assert_eq!([1, 10].map(|least| cost(least).unwrap().unwrap().1), [10 + 8 + 10, 8 * 10]);
}

#[test]
fn terrains_are_equal_by_their_size_and_costs() {
    let (open, walled) = (Grid::new(3, 2).unwrap(), Grid::from_fn(3, 2, |at| at.x == 0).unwrap());
    let cost = |at: Point| if at.x == 0 { 1 } else { 5 };
    let mut terrain = Terrain::from_fn(&open, cost).unwrap();
    assert_eq!(terrain, Terrain::from_fn(&walled, cost).unwrap());
    terrain.set_cost((2, 1), 4).unwrap();
    assert_ne!(terrain, Terrain::from_fn(&open, cost).unwrap());
    let flat = |grid| Terrain::from_fn(grid, |_| 1).unwrap();
    assert_ne!(flat(&open), flat(&Grid::new(2, 3).unwrap()));
}

#[test]
fn a_terrain_of_another_size_is_an_error() {
    let terrain = &Terrain::from_fn(&Grid::new(4, 6).unwrap(), |_| 1).unwrap();
    let (grid, mut searcher) = (&Grid::new(6, 4).unwrap(), Searcher::new(&Leaper::KNIGHT));
    assert_eq!(searcher.cheapest_path_by(grid, (0, 0), (1, 2), terrain), Err(Error::SizeMismatch));
    assert_eq!(searcher.within_cost(grid, (0, 0), 1, terrain), Err(Error::SizeMismatch));
    assert_eq!(
        searcher.cost_field_towards(grid, [(0, 0)], terrain).err(),
        Some(Error::SizeMismatch)
    );
}

#[rstest]
#[case((2, 5), (5, 2), 42)]
#[case((4, 7), (3, 2), 78)]
#[case((1, 2), (3, 4), 18)]
fn spoj_cchess(#[case] from: (i32, i32), #[case] to: (i32, i32), #[case] least: u64) {
    let cost = |a: Point, b: Point| u64::try_from(a.x * b.x + a.y * b.y).unwrap();
    let found =
        Searcher::new(&Leaper::KNIGHT).cheapest_path(&Grid::new(8, 8).unwrap(), from, to, cost);
    assert_eq!(found.unwrap().unwrap().1, least);
}

#[test]
fn a_king_that_cuts_no_corner_goes_round() {
    let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
    let king = corners.fold(Leaper::KING, |king, (x, y)| king.with_legs((x, y), &[(x, 0), (0, y)]));
    let grid: Grid = ".@...\n..@..\n...@.\n.....".parse().unwrap();
    let price = |a: Point, b: Point| if a.x == b.x || a.y == b.y { 10 } else { 14 };
    let found = Searcher::new(&king).cheapest_path(&grid, (0, 0), (2, 0), price);
    assert_eq!(found.unwrap().unwrap().1, 102);
}

#[test]
fn the_largest_cost_is_no_overflow() {
    let (grid, mut searcher) = (Grid::new(8, 8).unwrap(), Searcher::new(&Leaper::KNIGHT));
    let mut cost = |to| {
        searcher.cheapest_path(&grid, (0, 0), to, |_, _| u64::MAX).map(|found| found.unwrap().1)
    };
    assert_eq!((cost((1, 2)), cost((2, 4))), (Ok(u64::MAX), Err(Error::CostOverflow)));
}

#[test]
fn a_field_on_a_terrain_is_exact_beyond_the_costs_that_fit_its_search() {
    // A serpentine of three rows, each joined to the next at one end.
    let is_wall = |at: Point| at.y % 2 == 1 && at.x != if at.y == 1 { 65_535 } else { 0 };
    let grid = Grid::from_fn(65_536, 5, is_wall).unwrap();
    let terrain = Terrain::from_fn(&grid, |_| 255).unwrap();
    let field =
        Searcher::new(&Leaper::new(0, 1)).cost_field_towards(&grid, [(0, 0)], &terrain).unwrap();
    assert_eq!(field.cost((65_535, 4)), Ok(Some(255 * (3 * 65_535 + 4))));
    assert_eq!(field.next_step((65_535, 4)), Ok(Some(Point::new(65_534, 4))));
}

/// With two moves, a bucket of 512 cells fills a batch to its last entry.
#[test]
fn a_field_on_a_terrain_is_exact_for_a_piece_with_few_moves() {
    let field = |piece: &Leaper, grid: &Grid, goals: &[(i32, i32)]| {
        let ones = Terrain::from_fn(grid, |_| 1).unwrap();
        Searcher::new(piece).cost_field_towards(grid, goals.iter().copied(), &ones).unwrap()
    };
    let grid = Grid::new(1200, 1200).unwrap();
    let far = field(&Leaper::SHOGI_KNIGHT, &grid, &[(600, 1199)]);
    assert_eq!(far.cost((1112, 175)), Ok(Some(512)));
    for cell in grid.cells() {
        // Each move gains two rows, and one column to either side.
        let (rows, columns) = (1199 - cell.y, (600 - cell.x).abs());
        let has_way = rows % 2 == 0 && columns <= rows / 2 && (rows / 2 - columns) % 2 == 0;
        assert_eq!(far.cost(cell), Ok(has_way.then_some(u64::from(rows.unsigned_abs() / 2))));
    }

    let lame = Leaper::SHOGI_KNIGHT.with_leg((1, 2), (0, 1));
    let row: Vec<_> = (4..516).map(|x| (x, 4)).collect();
    let near = field(&lame, &Grid::new(520, 5).unwrap(), &row);
    assert_eq!([(3, 2), (2, 2), (2, 0)].map(|at| near.cost(at).unwrap()), [Some(1), None, Some(2)]);
}
