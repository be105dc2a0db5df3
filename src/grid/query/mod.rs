//! The questions that take more than one search, or that keep what a search has found.

pub mod closest;
pub mod cost_field;
pub mod costs;
pub mod field;
pub mod plan;
pub mod range;
pub mod regions;
pub mod route;
pub mod shortest;
pub mod stats;
pub mod stripe;
#[cfg(feature = "std")]
pub mod striped;
#[cfg(feature = "std")]
pub mod threads;
pub mod trace;
