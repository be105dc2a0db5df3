//! Blockers at run time, on a board that is packed into 128 bits and on one that is not.

use core::hint::black_box;

use knight_distance::board::{CellSet, Leaper, Mover, Point};

use crate::{Outcome, ensure};

pub fn check() -> Outcome {
    ensure!(CellSet::<9, 10>::from_bits(black_box(u128::MAX)).to_bits() == (1 << 90) - 1);
    check_on::<9, 10>()?;
    check_on::<13, 11>()
}

fn check_on<const W: usize, const H: usize>() -> Outcome {
    let horse = &Mover::<W, H>::new(black_box(&Leaper::XIANGQI_HORSE));
    let (b2, a1) = black_box((Point::new(1, 1), Point::new(0, 0)));
    let Ok(pieces) = CellSet::from_points(black_box(&[b2, a1])) else { return Err(line!()) };
    let mut corner = pieces;
    ensure!(corner.remove(b2).is_ok() && corner.iter().eq([a1]) && corner.first() == Some(a1));
    ensure!(
        ((pieces - corner) | ((!pieces & pieces) ^ corner))
            == CellSet::from_fn(|at| pieces.contains(at))
    );

    ensure!(horse.distance_avoiding(b2, a1, &pieces) == Ok(None));
    ensure!(horse.distance_capturing(b2, a1, &pieces) == Ok(Some(4)));
    ensure!(horse.nearest_avoiding(b2, &corner, &pieces) == Ok(None));
    ensure!(horse.nearest_capturing(b2, &corner, &pieces) == Ok(Some((a1, 4))));
    ensure!(horse.path_avoiding(b2, a1, &pieces).is_ok_and(|path| path.is_none()));
    ensure!(
        horse
            .path_capturing(b2, a1, &pieces)
            .is_ok_and(|path| path.and_then(Iterator::last) == Some(a1))
    );
    ensure!(horse.within_avoiding(b2, black_box(1), &pieces).is_ok_and(|range| range.len() == 5));
    ensure!(
        horse.within_capturing(b2, black_box(4), &pieces).is_ok_and(|range| range.contains(a1))
    );
    ensure!(horse.nearest_via(b2, &corner, &pieces, black_box(&CellSet::EMPTY)) == Ok(None));
    ensure!(horse.attackers(a1, &pieces).is_ok_and(|cells| cells.is_empty()));
    ensure!(horse.attacks(a1, &pieces) == Ok(horse.attacks_of(&corner, &pieces)));
    Ok(())
}
