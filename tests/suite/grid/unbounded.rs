//! Searches with no grid.

use std::collections::{BTreeSet, HashSet};

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, PlaneSearcher},
};
use rstest::rstest;

use super::{Scene, flat_scenes};
use crate::{
    oracle::{Cell, World},
    seeded::{Random, check},
};

/// Each type of walls compiles the searches anew, so the closures here share one.
type Rule<'a> = &'a dyn Fn(Point) -> bool;

const NO_WALLS: &BTreeSet<Point> = &BTreeSet::new();

/// The scene's board lies somewhere on the plane, with walls all round it.
fn assert_scene(scene: &Scene<Point>, random: &mut Random) {
    let [left, top] = [0; 2].map(|_| random.pick(&[0, -13, 1_000_000_007, -2_000_000_001]));
    let (there, back) = (
        |[x, y, _]: Cell| Point::new(x + left, y + top),
        |at: &Point| [at.x - left, at.y - top, 0],
    );
    let world = &scene.world;
    let walls: Rule = &|at: Point| {
        (0..2).any(|axis| !(0..world.size[axis]).contains(&back(&at)[axis]))
            || world.walls.contains(&back(&at))
    };
    let (mut searcher, from) = (PlaneSearcher::new(&scene.piece), scene.anywhere(random));
    let found = world.search(from);
    for to in [0; 3].map(|_| scene.goal(from, random)) {
        let (a, b, moves) = (there(from), there(to), found.get(&to).map(|entry| entry.0));
        assert_eq!(searcher.distance(walls, a, b), Ok(moves), "{from:?} {to:?} {world:?}");
        let count = found.get(&to).map_or(Some(0), |entry| entry.1);
        assert_eq!(searcher.path_count(walls, a, b).ok(), count);
        let paths: HashSet<_> = searcher.paths(walls, a, b).unwrap().take(20).collect();
        assert_eq!(paths.len() as u128, count.unwrap().min(20));
        let path = searcher.path(walls, a, b).unwrap();
        assert_eq!(path.is_some(), moves.is_some());
        for path in paths.into_iter().chain(path) {
            world.assert_walk(&path.iter().map(back).collect::<Vec<_>>(), from, to, moves.unwrap());
        }
    }
    let mut range: Vec<_> = searcher
        .within(walls, there(from), 4)
        .unwrap()
        .iter()
        .map(|(at, moves)| (back(at), *moves))
        .collect();
    range.sort_unstable();
    assert!(
        range
            .into_iter()
            .eq(found.iter().map(|(&at, entry)| (at, entry.0)).filter(|entry| entry.1 <= 4))
    );
}

#[test]
fn every_query_matches_the_oracle() {
    fn property<const SIDE: i32>(seed: u64) {
        let random = &mut Random(seed);
        for scene in flat_scenes(random, SIDE) {
            assert_scene(&scene, random);
        }
    }
    check(20, property::<30> as fn(u64));
    check(3, property::<100> as fn(u64));
}

#[test]
fn the_open_plane_has_the_published_counts() {
    let mut knight = PlaneSearcher::new(&Leaper::KNIGHT);
    // OEIS A242511.
    for (to, count) in [((3, 0), 6), ((17, 1), 23_220), ((77, 1), 1_220_234_181_784_800)] {
        assert_eq!(knight.path_count(NO_WALLS, (0, 0), to), Ok(count));
    }
    assert_eq!(knight.path_count(NO_WALLS, (0, 0), (20_000, 10_000)), Ok(1));
    // Codeforces 57E.
    let walls =
        Leaper::KNIGHT.moves().iter().filter(|&&step| step != (-2, 1)).map(|&step| step.into());
    assert_eq!(knight.within(&walls.collect::<BTreeSet<Point>>(), (0, 0), 2).unwrap().len(), 9);
    // OEIS A297740.
    assert_eq!(
        PlaneSearcher::new(&Leaper::ZEBRA).within(NO_WALLS, (0, 0), 40).unwrap().len(),
        52_893
    );
    // AtCoder ABC145 D.
    let mut one_way = PlaneSearcher::new(&Leaper::from_moves(&[(1, 2), (2, 1)]));
    assert_eq!(
        [(3, 3), (2, 2), (-3, -3)].map(|to| one_way.path_count(NO_WALLS, (0, 0), to)),
        [Ok(2), Ok(0), Ok(0)]
    );
}

