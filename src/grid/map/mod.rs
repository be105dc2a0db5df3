//! Maps: their cells, their shape, their walls and their text.

pub mod bits;
pub mod cell;
pub mod grid;
pub mod numbering;
pub mod point3;
pub mod shape;
pub mod terrain;
pub mod text;
