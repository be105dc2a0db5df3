//! What can be wrong with the text of a map.

use core::fmt;

use super::legend::Format;
use crate::grid::error::Error;

/// Where and why some text is not a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapError {
    pub(super) line: u64,
    pub(super) column: usize,
    pub(super) problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    /// One whose message has no values in it.
    Text(&'static str),
    Symbol(char, Option<Format>),
    /// The size line, and the columns and rows that follow it.
    Size([u32; 2], [u32; 2]),
    /// The cells that a row should have, those it has unless they are more, and whether a header says so.
    Width(u32, Option<u32>, bool),
    /// The rows that the header promises, and those there are unless they are more.
    Height(u32, Option<u32>),
    Grid(Error),
}

pub(super) const BRACKETS: Problem = Problem::Text("the brackets do not make one list of rows");
pub(super) const SPACING: Problem = Problem::Text(
    "either all cells of a row are separated, or none, and by one kind of separator; numbers other than 0 and 1 need named walls",
);

/// A problem and its column.
pub(super) type Fault = (usize, Problem);

impl MapError {
    /// The line, counted from 1. If the text ends too soon, it is the one after the last.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column, in characters, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }

    /// The character, if the fault is one that the format does not have.
    /// [`MapReader::with_walls`](crate::grid::MapReader::with_walls) reads any.
    #[must_use]
    pub fn unknown_character(&self) -> Option<char> {
        if let Problem::Symbol(symbol, _) = self.problem { Some(symbol) } else { None }
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.problem {
            Problem::Text(text) => f.write_str(text),
            Problem::Symbol(symbol, format) => {
                let expected = match format {
                    Some(Format::MovingAi) => "one of . G S E (open) or @ O T W (wall; W is water)",
                    Some(Format::Dots) => ". (open) or one of # * X @ (wall)",
                    Some(Format::Digits) => "0 (open) or 1 (wall)",
                    None => "a row of . and # * X @, a row of 0 and 1, or `type octile`",
                };
                write!(f, "unknown character {symbol:?}; expected {expected}")
            }
            Problem::Size([first, second], [width, height]) => write!(
                f,
                "this line gives the size as {first} by {second}, but the map has {width} columns and {height} rows"
            ),
            Problem::Width(wanted, found, header) => {
                let authority = if header { "the header says" } else { "the first row has" };
                match found {
                    Some(found) => {
                        write!(f, "this row has {found} cells, but {authority} {wanted}")
                    }
                    None => write!(f, "this row has too many cells: {authority} {wanted}"),
                }
            }
            Problem::Height(height, None) => write!(f, "too many rows: the header says {height}"),
            Problem::Height(height, Some(rows)) => {
                write!(f, "the map ends after {rows} of the header's {height} rows")
            }
            Problem::Grid(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for MapError {}
