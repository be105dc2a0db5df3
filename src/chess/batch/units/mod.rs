//! The vector kernels of this target, and the choice among them.

#![allow(unsafe_code)]
#![allow(clippy::inline_always, reason = "a kernel's parts must share its target features")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "wasm32")]
mod simd128;
mod tables;
mod vector;

use vector::Vector;

use super::{Kernel, LengthMismatch, portable};
use crate::Square;

/// Whether the processor has all these features. Without `std` only the compiler's word counts.
#[cfg(target_arch = "x86_64")]
macro_rules! x86_has {
    ($($feature:tt),*) => {{
        #[cfg(feature = "std")]
        let present = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(feature = "std"))]
        let present = cfg!(all($(target_feature = $feature),*));
        present
    }};
}

/// Makes `kernel`, `pairs` and `one_to_many` from a list of vector units, the widest first. Each
/// uses the first unit that is present and no wider than the slices. The portable kernel does
/// the rest, and refuses slices of unequal length.
macro_rules! units {
    ($(#[cfg($target:meta)] $kernel:ident: $bytes:ty, $distances:path, $features:literal if $present:expr;)*) => {
        #[inline]
        pub fn kernel() -> Kernel {
            $(#[cfg($target)]
            if $present {
                return Kernel::$kernel;
            })*
            Kernel::Portable
        }

        #[inline]
        pub fn pairs(from: &[Square], to: &[Square], out: &mut [u8]) -> Result<(), LengthMismatch> {
            $(#[cfg($target)]
            if [from.len(), to.len()] == [out.len(); 2] && out.len() >= <$bytes>::LANES && $present {
                #[target_feature(enable = $features)]
                unsafe fn run(from: &[Square], to: &[Square], out: &mut [u8]) {
                    // SAFETY: as at the only call, below.
                    unsafe { vector::pairs::<$bytes>(from, to, out, |a, b| $distances(a, b)) }
                }
                // SAFETY: the unit and the lengths were just checked.
                unsafe { run(from, to, out) };
                return Ok(());
            })*
            portable::pairs(from, to, out)
        }

        #[inline]
        pub fn one_to_many(from: Square, to: &[Square], out: &mut [u8]) -> Result<(), LengthMismatch> {
            $(#[cfg($target)]
            if to.len() == out.len() && out.len() >= <$bytes>::LANES && $present {
                #[target_feature(enable = $features)]
                unsafe fn run(from: Square, to: &[Square], out: &mut [u8]) {
                    // SAFETY: as at the only call, below.
                    unsafe { vector::one_to_many::<$bytes>(from, to, out) }
                }
                // SAFETY: the unit and the lengths were just checked.
                unsafe { run(from, to, out) };
                return Ok(());
            })*
            portable::one_to_many(from, to, out)
        }
    };
}

units! {
    #[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
    Avx512Vbmi: avx512::Bytes, avx512::distances, "avx512bw,avx512vbmi"
        if x86_has!("avx512bw", "avx512vbmi");
    #[cfg(target_arch = "x86_64")]
    Avx2: avx2::Bytes, vector::distances, "avx2" if x86_has!("avx2");
    #[cfg(target_arch = "aarch64")]
    Neon: neon::Bytes, vector::distances, "neon" if cfg!(target_feature = "neon");
    #[cfg(target_arch = "wasm32")]
    Simd128: simd128::Bytes, vector::distances, "simd128" if cfg!(target_feature = "simd128");
}
