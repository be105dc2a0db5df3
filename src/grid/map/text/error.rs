//! What can be wrong with the text of a map.

use core::fmt;

use super::format::Format;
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
    Empty,
    Header,
    Symbol(char, Option<Format>),
    EmptyCell,
    Spacing,
    /// `found` is `None` for a row that is too long.
    Width {
        wanted: u32,
        found: Option<u32>,
        header: bool,
    },
    ExtraRow {
        height: u32,
    },
    MissingRows {
        height: u32,
        rows: u32,
    },
    Grid(Error),
}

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
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.problem {
            Problem::Empty => f.write_str("the map has no rows"),
            Problem::Header => f.write_str(
                "expected the header lines `type octile`, `height H`, `width W` and `map`",
            ),
            Problem::Symbol(symbol, format) => {
                let expected = match format {
                    Some(Format::MovingAi) => "one of . G S (open) or @ O T W (wall)",
                    Some(Format::Dots) => ". (open) or one of # * X @ (wall)",
                    Some(Format::Digits) => "0 (open) or 1 (wall)",
                    None => "a row of . and # * X @, a row of 0 and 1, or `type octile`",
                };
                write!(f, "unknown character {symbol:?}; expected {expected}")
            }
            Problem::EmptyCell => f.write_str("the cell before this one is empty"),
            Problem::Spacing => f.write_str("either all cells of a row are separated, or none"),
            Problem::Width { wanted, found, header } => {
                let source = if header { "the header says" } else { "the first row has" };
                match found {
                    Some(found) => write!(f, "this row has {found} cells, but {source} {wanted}"),
                    None => write!(f, "this row has too many cells: {source} {wanted}"),
                }
            }
            Problem::ExtraRow { height } => write!(f, "too many rows: the header says {height}"),
            Problem::MissingRows { height, rows } => {
                write!(f, "the map ends after {rows} of the header's {height} rows")
            }
            Problem::Grid(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for MapError {}
