//! Compile-time tables.

use knight_distance::{
    DISTANCES, Square,
    board::{Leaper, Point, Table},
};
use rstest::rstest;

use crate::{
    oracle::World,
    pieces::{cell, point},
    published,
    sample_pieces::pieces,
    seeded::{Random, check},
};

static CHESS: Table<8, 8> = Table::new(&Leaper::KNIGHT);
static GO: Table<19, 19> = Table::new(&Leaper::KNIGHT);

fn assert_table<const W: usize, const H: usize>(table: &Table<W, H>, world: &World) {
    let mut histogram = [0; 256];
    for from in world.cells() {
        let found = world.distances(from);
        for to in world.cells() {
            let (a, b, moves) = (point(from), point(to), found.get(&to).copied());
            assert_eq!(table.distance(a, b).unwrap().map(u32::from), moves, "{a} {b} {world:?}");
            let path: Option<Vec<_>> =
                table.path(a, b).unwrap().map(|path| path.map(cell).collect());
            assert_eq!(path.is_some(), moves.is_some());
            let second = path.as_ref().and_then(|path| path.get(1).copied());
            assert_eq!(table.next_step(a, b).unwrap().map(cell), second);
            if let Some((path, moves)) = path.zip(moves) {
                world.assert_walk(&path, from, to, moves);
            }
            if !world.walls.contains(&from) && !world.walls.contains(&to) {
                histogram[moves.unwrap_or(255) as usize] += 1;
            }
        }
    }
    assert_eq!((&table.histogram()[..], table.unreachable()), (&histogram[..255], histogram[255]));
    let diameter = histogram.iter().rposition(|&pairs| pairs > 0).filter(|&moves| moves < 255);
    assert_eq!(table.diameter().map(usize::from), diameter);
}

fn assert_random_tables<const W: usize, const H: usize>(random: &mut Random) {
    for (piece, mut world) in pieces(W.try_into().unwrap(), H.try_into().unwrap()) {
        let percent = random.pick(&[0, 10, 30, 100]);
        world.walls = world.cells().into_iter().filter(|_| random.below(100) < percent).collect();
        let walls: Vec<_> = world.walls.iter().copied().map(point).collect();
        assert_table(&Table::<W, H>::with_blocked(&piece, &walls), &world);
    }
}

#[test]
fn every_piece_matches_the_oracle_among_walls() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        assert_random_tables::<1, 1>(random);
        assert_random_tables::<1, 12>(random);
        assert_random_tables::<9, 10>(random);
        assert_random_tables::<67, 2>(random);
    }
    check(3, property as fn(u64));
}

#[test]
fn the_knight_table_equals_distances() {
    for a in Square::ALL {
        for b in Square::ALL {
            assert_eq!(
                CHESS.distance(a.into(), b.into()),
                Ok(Some(DISTANCES[a as usize][b as usize]))
            );
        }
    }
}

#[test]
fn nineteen_by_nineteen_has_the_published_diameter_and_sum() {
    assert_eq!(GO.diameter().map(i32::from), Some(published::DIAMETERS[19 - 1]));
    let sum: u64 = (0..).zip(GO.histogram()).map(|(moves, pairs)| moves * u64::from(pairs)).sum();
    assert_eq!(sum, 2 * published::DISTANCE_SUMS[19 - 4]);
}

#[rstest]
#[case(1, 1, Some(4))]
#[case(1, 2, Some(4))]
#[case(1, 3, Some(2))]
#[case(1, 4, Some(8))]
#[case(2, 3, Some(4))]
#[case(3, 3, None)]
fn hackerrank_knightl(#[case] a: i32, #[case] b: i32, #[case] moves: Option<u8>) {
    let table = Table::<5, 5>::new(&Leaper::new(a, b));
    assert_eq!(table.distance(Point::new(0, 0), Point::new(4, 4)), Ok(moves));
}

#[rstest]
fn points_off_the_board_are_errors(
    #[values((8, 0), (0, 8), (-1, 0), (0, -1), (i32::MIN, i32::MAX))] off: (i32, i32),
) {
    let (on, off) = (Point::new(0, 0), Point::from(off));
    assert_eq!(CHESS.distance(on, off).unwrap_err().point, off);
    assert_eq!(CHESS.next_step(off, on).unwrap_err().point, off);
    assert_eq!(CHESS.path(off, off).unwrap_err().point, off);
}

#[test]
fn the_longest_distance_that_fits_is_254() {
    assert_eq!(Table::<255, 1>::new(&Leaper::KING).diameter(), Some(254));
}

#[test]
#[should_panic = "a wall is off the board"]
fn a_wall_off_the_board_is_refused() {
    let _ = Table::<3, 3>::with_blocked(&Leaper::KNIGHT, &[Point::new(3, 0)]);
}
