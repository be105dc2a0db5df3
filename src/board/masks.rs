//! The table of any piece on any board of up to 128 cells, from an engine's own attack masks.

use core::fmt;

use super::generate::UNREACHABLE;
use crate::message::Message;

/// The fewest moves between all cells of a board that is given only by its moves: bit `to` of
/// `attacks[from]` says that one move leads from cell number `from` to cell number `to`. The entry
/// `[from][to]` of the result is 255 if there is no way.
///
/// The cells may be numbered in any way: file by file, as 0x88 or a mailbox, or on hexagons. A
/// number that is no cell has an empty mask. Here is the knight on a torus:
///
/// ```
/// use knight_distance::board::{self, Leaper};
///
/// const ATTACKS: [u128; 64] = {
///     let (mut attacks, mut i) = ([0; 64], 0);
///     while i < 64 * 8 {
///         let (from, (dx, dy)) = (i / 8, Leaper::KNIGHT.moves()[i % 8]);
///         let (x, y) = ((from as i32 + dx) & 7, (from as i32 / 8 + dy) & 7);
///         attacks[from] |= 1 << (8 * y + x);
///         i += 1;
///     }
///     attacks
/// };
/// static MOVES: [[u8; 64]; 64] = board::distances(&ATTACKS);
/// assert_eq!(MOVES[0][63], 2); // from a1 to h8, over the edges
/// ```
///
/// The xiangqi elephant, which stays on its own side of the river:
///
/// ```
/// use knight_distance::board::{self, Leaper};
///
/// const ATTACKS: [u128; 90] = {
///     let (mut attacks, mut i) = ([0; 90], 0);
///     while i < 90 * 4 {
///         let (from, (dx, dy)) = (i / 4, Leaper::XIANGQI_ELEPHANT.moves()[i % 4]);
///         let (x, y) = (from as i32 % 9 + dx, from as i32 / 9 + dy);
///         if 0 <= x && x < 9 && 0 <= y && y < 10 && (y < 5) == (from < 45) {
///             attacks[from] |= 1 << (9 * y + x);
///         }
///         i += 1;
///     }
///     attacks
/// };
/// static MOVES: [[u8; 90]; 90] = board::distances(&ATTACKS);
/// assert_eq!((MOVES[2][42], MOVES[2][58]), (2, 255));
/// ```
///
/// A chess engine's `u64` masks are widened one by one:
///
/// ```
/// # use knight_distance::{Square, attacks, board};
/// # const fn knight_attacks(square: usize) -> u64 { attacks(Square::ALL[square]).0 }
/// static MOVES: [[u8; 64]; 64] = {
///     let (mut wide, mut square) = ([0; 64], 0);
///     while square < 64 {
///         wide[square] = knight_attacks(square) as u128;
///         square += 1;
///     }
///     board::distances(&wide)
/// };
/// assert_eq!(MOVES[0][63], 6);
/// ```
///
/// # Panics
/// If a mask has a bit for a cell past the last. In a `static` or a `const` that stops the build:
///
/// ```compile_fail,E0080
/// static MOVES: [[u8; 2]; 2] = knight_distance::board::distances(&[0b010, 0b100]);
/// ```
///
/// More than 128 cells always stop it:
///
/// ```compile_fail,E0080
/// let moves = knight_distance::board::distances(&[0; 129]);
/// ```
#[must_use]
#[track_caller]
pub const fn distances<const N: usize>(attacks: &[u128; N]) -> [[u8; N]; N] {
    assert!(
        first_stray_move(attacks).is_none(),
        "a move leads to a cell past the last: in N masks, no bit from N up may be set"
    );
    let (mut table, mut from) = ([[0; N]; N], 0);
    while from < N {
        table[from] = row(attacks, from);
        from += 1;
    }
    table
}

/// Proves that `table` holds exactly the fewest moves by `attacks`. Both are laid out as for
/// [`distances`].
///
/// ```
/// use knight_distance::board::{assert_distances, check_distances};
///
/// const RING: [u128; 3] = [0b010, 0b100, 0b001];
/// // Stops the build if an entry is wrong.
/// const _: () = assert_distances(&RING, &[[0, 1, 2], [2, 0, 1], [1, 2, 0]]);
///
/// let wrong = check_distances(&RING, &[[0, 1, 2], [1, 0, 1], [1, 2, 0]]).unwrap_err();
/// assert_eq!((wrong.from, wrong.to), (1, 0));
/// assert_eq!(wrong.to_string(), "the entry from cell 1 to cell 0 is 1, and should be 2");
/// ```
///
/// # Errors
/// With the first move to a cell past the last, or else the first entry that is wrong.
pub const fn check_distances<const N: usize>(
    attacks: &[u128; N],
    table: &[[u8; N]; N],
) -> Result<(), WrongPair> {
    if let Some((from, to)) = first_stray_move(attacks) {
        return Err(WrongPair { from, to, entries: None });
    }
    let mut from = 0;
    while from < N {
        let (exact, mut to) = (row(attacks, from), 0);
        while to < N {
            if table[from][to] != exact[to] {
                return Err(WrongPair { from, to, entries: Some((table[from][to], exact[to])) });
            }
            to += 1;
        }
        from += 1;
    }
    Ok(())
}

/// [`check_distances`] for a `const` item.
///
/// # Panics
/// Where that fails, and with its message.
#[track_caller]
pub const fn assert_distances<const N: usize>(attacks: &[u128; N], table: &[[u8; N]; N]) {
    if let Err(pair) = check_distances(attacks, table) {
        panic!("{}", pair.message().as_str());
    }
}

/// The distances from one cell. A distance is under `N`, so none is taken for "no way".
const fn row<const N: usize>(attacks: &[u128; N], from: usize) -> [u8; N] {
    let (mut row, mut moves) = ([UNREACHABLE; N], 0_u8);
    let mut layer = 1_u128 << (from % 128);
    let mut seen = layer;
    while layer != 0 {
        let mut next = 0;
        while layer != 0 {
            // The remainder changes nothing, but shows the compiler that no index can panic.
            let cell = layer.trailing_zeros() as usize % N;
            (row[cell], next, layer) = (moves, next | attacks[cell], layer & (layer - 1));
        }
        (layer, seen, moves) = (next & !seen, seen | next, moves.wrapping_add(1));
    }
    row
}

const fn first_stray_move<const N: usize>(attacks: &[u128; N]) -> Option<(usize, usize)> {
    const { assert!(N <= 128, "a board that is given by `u128` masks has at most 128 cells") };
    let mut from = 0;
    while from < N && N < 128 {
        let stray = attacks[from] >> (N % 128);
        if stray != 0 {
            return Some((from, N + stray.trailing_zeros() as usize));
        }
        from += 1;
    }
    None
}

/// The pair of cells at which [`check_distances`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongPair {
    /// The number of the first cell.
    pub from: usize,
    /// The number of the second. If it is past the last cell, the fault is in the masks.
    pub to: usize,
    /// The table's entry and the right one, unless the fault is in the masks.
    entries: Option<(u8, u8)>,
}

impl WrongPair {
    const fn message(self) -> Message {
        let WrongPair { from, to, entries } = self;
        if let Some((found, exact)) = entries {
            let start = Message::EMPTY.text("the entry from cell ").number(from);
            start.text(" to cell ").number(to).values(found, exact)
        } else {
            let start = Message::EMPTY.text("a move leads from cell ").number(from);
            start.text(" to ").number(to).text(", which is past the last cell")
        }
    }
}

impl fmt::Display for WrongPair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for WrongPair {}
