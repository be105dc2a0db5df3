//! Maps as text. One part proposes how a file is laid out, and another reads it by that layout.
//!
//! ```text
//! first lines ──► guess ──► Layout, or a doubt
//!                             │      ▲ the user's options take the place of a guess
//! all lines ────► parser ◄────┘ ──► cells ──► legend ──► Grid
//! ```
//!
//! `reader` drives the two, and `trial` holds the result against a stated size. A rule that says which
//! lines and columns are the board belongs in `guess`.

mod arrays;
mod cells;
mod census;
pub mod error;
mod guess;
pub mod layout;
mod legend;
mod names;
mod parser;
pub mod reader;
mod trial;
mod value;
