//! What can be wrong with the text of a map.

use alloc::vec::Vec;
use core::fmt;

use crate::grid::error::Error;

/// Where and why some text is not a map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MapError(pub(super) Position, pub(super) Problem);

/// A line and a column.
pub(super) type Position = (u64, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Problem {
    Text(&'static str),
    /// The start of a cell or a name, in an array so that errors are `Copy`, and its fault.
    Of([u8; 40], &'static str),
    OneOrMany([u8; 40]),
    Symbol(char, &'static str),
    /// The sides that were given, and the columns and rows that follow.
    Size([u32; 2], [u32; 2]),
    /// The cells that a row has, those that it should have, and advice.
    Width(u32, u32, &'static str),
    Grid(Error),
}

pub(super) fn excerpt(text: &str) -> [u8; 40] {
    core::array::from_fn(|i| text.as_bytes().get(i).copied().unwrap_or(0))
}

fn text(excerpt: &[u8]) -> &str {
    excerpt.utf8_chunks().next().map_or("", |it| it.valid().trim_end_matches('\0'))
}

/// The words of `name` if it has spaces, and otherwise its characters.
pub(super) fn parts(name: &str) -> Vec<&str> {
    name.split_inclusive(|it| it == ' ' || !name.contains(' ')).map(str::trim).collect()
}

impl MapError {
    /// The line, counted from 1. If the text ends too soon, it is the one after the last.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.0.0
    }

    /// The column, in characters, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.0.1
    }

    /// The character, if the fault is one that the format has only if it is named.
    #[must_use]
    pub fn unknown_character(&self) -> Option<char> {
        if let Problem::Symbol(symbol, _) = self.1 { Some(symbol) } else { None }
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line(), self.column())?;
        match &self.1 {
            Problem::Text(text) => f.write_str(text),
            Problem::Of(cell, fault) => write!(f, "{:?} {fault}", text(cell)),
            Problem::OneOrMany(name) => {
                let (name, list) = (text(name), parts(text(name)).join(","));
                write!(f, "this is a part of {name}, which no cell is; write `{list}` or `{name},`")
            }
            Problem::Symbol(it, known) => write!(f, "unknown character {it:?}; expected {known}"),
            Problem::Size([a, b], [width, height]) => {
                write!(f, "this gives the size as {a} by {b}, but the map is {width} by {height}")
            }
            Problem::Width(found, wanted, advice) => {
                write!(f, "this row has {found} cells, but the map is {wanted} wide{advice}")
            }
            Problem::Grid(error) => error.fmt(f),
        }
    }
}

impl fmt::Debug for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MapError({self})")
    }
}

impl core::error::Error for MapError {}
