//! How sets of cells are stored, and how a whole set is moved at once.

pub mod arrivals;
pub mod bitmap;
pub mod dense;
mod flood;
pub mod marks;
mod shift;
pub mod store;
pub mod wave;
pub mod word;
