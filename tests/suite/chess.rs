//! Sets, paths and blocked squares on 8×8.

use std::collections::{BTreeSet, HashSet};

use knight_distance::*;

use crate::{
    distance::{all_pairs, cell},
    oracle::World,
    seeded::{Random, check},
};

fn world(blocked: SquareSet) -> World {
    World { walls: blocked.iter().map(cell).collect(), ..World::knight(8, 8) }
}

fn squares(keep: impl Fn(Square) -> bool) -> SquareSet {
    Square::ALL.into_iter().filter(|&square| keep(square)).collect()
}

/// Fails unless `paths` are `count` different shortest paths. Returns their first moves.
fn assert_paths(
    world: &World,
    paths: Paths,
    (a, b): (Square, Square),
    moves: u32,
    count: u128,
) -> SquareSet {
    let paths: Vec<Vec<Square>> = paths.map(Vec::from_iter).collect();
    assert_eq!(paths.len() as u128, count, "{a} {b}");
    assert_eq!(paths.iter().collect::<HashSet<_>>().len(), paths.len());
    for path in &paths {
        let cells: Vec<_> = path.iter().copied().map(cell).collect();
        world.assert_walk(&cells, cell(a), cell(b), moves);
    }
    paths.iter().filter_map(|path| path.get(1).copied()).collect()
}

#[test]
fn rings_match_the_oracle() {
    for row in all_pairs().chunks(64) {
        let (from, moves_to) = (row[0].0, |to: Square| row[usize::from(to.index())].2);
        for moves in 0..=u8::MAX {
            assert_eq!(ring(from, moves), squares(|to| moves_to(to) == moves));
            assert_eq!(within(from, moves), squares(|to| moves_to(to) <= moves));
        }
        assert_eq!(attacks(from), squares(|to| moves_to(to) == 1));
        assert_eq!(Some(eccentricity(from)), row.iter().map(|pair| pair.2).max());
    }
}

#[test]
fn paths_match_the_oracle() {
    let (world, mut total) = (world(SquareSet::EMPTY), 0);
    for a in Square::ALL {
        let found = world.search(cell(a));
        for b in Square::ALL {
            let (moves, count) = found[&cell(b)];
            assert_eq!(Some(u128::from(path_count(a, b))), count);
            let first = assert_paths(&world, paths(a, b), (a, b), moves, count.unwrap());
            assert_eq!(first_moves(a, b), first);
            assert!(paths(a, b).any(|other| other == path(a, b)));
            assert_eq!(u32::from(path(a, b).moves()), moves);
            total += u32::from(path_count(a, b));
        }
    }
    assert_eq!(total, 34_680);
}

#[test]
fn nearest_and_set_distance_match_the_oracle() {
    fn property(seed: u64) {
        let mut random = Random(seed);
        let mut sparse =
            || SquareSet((0..=random.below(7)).fold(u64::MAX, |set, _| set & random.bits()));
        let (from, to) = (sparse(), sparse());
        let mut least = Vec::new();
        for a in from.iter().take(12) {
            let found = World::knight(8, 8).distances(cell(a));
            let best = to.iter().map(|b| (u8::try_from(found[&cell(b)]).unwrap(), b)).min();
            assert_eq!(nearest(a, to), best.map(|(moves, b)| (b, moves)));
            least.extend(best.map(|best| best.0));
        }
        assert_eq!(
            distance_between_sets(from.iter().take(12).collect(), to),
            least.into_iter().min()
        );
    }
    check(300, property as fn(u64));
    for (a, b, moves) in all_pairs() {
        assert_eq!(distance_between_sets(a.into(), b.into()), Some(moves));
    }
}

