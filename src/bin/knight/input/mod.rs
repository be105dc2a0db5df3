//! Reading pair files and map files.

mod lines;
pub mod map;
pub mod pairs;
mod words;
