#![cfg_attr(feature = "std", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "std"),
    doc = "How many knight moves from here to there: see [`distance`]."
)]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod board;
mod chess;
#[cfg(feature = "alloc")]
pub mod grid;

pub use chess::*;
