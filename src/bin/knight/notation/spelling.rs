//! Writing squares.

use std::fmt::{self, Display};

use knight_distance::grid::Cell;

/// The name of a file, counted from 0.
pub fn letter(file: impl TryInto<u8>) -> char {
    file.try_into().map_or('?', |file| (b'a' + file).into())
}

/// The way that the first square was typed, which all output follows.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub letters: bool,
    pub origin: i32,
}

impl Spelling {
    pub fn of<P: Cell>(self, square: P) -> Spelled<P> {
        Spelled(square, self)
    }

    pub fn column(self, x: i32) -> String {
        if self.letters { letter(x).into() } else { self.number(x).to_string() }
    }

    /// The name of a row or a layer.
    pub fn number(self, coordinate: i32) -> i64 {
        i64::from(coordinate) + if self.letters { 1 } else { i64::from(self.origin) }
    }
}

#[derive(Clone, Copy)]
pub struct Spelled<P>(P, Spelling);

impl<P: Cell> Spelled<P> {
    /// The name, if it is one letter and one digit.
    #[inline]
    pub fn two_bytes(self) -> Option<[u8; 2]> {
        let [x, y, _] = self.0.coordinates();
        (self.1.letters && y < 9).then(|| [b'a' + x.to_le_bytes()[0], b'1' + y.to_le_bytes()[0]])
    }
}

impl<P: Cell> Display for Spelled<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.0.coordinates().map(|coordinate| self.1.number(coordinate));
        match (self.1.letters, P::DIMENSIONS) {
            (true, _) => write!(f, "{}{y}", letter(x - 1)),
            (false, 2) => write!(f, "{x},{y}"),
            (false, _) => write!(f, "{x},{y},{z}"),
        }
    }
}
