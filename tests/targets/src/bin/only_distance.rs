//! Calls `distance` and nothing else, to measure its size.

#![no_std]
#![no_main]

use core::hint::black_box;

use knight_distance::{Square, distance};

targets::entry!((distance(black_box(Square::A1), black_box(Square::H8)) ^ 6).into());
