//! Many distances at once, for slices of any length and alignment.
//!
//! | Target | [`Kernel`] | Pairs at a time | Used |
//! |---|---|--:|---|
//! | x86-64 | AVX-512 VBMI | 64 | if the processor has it, from Rust 1.89 |
//! | x86-64 | AVX2 | 32 | if the processor has it |
//! | 64-bit Arm | NEON | 16 | but for big-endian and soft-float targets, and `arm64ec` |
//! | WebAssembly | `simd128` | 16 | with `-C target-feature=+simd128` |
//! | any | [`portable`] | | otherwise, and for shorter slices |
//!
//! With the `std` feature an x86 processor is asked at run time. Without it, a kernel runs if the
//! crate is compiled for its target features. The x86-64 targets with soft floats, `-none` and
//! `-uefi`, always get the portable one.

pub mod portable;

// Kernel and firmware targets switch the vector unit off, to keep its registers untouched. Their
// soft floats stay even if a flag switches it on again, and LLVM cannot make AVX2 code with those.
#[cfg(any(
    all(
        target_arch = "x86_64",
        target_feature = "sse2",
        not(any(target_os = "none", target_os = "uefi", target_abi = "softfloat"))
    ),
    all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little",
        not(target_abi = "softfloat")
    ),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod units;

#[cfg(not(any(
    all(
        target_arch = "x86_64",
        target_feature = "sse2",
        not(any(target_os = "none", target_os = "uefi", target_abi = "softfloat"))
    ),
    all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little",
        not(target_abi = "softfloat")
    ),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
use portable as units;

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
    /// 512-bit vectors on x86-64.
    Avx512Vbmi,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// 128-bit vectors in WebAssembly.
    Simd128,
}

/// The kernel that [`pairs`] and [`one_to_many`] use here.
///
/// ```
/// println!("{:?}", knight_distance::batch::kernel());
/// ```
#[inline]
#[must_use]
pub fn kernel() -> Kernel {
    units::kernel()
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
    units::pairs(from, to, out)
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
    units::one_to_many(from, to, out)
}

#[inline]
fn same_length(squares: &[Square], out: &[u8]) -> Result<(), LengthMismatch> {
    if squares.len() == out.len() { Ok(()) } else { Err(LengthMismatch) }
}
