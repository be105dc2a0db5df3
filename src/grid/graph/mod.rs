//! Which moves exist. Nothing here knows how a set of cells is stored.

pub mod board;
pub mod bound;
pub mod lattice;
pub mod moves;
pub mod rules;
