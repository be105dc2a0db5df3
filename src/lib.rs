// The first definition of a link wins, and the README's own leads to a file that rustdoc lacks.
//! [command]: #the-command
//!
#![cfg_attr(feature = "std", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "std"),
    doc = "How many knight moves from here to there: see [`distance`]."
)]
#![cfg_attr(not(test), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod board;
mod chess;
#[cfg(feature = "alloc")]
pub mod grid;
mod message;

pub use chess::*;

// The unit tests share the suite's oracle and its list of pieces.
#[cfg(all(test, feature = "alloc"))]
extern crate self as knight_distance;
#[cfg(all(test, feature = "alloc"))]
#[path = "../tests/suite/oracle.rs"]
#[expect(dead_code, reason = "the suite uses the rest")]
mod oracle;
#[cfg(all(test, feature = "alloc"))]
#[path = "../tests/suite/sample_pieces.rs"]
mod sample_pieces;
