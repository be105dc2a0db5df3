//! Checks of any 8×8 knight-distance table, yours included. All work in a `const` item.
//!
//! A table is indexed like [`DISTANCES`](crate::DISTANCES). For other pieces and boards, see
//! [`board::Invariants`](crate::board::Invariants).
//!
//! ```
//! use knight_distance::{DISTANCES, invariants};
//!
//! // If an entry is wrong, the compiler's error names it and gives the right value.
//! const _: () = invariants::assert_exact(&DISTANCES);
//!
//! let mut table = DISTANCES;
//! table[0][9] = 2;
//! let message = invariants::check(&table).unwrap_err().to_string();
//! assert_eq!(message, "symmetry fails from a1 to b2: the entry is 2, and should be 4");
//! ```

use core::fmt;

use super::{MAX_DISTANCE, Square, attacks, reach::leap};
use crate::message::Message;

/// A property of the knight's distance on 8×8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// No entry is 64 or more. No path is that long, so such a value marks "not reached".
    Reachability,
    /// An entry is 0 exactly when its two squares are the same.
    ZeroDiagonal,
    /// The way back is as long as the way there.
    Symmetry,
    /// No entry is over 6, and a1 to h8 is 6.
    Maximum,
    /// An entry is even exactly when its two squares have the same colour.
    ColourParity,
    /// No way through a third square is shorter.
    TriangleInequality,
    /// The four rotations and four reflections of the board change no entry.
    BoardSymmetry,
    /// A square is 0 from itself, and every other entry is one more than the least entry among
    /// the goal's knight neighbours. By induction only the exact table has this property.
    Neighbours,
}

impl Property {
    /// Every property, in the order that [`check`] takes them.
    pub const ALL: &[Property] = &[
        Property::Reachability,
        Property::ZeroDiagonal,
        Property::Symmetry,
        Property::Maximum,
        Property::ColourParity,
        Property::TriangleInequality,
        Property::BoardSymmetry,
        Property::Neighbours,
    ];

    /// Checks this property alone.
    ///
    /// # Errors
    /// The first wrong entry, in index order, at which it fails. Only the triangle inequality can
    /// fail at right entries alone. It then names the first, and the wrong one is an entry to or
    /// from [`via`](Violation::via).
    pub const fn check(self, table: &[[u8; 64]; 64]) -> Result<(), Violation> {
        let (mut outcome, mut pair) = (Ok(()), 0);
        while pair < 64 * 64 {
            let (a, b) = (pair / 64, pair % 64);
            let (entry, mut via) = (table[a][b], None);
            let holds = match self {
                Property::Reachability => entry < 64,
                Property::ZeroDiagonal => (entry == 0) == (a == b),
                Property::Symmetry => entry == table[b][a],
                Property::Maximum if pair == 63 => entry == MAX_DISTANCE,
                Property::Maximum => entry <= MAX_DISTANCE,
                Property::ColourParity => has_right_parity(entry, a, b, 8),
                Property::TriangleInequality => {
                    if let Some(square) = shortcut(table, a, b) {
                        via = Some(Square::ALL[square % 64]);
                    }
                    via.is_none()
                }
                // One reflection and the transposition generate all eight.
                Property::BoardSymmetry => {
                    entry == table[a ^ 7][b ^ 7] && entry == table[transpose(a)][transpose(b)]
                }
                Property::Neighbours if a == b => entry == 0,
                Property::Neighbours => entry as u16 == least_neighbour(&table[a], b) as u16 + 1,
            };
            if !holds {
                let (from, to) = (Square::ALL[a], Square::ALL[b]);
                let exact = search(from, to);
                let violation = Violation { property: self, from, to, via, found: entry, exact };
                // A wrong entry also makes the property fail at the right ones that it relates to.
                if entry != exact {
                    return Err(violation);
                } else if outcome.is_ok() {
                    outcome = Err(violation);
                }
            }
            pair += 1;
        }
        outcome
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Property::Reachability => "reachability",
            Property::ZeroDiagonal => "zero diagonal",
            Property::Symmetry => "symmetry",
            Property::Maximum => "maximum 6",
            Property::ColourParity => "colour parity",
            Property::TriangleInequality => "triangle inequality",
            Property::BoardSymmetry => "board symmetry",
            Property::Neighbours => "neighbour condition",
        }
    }
}

/// The true distance. It reads no table, since the crate's own may be the one that is checked.
const fn search(from: Square, to: Square) -> u8 {
    let (mut reached, mut moves) = (from.bit(), 0);
    while reached & to.bit() == 0 {
        (reached, moves) = (leap(reached), moves + 1);
    }
    moves
}

const fn transpose(square: usize) -> usize {
    square % 8 * 8 + square / 8 % 8
}

