//! The AVX2 kernel: 32 distances from a few byte shuffles.

#![allow(unsafe_code)]

use core::arch::x86_64::{
    __m256i, _mm_loadu_si128, _mm256_abs_epi8, _mm256_add_epi8, _mm256_and_si256,
    _mm256_blendv_epi8, _mm256_broadcastsi128_si256, _mm256_cmpeq_epi8, _mm256_loadu_si256,
    _mm256_max_epu8, _mm256_set1_epi8, _mm256_shuffle_epi8, _mm256_slli_epi16, _mm256_srli_epi16,
    _mm256_storeu_si256, _mm256_sub_epi8,
};

use super::{
    LengthMismatch, portable, same_length,
    tables::{CORNER_SUMS, RUN_OFFSETS, RUNS},
};
use crate::{DISTANCES, Square};

const LANES: usize = 32;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Avx2> {
        #[cfg(feature = "std")]
        let present = std::is_x86_feature_detected!("avx2");
        #[cfg(not(feature = "std"))]
        let present = cfg!(target_feature = "avx2");
        present.then_some(Avx2(()))
    }

    #[inline]
    pub fn pairs(
        self,
        from: &[Square],
        to: &[Square],
        out: &mut [u8],
    ) -> Result<(), LengthMismatch> {
        let Avx2(()) = self;
        if out.len() < LANES {
            return portable::pairs(from, to, out);
        }
        same_length(from, out)?;
        same_length(to, out)?;
        // SAFETY: `self` proves AVX2, and the lengths were just checked.
        unsafe { pairs(from, to, out) };
        Ok(())
    }

    #[inline]
    pub fn one_to_many(
        self,
        from: Square,
        to: &[Square],
        out: &mut [u8],
    ) -> Result<(), LengthMismatch> {
        let Avx2(()) = self;
        if out.len() < LANES {
            return portable::one_to_many(from, to, out);
        }
        same_length(to, out)?;
        // SAFETY: `self` proves AVX2, and the lengths were just checked.
        unsafe { one_to_many(from, to, out) };
        Ok(())
    }
}

/// Stores `block(i)` at `out[i..i + LANES]` until `out` is full. The last block overlaps the one
/// before it, so there is no scalar tail.
///
/// # Safety
/// Needs AVX2, and at least `LANES` bytes in `out`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn fill(out: &mut [u8], block: impl Fn(usize) -> __m256i) {
    let (start, last) = (out.as_mut_ptr(), out.len() - LANES);
    // SAFETY: every `i` below is at most `last`, so the store ends inside `out`.
    let store = |i: usize| unsafe { _mm256_storeu_si256(start.add(i).cast(), block(i)) };
    let mut i = 0;
    while i + LANES < last {
        store(i);
        store(i + LANES);
        i += 2 * LANES;
    }
    if i < last {
        store(i);
    }
    store(last);
}

/// # Safety
/// Needs AVX2, and three slices of one length, at least `LANES`.
#[target_feature(enable = "avx2")]
unsafe fn pairs(from: &[Square], to: &[Square], out: &mut [u8]) {
    // SAFETY: each table has 16 bytes. A `Square` is one byte, and `fill` asks only for
    // blocks that end inside `out`, which is as long as `from` and `to`.
    unsafe {
        let table =
            |bytes: &[u8; 16]| _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast()));
        let (runs, offsets, corners) = (table(&RUNS), table(&RUN_OFFSETS), table(&CORNER_SUMS));
        let seven = _mm256_set1_epi8(7);
        fill(out, |i| {
            let a = _mm256_loadu_si256(from.as_ptr().add(i).cast());
            let b = _mm256_loadu_si256(to.as_ptr().add(i).cast());
            let files = _mm256_sub_epi8(_mm256_and_si256(a, seven), _mm256_and_si256(b, seven));
            let ranks = _mm256_sub_epi8(_mm256_sub_epi8(a, b), files);
            // Every byte of `ranks` is a multiple of 8, so the wide shift mixes no two of them.
            let ranks = _mm256_srli_epi16::<3>(_mm256_abs_epi8(ranks));
            let files = _mm256_abs_epi8(files);
            let offset = _mm256_shuffle_epi8(offsets, _mm256_add_epi8(files, ranks));
            let index = _mm256_add_epi8(offset, _mm256_max_epu8(files, ranks));
            // A true comparison is -1.
            let corner = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(corners, a), _mm256_add_epi8(a, b));
            _mm256_shuffle_epi8(runs, _mm256_add_epi8(index, corner))
        });
    }
}

/// # Safety
/// Needs AVX2, and two slices of one length, at least `LANES`.
#[target_feature(enable = "avx2")]
unsafe fn one_to_many(from: Square, to: &[Square], out: &mut [u8]) {
    // SAFETY: the four quarters lie in the row's 64 bytes. A `Square` is one byte, and `fill`
    // asks only for blocks that end inside `out`, which is as long as `to`.
    unsafe {
        let row = DISTANCES[from as usize].as_ptr();
        let quarter =
            |i: usize| _mm256_broadcastsi128_si256(_mm_loadu_si128(row.add(16 * i).cast()));
        let quarters = [quarter(0), quarter(1), quarter(2), quarter(3)];
        fill(out, |i| {
            let to = _mm256_loadu_si256(to.as_ptr().add(i).cast());
            let look_up = |quarter: usize| _mm256_shuffle_epi8(quarters[quarter], to);
            // A blend reads the top bit of each byte.
            let (bit_4, bit_5) = (_mm256_slli_epi16::<3>(to), _mm256_slli_epi16::<2>(to));
            let low = _mm256_blendv_epi8(look_up(0), look_up(1), bit_4);
            let high = _mm256_blendv_epi8(look_up(2), look_up(3), bit_4);
            _mm256_blendv_epi8(low, high, bit_5)
        });
    }
}
