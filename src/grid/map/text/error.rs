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
    EmptyRow,
    Indent,
    Spacing,
    /// The size line, and the columns and rows that follow it.
    Size([u32; 2], [u32; 2]),
    SizeOrRow,
    Brackets,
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
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.problem {
            Problem::Empty => f.write_str("the map has no rows"),
            Problem::Header => f.write_str(
                "expected the header lines `type octile`, `height H`, `width W` and `map`",
            ),
            Problem::Symbol(symbol, format) => {
                let expected = match format {
                    Some(Format::MovingAi) => "one of . G S E (open) or @ O T W (wall; W is water)",
                    Some(Format::Dots) => ". (open) or one of # * X @ (wall)",
                    Some(Format::Digits) => "0 (open) or 1 (wall)",
                    None => "a row of . and # * X @, a row of 0 and 1, or `type octile`",
                };
                write!(f, "unknown character {symbol:?}; expected {expected}")
            }
            Problem::EmptyCell => {
                f.write_str("the cell before this one is empty; give every cell a character")
            }
            Problem::EmptyRow => {
                f.write_str("the row before this one is empty; fill it in or remove it")
            }
            Problem::Size([first, second], [width, height]) => write!(
                f,
                "this line gives the size as {first} by {second}, but the map has {width} columns and {height} rows"
            ),
            Problem::Indent => {
                f.write_str("the first row starts with an empty cell, and this row does not")
            }
            Problem::SizeOrRow => f.write_str(
                "this line may be the size or a row; remove it, or put the true size above it",
            ),
            Problem::Brackets => f.write_str("the brackets do not make one list of rows"),
            Problem::Spacing => f.write_str(
                "either all cells of a row are separated, or none; a cell is one character",
            ),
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
