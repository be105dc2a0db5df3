//! Routes through several targets.

use std::collections::{BTreeMap, BTreeSet};

use knight_distance::{
    Square::*,
    board::{Leaper, Point, plane_distance},
    grid::{Error, Finish, Grid, NoRoute, Plan, Searcher},
};

use super::{Place, Scene, cells, on_every_scene};
use crate::{oracle::Cell, seeded::Random};

/// Tries every order.
fn fewest(
    distance: &impl Fn(Cell, Cell) -> Option<u32>,
    at: Cell,
    left: &BTreeSet<Cell>,
    home: Option<Cell>,
) -> Option<u32> {
    if left.is_empty() {
        return home.map_or(Some(0), |home| distance(at, home));
    }
    let via = |&next: &Cell| {
        Some(distance(at, next)? + fewest(distance, next, &(left - &[next].into()), home)?)
    };
    left.iter().filter_map(via).min()
}

#[test]
fn routes_match_the_best_of_all_orders() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let start = scene.anywhere(random);
        let reached: Vec<_> = scene.world.distances(start).into_keys().collect();
        let mut targets: Vec<_> = (0..random.below(6)).map(|_| random.pick(&reached)).collect();
        targets.extend((0..random.below(2)).map(|_| scene.goal(start, random)));
        let different: BTreeSet<_> = targets.iter().copied().collect();
        let rows: BTreeMap<_, _> =
            different.iter().chain([&start]).map(|&a| (a, scene.world.distances(a))).collect();
        let distance = |a: Cell, b: Cell| rows[&a].get(&b).copied();

        for (finish, home) in [(Finish::Anywhere, None), (Finish::AtStart, Some(start))] {
            let points = targets.iter().map(|&target| P::at(target));
            let route = scene.searcher().route(&scene.grid, P::at(start), points, finish).unwrap();
            let moves = fewest(&distance, start, &different, home);
            assert_eq!(
                route.as_ref().ok().map(knight_distance::grid::Route::moves),
                moves.map(u64::from)
            );
            match route {
                Ok(route) => {
                    let (order, walk) = (cells(route.order()), cells(route.walk()));
                    assert_eq!(
                        (order.len(), &order.iter().copied().collect()),
                        (different.len(), &different)
                    );
                    let end = home.or(order.last().copied()).unwrap_or(start);
                    scene.world.assert_walk(&walk, start, end, moves.unwrap());
                    let mut rest = walk.iter();
                    assert!(
                        order
                            .iter()
                            .all(|target| rest.any(|cell| cell == target) || *target == start)
                    );
                }
                Err(NoRoute::Unreachable(target)) => {
                    assert_eq!(distance(start, target.cell()), None);
                }
                Err(NoRoute::NoReturn(target)) => {
                    assert_eq!(distance(target.cell(), home.unwrap()), None);
                }
                Err(NoRoute::Exclusive(a, b)) => {
                    assert_eq!(distance(a.cell(), b.cell()).or(distance(b.cell(), a.cell())), None);
                }
                Err(other) => panic!("{other}"),
            }
        }
    }
    on_every_scene!(check, cases: 40, side: 16);
}

#[test]
fn perl_weekly_challenge_118() {
    let (grid, targets) = (Grid::new(8, 8).unwrap(), [E6, C4, B3, A2, B2, B1]);
    let route = Searcher::new(&Leaper::KNIGHT).route(&grid, A8, targets, Finish::Anywhere);
    assert_eq!(route.unwrap().unwrap().moves(), 11);
}

#[test]
fn twenty_targets_fit_and_their_total_may_pass_u32() {
    // On a line of knight moves, the best closed route goes to one end, the other, and back.
    let at = |i: i32| Point::new(i * 200_000_000, i * 100_000_000);
    let targets = (0..40).map(|i| at(i * 7 % 20 - 10));
    let doubled = |a, b| Ok(Some(plane_distance(a, b) * 2));
    let plan = Plan::new(at(10), targets, Finish::AtStart, doubled).unwrap().unwrap();
    assert_eq!((plan.moves(), plan.order().len()), (2 * 2 * 20 * 100_000_000, 20));
    assert_eq!(
        Plan::new(at(0), (-10..=10).map(at), Finish::Anywhere, doubled),
        Err(Error::TooManyTargets)
    );
}
