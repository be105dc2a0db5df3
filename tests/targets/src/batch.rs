//! The batch kernel that the target chooses.

use core::hint::black_box;

use knight_distance::{Square, batch, distance};

use crate::{Outcome, ensure};

/// Three of the widest vectors and some more, which reaches every branch of the loop that fills.
const LONGEST: usize = 200;

/// Tries all 4,096 pairs, and every length up to [`LONGEST`]. `chess.rs` checks `distance` itself.
///
/// # Errors
/// The line of the first failed check.
pub fn check() -> Outcome {
    let (mut from, mut to) = ([Square::A1; LONGEST], [Square::A1; LONGEST]);
    for round in 0..=200_u8 {
        for ((from, to), i) in from.iter_mut().zip(&mut to).zip(0_u8..) {
            // Each of the last 64 rounds has another 64 pairs, which differ from lane to lane.
            (*from, *to) = (
                Square::from_low_bits(i.wrapping_add(round)),
                Square::from_low_bits(i.wrapping_mul(37)),
            );
        }
        let (length, one) =
            (usize::from(black_box(round)).min(LONGEST), Square::from_low_bits(round));
        let (mut paired, mut fanned) = ([0xaa; LONGEST], [0xaa; LONGEST]);
        ensure!(batch::pairs(&from[..length], &to[..length], &mut paired[..length]).is_ok());
        ensure!(batch::one_to_many(one, &to[..length], &mut fanned[..length]).is_ok());
        for i in 0..LONGEST {
            let expected = if i < length {
                (distance(from[i], to[i]), distance(one, to[i]))
            } else {
                (0xaa, 0xaa)
            };
            ensure!((paired[i], fanned[i]) == expected);
        }
    }
    Ok(())
}
