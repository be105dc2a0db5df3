//! How sets of cells are stored, and how a whole set is moved at once.

pub mod dense;
pub mod directory;
pub mod exits;
pub mod flood;
pub mod hashed;
pub mod sets;
pub mod store;
pub mod wave;
