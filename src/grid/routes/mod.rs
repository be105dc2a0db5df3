//! Visiting several targets.

pub mod plan;
pub mod route;
