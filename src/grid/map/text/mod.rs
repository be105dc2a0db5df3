//! Maps as text. A line becomes cells in `cells`, and the reader makes rows of those.

mod cells;
pub mod error;
mod format;
mod header;
pub mod reader;
mod rows;
mod writer;
