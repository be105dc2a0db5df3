//! Maps: their cells, their shape, their walls and their text.

pub mod cell;
pub mod grid;
pub mod shape;
pub mod terrain;
pub mod text;
