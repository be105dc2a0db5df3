//! AVX2 on x86-64: 32 distances at a time.

#[allow(clippy::wildcard_imports, reason = "the names of intrinsics say where they are from")]
use core::arch::x86_64::*;

use super::vector::{Shuffle, Vector, methods};

pub type Bytes = __m256i;

/// Sixteen bytes in both halves of a vector, since a shuffle works within each half.
///
/// # Safety
/// Needs AVX2, and 16 bytes at `from`.
#[inline(always)]
unsafe fn twice(from: *const u8) -> Bytes {
    // SAFETY: the caller's promises are the ones needed.
    unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(from.cast())) }
}

impl Vector for Bytes {
    const LANES: usize = 32;

    methods! {
        fn load(from: *const u8) -> Self { _mm256_loadu_si256(from.cast()) }
        fn store(self, to: *mut u8) { _mm256_storeu_si256(to.cast(), self); }
        fn look_up_in_row(self, row: &[u8; 64]) -> Self {
            let first = _mm256_shuffle_epi8(twice(row.as_ptr()), self);
            let second = _mm256_shuffle_epi8(twice(row.as_ptr().add(16)), self);
            let third = _mm256_shuffle_epi8(twice(row.as_ptr().add(32)), self);
            let fourth = _mm256_shuffle_epi8(twice(row.as_ptr().add(48)), self);
            // Bits 4 and 5 choose the quarter, and a blend reads the top bit of each byte.
            let (bit_4, bit_5) = (_mm256_slli_epi16::<3>(self), _mm256_slli_epi16::<2>(self));
            let low = _mm256_blendv_epi8(first, second, bit_4);
            _mm256_blendv_epi8(low, _mm256_blendv_epi8(third, fourth, bit_4), bit_5)
        }
    }
}

impl Shuffle for Bytes {
    methods! {
        fn splat(byte: u8) -> Self { _mm256_set1_epi8(i8::from_ne_bytes([byte])) }
        fn and(self, other: Self) -> Self { _mm256_and_si256(self, other) }
        fn add(self, other: Self) -> Self { _mm256_add_epi8(self, other) }
        fn sub(self, other: Self) -> Self { _mm256_sub_epi8(self, other) }
        fn max(self, other: Self) -> Self { _mm256_max_epu8(self, other) }
        fn abs(self) -> Self { _mm256_abs_epi8(self) }
        fn over_8(self) -> Self {
            // The low bits of each byte are 0, so the wide shift mixes no two bytes.
            _mm256_srli_epi16::<3>(self)
        }
        fn equals(self, other: Self) -> Self { _mm256_cmpeq_epi8(self, other) }
        fn look_up(self, table: &[u8; 16]) -> Self { _mm256_shuffle_epi8(twice(table.as_ptr()), self) }
        fn look_up_low_bits(self, table: &[u8; 16]) -> Self {
            // This shuffle reads only the low four bits anyway.
            self.look_up(table)
        }
    }
}
