//! Cheapest paths.

use std::collections::BTreeMap;

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Grid, Searcher},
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
    cost: impl Fn(Cell, Cell) -> u64,
) -> BTreeMap<Cell, u128> {
    let mut best = BTreeMap::from([(from, 0)]);
    loop {
        let before = best.clone();
        for (&cell, spent) in &before {
            for next in world.successors(cell) {
                let entry = best.entry(next).or_insert(u128::MAX);
                *entry = (*entry).min(spent + u128::from(cost(cell, next)));
            }
        }
        if best == before {
            return best;
        }
    }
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
        let expected = least_costs(&scene.world, from, cost);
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
