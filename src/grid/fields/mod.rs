//! Answers for many cells at once: ranges, regions, and fields that are fixed or follow edits.

pub mod field;
pub mod live;
pub mod own_cell;
pub mod pages;
pub mod range;
pub mod regions;
pub mod repair;
