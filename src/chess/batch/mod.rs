//! Many distances at once, for slices of any length and alignment.
//!
//! On x86-64 an AVX2 kernel does 32 pairs at a time. With the `std` feature the processor is
//! asked at run time; without it, the kernel runs if the crate is compiled for AVX2. Everything
//! else gets the [`portable`] kernel.

// Kernel and firmware targets switch SSE2 off to keep the vector registers untouched.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
pub mod portable;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod tables;

use core::fmt;

use super::Square;

/// The slices of a batch differ in length. Nothing has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LengthMismatch;

impl fmt::Display for LengthMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the slices of a batch must have the same length")
    }
}

impl core::error::Error for LengthMismatch {}

/// An implementation of the batch functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// 256-bit vectors on x86-64.
    Avx2,
    /// The functions of [`portable`].
    Portable,
}

/// The kernel that [`pairs`] and [`one_to_many`] use here.
///
/// ```
/// println!("{:?}", knight_distance::batch::kernel());
/// ```
#[inline]
#[must_use]
pub fn kernel() -> Kernel {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if avx2::Avx2::detect().is_some() {
        return Kernel::Avx2;
    }
    Kernel::Portable
}

/// Sets `out[i]` to the distance from `from[i]` to `to[i]`.
///
/// ```
/// use knight_distance::{Square, batch};
///
/// let mut out = [0; 2];
/// batch::pairs(&[Square::A1, Square::E2], &[Square::H8, Square::E4], &mut out)?;
/// assert_eq!(out, [6, 2]);
/// # Ok::<(), batch::LengthMismatch>(())
/// ```
///
/// # Errors
/// If the three lengths are not the same.
#[inline]
pub fn pairs(from: &[Square], to: &[Square], out: &mut [u8]) -> Result<(), LengthMismatch> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.pairs(from, to, out);
    }
    portable::pairs(from, to, out)
}

/// Sets `out[i]` to the distance from `from` to `to[i]`.
///
/// ```
/// use knight_distance::{Square, batch};
///
/// let mut out = [0; 3];
/// batch::one_to_many(Square::A1, &[Square::B3, Square::B2, Square::H8], &mut out)?;
/// assert_eq!(out, [1, 4, 6]);
/// # Ok::<(), batch::LengthMismatch>(())
/// ```
///
/// # Errors
/// If the two lengths are not the same.
#[inline]
pub fn one_to_many(from: Square, to: &[Square], out: &mut [u8]) -> Result<(), LengthMismatch> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.one_to_many(from, to, out);
    }
    portable::one_to_many(from, to, out)
}

#[inline]
fn same_length(squares: &[Square], out: &[u8]) -> Result<(), LengthMismatch> {
    if squares.len() == out.len() { Ok(()) } else { Err(LengthMismatch) }
}
