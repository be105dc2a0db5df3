//! Can panic, and so must fail to link: the proof that the guard works.

#![no_std]
#![no_main]

targets::entry!(knight_distance::DISTANCES[0][core::hint::black_box(0)].into());
