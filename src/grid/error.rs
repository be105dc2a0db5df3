//! How large a grid and a route can be, and what can go wrong.

use alloc::collections::TryReserveError;
use core::fmt;

use crate::board::OffBoard;

/// The most cells that a [`Grid`](super::Grid) can have: 2²⁸.
pub const MAX_CELLS: u32 = 1 << 28;

/// The longest side that a [`Grid`](super::Grid) can have.
pub const MAX_SIDE: u32 = 1 << 16;

/// The most different targets that a route can have.
pub const MAX_TARGETS: usize = 20;

/// Why a grid or a search gave no answer. "Unreachable" is an answer, and never an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// This point is not on the board.
    OffBoard {
        /// Its column.
        x: i32,
        /// Its row.
        y: i32,
        /// Its layer, on a 3D board.
        z: Option<i32>,
    },
    /// A side is 0 or over [`MAX_SIDE`], or there are more than [`MAX_CELLS`] cells.
    InvalidSize,
    /// An allocation failed.
    OutOfMemory,
    /// The number of shortest paths is over `u128::MAX`.
    CountOverflow,
    /// The cost of the cheapest path is over `u64::MAX`.
    CostOverflow,
    /// Iterative deepening, a search with no grid or one for a tour took all the steps that it was
    /// allowed.
    BudgetSpent,
    /// A route has more than [`MAX_TARGETS`] different targets.
    TooManyTargets,
    /// The board is 3D and the piece is not the knight.
    UnsupportedPiece,
    /// A terrain or a slice was made for a board of another size.
    SizeMismatch,
    /// A search with no grid came to the edge of the range of `i32`.
    OutOfRange,
    /// A move that a search has tried costs less than its [`AtLeast`](super::AtLeast) says.
    CostTooLow,
    /// For the closure of a [`Plan`](super::Plan) to return: two stops are over `u32::MAX` moves apart.
    StopsTooFarApart,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::OffBoard { x, y, z: None } => write!(f, "({x}, {y}) is off the board"),
            Error::OffBoard { x, y, z: Some(z) } => write!(f, "({x}, {y}, {z}) is off the board"),
            Error::InvalidSize => {
                write!(f, "a grid has sides of 1 to {MAX_SIDE} and at most {MAX_CELLS} cells")
            }
            Error::OutOfMemory => f.write_str("out of memory"),
            Error::CountOverflow => {
                f.write_str("the number of paths is over the limit of 2^128 - 1")
            }
            Error::CostOverflow => f.write_str("the cost is over the limit of 2^64 - 1"),
            Error::BudgetSpent => f.write_str("the search has spent its budget of steps"),
            Error::TooManyTargets => {
                write!(f, "a route has at most {MAX_TARGETS} different targets")
            }
            Error::UnsupportedPiece => f.write_str("only the knight moves in 3D"),
            Error::OutOfRange => {
                write!(f, "the search leaves the coordinates {} to {}", i32::MIN, i32::MAX)
            }
            Error::CostTooLow => f.write_str("a move costs less than the least that was given"),
            Error::StopsTooFarApart => f.write_str("two stops are over 2^32 - 1 moves apart"),
            Error::SizeMismatch => f.write_str("the terrain or slice is not the size of the board"),
        }
    }
}

impl core::error::Error for Error {}

impl From<OffBoard> for Error {
    fn from(OffBoard { point }: OffBoard) -> Error {
        Error::OffBoard { x: point.x, y: point.y, z: None }
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Error {
        Error::OutOfMemory
    }
}
