//! Sets of cells of a small board.

use core::{fmt, iter::FusedIterator, ops};

use super::{OffBoard, Point};

/// A set of cells of a board of `W` columns and `H` rows, up to 64×64. It takes 8 × `H` bytes, and
/// `{:?}` draws it as a board, with (0, 0) at the bottom left.
///
/// `|`, `&`, `^`, `-` and `!` are union, intersection, symmetric difference, difference and
/// complement.
///
/// ```
/// use knight_distance::board::{CellSet, Point};
///
/// let mut set = CellSet::<4, 2>::from_bits(0b0001_0010); // bit y * W + x
/// set.insert(Point::new(3, 0))?;
/// assert_eq!(format!("{set:?}"), "
/// X . . .
/// . X . X");
/// assert_eq!((!set).to_bits(), 0b1110_0101);
/// # Ok::<(), knight_distance::board::OffBoard>(())
/// ```
///
/// A board of more than 128 cells does not convert from or to bits:
///
/// ```compile_fail,E0080
/// let set = knight_distance::board::CellSet::<13, 10>::from_bits(1);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<const W: usize, const H: usize> {
    /// The cell (x, y) is bit number `y * STRIDE + x`. All other bits are 0.
    pub(super) words: [u64; H],
}

impl<const W: usize, const H: usize> CellSet<W, H> {
    /// Whether the cells are packed into the first 128 bits. Otherwise each word is a row.
    pub(super) const IS_PACKED: bool = {
        assert!(1 <= W && W <= 64 && 1 <= H && H <= 64, "a side must be from 1 to 64");
        W * H <= 128
    };
    const STRIDE: usize = if Self::IS_PACKED { W } else { 64 };
    /// How many of the words can be other than 0.
    pub(super) const WORDS: usize = (Self::STRIDE * H).div_ceil(64);

    /// No cell.
    pub const EMPTY: Self = CellSet { words: [0; H] };

    /// Every cell.
    pub const FULL: Self = {
        let (mut set, mut cell) = (Self::EMPTY, 0);
        while cell < W * H {
            let (word, bit) = Self::place((cell % W, cell / W));
            set.words[word] |= bit;
            cell += 1;
        }
        set
    };

    /// The word and the bit of a cell of the board.
    #[inline]
    pub(super) const fn place((x, y): (usize, usize)) -> (usize, u64) {
        let number = y * Self::STRIDE + x;
        // The remainder changes nothing, but shows the compiler that no index can panic.
        (number / 64 % H, 1 << (number % 64))
    }

