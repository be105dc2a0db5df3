//! Times the batch functions in WebAssembly against plain loops over the table.

#![no_main]

use std::hint::black_box;

use knight_distance::{Square, batch, distance};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
    /// Prints `length` bytes of UTF-8.
    fn print(text: *const u8, length: usize);
}

const PAIRS: u32 = 4096;
const REPEATS: u32 = 500;

type Contender = fn(&[Square], &[Square], &mut [u8]);

const CONTENDERS: [Contender; 4] = [
    |from, to, out| batch::pairs(from, to, out).unwrap(),
    |from, to, out| {
        out.iter_mut().zip(from).zip(to).for_each(|((out, &a), &b)| *out = distance(a, b));
    },
    |from, to, out| batch::one_to_many(from[0], to, out).unwrap(),
    |from, to, out| {
        let row = &knight_distance::DISTANCES[from[0] as usize];
        out.iter_mut().zip(to).for_each(|(out, &b)| *out = row[b as usize]);
    },
];

/// Prints two rows of a Markdown table, and returns 0.
#[unsafe(no_mangle)]
extern "C" fn check() -> u32 {
    let squares = |factor: u32| {
        (0..PAIRS)
            .map(|i| Square::from_low_bits(i.wrapping_mul(factor).to_be_bytes()[0]))
            .collect::<Vec<_>>()
    };
    let (from, to, mut out) = (squares(0x9e37_79b9), squares(0x85eb_ca6b), vec![0; PAIRS as usize]);
    let mut best = [f64::INFINITY; 4];
    // The first rounds give the engine time to optimise.
    for _ in 0..300 {
        for (contender, best) in CONTENDERS.iter().zip(&mut best) {
            let start = now();
            (0..REPEATS).for_each(|_| black_box(contender)(&from, &to, &mut out));
            *best = best.min((now() - start) * 1e6 / f64::from(PAIRS * REPEATS));
        }
    }
    for (name, ours, theirs) in [("pairs", best[0], best[1]), ("one_to_many", best[2], best[3])] {
        let (kernel, speed) = (batch::kernel(), theirs / ours);
        let row = format!(
            "| `batch::{name}`, {kernel:?} | {ours:.3} ns | table loop | {theirs:.2} ns | {speed:.1}× |"
        );
        // SAFETY: the host only reads the bytes of `row`.
        unsafe { print(row.as_ptr(), row.len()) };
    }
    0
}
