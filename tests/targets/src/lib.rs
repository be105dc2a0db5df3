//! Checks that run on real targets, and the little start-up code that the firmware needs.

#![no_std]

pub mod batch;
mod board;
mod chess;
mod movers;
mod narrow;
#[cfg(target_arch = "arm")]
pub mod runtime;

/// The line of the check that failed.
pub type Outcome = Result<(), u32>;

/// Like `assert!`, but with no panic.
#[macro_export]
macro_rules! ensure {
    ($condition:expr) => {
        if !$condition {
            return Err(line!());
        }
    };
}

/// Calls every query that needs only `core`, on inputs that the optimiser cannot see.
///
/// # Errors
/// The line of the first failed check: in `chess.rs`, or plus 1,000 in `board.rs`, 2,000 in
/// `movers.rs` or 3,000 in `batch.rs`.
pub fn check_core() -> Outcome {
    chess::check()?;
    board::check().map_err(|line| 1000 + line)?;
    movers::check().map_err(|line| 2000 + line)?;
    batch::check().map_err(|line| 3000 + line)
}
