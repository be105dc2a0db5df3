//! Maps as text.

pub mod error;
mod format;
pub mod reader;
mod writer;
