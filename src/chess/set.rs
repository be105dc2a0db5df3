//! Sets of squares as bitboards.

use core::{fmt, iter::FusedIterator, ops};

use super::Square;

/// A set of squares: bit `i` is the square of index `i`. `{:?}` draws it as a board.
///
/// `|`, `&`, `^`, `-` and `!` are union, intersection, symmetric difference, difference and
/// complement. In a `const` item, apply them to the `u64`.
///
/// ```
/// use knight_distance::{Square, SquareSet, attacks};
///
/// let own = SquareSet::from_iter([Square::D2, Square::E2]);
/// let moves = attacks(Square::B1) - own;
/// assert_eq!(Vec::from_iter(moves), [Square::A3, Square::C3]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SquareSet(pub u64);

impl SquareSet {
    /// No square.
    pub const EMPTY: SquareSet = SquareSet(0);
    /// All 64 squares.
    pub const FULL: SquareSet = SquareSet(u64::MAX);

    /// This set and `square`.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> SquareSet {
        SquareSet(self.0 | square.bit())
    }

    /// This set less `square`.
    #[inline]
    #[must_use]
    pub const fn without(self, square: Square) -> SquareSet {
        SquareSet(self.0 & !square.bit())
    }

    /// Whether `square` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The number of squares.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no square.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square of lowest index.
    #[inline]
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a bit position is at most 64")]
    pub const fn first(self) -> Option<Square> {
        Square::from_index(self.0.trailing_zeros() as u8)
    }

    /// The squares, in index order.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// Removes the square of lowest index: iteration for `const fn`s.
    #[inline]
    pub(super) const fn pop(&mut self) -> Option<Square> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$op for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $method(self, other: SquareSet) -> SquareSet {
                let ($a, $b) = (self.0, other.0);
                SquareSet($bits)
            }
        }

        impl ops::$assign for SquareSet {
            #[inline]
            fn $assign_method(&mut self, other: SquareSet) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl ops::Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> SquareSet {
        SquareSet(square.bit())
    }
}

impl From<u64> for SquareSet {
    #[inline]
    fn from(bits: u64) -> SquareSet {
        SquareSet(bits)
    }
}

impl From<SquareSet> for u64 {
    #[inline]
    fn from(set: SquareSet) -> u64 {
        set.0
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, SquareSet::with)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Starting on a new line keeps the ranks aligned after an assertion's `left:`.
        for rank in self.0.to_be_bytes() {
            for file in 0..8 {
                f.write_str(if file == 0 { "\n" } else { " " })?;
                f.write_str(if (rank >> file) & 1 == 1 { "X" } else { "." })?;
            }
        }
        Ok(())
    }
}

/// The squares of a [`SquareSet`], in index order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.0.pop()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
