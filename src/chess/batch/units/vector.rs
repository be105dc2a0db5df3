//! The byte-shuffle method, written once for every vector unit.
//!
//! A shuffle looks each byte of a vector up in a table of 16 bytes. `tables.rs` explains the three
//! tables that give a distance:
//!
//! ```text
//! files, ranks = how far apart the two squares are along each axis
//! index        = RUN_OFFSETS[files + ranks] + max(files, ranks)
//! if CORNER_SUMS[from % 16] == from + to: index -= 1
//! distance     = RUNS[index]
//! ```

use super::tables::{CORNER_SUMS, RUN_OFFSETS, RUNS};
use crate::{DISTANCES, Square};

/// A vector of bytes.
///
/// # Safety
/// Every method needs a processor that has the vector unit. `load` and `store` also need a pointer
/// to `LANES` bytes, at any alignment.
pub trait Vector: Copy {
    const LANES: usize;

    unsafe fn load(from: *const u8) -> Self;
    unsafe fn store(self, to: *mut u8);
    /// For each byte below 64, its entry in `row`.
    unsafe fn look_up_in_row(self, row: &[u8; 64]) -> Self;
}

/// The steps of the method. Arithmetic wraps, and works on each byte alone.
///
/// # Safety
/// As for [`Vector`].
pub trait Shuffle: Vector {
    unsafe fn splat(byte: u8) -> Self;
    unsafe fn and(self, other: Self) -> Self;
    unsafe fn add(self, other: Self) -> Self;
    unsafe fn sub(self, other: Self) -> Self;
    unsafe fn max(self, other: Self) -> Self;
    /// Takes the bytes as signed.
    unsafe fn abs(self) -> Self;
    /// Every byte must be a multiple of 8.
    unsafe fn over_8(self) -> Self;
    /// 255 where the two are equal, and 0 elsewhere.
    unsafe fn equals(self, other: Self) -> Self;
    /// For each byte below 16, its entry in `table`.
    unsafe fn look_up(self, table: &[u8; 16]) -> Self;

    /// For each byte below 128, the entry for its low four bits.
    #[inline(always)]
    unsafe fn look_up_low_bits(self, table: &[u8; 16]) -> Self {
        // SAFETY: the caller has the vector unit.
        unsafe { self.and(Self::splat(15)).look_up(table) }
    }
}

/// The distances between the squares in the lanes of `a` and `b`.
///
/// # Safety
/// Needs the vector unit.
#[inline(always)]
pub unsafe fn distances<V: Shuffle>(a: V, b: V) -> V {
    // SAFETY: the caller has the vector unit.
    unsafe {
        let files = a.and(V::splat(7)).sub(b.and(V::splat(7)));
        let (files, ranks) = (files.abs(), a.sub(b).sub(files).abs().over_8());
        let index = files.add(ranks).look_up(&RUN_OFFSETS).add(files.max(ranks));
        // Adding 255 takes 1 away.
        index.add(a.look_up_low_bits(&CORNER_SUMS).equals(a.add(b))).look_up(&RUNS)
    }
}

/// Stores `block(i)` at `out[i..i + LANES]` until `out` is full. The last block overlaps the one
/// before it, so there is no scalar tail.
///
/// # Safety
/// Needs the vector unit, and at least `LANES` bytes in `out`.
#[inline(always)]
pub unsafe fn fill<V: Vector>(out: &mut [u8], block: impl Fn(usize) -> V) {
    debug_assert!(out.len() >= V::LANES);
    let (start, last) = (out.as_mut_ptr(), out.len() - V::LANES);
    // SAFETY: every `i` below is at most `last`, so each store ends inside `out`.
    unsafe {
        let mut i = 0;
        while i + V::LANES < last {
            block(i).store(start.add(i));
            block(i + V::LANES).store(start.add(i + V::LANES));
            i += 2 * V::LANES;
        }
        if i < last {
            block(i).store(start.add(i));
        }
        block(last).store(start.add(last));
    }
}

/// # Safety
/// Needs the vector unit, and three slices of one length, at least `LANES`.
#[inline(always)]
pub unsafe fn pairs<V: Vector>(
    from: &[Square],
    to: &[Square],
    out: &mut [u8],
    distances: impl Fn(V, V) -> V,
) {
    debug_assert!(from.len() == out.len() && to.len() == out.len());
    // SAFETY: a `Square` is one byte, and `fill` asks only for blocks that end inside `out`.
    unsafe {
        fill(
            out,
            #[inline(always)]
            |i| distances(V::load(from.as_ptr().add(i).cast()), V::load(to.as_ptr().add(i).cast())),
        );
    }
}

/// # Safety
/// Needs the vector unit, and two slices of one length, at least `LANES`.
#[inline(always)]
pub unsafe fn one_to_many<V: Vector>(from: Square, to: &[Square], out: &mut [u8]) {
    debug_assert!(to.len() == out.len());
    // With a copy of its own, the compiler keeps the row in registers.
    let row = DISTANCES[from as usize];
    // SAFETY: a `Square` is one byte, and `fill` asks only for blocks that end inside `out`.
    unsafe {
        fill(
            out,
            #[inline(always)]
            |i| V::load(to.as_ptr().add(i).cast()).look_up_in_row(&row),
        );
    }
}

/// Writes trait methods whose whole body is one expression of intrinsics.
macro_rules! methods {
    ($(fn $name:ident $parameters:tt $(-> $output:ty)? $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "which intrinsics are unsafe depends on the target")]
        unsafe fn $name $parameters $(-> $output)? {
            // SAFETY: the trait's contract gives the vector unit and valid pointers. A table that
            // is loaded is as long as the load.
            unsafe { $body }
        }
    )*};
}
pub(super) use methods;
