//! NEON on 64-bit Arm: 16 distances at a time.

#[allow(clippy::wildcard_imports, reason = "the names of intrinsics say where they are from")]
use core::arch::aarch64::*;

use super::vector::{Shuffle, Vector, methods};

pub type Bytes = uint8x16_t;

impl Vector for Bytes {
    const LANES: usize = 16;

    methods! {
        fn load(from: *const u8) -> Self { vld1q_u8(from) }
        fn store(self, to: *mut u8) { vst1q_u8(to, self); }
        fn look_up_in_row(self, row: &[u8; 64]) -> Self {
            vqtbl4q_u8(vld1q_u8_x4(row.as_ptr()), self)
        }
    }
}

impl Shuffle for Bytes {
    methods! {
        fn splat(byte: u8) -> Self { vdupq_n_u8(byte) }
        fn and(self, other: Self) -> Self { vandq_u8(self, other) }
        fn add(self, other: Self) -> Self { vaddq_u8(self, other) }
        fn sub(self, other: Self) -> Self { vsubq_u8(self, other) }
        fn max(self, other: Self) -> Self { vmaxq_u8(self, other) }
        fn abs(self) -> Self { vreinterpretq_u8_s8(vabsq_s8(vreinterpretq_s8_u8(self))) }
        fn over_8(self) -> Self { vshrq_n_u8::<3>(self) }
        fn equals(self, other: Self) -> Self { vceqq_u8(self, other) }
        fn look_up(self, table: &[u8; 16]) -> Self { vqtbl1q_u8(Self::load(table.as_ptr()), self) }
    }
}
