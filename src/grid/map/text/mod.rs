//! Maps as text. The `reader` finds the rows, `rows` cuts them up, and `legend` tells the walls.

mod arrays;
mod cells;
pub mod error;
mod labels;
mod legend;
pub mod reader;
mod rows;
