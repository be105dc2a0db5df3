//! The kernel for every target. Call it directly to keep vector code out of a thread, or to compare.
//!
//! ```
//! use knight_distance::{Square, batch::portable};
//!
//! let mut out = [0; 2];
//! portable::one_to_many(Square::A1, &[Square::B3, Square::H8], &mut out)?;
//! assert_eq!(out, [1, 6]);
//! portable::pairs(&[Square::A1, Square::E2], &[Square::H8, Square::E4], &mut out)?;
//! assert_eq!(out, [6, 2]);
//! # Ok::<(), knight_distance::batch::LengthMismatch>(())
//! ```

use super::{LengthMismatch, same_length};
use crate::{Square, compute_distance, distance};

/// Whether a loop over the formula is known to beat the table. It has to be vectorised for that,
/// which is not enough: with WebAssembly's `simd128` it takes nearly three times as long.
const VECTORISED: bool = cfg!(all(optimised_for_speed, target_feature = "sse2"));

/// [`batch::pairs`](super::pairs) on this kernel.
///
/// # Errors
/// If the three lengths are not the same.
pub fn pairs(from: &[Square], to: &[Square], out: &mut [u8]) -> Result<(), LengthMismatch> {
    same_length(from, out)?;
    same_length(to, out)?;
    let whole = if VECTORISED { out.len() / 16 * 16 } else { 0 };
    for i in 0..whole {
        out[i] = compute_distance(from[i], to[i]);
    }
    for ((out, &from), &to) in out[whole..].iter_mut().zip(&from[whole..]).zip(&to[whole..]) {
        *out = distance(from, to);
    }
    Ok(())
}

/// [`batch::one_to_many`](super::one_to_many) on this kernel.
///
/// # Errors
/// If the two lengths are not the same.
pub fn one_to_many(from: Square, to: &[Square], out: &mut [u8]) -> Result<(), LengthMismatch> {
    same_length(to, out)?;
    for (out, &to) in out.iter_mut().zip(to) {
        *out = distance(from, to);
    }
    Ok(())
}

/// Stands in for the choice of a kernel on targets that have no other.
#[allow(dead_code, reason = "other targets do not call it")]
pub(super) fn kernel() -> super::Kernel {
    super::Kernel::Portable
}
