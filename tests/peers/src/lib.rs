//! Conversions to and from two chess crates, which number squares as `knight-distance` does.
//!
//! `check-assembly` reads the compiled form of every function here, so none may be inlined away.

use knight_distance::{Square, SquareSet};

/// The lookup, to show that it is one load.
#[inline(never)]
#[must_use]
pub fn distance(a: Square, b: Square) -> u8 {
    knight_distance::distance(a, b)
}

/// The lookup, to show that it is one load.
#[inline(never)]
#[must_use]
pub fn attacks(from: Square) -> SquareSet {
    knight_distance::attacks(from)
}

/// The lookup, to show that it is one load.
#[inline(never)]
#[must_use]
pub fn ring(from: Square, moves: u8) -> SquareSet {
    knight_distance::ring(from, moves)
}

/// The lookup, to show that it is one load.
#[inline(never)]
#[must_use]
pub fn within(from: Square, moves: u8) -> SquareSet {
    knight_distance::within(from, moves)
}

macro_rules! conversions {
    ($($name:ident($value:ident: $from:ty) -> $to:ty = $body:expr;)*) => {
        $(#[inline(never)] #[must_use] pub fn $name($value: $from) -> $to { $body })*
    };
}

conversions! {
    square_from_cozy(square: cozy_chess::Square) -> Square = Square::from_low_bits(square as u8);
    square_to_cozy(square: Square) -> cozy_chess::Square = cozy_chess::Square::index(square.index().into());
    set_from_cozy(set: cozy_chess::BitBoard) -> SquareSet = SquareSet(set.0);
    set_to_cozy(set: SquareSet) -> cozy_chess::BitBoard = cozy_chess::BitBoard(set.0);
    square_from_shakmaty(square: shakmaty::Square) -> Square = Square::from_low_bits(square.into());
    square_to_shakmaty(square: Square) -> shakmaty::Square = shakmaty::Square::new(square.index().into());
    set_from_shakmaty(set: shakmaty::Bitboard) -> SquareSet = SquareSet(set.0);
    set_to_shakmaty(set: SquareSet) -> shakmaty::Bitboard = shakmaty::Bitboard(set.0);
}
