//! Paths, ranges and fields where moves have a price.

pub mod cheapest;
pub mod field;
mod store;
