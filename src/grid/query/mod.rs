//! The questions that take more than one search, or that keep what a search has found.

pub mod costs;
pub mod field;
mod page;
pub mod plan;
pub mod range;
pub mod route;
pub mod shortest;
pub mod stats;
#[cfg(feature = "std")]
pub mod threads;
pub mod trace;
