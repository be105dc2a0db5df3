//! WebAssembly's `simd128`: 16 distances at a time.

#[allow(clippy::wildcard_imports, reason = "the names of intrinsics say where they are from")]
use core::arch::wasm32::*;

use super::vector::{Shuffle, Vector, methods};

pub type Bytes = v128;

impl Vector for Bytes {
    const LANES: usize = 16;

    methods! {
        fn load(from: *const u8) -> Self { v128_load(from.cast()) }
        fn store(self, to: *mut u8) { v128_store(to.cast(), self); }
        fn look_up_in_row(self, row: &[u8; 64]) -> Self {
            // A distance fits four bits, so two tables hold the row: its first half in their low
            // bits, and its second half in their high bits.
            let quarter = |i: usize| Self::load(row.as_ptr().add(16 * i));
            let table = |i: usize| v128_or(quarter(i), u8x16_shl(quarter(i + 2), 4));
            // A swizzle gives 0 for an index of 16 or more, so each table answers only for its own.
            let index = self.and(Self::splat(31));
            let first = u8x16_swizzle(table(0), index);
            let both = v128_or(first, u8x16_swizzle(table(1), v128_xor(index, Self::splat(16))));
            let chosen = v128_bitselect(u16x8_shr(both, 4), both, i8x16_gt(self, Self::splat(31)));
            chosen.and(Self::splat(15))
        }
    }
}

impl Shuffle for Bytes {
    methods! {
        fn splat(byte: u8) -> Self { u8x16_splat(byte) }
        fn and(self, other: Self) -> Self { v128_and(self, other) }
        fn add(self, other: Self) -> Self { u8x16_add(self, other) }
        fn sub(self, other: Self) -> Self { u8x16_sub(self, other) }
        fn max(self, other: Self) -> Self { u8x16_max(self, other) }
        fn abs(self) -> Self { i8x16_abs(self) }
        fn over_8(self) -> Self {
            // The low bits of each byte are 0, so the wide shift mixes no two bytes.
            u16x8_shr(self, 3)
        }
        fn equals(self, other: Self) -> Self { u8x16_eq(self, other) }
        fn look_up(self, table: &[u8; 16]) -> Self { u8x16_swizzle(Self::load(table.as_ptr()), self) }
    }
}
