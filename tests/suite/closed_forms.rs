//! The knight on the plane and on empty rectangles.

use knight_distance::board::{Point, Rectangle, plane_distance, plane_path};
use rstest::rstest;

use crate::{
    oracle::{World, leaps},
    pieces::{cell, point},
    published,
    seeded::{Random, check},
};

const ORIGIN: Point = Point::new(0, 0);

fn rectangle(width: i32, height: i32) -> Rectangle {
    Rectangle::new(width.unsigned_abs(), height.unsigned_abs()).unwrap()
}

fn neighbours(of: Point) -> impl Iterator<Item = Point> {
    let add =
        move |[dx, dy, _]: [i32; 3]| Some(Point::new(of.x.checked_add(dx)?, of.y.checked_add(dy)?));
    leaps(1, 2).into_iter().filter_map(add)
}

fn assert_all_pairs(width: i32, height: i32) {
    let (board, world) = (rectangle(width, height), World::knight(width, height));
    let cells = world.cells();
    for &from in &cells {
        let found = world.distances(from);
        for &to in &cells {
            let (a, b, moves) = (point(from), point(to), found.get(&to).copied());
            assert_eq!(board.distance(a, b), Ok(moves), "{width}x{height} {a} {b}");
            if width * height <= 64 {
                let path = board.path(a, b).unwrap();
                assert_eq!(path.is_some(), moves.is_some());
                if let Some((path, moves)) = path.zip(moves) {
                    assert_eq!(path.size_hint().0, moves as usize + 1);
                    world.assert_walk(&path.map(cell).collect::<Vec<_>>(), from, to, moves);
                }
            }
        }
    }
}

#[test]
fn every_board_up_to_16_by_16_matches_the_oracle() {
    for size in 0..16 * 16 {
        assert_all_pairs(size % 16 + 1, size / 16 + 1);
    }
}

#[test]
fn strips_match_the_oracle() {
    for side in 1..=6 {
        assert_all_pairs(side, 40);
        assert_all_pairs(40, side);
    }
}

/// A coordinate from `low` to `high`, most often at an end or close to `near`.
fn coordinate(random: &mut Random, low: i32, high: i32, near: i32) -> i32 {
    let anywhere = i64::from(low)
        + i64::try_from(random.bits() % (u64::from(high.abs_diff(low)) + 1)).unwrap();
    let step = random.below(5);
    let choices = [
        low.saturating_add(step),
        high.saturating_sub(step),
        near.saturating_add(step - 2),
        anywhere.try_into().unwrap(),
    ];
    random.pick(&choices).clamp(low, high)
}

fn two_points(random: &mut Random, low: Point, high: Point) -> (Point, Point) {
    let mut near = |near: Point| {
        Point::new(
            coordinate(random, low.x, high.x, near.x),
            coordinate(random, low.y, high.y, near.y),
        )
    };
    let first = near(low);
    (first, near(first))
}

/// Checks the first steps of a path that may be a billion moves long.
fn assert_descends(
    path: impl Iterator<Item = Point>,
    from: Point,
    moves: u32,
    left: impl Fn(Point) -> u32,
) {
    let path: Vec<_> = path.take(12).collect();
    assert_eq!((path[0], path.len()), (from, 12.min(moves as usize + 1)));
    for (taken, step) in (1..).zip(path.windows(2)) {
        assert!(neighbours(step[0]).any(|next| next == step[1]));
        assert_eq!(left(step[1]), moves - taken);
    }
}

#[test]
fn huge_boards_meet_the_neighbour_condition() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let mut last = || {
            let choices = [random.below(6), random.below(i32::MAX), i32::MAX];
            random.pick(&choices)
        };
        let last = Point::new(last(), last());
        let board = Rectangle::new(last.x.unsigned_abs() + 1, last.y.unsigned_abs() + 1).unwrap();
        let (a, b) = two_points(random, ORIGIN, last);
        let fewest = neighbours(a).filter_map(|next| board.distance(next, b).ok()?).min();
        let moves = if a == b { Some(0) } else { fewest.map(|moves| moves + 1) };
        assert_eq!((board.distance(a, b), board.distance(b, a)), (Ok(moves), Ok(moves)));
        if let Some(moves) = moves {
            let left = |at| board.distance(at, b).unwrap().unwrap();
            assert_descends(board.path(a, b).unwrap().unwrap(), a, moves, left);
        }
    }
    check(20_000, property as fn(u64));
}

#[test]
fn the_plane_meets_the_neighbour_condition() {
    fn property(seed: u64) {
        // Two short of the ends, so that all eight neighbours are points too.
        let (low, high) = (i32::MIN + 2, i32::MAX - 2);
        let (a, b) = two_points(&mut Random(seed), Point::new(low, low), Point::new(high, high));
        let least = neighbours(a).map(|next| plane_distance(next, b)).min().unwrap();
        assert_eq!(plane_distance(a, b), if a == b { 0 } else { least + 1 });
    }
    check(20_000, property as fn(u64));
}

