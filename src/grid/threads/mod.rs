//! Work on several threads.

pub mod one_flood;
pub mod queries;