/// Whether the entry for the cells `a` and `b`, on a board of `width` columns, is even exactly when
/// they have the same colour.
pub(crate) const fn has_right_parity(entry: u8, a: usize, b: usize, width: usize) -> bool {
    (entry as usize ^ (a % width) ^ (a / width) ^ (b % width) ^ (b / width)) & 1 == 0
}

/// A cell through which the way from `a` to `b` is shorter than their entry. The remainders change
/// nothing, but show the compiler that no index can panic.
pub(crate) const fn shortcut<const N: usize>(
    table: &[[u8; N]; N],
    a: usize,
    b: usize,
) -> Option<usize> {
    let (row, b) = (&table[a % N], b % N);
    let (direct, mut via) = (row[b] as u16, 0);
    while via < N {
        if direct > row[via] as u16 + table[via][b] as u16 {
            return Some(via);
        }
        via += 1;
    }
    None
}

const fn least_neighbour(row: &[u8; 64], square: usize) -> u8 {
    let (mut neighbours, mut least) = (attacks(Square::ALL[square % 64]), u8::MAX);
    while let Some(neighbour) = neighbours.pop() {
        if row[neighbour as usize] < least {
            least = row[neighbour as usize];
        }
    }
    least
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Where a table breaks a [`Property`]. The message gives a wrong entry's value, and the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The property that fails.
    pub property: Property,
    /// The row of the entry.
    pub from: Square,
    /// The column of the entry.
    pub to: Square,
    /// For the triangle inequality, the square through which the way is shorter.
    pub via: Option<Square>,
    found: u8,
    exact: u8,
}

impl Violation {
    const fn message(self) -> Message {
        const fn square(message: Message, word: &str, square: Square) -> Message {
            message.text(word).byte(b'a' + square.file()).byte(b'1' + square.rank())
        }
        let mut message = Message::EMPTY.text(self.property.name());
        message = square(square(message, " fails from ", self.from), " to ", self.to);
        if let Some(via) = self.via {
            message = square(message, " via ", via);
        }
        if self.found != self.exact {
            message = message.text(": the entry").values(self.found, self.exact);
        }
        message
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for Violation {}

/// Checks every [`Property`]. Only the exact table passes.
///
/// ```
/// use knight_distance::{DISTANCES, invariants};
///
/// assert_eq!(invariants::check(&DISTANCES), Ok(()));
/// ```
///
/// # Errors
/// An entry that is wrong, with the first property that fails at such an entry.
pub const fn check(table: &[[u8; 64]; 64]) -> Result<(), Violation> {
    let mut rest = Property::ALL;
    while let [property, others @ ..] = rest {
        match property.check(table) {
            Err(violation) if violation.found != violation.exact => return Err(violation),
            // No fault is lost: the last property fails at a wrong entry of every wrong table.
            _ => rest = others,
        }
    }
    Ok(())
}

/// Proves a table exact, by [`Property::Neighbours`]. It is meant for a `const` item.
///
/// ```compile_fail,E0080
/// // error: neighbour condition fails from a1 to b1: the entry is 0, and should be 3
/// const _: () = knight_distance::invariants::assert_exact(&[[0; 64]; 64]);
/// ```
///
/// # Panics
/// If an entry is wrong. The message names its two squares and gives the right value.
#[track_caller]
pub const fn assert_exact(table: &[[u8; 64]; 64]) {
    if let Err(violation) = Property::Neighbours.check(table) {
        panic!("{}", violation.message().as_str());
    }
}

/// How many ordered pairs hold each value.
///
/// ```
/// use knight_distance::{DISTANCES, invariants};
///
/// assert_eq!(invariants::histogram(&DISTANCES)[..7], [64, 336, 1080, 1536, 900, 176, 4]);
/// ```
#[must_use]
pub const fn histogram(table: &[[u8; 64]; 64]) -> [u32; 256] {
    let mut counts = [0; 256];
    let mut pair = 0;
    while pair < 64 * 64 {
        counts[table[pair / 64][pair % 64] as usize] += 1;
        pair += 1;
    }
    counts
}

/// The mean of all 4,096 entries. It is exact, since 4,096 is a power of two.
///
/// ```
/// use knight_distance::{DISTANCES, invariants};
///
/// assert_eq!(invariants::mean(&DISTANCES), 11_608.0 / 4096.0); // 2.834
/// ```
#[must_use]
pub const fn mean(table: &[[u8; 64]; 64]) -> f64 {
    let (mut sum, mut pair) = (0, 0);
    while pair < 64 * 64 {
        sum += table[pair / 64][pair % 64] as u32;
        pair += 1;
    }
    sum as f64 / 4096.0
}
