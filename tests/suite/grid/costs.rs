//! Cheapest paths, ranges and fields of costs.

use std::collections::{BTreeMap, VecDeque};

use knight_distance::{
    board::{Leaper, Point},
    grid::{Costs, Error, Grid, Searcher, Terrain},
};
use rstest::rstest;

use super::{Place, Scene, cells, on_every_scene};
use crate::{
    oracle::{Cell, World},
    seeded::Random,
};

/// Bellman and Ford's relaxation, in numbers too wide to overflow.
fn least_costs(
    world: &World,
    from: Cell,
    cost: impl Fn(Cell, Cell) -> Option<u64>,
) -> BTreeMap<Cell, u128> {
    let (mut best, mut changed) = (BTreeMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(cell) = changed.pop_front() {
        for next in world.successors(cell) {
            let total = cost(cell, next).map(|cost| best[&cell] + u128::from(cost));
            if let Some(total) = total.filter(|total| best.get(&next).is_none_or(|old| total < old))
            {
                best.insert(next, total);
                changed.push_back(next);
            }
        }
    }
    best
}

#[test]
fn cheapest_paths_match_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (salt, bound) =
            (random.bits(), random.pick(&[1, 2, 10, 1000, 1 << 40, u64::MAX / 2, u64::MAX]));
        let cost = |a: Cell, b: Cell| {
            let key = a
                .iter()
                .chain(&b)
                .fold(salt, |key, c| (key ^ u64::from(c.unsigned_abs())).rotate_left(8));
            Random(key).bits() % bound
        };
        let (from, mut searcher) = (scene.anywhere(random), scene.searcher());
        let expected = least_costs(&scene.world, from, |a, b| Some(cost(a, b)));
        for _ in 0..4 {
            let to = scene.goal(from, random);
            let priced = |a: P, b: P| cost(a.cell(), b.cell());
            let found = searcher.cheapest_path(&scene.grid, P::at(from), P::at(to), priced);
            let least = expected
                .get(&to)
                .map(|&least| u64::try_from(least).map_err(|_| Error::CostOverflow));
            assert_eq!(found.clone().map(|found| found.map(|found| found.1)), least.transpose());
            if let Ok(Some((path, total))) = found {
                scene.world.assert_walk(
                    &cells(&path),
                    from,
                    to,
                    u32::try_from(path.len() - 1).unwrap(),
                );
                assert_eq!(
                    path.windows(2).map(|step| priced(step[0], step[1])).sum::<u64>(),
                    total
                );
            }
        }
    }
    on_every_scene!(check, cases: 30, side: 16);
}

fn noise(salt: u64, cells: &[Cell]) -> u64 {
    Random(
        cells
            .iter()
            .flatten()
            .fold(salt, |key, c| (key ^ u64::from(c.unsigned_abs())).rotate_left(9)),
    )
    .bits()
}

type Price<'a> = &'a dyn Fn(Cell, Cell) -> Option<u64>;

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
    let expected = least_costs(&scene.world, from, price);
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
    let budget = random.pick(&[0, 3, 12, 600, u64::MAX]);
    let range = searcher.within_cost(&scene.grid, P::at(from), budget, costs).unwrap();
    assert!(range.is_sorted_by_key(|entry| entry.1));
    let mut range: Vec<_> =
        range.into_iter().map(|(at, cost)| (at.cell(), u128::from(cost))).collect();
    range.sort_unstable();
    assert!(range.into_iter().eq(expected.into_iter().filter(|entry| entry.1 <= budget.into())));
}

fn assert_field<P: Place>(
    scene: &Scene<P>,
    costs: impl Costs<P>,
    price: Price<'_>,
    random: &mut Random,
) {
    let goals: Vec<_> = (0..random.below(4)).map(|_| scene.anywhere(random)).collect();
    let nearest = |from| {
        let found = least_costs(&scene.world, from, price);
        goals.iter().filter_map(|goal| found.get(goal)).min().copied()
    };
    let expected: Result<Vec<_>, _> =
        scene.world.cells().into_iter().map(|from| fitting(nearest(from).as_ref())).collect();
    let field = scene.searcher().cost_field_towards(
        &scene.grid,
        goals.iter().map(|&goal| P::at(goal)),
        costs,
    );
    assert_eq!(
        field.clone().map(|field| scene.grid.cells().map(|at| field.cost(at).unwrap()).collect()),
        expected
    );
    let Ok(field) = field else { return };
    for from in scene.grid.cells() {
        let steps = std::iter::successors(Some(from), |&at| field.next_step(at).unwrap());
        let walk: Vec<_> = steps.take(999).map(P::cell).collect();
        let last = walk[walk.len() - 1];
        scene.world.assert_walk(&walk, from.cell(), last, u32::try_from(walk.len() - 1).unwrap());
        let total: Option<u64> = walk.windows(2).map(|step| price(step[0], step[1])).sum();
        assert_eq!(field.cost(from).unwrap(), total.filter(|_| goals.contains(&last)));
    }
}

/// Fields are checked only on small maps, where the oracle can search from every cell.
fn assert_queries<P: Place>(
    scene: &Scene<P>,
    costs: impl Costs<P> + Copy,
    price: Price<'_>,
    random: &mut Random,
) {
    assert_paths(scene, costs, price, random);
    if scene.world.cells().len() <= 64 {
        assert_field(scene, costs, price, random);
    }
}

#[test]
fn every_query_by_a_closure_matches_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (salt, bound) = (random.bits(), random.pick(&[1, 3, 1000, u64::MAX / 2]));
        let price = &|a, b| {
            Some(noise(salt, &[a, b])).filter(|bits| bits >> 62 != 0).map(|bits| bits % bound)
        };
        assert_queries(scene, |a: P, b: P| price(a.cell(), b.cell()), price, random);
    }
    on_every_scene!(check, cases: 15, side: 12);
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
    // Only far goals make the search give up aiming, and flood.
    on_every_scene!(check, cases: 5, side: 60);
}

#[test]
fn a_range_expands_only_its_own_cells() {
    let (grid, mut searcher) = (Grid::new(999, 999).unwrap(), Searcher::new(&Leaper::KNIGHT));
    let range =
        searcher.within_cost(&grid, (500, 500), 5, &Terrain::from_fn(&grid, |_| 2).unwrap());
    assert_eq!((range.unwrap().len(), searcher.expanded()), (41, 41));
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
fn the_largest_cost_is_no_overflow() {
    let (grid, mut searcher) = (Grid::new(8, 8).unwrap(), Searcher::new(&Leaper::KNIGHT));
    let mut cost = |to| {
        searcher.cheapest_path(&grid, (0, 0), to, |_, _| u64::MAX).map(|found| found.unwrap().1)
    };
    assert_eq!((cost((1, 2)), cost((2, 4))), (Ok(u64::MAX), Err(Error::CostOverflow)));
}
