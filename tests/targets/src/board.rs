//! Other boards and pieces.

use core::hint::black_box;

use knight_distance::{
    board::{
        Invariants, Leaper, Plane, Point, Rectangle, Table, check_distances, distances,
        plane_distance, plane_path,
    },
    invariants::Property,
};

use crate::{Outcome, ensure};

static XIANGQI: Table<9, 10> = Table::new(&Leaper::XIANGQI_HORSE);
static ARRAY: [[u8; 90]; 90] = XIANGQI.to_array();
static RULES: Invariants<9, 10> = Invariants::new(&Leaper::XIANGQI_HORSE);
static TINY: Table<3, 2> = Table::new(&Leaper::KNIGHT);
const RING: [u128; 3] = [0b010, 0b100, 0b001];
static AROUND: [[u8; 3]; 3] = distances(&RING);

pub fn check() -> Outcome {
    let table = black_box(&XIANGQI);
    let Ok(board) = Rectangle::new(black_box(9), black_box(10)) else { return Err(line!()) };
    let (origin, off) = black_box((Point::new(0, 0), Point::new(-1, 0)));
    // With no walls the horse is a knight, so the search and the formula check each other.
    for to in (0..90).map(|cell| black_box(Point::new(cell % 9, cell / 9))) {
        let Ok(Some(moves)) = table.distance(origin, to) else { return Err(line!()) };
        let points = Some(usize::from(moves) + 1);
        ensure!(board.distance(origin, to) == Ok(Some(moves.into())));
        ensure!(board.path(origin, to).map(|path| path.map(Iterator::count)) == Ok(points));
        ensure!(table.path(origin, to).map(|path| path.map(Iterator::count)) == Ok(points));
        ensure!(table.next_step(origin, to).map(|next| next.is_some()) == Ok(moves > 0));
    }
    ensure!(table.distance(off, origin).is_err() && board.distance(origin, off).is_err());
    ensure!(table.histogram()[0] == 90 && table.unreachable() == 0 && table.diameter() == Some(7));
    ensure!((black_box(board).width(), black_box(board).height()) == (9, 10));

    ensure!(black_box(&RULES).check(black_box(&ARRAY)).is_ok());
    ensure!(black_box(&RULES).check_property(black_box(Property::Maximum), &ARRAY).is_err());
    ensure!(check_distances(black_box(&RING), black_box(&AROUND)).is_ok());
    ensure!(check_distances(black_box(&[0, 0, 0b1000]), &AROUND).is_err_and(|pair| pair.to == 3));
    ensure!(black_box(&TINY).to_array::<6>()[0][5] == 1);

    let (low, high) = black_box((Point::new(i32::MIN, i32::MIN), Point::new(i32::MAX, i32::MAX)));
    ensure!(plane_distance(low, high) == u32::MAX / 3 * 2);
    ensure!(plane_path(origin, black_box(Point::new(5, 5))).map(Iterator::count) == Ok(5));

    let Ok(zebra) = Plane::new(black_box(&Leaper::ZEBRA)) else { return Err(line!()) };
    ensure!(
        black_box(zebra).distance(origin, black_box(Point::new(1_000_000, 370_001)))
            == Some(333_335)
    );
    ensure!(
        black_box(zebra).path(origin, off).map(|path| path.map(Iterator::count)) == Ok(Some(6))
    );

    ensure!(Leaper::try_new(black_box(2), black_box(1)) == Ok(Leaper::KNIGHT));
    ensure!(Leaper::try_from_moves(black_box(&[(0, 0)])).is_err());
    let lame = black_box(Leaper::KNIGHT).try_with_leg(black_box((1, 2)), black_box((1, 1)));
    ensure!(lame.is_ok_and(|piece| piece.legs(black_box((1, 2))) == [(1, 1)]));
    let lamer =
        black_box(Leaper::KING).try_with_legs(black_box((1, 1)), black_box(&[(1, 0), (0, 1)]));
    ensure!(lamer.is_ok_and(|piece| piece.legs(black_box((1, 1))).len() == 2));
    ensure!(black_box(Leaper::KING).moves().len() == 8);
    Ok(())
}
