//! Tours: walks that land on every open cell once.

mod backtrack;
pub mod check;
pub mod find;
mod joined;
