//! Standard output and standard error.

pub mod output;
pub mod progress;