#[test]
fn plane_paths_reach_the_ends_of_the_range() {
    fn property(seed: u64) {
        let (low, high) = (Point::new(i32::MIN, i32::MIN), Point::new(i32::MAX, i32::MAX));
        let (a, b) = two_points(&mut Random(seed), low, high);
        let corner = |p: Point| [p.x, p.y].iter().all(|c| [i32::MIN, i32::MAX].contains(c));
        let cornered = (corner(a) || corner(b)) && (a.x.abs_diff(b.x), a.y.abs_diff(b.y)) == (1, 1);
        assert_eq!(plane_path(a, b).is_err(), cornered);
        if let Ok(path) = plane_path(a, b) {
            assert_descends(path, a, plane_distance(a, b), |at| plane_distance(at, b));
        }
    }
    check(20_000, property as fn(u64));
    assert!(
        plane_path(Point::new(i32::MAX, i32::MIN), Point::new(i32::MAX - 1, i32::MIN + 1)).is_err()
    );
}

#[test]
fn the_whole_range_has_no_overflow() {
    // Two moves gain (3, 3), and 2^32 - 1 is a multiple of 3.
    let (low, high) = (Point::new(i32::MIN, i32::MIN), Point::new(i32::MAX, i32::MAX));
    assert_eq!(plane_distance(low, high), u32::MAX / 3 * 2);
}

#[rstest]
#[case((5, 5), 4)]
#[case((-1, -1), 2)]
#[case((0, 2), 2)]
#[case((1, 0), 3)]
#[case((2, 2), 4)]
#[case((4, 4), 4)]
fn leetcode_1197(#[case] to: (i32, i32), #[case] moves: u32) {
    assert_eq!(plane_distance(ORIGIN, to.into()), moves);
}

#[rstest]
#[case::poj_1915(100, (30, 50), 28)]
#[case::cses_3218(i32::MAX, (41, 1336), 669)]
fn judges(#[case] side: i32, #[case] to: (i32, i32), #[case] moves: u32) {
    assert_eq!(rectangle(side, side).distance(ORIGIN, to.into()), Ok(Some(moves)));
}

#[test]
fn the_plane_has_the_published_distances_and_rings() {
    let antidiagonals = (0..).flat_map(|sum| (0..=sum).map(move |x| Point::new(x, sum - x)));
    for (to, moves) in antidiagonals.zip(published::PLANE_ANTIDIAGONALS) {
        assert_eq!(plane_distance(ORIGIN, to), moves);
    }
    let mut rings = [0; 100];
    for to in World::knight(201, 201).cells() {
        rings[plane_distance(Point::new(100, 100), point(to)) as usize] += 1;
    }
    assert_eq!(rings[..published::KNIGHT_RINGS.len()], published::KNIGHT_RINGS);
}

#[test]
fn square_boards_have_the_published_diameters_and_sums() {
    // By symmetry, pairs that start in the lower-left quarter include the farthest.
    let distances = |side: i32, starts: i32| {
        let (board, cells) = (rectangle(side, side), World::knight(side, side).cells());
        let (mut most, mut sum) = (Some(0), 0);
        for from in World::knight(starts, starts).cells() {
            for &to in &cells {
                let moves = board.distance(point(from), point(to)).unwrap();
                most = most.zip(moves).map(|(most, moves)| moves.max(most));
                sum += u64::from(moves.unwrap_or(0));
            }
        }
        (most, sum)
    };
    for (side, diameter) in (1..).zip(published::DIAMETERS) {
        assert_eq!(distances(side, (side + 1) / 2).0, u32::try_from(diameter).ok(), "{side}");
    }
    for (side, sum) in (4..).zip(published::DISTANCE_SUMS) {
        assert_eq!(distances(side, side).1, 2 * sum, "{side}");
    }
}

#[test]
fn bad_sizes_and_points_are_errors() {
    for side in [0, (1 << 31) + 1, u32::MAX] {
        assert!(Rectangle::new(side, 5).is_err() && Rectangle::new(5, side).is_err());
    }
    let board = Rectangle::new(1 << 31, 5).unwrap();
    assert_eq!((board.width(), board.height()), (1 << 31, 5));
    for off in [(-1, 0), (i32::MIN, 0), (0, 5), (0, -1)].map(Point::from) {
        assert_eq!(board.distance(ORIGIN, off).unwrap_err().point, off);
        assert_eq!(board.path(off, ORIGIN).unwrap_err().point, off);
    }
}
