//! Reading pair files and map files, in three steps: bytes to lines, lines to cells, and cells to
//! pairs or rows. The library takes the last two for maps.

mod cells;
mod columns;
mod first_line;
mod lines;
pub mod map;
pub mod pairs;
mod row;
mod utf16;
