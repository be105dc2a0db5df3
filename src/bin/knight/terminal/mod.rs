//! Standard output and standard error.

pub mod escapes;
pub mod output;
pub mod progress;
