//! Checks that the compiler runs, and so can run for targets whose `usize` has 16 bits.

#![allow(dead_code, reason = "Rust 1.85 does not count a use in `const _`")]

use knight_distance::{
    DISTANCES, Square, SquareSet,
    board::{CellSet, Invariants, Leaper, Mover, Point, Rectangle, Table, plane_distance},
    invariants, path_count_avoiding,
};

const TABLE: Table<5, 5> = Table::new(&Leaper::KNIGHT);
const MOVER: Mover<64, 64> = Mover::new(&Leaper::XIANGQI_HORSE);
const ORIGIN: Point = Point::new(0, 0);

// The low 16 bits of each of these are on the board.
const _: () = {
    let mut points =
        [Point::new(65_537, 2), Point::new(1, -65_534), Point::new(i32::MIN, 0)].as_slice();
    while let &[off, ref rest @ ..] = points {
        assert!(TABLE.distance(off, ORIGIN).is_err() && TABLE.distance(ORIGIN, off).is_err());
        assert!(TABLE.next_step(off, ORIGIN).is_err() && TABLE.path(ORIGIN, off).is_err());
        assert!(MOVER.distance_avoiding(ORIGIN, off, &CellSet::EMPTY).is_err());
        assert!(!CellSet::<5, 5>::FULL.contains(off));
        assert!(matches!(Rectangle::new(5, 5), Ok(board) if board.distance(off, ORIGIN).is_err()));
        points = rest;
    }
};

const _: () = {
    assert!(matches!(TABLE.distance(ORIGIN, Point::new(4, 4)), Ok(Some(4))));
    assert!(Invariants::<5, 5>::new(&Leaper::KNIGHT).check(&TABLE.to_array::<25>()).is_ok());
    assert!(matches!(
        MOVER.distance_capturing(ORIGIN, Point::new(63, 63), &CellSet::EMPTY),
        Ok(Some(42))
    ));
    assert!(plane_distance(ORIGIN, Point::new(200_000, 0)) == 100_000);
    assert!(path_count_avoiding(Square::A1, Square::H8, SquareSet::EMPTY) == 108);
    assert!(invariants::check(&DISTANCES).is_ok());
};