#[rstest]
fn a_sealed_end_is_found_at_once(
    #[values(Leaper::KNIGHT, Leaper::ZEBRA)] piece: Leaper,
    #[values(40, 5000, 2_000_000_000)] far: i32,
) {
    let ring: Rule = &|at: Point| (9..12).contains(&at.x.abs().max(at.y.abs()));
    let mut searcher = PlaneSearcher::new(&piece).with_budget(200_000);
    assert_eq!(searcher.distance(ring, (0, 0), (far, 7)), Ok(None));
    assert_eq!(searcher.path(ring, (far, 7), (0, 0)), Ok(None));
    assert_eq!(searcher.path_count(ring, (far, 7), (0, 0)), Ok(0));
}

#[test]
fn what_cannot_be_settled_is_an_error() {
    let mut searcher = PlaneSearcher::new(&Leaper::KNIGHT).with_budget(1_000_000);
    let endless: Rule = &|at: Point| (5..7).contains(&at.x);
    assert_eq!(searcher.distance(endless, (0, 0), (20, 0)), Err(Error::BudgetSpent));
    assert_eq!(searcher.within(NO_WALLS, (0, 0), u32::MAX), Err(Error::BudgetSpent));
    assert_eq!(
        searcher.distance(NO_WALLS, (-2_000_000_000, 0), (2_000_000_000, 0)),
        Err(Error::BudgetSpent)
    );
    for edge in [i32::MIN, i32::MAX] {
        assert_eq!(searcher.within(NO_WALLS, (edge, 0), 1), Err(Error::OutOfRange));
        assert_eq!(
            searcher.within(NO_WALLS, (0, edge - 40 * edge.signum()), 99),
            Err(Error::OutOfRange)
        );
    }
    // A one-way piece runs out of cells, even at an endless wall.
    let across: Rule = &|at: Point| at.y == 6;
    assert_eq!(
        PlaneSearcher::new(&Leaper::SHOGI_KNIGHT).distance(across, (0, 0), (0, 40)),
        Ok(None)
    );
}

#[rstest]
fn walls_at_far_ends_cost_no_search_of_the_area_between(
    #[values(Leaper::KNIGHT, Leaper::ZEBRA)] piece: Leaper,
) {
    // Each end lies in a cup that opens away from the other. Moving the cups apart by a multiple
    // of 96 adds only straight moves, so the oracle can measure the detours on a small board.
    let cups = |gap: i32| {
        move |at: Point| {
            [at.x, gap - at.x]
                .iter()
                .any(|&x| (-5..9).contains(&x) && at.y.abs() < 9 && (x > 5 || at.y.abs() > 5))
        }
    };
    let (near, far, stride) = (112, 100_048, piece.moves()[7].0);
    let mut world = World {
        moves: piece.moves().iter().map(|&(x, y)| [x, y, 0]).collect(),
        ..World::knight(near + 61, 81)
    };
    world.walls = world
        .cells()
        .into_iter()
        .filter(|at| cups(near)(Point::new(at[0] - 30, at[1] - 40)))
        .collect();
    let moves = world.distance([30, 40, 0], [near + 30, 40, 0]).unwrap()
        + ((far - near) / stride).unsigned_abs();

    let path = PlaneSearcher::new(&piece)
        .with_budget(20_000_000)
        .path(&cups(far) as Rule, (0, 0), (far, 0))
        .unwrap()
        .unwrap();
    assert_eq!((path.len(), path.last()), (moves as usize + 1, Some(&Point::new(far, 0))));
    assert!(path.windows(2).all(|step| !cups(far)(step[1])
        && piece.moves().contains(&(step[1].x - step[0].x, step[1].y - step[0].y))));
}