fn assert_blocked_queries(a: Square, blocked: SquareSet, targets: SquareSet) {
    let world = world(blocked);
    let found = world.search(cell(a));
    let moves_to = |b| found.get(&cell(b)).map(|found| u8::try_from(found.0).unwrap());
    for b in Square::ALL {
        let (moves, count) =
            found.get(&cell(b)).map_or((0, 0), |found| (found.0, found.1.unwrap()));
        assert_eq!(distance_avoiding(a, b, blocked), moves_to(b), "{a} {b} {blocked:?}");
        assert_eq!(u128::from(path_count_avoiding(a, b, blocked)), count);
        let first = assert_paths(&world, paths_avoiding(a, b, blocked), (a, b), moves, count);
        assert_eq!(first_moves_avoiding(a, b, blocked), first);
        let path = path_avoiding(a, b, blocked);
        assert_eq!(path.map(|path| path.moves()), moves_to(b));
        assert!(path.is_none_or(|path| paths_avoiding(a, b, blocked).any(|other| other == path)));
    }
    for moves in (0..20).chain([u8::MAX]) {
        let expected = squares(|b| moves_to(b).is_some_and(|needed| needed <= moves));
        assert_eq!(within_avoiding(a, moves, blocked), expected);
    }
    let best = targets.iter().filter_map(|b| Some((moves_to(b)?, b))).min();
    assert_eq!(nearest_avoiding(a, targets, blocked), best.map(|(moves, b)| (b, moves)));
    for b in Square::ALL {
        assert_eq!(nearest_avoiding(a, b.into(), blocked), moves_to(b).map(|moves| (b, moves)));
    }
}

#[test]
fn blocked_queries_match_the_oracle() {
    fn property(seed: u64) {
        let mut random = Random(seed);
        let [a, b, c] = [random.bits(), random.bits(), random.bits()];
        let blocked = SquareSet(random.pick(&[0, a & b & c, a & b, a, a, a | (b & c), u64::MAX]));
        let targets = SquareSet(random.bits() & random.bits() & random.bits());
        assert_blocked_queries(random.pick(&Square::ALL), blocked, targets);
    }
    check(400, property as fn(u64));
}

#[test]
fn zstu_2585() {
    let blocked =
        |names: &str| names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect();
    let wall = blocked("c1 c2 c3 c4 c5 d1 d2 d3 d4 d5");
    assert_eq!(distance_avoiding(Square::A1, Square::F1, wall), Some(7));
    assert_eq!(distance_avoiding(Square::A1, Square::B2, blocked("b3 c2")), None);
}

#[test]
fn set_operators_match_those_of_a_btree_set() {
    fn property(a: u64, b: u64) {
        let members = |bits: u64| -> BTreeSet<Square> {
            Square::ALL.into_iter().filter(|square| (bits >> square.index()) & 1 == 1).collect()
        };
        let (left, right, a, b) = (members(a), members(b), SquareSet(a), SquareSet(b));
        assert!((a | b).iter().eq(&left | &right));
        assert!((a & b).iter().eq(&left & &right));
        assert!((a ^ b).iter().eq(&left ^ &right));
        assert!((a - b).iter().eq(&left - &right));
        assert!((!a).iter().eq(&members(u64::MAX) - &left));
        assert_eq!(
            (a.len(), a.iter().len(), a.first()),
            (left.len(), left.len(), left.first().copied())
        );
        let mut changed = a;
        changed -= b;
        assert!(changed.iter().eq(&left - &right));
    }
    check(200, property as fn(u64, u64));
}

#[test]
fn captures_match_the_oracle() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let sparse = random.bits() & random.bits();
        let blocked = SquareSet(random.pick(&[sparse, sparse | (sparse >> 9), !sparse]));
        let (from, targets) =
            (random.pick(&Square::ALL), SquareSet(random.bits() & random.bits() & random.bits()));
        let world = world(blocked);
        let found = world.captures(cell(from));
        let moves = |to| found.get(&cell(to)).map(|&moves| u8::try_from(moves).unwrap());
        for to in Square::ALL {
            assert_eq!(distance_capturing(from, to, blocked), moves(to), "{from} {to} {blocked:?}");
            let path = path_capturing(from, to, blocked);
            assert_eq!(path.map(|path| path.moves()), moves(to));
            if let Some(path) = path {
                let cells: Vec<_> = path.into_iter().map(cell).collect();
                world.assert_capture(&cells, cell(from), cell(to), path.moves().into());
            }
        }
        for most in (0..12).chain([255]) {
            let range = squares(|to| moves(to).is_some_and(|moves| moves <= most));
            assert_eq!(within_capturing(from, most, blocked), range);
        }
        let least = targets.iter().filter_map(|to| Some((moves(to)?, to))).min();
        assert_eq!(nearest_capturing(from, targets, blocked), least.map(|(moves, to)| (to, moves)));
        let attacked: Vec<_> = targets.iter().flat_map(|from| world.attacks(cell(from))).collect();
        assert_eq!(attacks_of(targets), squares(|to| attacked.contains(&cell(to))));
    }
    check(400, property as fn(u64));
}
