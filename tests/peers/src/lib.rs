//! Conversions to and from two chess crates, which number squares as `knight-distance` does.
//!
//! `check-assembly` reads the compiled form of every function here, so none may be inlined away.

use knight_distance::{
    Square, SquareSet,
    board::{Leaper, Table},
};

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

/// The square type of some xiangqi engine: a number from 0 to 89.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum XiangqiSquare {
    A0, B0, C0, D0, E0, F0, G0, H0, I0,
    A1, B1, C1, D1, E1, F1, G1, H1, I1,
    A2, B2, C2, D2, E2, F2, G2, H2, I2,
    A3, B3, C3, D3, E3, F3, G3, H3, I3,
    A4, B4, C4, D4, E4, F4, G4, H4, I4,
    A5, B5, C5, D5, E5, F5, G5, H5, I5,
    A6, B6, C6, D6, E6, F6, G6, H6, I6,
    A7, B7, C7, D7, E7, F7, G7, H7, I7,
    A8, B8, C8, D8, E8, F8, G8, H8, I8,
    A9, B9, C9, D9, E9, F9, G9, H9, I9,
}

static HORSE: [[u8; 90]; 90] = Table::<9, 10>::new(&Leaper::XIANGQI_HORSE).to_array();

/// The lookup, to show that it is one load.
#[inline(never)]
#[must_use]
pub fn horse_distance(a: XiangqiSquare, b: XiangqiSquare) -> u8 {
    HORSE[a as usize][b as usize]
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
