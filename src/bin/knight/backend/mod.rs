//! Hands each question to the right layer of the library: the table, a closed form or a search.

pub mod answer;
mod fan;
mod priced;
pub mod search;
pub mod searching;
pub mod setup;
pub mod unbounded;
