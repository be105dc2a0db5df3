//! How sets of cells are stored, and how a whole set is moved at once.

pub mod arrivals;
pub mod dense;
pub mod directory;
pub mod exits;
mod flood;
pub mod hashed;
pub mod marks;
mod shift;
pub mod store;
pub mod wave;
pub mod word;