    /// The set whose cell (x, y) is bit `y * W + x`, as in most engines. Higher bits are ignored.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u128) -> Self {
        const { assert!(Self::IS_PACKED, "the board has more than 128 cells") };
        Self::unpacked(bits)
    }

    /// The inverse of [`from_bits`](CellSet::from_bits).
    #[inline]
    #[must_use]
    pub const fn to_bits(&self) -> u128 {
        const { assert!(Self::IS_PACKED, "the board has more than 128 cells") };
        self.packed()
    }

    /// `from_bits` for generic code, which has to compile for every size.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "each word takes its own half")]
    pub(super) const fn unpacked(bits: u128) -> Self {
        let (mut set, bits) = (Self::EMPTY, bits & Self::FULL.packed());
        set.words[1 % H] = (bits >> 64) as u64;
        set.words[0] = bits as u64;
        set
    }

    #[inline]
    pub(super) const fn packed(&self) -> u128 {
        let high = if Self::WORDS > 1 { self.words[1 % H] } else { 0 };
        ((high as u128) << 64) | self.words[0] as u128
    }

    /// The set of these points.
    ///
    /// # Errors
    /// If one is off the board.
    pub const fn from_points(mut points: &[Point]) -> Result<Self, OffBoard> {
        let mut set = Self::EMPTY;
        while let [point, rest @ ..] = points {
            if let Err(error) = set.insert(*point) {
                return Err(error);
            }
            points = rest;
        }
        Ok(set)
    }

    /// The set of the cells for which `keep` is true.
    pub fn from_fn(mut keep: impl FnMut(Point) -> bool) -> Self {
        let mut set = Self::EMPTY;
        for (x, y) in (0..H).flat_map(|y| (0..W).map(move |x| (x, y))) {
            let (word, bit) = Self::place((x, y));
            set.words[word] |= if keep(Point::at(x, y)) { bit } else { 0 };
        }
        set
    }

    /// Adds `point`.
    ///
    /// # Errors
    /// If it is off the board.
    #[inline]
    pub const fn insert(&mut self, point: Point) -> Result<(), OffBoard> {
        self.set(point, true)
    }

    /// Takes `point` out, if it is in.
    ///
    /// # Errors
    /// If it is off the board.
    #[inline]
    pub const fn remove(&mut self, point: Point) -> Result<(), OffBoard> {
        self.set(point, false)
    }

    #[inline]
    const fn set(&mut self, point: Point, is_in: bool) -> Result<(), OffBoard> {
        let Ok(cell) = point.on::<W, H>() else { return Err(OffBoard { point }) };
        let (word, bit) = Self::place(cell);
        if Self::IS_PACKED {
            // With no index that varies, the compiler can keep the set in registers.
            let bit = (bit as u128) << (64 * (word % 2));
            *self = Self::unpacked(if is_in { self.packed() | bit } else { self.packed() & !bit });
        } else {
            self.words[word] = if is_in { self.words[word] | bit } else { self.words[word] & !bit };
        }
        Ok(())
    }

    /// Whether `point` is in the set, which none off the board is.
    #[inline]
    #[must_use]
    pub const fn contains(&self, point: Point) -> bool {
        let Ok(cell) = point.on::<W, H>() else { return false };
        let (word, bit) = Self::place(cell);
        if Self::IS_PACKED {
            self.packed() & ((bit as u128) << (64 * (word % 2))) != 0
        } else {
            self.words[word] & bit != 0
        }
    }

    /// The number of cells.
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut count, mut i) = (0, 0);
        while i < Self::WORDS {
            count += self.words[i].count_ones() as usize;
            i += 1;
        }
        count
    }

    /// Whether the set has no cell.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// The cell of lowest number.
    #[must_use]
    pub const fn first(&self) -> Option<Point> {
        self.first_in_common(self)
    }

    #[inline]
    pub(super) const fn first_in_common(&self, other: &Self) -> Option<Point> {
        let mut i = 0;
        while i < Self::WORDS {
            let common = self.words[i] & other.words[i];
            if common != 0 {
                let (x, y) = Self::lowest(i, common);
                return Some(Point::at(x, y));
            }
            i += 1;
        }
        None
    }

    /// The column and the row of the lowest of `bits` in a word.
    #[inline]
    pub(super) const fn lowest(word: usize, bits: u64) -> (usize, usize) {
        let number = 64 * word + bits.trailing_zeros() as usize;
        (number % Self::STRIDE, number / Self::STRIDE)
    }

    /// The cells, row by row.
    pub const fn iter(&self) -> Points<W, H> {
        Points { rest: *self, word: 0 }
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const W: usize, const H: usize> ops::$assign for CellSet<W, H> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for (word, $b) in self.words[..Self::WORDS].iter_mut().zip(other.words) {
                    let $a = *word;
                    *word = $bits;
                }
            }
        }

        impl<const W: usize, const H: usize> ops::$op for CellSet<W, H> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                ops::$assign::$assign_method(&mut self, other);
                self
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl<const W: usize, const H: usize> ops::Not for CellSet<W, H> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl<const W: usize, const H: usize> Default for CellSet<W, H> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize, const H: usize> IntoIterator for CellSet<W, H> {
    type Item = Point;
    type IntoIter = Points<W, H>;

    fn into_iter(self) -> Points<W, H> {
        self.iter()
    }
}

impl<const W: usize, const H: usize> IntoIterator for &CellSet<W, H> {
    type Item = Point;
    type IntoIter = Points<W, H>;

    fn into_iter(self) -> Points<W, H> {
        self.iter()
    }
}

impl<const W: usize, const H: usize> fmt::Debug for CellSet<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Starting on a new line keeps the rows aligned after an assertion's `left:`.
        for (x, y) in (0..H).rev().flat_map(|y| (0..W).map(move |x| (x, y))) {
            f.write_str(if x == 0 { "\n" } else { " " })?;
            f.write_str(if self.contains(Point::at(x, y)) { "X" } else { "." })?;
        }
        Ok(())
    }
}

/// The cells of a [`CellSet`], row by row.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Points<const W: usize, const H: usize> {
    rest: CellSet<W, H>,
    /// All words before this one are empty.
    word: usize,
}

impl<const W: usize, const H: usize> Iterator for Points<W, H> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        loop {
            let bits = self.rest.words[..CellSet::<W, H>::WORDS].get_mut(self.word)?;
            if *bits != 0 {
                let (x, y) = CellSet::<W, H>::lowest(self.word, *bits);
                *bits &= *bits - 1;
                return Some(Point::at(x, y));
            }
            self.word += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl<const W: usize, const H: usize> ExactSizeIterator for Points<W, H> {}
impl<const W: usize, const H: usize> FusedIterator for Points<W, H> {}
