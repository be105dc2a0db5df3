//! Making pieces, and the oracle's own description of each.

use knight_distance::board::{InvalidLeaper, Leaper, Point};
use rstest::rstest;

use crate::oracle::{Cell, World, leaps};

pub fn point([x, y, _]: Cell) -> Point {
    Point::new(x, y)
}

pub fn cell(point: Point) -> Cell {
    [point.x, point.y, 0]
}

/// Each piece, with an empty board on which the oracle moves as that piece should.
pub fn pieces(width: i32, height: i32) -> Vec<(Leaper, World)> {
    let world = |moves| World { moves, ..World::knight(width, height) };
    let listed = |moves: &[(i32, i32)]| world(moves.iter().map(|&(x, y)| [x, y, 0]).collect());
    // As far as the flood moves a whole tile; `long` goes cell by cell.
    let lopsided = [(3, 0), (-1, 1), (0, -2), (-8, 8), (8, -6), (4, -3), (-1, 4), (0, -8)];
    let sideways = [(1, 0), (-2, 0)];
    let long = [(1, 0), (0, 1), (-9, 0), (-2, -17), (127, -127)];
    vec![
        (Leaper::KNIGHT, world(leaps(1, 2))),
        (Leaper::XIANGQI_HORSE, World { lame: true, ..world(leaps(1, 2)) }),
        (Leaper::CAMEL, world(leaps(1, 3))),
        (Leaper::ZEBRA, world(leaps(2, 3))),
        (Leaper::GIRAFFE, world(leaps(1, 4))),
        (Leaper::KING, world([leaps(0, 1), leaps(1, 1)].concat())),
        (Leaper::SHOGI_KNIGHT, listed(&[(1, 2), (-1, 2)])),
        (Leaper::SHOGI_KNIGHT_MIRRORED, listed(&[(1, -2), (-1, -2)])),
        (Leaper::new(0, 1), world(leaps(0, 1))),
        (Leaper::new(2, 9), world(leaps(2, 9))),
        (Leaper::from_moves(&lopsided), listed(&lopsided)),
        (Leaper::from_moves(&sideways), listed(&sideways)),
        (Leaper::from_moves(&long), listed(&long)),
    ]
}

#[test]
fn each_piece_has_its_moves_in_order() {
    for (piece, mut world) in pieces(1, 1) {
        world.moves.sort_unstable();
        let moves: Vec<Cell> = piece.moves().iter().map(|&(x, y)| [x, y, 0]).collect();
        assert_eq!(moves, world.moves);
    }
}

#[test]
fn pieces_with_the_same_moves_are_equal() {
    assert_eq!(Leaper::new(-2, 1), Leaper::KNIGHT);
    assert_eq!(Leaper::from_moves(&[(1, 2), (-1, 2), (1, 2)]), Leaper::SHOGI_KNIGHT);
    assert_eq!(Leaper::from_moves(Leaper::XIANGQI_HORSE.moves()), Leaper::KNIGHT);
    assert_ne!(Leaper::XIANGQI_HORSE, Leaper::KNIGHT);
}

#[rstest]
#[case(0, 0, InvalidLeaper::NullMove)]
#[case(128, 1, InvalidLeaper::MoveTooLong)]
#[case(1, -128, InvalidLeaper::MoveTooLong)]
#[case(i32::MIN, i32::MAX, InvalidLeaper::MoveTooLong)]
fn invalid_offsets_are_refused(#[case] a: i32, #[case] b: i32, #[case] error: InvalidLeaper) {
    assert_eq!(Leaper::try_new(a, b), Err(error));
}

#[test]
fn a_piece_has_1_to_32_moves() {
    let mut moves: Vec<_> = (1..=32).map(|x| (x, 0)).collect();
    moves.push((7, 0));
    assert_eq!(Leaper::try_from_moves(&moves).unwrap().moves().len(), 32);
    moves.push((-1, 0));
    assert_eq!(Leaper::try_from_moves(&moves), Err(InvalidLeaper::TooManyMoves));
    assert_eq!(Leaper::try_from_moves(&[]), Err(InvalidLeaper::NoMoves));
}
