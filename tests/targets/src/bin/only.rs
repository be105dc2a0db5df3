//! Makes the one call that the variable `ONLY` names at compile time, to measure its flash and
//! stack. The exit code is the stack that it used in units of 16 bytes, or 255 for a wrong answer.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_distance::{
    Square::{A1, H8},
    SquareSet,
    board::{CellSet, Leaper, Mover, Point, Table},
    compute_distance, distance, distance_avoiding, nearest, path,
};

static XIANGQI: [[u8; 90]; 90] = Table::<9, 10>::new(&Leaper::XIANGQI_HORSE).to_array();
static ON_16: Mover<16, 16> = Mover::new(&Leaper::KNIGHT);
static ON_32: Mover<32, 32> = Mover::new(&Leaper::KNIGHT);

/// Between the far corners of a board whose walls the optimiser cannot see.
fn across<const N: usize>(mover: &Mover<N, N>, last: i32) -> Option<u32> {
    let walls = CellSet::EMPTY;
    let [from, to] = black_box([Point::new(0, 0), Point::new(last, last)]);
    black_box(mover).distance_avoiding(from, to, black_box(&walls)).ok()?
}

const CALL: fn() -> bool = match option_env!("ONLY") {
    None => || black_box(true),
    Some(name) => match name.as_bytes() {
        b"distance" => || distance(black_box(A1), black_box(H8)) == 6,
        b"compute_distance" => || compute_distance(black_box(A1), black_box(H8)) == 6,
        b"distance_avoiding" => || {
            distance_avoiding(black_box(A1), black_box(H8), black_box(SquareSet::EMPTY)) == Some(6)
        },
        b"nearest" => || black_box(nearest(black_box(A1), black_box(SquareSet(1 << 63)))).is_some(),
        b"path" => || black_box(&path(black_box(A1), black_box(H8))).moves() == 6,
        b"array_9x10" => || XIANGQI[black_box(0) % 64][black_box(11) % 64] == 1,
        b"mover_16x16" => || across(&ON_16, 15) == Some(10),
        b"mover_32x32" => || across(&ON_32, 31) == Some(22),
        _ => panic!("ONLY names no call"),
    },
};

targets::entry!(targets::runtime::stack_used(CALL).map_or(255, |bytes| bytes.div_ceil(16)));
