//! Reading pair files and map files, by the grammar in the command's `README.md`: bytes to lines,
//! lines to cells, and cells to pairs. The library makes a map of its lines.

mod cells;
mod columns;
mod header;
mod lines;
pub mod map;
mod pairing;
pub mod pairs;
mod preamble;
mod resemblance;
mod role;
mod row;
