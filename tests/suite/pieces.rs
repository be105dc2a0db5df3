//! Making pieces.

use knight_distance::board::{InvalidLeaper, Leaper, Point};
use rstest::rstest;

use crate::{oracle::Cell, sample_pieces::pieces};

pub fn point([x, y, _]: Cell) -> Point {
    Point::new(x, y)
}

pub fn cell(point: Point) -> Cell {
    [point.x, point.y, 0]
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

#[rstest]
#[case((1, 1), (1, 0), InvalidLeaper::NoSuchMove)]
#[case((1, 2), (0, 0), InvalidLeaper::MisplacedLeg)]
#[case((1, 2), (1, 2), InvalidLeaper::MisplacedLeg)]
#[case((1, 2), (-1, 1), InvalidLeaper::MisplacedLeg)]
#[case((-1, -2), (0, -3), InvalidLeaper::MisplacedLeg)]
#[case((1, 2), (256, 1), InvalidLeaper::MisplacedLeg)]
fn a_leg_lies_between_the_ends_of_a_move(
    #[case] offset: (i32, i32),
    #[case] leg: (i32, i32),
    #[case] error: InvalidLeaper,
) {
    assert_eq!(Leaper::KNIGHT.try_with_leg(offset, leg), Err(error));
}

#[test]
fn a_move_has_up_to_two_legs_and_new_ones_replace_them() {
    let (to, [a, b, c]) = ((2, 3), [(1, 2), (0, 1), (1, 1)]);
    let piece = Leaper::ZEBRA.with_legs(to, &[a, b, a]);
    assert_eq!(piece.legs(to), [a, b]);
    assert_eq!(piece.with_leg(to, c).legs(to), [c]);
    assert_eq!(piece.with_legs(to, &[]), Leaper::ZEBRA);
    assert_eq!([piece.legs((3, 2)), piece.legs((9, 9))], [[], []]);
    assert_eq!(piece.try_with_legs(to, &[a, b, c]), Err(InvalidLeaper::TooManyLegs));
    assert_eq!(piece.try_with_legs(to, &[a, (3, 1)]), Err(InvalidLeaper::MisplacedLeg));
    assert_eq!(Leaper::JANGGI_ELEPHANT.legs(to), [b, a]);
}
