//! Maps as text. The reader finds the text of each row, and `rows` makes cells of it.

mod arrays;
mod cells;
pub mod error;
mod legend;
pub mod reader;
mod rows;
