//! The tests, one topic a module. They share one binary, so they are compiled and linked once.

mod oracle;
mod seeded;

mod batch;
mod chess;
mod distance;
mod invariants;
