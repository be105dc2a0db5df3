//! Which squares a knight reaches, and how soon, on the empty board.

use super::{DISTANCES, MAX_DISTANCE, Square, SquareSet, distance};

/// Every square one knight move from a square of `set`.
#[inline]
pub(super) const fn leap(set: u64) -> u64 {
    const FILE_A: u64 = 0x0101_0101_0101_0101;
    const FILES_AB: u64 = FILE_A * 3;
    let one_aside = ((set << 1) & !FILE_A) | ((set & !FILE_A) >> 1);
    let two_aside = ((set << 2) & !FILES_AB) | ((set & !FILES_AB) >> 2);
    (one_aside << 16) | (one_aside >> 16) | (two_aside << 8) | (two_aside >> 8)
}

static ATTACKS: [u64; 64] = {
    let mut table = [0; 64];
    let mut from = 0;
    while from < 64 {
        table[from] = leap(1 << from);
        from += 1;
    }
    table
};

/// Column 7 is empty, and stands for every larger number of moves.
static RINGS: [[u64; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        table[from][DISTANCES[from][to] as usize] |= 1 << to;
        pair += 1;
    }
    table
};

static DISCS: [[u64; 8]; 64] = unions([0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7f, 0x7f]);

/// The squares whose distance has a 0 in bit 2, in bit 1 and in bit 0.
static ZERO_BITS: [[u64; 3]; 64] = unions([0b0000_1111, 0b0011_0011, 0b0101_0101]);

/// A table whose column `i` joins the rings that the bits of `picks[i]` name.
const fn unions<const N: usize>(picks: [u8; N]) -> [[u64; N]; 64] {
    let mut table = [[0; N]; 64];
    let mut entry = 0;
    while entry < 64 * N * 8 {
        let (from, column, moves) = (entry / 8 / N, entry / 8 % N, entry % 8);
        if (picks[column] >> moves) & 1 == 1 {
            table[from][column] |= RINGS[from][moves];
        }
        entry += 1;
    }
    table
}

#[inline]
const fn column(moves: u8) -> usize {
    if moves < 7 { moves as usize } else { 7 }
}

/// The squares one move from `from`, in one load.
///
/// ```
/// use knight_distance::{Square, attacks};
///
/// assert_eq!(format!("{:?}", attacks(Square::C2)), "
/// . . . . . . . .
/// . . . . . . . .
/// . . . . . . . .
/// . . . . . . . .
/// . X . X . . . .
/// X . . . X . . .
/// . . . . . . . .
/// X . . . X . . .");
/// ```
#[inline]
#[must_use]
pub const fn attacks(from: Square) -> SquareSet {
    SquareSet(ATTACKS[from as usize])
}

/// The squares one move from any square of `set`, by a few shifts and with no table.
///
/// ```
/// use knight_distance::{Square::*, SquareSet, attacks_of};
///
/// assert_eq!(Vec::from_iter(attacks_of(SquareSet::from_iter([A1, H1]))), [C2, F2, B3, G3]);
/// ```
#[inline]
#[must_use]
pub const fn attacks_of(set: SquareSet) -> SquareSet {
    SquareSet(leap(set.0))
}

/// The squares at a distance of exactly `moves`, in one load. Empty from 7 up.
///
/// ```
/// use knight_distance::{Square, ring};
///
/// assert_eq!(ring(Square::A1, 6), Square::H8.into());
/// ```
#[inline]
#[must_use]
pub const fn ring(from: Square, moves: u8) -> SquareSet {
    SquareSet(RINGS[from as usize][column(moves)])
}

/// The squares at a distance of at most `moves`, `from` included, in one load.
///
/// ```
/// use knight_distance::{Square, SquareSet, within};
///
/// assert_eq!(within(Square::D4, 1).len(), 9);
/// assert_eq!(within(Square::D4, 4), SquareSet::FULL);
/// ```
#[inline]
#[must_use]
pub const fn within(from: Square, moves: u8) -> SquareSet {
    SquareSet(DISCS[from as usize][column(moves)])
}

/// The nearest of `targets` and its distance, or `None` if there is no target.
/// A tie goes to the lowest index.
///
/// ```
/// use knight_distance::{Square, SquareSet, nearest};
///
/// let pawns = SquareSet::from_iter([Square::B2, Square::E3]);
/// assert_eq!(nearest(Square::A1, pawns), Some((Square::E3, 2)));
/// ```
#[inline]
#[must_use]
pub const fn nearest(from: Square, targets: SquareSet) -> Option<(Square, u8)> {
    // A minimum, taken bit by bit from the top, for all targets at once and with no branch.
    const fn prefer(set: u64, better: u64) -> u64 {
        if set & better == 0 { set } else { set & better }
    }
    let [high, middle, low] = ZERO_BITS[from as usize];
    match SquareSet(prefer(prefer(prefer(targets.0, high), middle), low)).first() {
        Some(target) => Some((target, distance(from, target))),
        None => None,
    }
}

/// The least distance from a square of `a` to a square of `b`, or `None` if either is empty.
///
/// ```
/// use knight_distance::{Square, SquareSet, distance_between_sets};
///
/// let knights = SquareSet::from_iter([Square::B1, Square::G1]);
/// let eighth_rank = SquareSet(0xff << 56);
/// assert_eq!(distance_between_sets(knights, eighth_rank), Some(4));
/// ```
#[inline]
#[must_use]
pub const fn distance_between_sets(a: SquareSet, b: SquareSet) -> Option<u8> {
    if a.is_empty() || b.is_empty() {
        return None;
    }
    // The sets grow in turn. Most meet within two moves, which are counted with no branch.
    let (mut a, mut b) = (a.0, b.0);
    let mut moves = (a & b == 0) as u8;
    a |= leap(a);
    moves += (a & b == 0) as u8;
    b |= leap(b);
    while a & b == 0 {
        (a, b, moves) = (b, leap(a), moves + 1);
    }
    Some(moves)
}

/// The distance from `from` to the square farthest from it: 4, 5 or 6.
///
/// ```
/// use knight_distance::{Square, eccentricity};
///
/// assert_eq!((eccentricity(Square::D4), eccentricity(Square::A1)), (4, 6));
/// ```
#[inline]
#[must_use]
pub const fn eccentricity(from: Square) -> u8 {
    let mut moves = MAX_DISTANCE;
    while ring(from, moves).is_empty() {
        moves -= 1;
    }
    moves
}
