//! The 64 squares.

use core::{fmt, str::FromStr};

macro_rules! squares {
    ($($name:ident)*) => {
        /// A square of the chessboard: a1 is 0, b1 is 1 and h8 is 63, as in most chess crates.
        ///
        /// ```
        /// use knight_distance::Square;
        ///
        /// let square: Square = "E4".parse()?;
        /// assert_eq!((square.file(), square.rank(), square.index()), (4, 3, 28));
        /// assert_eq!(Square::from_coords(4, 3), Some(square));
        /// assert_eq!(square.to_string(), "e4");
        /// # Ok::<(), knight_distance::InvalidSquare>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = concat!("The square ", stringify!($name), ".")] $name,)*
        }

        impl Square {
            /// Every square, in index order.
            pub const ALL: [Square; 64] = [$(Square::$name),*];

            /// The square of index `index % 64`: one `and`, for hot loops.
            #[inline]
            #[must_use]
            pub const fn from_low_bits(index: u8) -> Square {
                // Indexing `ALL` would cost a load; this match folds away.
                $(const $name: u8 = Square::$name as u8;)*
                match index % 64 {
                    $($name => Square::$name,)*
                    _ => Square::A1,
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square of this index, or `None` from 64 up.
    #[inline]
    #[must_use]
    pub const fn from_index(index: u8) -> Option<Square> {
        if index < 64 { Some(Square::from_low_bits(index)) } else { None }
    }

    /// The square on this file and rank, both counted from 0, or `None` if either is over 7.
    #[inline]
    #[must_use]
    pub const fn from_coords(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::from_low_bits(rank * 8 + file)) } else { None }
    }

    /// `rank * 8 + file`.
    #[inline]
    #[must_use]
    pub const fn index(self) -> u8 {
        self as u8
    }

    /// The column: 0 for the a-file to 7 for the h-file.
    #[inline]
    #[must_use]
    pub const fn file(self) -> u8 {
        self.index() % 8
    }

    /// The row: 0 for the first rank to 7 for the eighth.
    #[inline]
    #[must_use]
    pub const fn rank(self) -> u8 {
        self.index() / 8
    }

    #[inline]
    pub(super) const fn bit(self) -> u64 {
        1 << self.index()
    }
}

/// The text or number names none of the 64 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidSquare;

impl fmt::Display for InvalidSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a square from a1 to h8, or an index from 0 to 63")
    }
}

impl core::error::Error for InvalidSquare {}

impl FromStr for Square {
    type Err = InvalidSquare;

    fn from_str(text: &str) -> Result<Square, InvalidSquare> {
        let &[file, rank] = text.as_bytes() else { return Err(InvalidSquare) };
        Square::from_coords(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
            .ok_or(InvalidSquare)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.file(), b'1' + self.rank()];
        f.pad(core::str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl TryFrom<u8> for Square {
    type Error = InvalidSquare;

    #[inline]
    fn try_from(index: u8) -> Result<Square, InvalidSquare> {
        Square::from_index(index).ok_or(InvalidSquare)
    }
}

impl From<Square> for u8 {
    #[inline]
    fn from(square: Square) -> u8 {
        square.index()
    }
}
