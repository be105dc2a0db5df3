//! AVX-512 VBMI on x86-64: 64 distances at a time.
//!
//! Its shuffles look up 64 or 128 bytes, which allows a shorter method. A square's *code* is
//! 16 × its rank + its file, as on an 0x88 board. The difference of two codes then tells both the
//! files and the ranks between them, and indexes one table.

#![allow(clippy::incompatible_msrv, reason = "`build.rs` turns this on only from Rust 1.89")]

#[allow(clippy::wildcard_imports, reason = "the names of intrinsics say where they are from")]
use core::arch::x86_64::*;

use super::vector::{Vector, methods};
use crate::{Square, distance};

pub type Bytes = __m512i;

struct Tables {
    codes: [u8; 64],
    /// The distance for each difference of two codes, without its sign.
    by_difference: [u8; 128],
    /// For a corner its diagonal neighbour, and the reverse. For other squares, no square.
    partners: [u8; 64],
}

const TABLES: Tables = {
    let mut tables = Tables { codes: [0; 64], by_difference: [0; 128], partners: [255; 64] };
    let mut pair = 0;
    while pair < 64 * 64 {
        let (a, b) = (Square::ALL[pair / 64], Square::ALL[pair % 64]);
        let (code, other) = (16 * a.rank() + a.file(), 16 * b.rank() + b.file());
        let is_diagonal = a.file().abs_diff(b.file()) == 1 && a.rank().abs_diff(b.rank()) == 1;
        tables.codes[a as usize] = code;
        if is_diagonal && distance(a, b) == CORNER_DISTANCE {
            tables.partners[a as usize] = b.index();
        } else {
            tables.by_difference[code.abs_diff(other) as usize] = distance(a, b);
        }
        pair += 1;
    }
    tables
};

const CORNER_DISTANCE: u8 = distance(Square::A1, Square::B2);

impl Vector for Bytes {
    const LANES: usize = 64;

    methods! {
        fn load(from: *const u8) -> Self { _mm512_loadu_si512(from.cast()) }
        fn store(self, to: *mut u8) { _mm512_storeu_si512(to.cast(), self); }
        fn look_up_in_row(self, row: &[u8; 64]) -> Self {
            _mm512_permutexvar_epi8(self, Self::load(row.as_ptr()))
        }
    }
}

/// The distances between the squares in the lanes of `a` and `b`.
///
/// # Safety
/// Needs AVX-512 VBMI and BW.
#[inline(always)]
pub unsafe fn distances(a: Bytes, b: Bytes) -> Bytes {
    let Tables { codes, by_difference, partners } = &TABLES;
    // SAFETY: the caller has the vector unit, and the two loads are the halves of 128 bytes.
    unsafe {
        let (low, high) =
            (Bytes::load(by_difference.as_ptr()), Bytes::load(by_difference.as_ptr().add(64)));
        let difference = _mm512_sub_epi8(a.look_up_in_row(codes), b.look_up_in_row(codes));
        let moves = _mm512_permutex2var_epi8(low, _mm512_abs_epi8(difference), high);
        let in_corner = _mm512_cmpeq_epi8_mask(a.look_up_in_row(partners), b);
        _mm512_mask_blend_epi8(
            in_corner,
            moves,
            _mm512_set1_epi8(i8::from_ne_bytes([CORNER_DISTANCE])),
        )
    }
}
