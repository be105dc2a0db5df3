//! The pieces as types, so that each rival is compiled for one piece, as an engine's own would be.

use knight_distance::board::{Leaper, Point, plane_distance};

pub const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub trait Piece {
    const NAME: &str;
    const LEAPER: Leaper;
    const MOVES: &[(i32, i32)];
    /// Whether a wall halfway along a move stops it.
    const HAS_LEGS: bool = false;

    /// Never more than the distance.
    fn bound(a: Point, b: Point) -> u32 {
        plane_distance(a, b)
    }
}

pub struct Knight;
pub struct Horse;
pub struct Zebra;
pub struct King;
pub struct FourWay;

impl Piece for Knight {
    const NAME: &str = "knight";
    const LEAPER: Leaper = Leaper::KNIGHT;
    const MOVES: &[(i32, i32)] = &LEAPS;
}

impl Piece for Horse {
    const NAME: &str = "horse";
    const LEAPER: Leaper = Leaper::XIANGQI_HORSE;
    const MOVES: &[(i32, i32)] = &LEAPS;
    const HAS_LEGS: bool = true;
}

impl Piece for Zebra {
    const NAME: &str = "zebra";
    const LEAPER: Leaper = Leaper::ZEBRA;
    const MOVES: &[(i32, i32)] =
        &[(2, 3), (3, 2), (3, -2), (2, -3), (-2, -3), (-3, -2), (-3, 2), (-2, 3)];

    /// A move gains at most 3 along one axis and 5 in all, and changes colour.
    fn bound(a: Point, b: Point) -> u32 {
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        let moves = dx.max(dy).div_ceil(3).max((dx + dy).div_ceil(5));
        moves + ((moves ^ dx ^ dy) & 1)
    }
}

impl Piece for King {
    const NAME: &str = "king";
    const LEAPER: Leaper = Leaper::KING;
    // The last move is the first to be followed, and straight ones leave the most ways round a wall.
    const MOVES: &[(i32, i32)] =
        &[(1, 1), (1, -1), (-1, -1), (-1, 1), (1, 0), (0, 1), (-1, 0), (0, -1)];

    fn bound(a: Point, b: Point) -> u32 {
        a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
    }
}

impl Piece for FourWay {
    const NAME: &str = "four-way step";
    const LEAPER: Leaper = Leaper::new(0, 1);
    const MOVES: &[(i32, i32)] = &[(1, 0), (0, 1), (-1, 0), (0, -1)];

    fn bound(a: Point, b: Point) -> u32 {
        a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
    }
}
