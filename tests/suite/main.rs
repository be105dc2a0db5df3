//! The tests, one topic a module. They share one binary, so they are compiled and linked once.

mod oracle;
mod sample_pieces;
mod seeded;
#[cfg(feature = "alloc")]
mod styles;

mod batch;
mod chess;
mod closed_forms;
#[cfg(feature = "std")]
mod command;
mod compile_errors;
mod distance;
#[cfg(feature = "alloc")]
mod grid;
mod invariants;
mod layers;
mod leaper_planes;
mod masks;
mod movers;
mod pieces;
mod published;
mod table_invariants;
mod tables;
