//! Shortest paths, held inline.

use core::{fmt, iter::FusedIterator, ops::Deref};

use super::{Square, SquareSet, attacks, distance, ring};

/// What it takes to walk from `start` down the distances to a goal.
///
/// Every move changes colour, so a square's neighbours are one move nearer or one farther.
/// Those two distances differ in bit 1, so two bitboards stand for any number of layers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Descent {
    pub start: Square,
    pub moves: u8,
    /// The squares by bit 1 of their distance to the goal.
    pub halves: [u64; 2],
}

impl Descent {
    const fn open(a: Square, b: Square) -> Descent {
        let high = ring(b, 2).0 | ring(b, 3).0 | ring(b, 6).0;
        Descent { start: a, moves: distance(a, b), halves: [!high, high] }
    }

    /// The squares that may follow `square` when it is step `step` of a path.
    pub const fn after(&self, square: Square, step: u8) -> SquareSet {
        if step >= self.moves {
            return SquareSet::EMPTY;
        }
        let left = self.moves - step - 1;
        SquareSet(attacks(square).0 & self.halves[(left as usize >> 1) & 1])
    }

    /// Keeps `path` up to `step`, and goes on from there by the lowest squares.
    const fn finish(&self, path: &mut Path, mut step: u8) {
        while let Some(next) = self.after(path.at(step), step).first() {
            step += 1;
            path.set(step, next);
        }
    }

    pub const fn path(&self) -> Path {
        let mut path = Path { squares: [self.start; 64], moves: self.moves };
        self.finish(&mut path, 0);
        path
    }

    pub const fn paths(self) -> Paths {
        Paths(Some((self, self.path())))
    }
}

/// A shortest path on 8×8, both ends included. It dereferences to `[Square]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    /// A shortest path repeats no square, so any fits. Spare slots hold the first square.
    squares: [Square; 64],
    moves: u8,
}

impl Path {
    /// The number of moves: one less than the number of squares.
    #[inline]
    #[must_use]
    pub const fn moves(&self) -> u8 {
        self.moves
    }

    /// The squares, from start to goal.
    #[inline]
    #[must_use]
    pub const fn as_slice(&self) -> &[Square] {
        self.squares.split_at(self.moves as usize % 64 + 1).0
    }

    // The remainders change nothing, but show the compiler that no index can panic.
    const fn at(&self, step: u8) -> Square {
        self.squares[step as usize % 64]
    }

    const fn set(&mut self, step: u8, square: Square) {
        self.squares[step as usize % 64] = square;
    }
}

impl Deref for Path {
    type Target = [Square];

    #[inline]
    fn deref(&self) -> &[Square] {
        self.as_slice()
    }
}

impl IntoIterator for Path {
    type Item = Square;
    type IntoIter = core::iter::Take<core::array::IntoIter<Square, 64>>;

    fn into_iter(self) -> Self::IntoIter {
        self.squares.into_iter().take(self.len())
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// All shortest paths between two squares, made one at a time.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Paths(pub(super) Option<(Descent, Path)>);

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let (descent, path) = self.0.as_mut()?;
        let current = *path;
        // Like an odometer: advance the last step that has a higher square left to try.
        for step in (0..path.moves).rev() {
            let higher = SquareSet(!1 << path.at(step + 1).index());
            if let Some(next) = (descent.after(path.at(step), step) & higher).first() {
                path.set(step + 1, next);
                descent.finish(path, step + 1);
                return Some(current);
            }
        }
        self.0 = None;
        Some(current)
    }
}

impl FusedIterator for Paths {}

/// The first moves of all shortest paths from `a` to `b`. Empty if they are the same square.
///
/// ```
/// use knight_distance::{Square, first_moves};
///
/// assert_eq!(Vec::from_iter(first_moves(Square::G1, Square::E5)), [Square::F3]);
/// ```
#[inline]
#[must_use]
pub const fn first_moves(a: Square, b: Square) -> SquareSet {
    SquareSet(attacks(a).0 & ring(b, distance(a, b).wrapping_sub(1)).0)
}

/// One shortest path from `a` to `b`. Which one may differ between releases.
///
/// ```
/// use knight_distance::{Square, path};
///
/// assert_eq!(*path(Square::G1, Square::E5), [Square::G1, Square::F3, Square::E5]);
/// ```
#[must_use]
pub const fn path(a: Square, b: Square) -> Path {
    Descent::open(a, b).path()
}

/// All shortest paths from `a` to `b`. Their order may differ between releases.
///
/// ```
/// use knight_distance::{Square, paths};
///
/// let by_d4 = paths(Square::A1, Square::H8).filter(|path| path.contains(&Square::D4));
/// assert_eq!(by_d4.count(), 36);
/// ```
pub const fn paths(a: Square, b: Square) -> Paths {
    Descent::open(a, b).paths()
}
