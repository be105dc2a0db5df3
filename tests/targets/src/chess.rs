//! The 8×8 layer.

use core::hint::black_box;

use knight_distance::{
    DISTANCES, Square, SquareSet, attacks, attacks_of, batch, compute_distance, distance,
    distance_avoiding, distance_between_sets, distance_capturing, eccentricity, first_moves,
    first_moves_avoiding, invariants, nearest, nearest_avoiding, nearest_capturing, path,
    path_avoiding, path_capturing, path_count, path_count_avoiding, paths, paths_avoiding, ring,
    within, within_avoiding, within_capturing,
};

use crate::{Outcome, ensure};

/// The distances from `from`, by relaxing every move until none helps. It uses nothing of the crate.
fn expected_row(from: usize) -> [u8; 64] {
    let mut row = [99; 64];
    row[from % 64] = 0;
    loop {
        let before = row;
        for (a, b) in (0..64 * 64_usize).map(|pair| (pair / 64 % 64, pair % 64)) {
            if (a % 8).abs_diff(b % 8) * (a / 8).abs_diff(b / 8) == 2 {
                row[b] = row[b].min(row[a] + 1);
            }
        }
        if row == before {
            return row;
        }
    }
}

pub fn check() -> Outcome {
    let (all, open) = (black_box(&Square::ALL[..]), black_box(SquareSet::EMPTY));
    let mut total_paths = 0;
    for &a in all {
        let (row, mut out) = (expected_row(a as usize), [[0; 64]; 2]);
        ensure!(batch::pairs(black_box(&[a; 64]), all, black_box(&mut out[0])).is_ok());
        ensure!(batch::one_to_many(a, all, black_box(&mut out[1])).is_ok());
        ensure!(out == [row; 2] && Some(&eccentricity(a)) == row.iter().max());
        for (&b, moves) in all.iter().zip(row) {
            ensure!(distance(a, b) == moves && compute_distance(a, b) == moves);
            ensure!(distance_avoiding(a, b, open) == Some(moves));
            ensure!(ring(a, moves).contains(b) && within(a, moves).contains(b));
            ensure!(attacks(a).contains(b) == (moves == 1));
            ensure!(path(a, b).moves() == moves && path(a, b).last() == Some(&b));
            total_paths += u32::from(path_count(a, b));
        }
    }
    ensure!(total_paths == 34_680);
    queries()?;
    values()
}

fn queries() -> Outcome {
    let (a1, h8, b3) = black_box((Square::A1, Square::H8, Square::B3));
    let (c2, corner) = black_box((SquareSet::from(Square::C2), SquareSet::from(h8)));
    ensure!(
        nearest(a1, corner) == Some((h8, 6)) && nearest_avoiding(a1, corner, c2) == Some((h8, 6))
    );
    ensure!(distance_between_sets(c2, corner) == Some(5));
    ensure!(first_moves(a1, h8) == c2.with(b3) && first_moves_avoiding(a1, h8, c2) == b3.into());
    ensure!(
        paths(a1, h8).count() == 108 && paths_avoiding(a1, h8, c2).map(black_box).count() == 54
    );
    ensure!(path_count_avoiding(a1, h8, c2) == 54);
    ensure!(
        path_avoiding(a1, h8, c2)
            .is_some_and(|path| black_box(path).into_iter().nth(1) == Some(b3))
    );
    ensure!(within_avoiding(a1, black_box(1), c2).iter().eq([a1, b3]));

    let pieces = black_box(c2.with(a1).with(h8));
    ensure!(
        distance_capturing(a1, h8, pieces) == Some(6)
            && attacks_of(black_box(a1.into())) == c2.with(b3)
    );
    ensure!(nearest_capturing(a1, corner, pieces) == Some((h8, 6)));
    ensure!(path_capturing(a1, h8, pieces).is_some_and(|path| black_box(path).moves() == 6));
    ensure!(within_capturing(a1, black_box(1), pieces) == c2.with(a1).with(b3));

    let table = black_box(&DISTANCES);
    ensure!(invariants::check(table).is_ok());
    ensure!(black_box(invariants::Property::Neighbours).check(table).is_ok());
    ensure!(invariants::histogram(table).starts_with(&[64, 336, 1080, 1536, 900, 176, 4]));
    ensure!(invariants::mean(table).to_bits() == (11_608.0_f64 / 4096.0).to_bits());
    let has_vectors = cfg!(any(target_feature = "simd128", target_feature = "neon"));
    ensure!((batch::kernel() != batch::Kernel::Portable) == has_vectors);
    Ok(())
}

fn values() -> Outcome {
    let (e4, index) = black_box((Square::E4, 28));
    ensure!(black_box("E4").parse() == Ok(e4) && Square::try_from(index) == Ok(e4));
    ensure!(Square::from_index(index) == Some(e4) && Square::from_low_bits(index + 64) == e4);
    ensure!(Square::from_coords(black_box(e4.file()), black_box(e4.rank())) == Some(e4));
    let (set, full) = black_box((SquareSet::from_iter([e4]), SquareSet::FULL));
    ensure!(
        (full - set) == !set
            && (full ^ set) == full.without(e4)
            && (full & set) == set
            && (full | set) == full
    );
    ensure!(set.len() == 1 && set.first() == Some(e4) && !set.is_empty());
    Ok(())
}
