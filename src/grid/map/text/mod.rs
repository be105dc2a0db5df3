//! Maps as text. One part proposes how a file is laid out, and another reads it by that layout.
//!
//! ```text
//! first lines ──► guess ──► Layout, or a doubt
//!                             │      ▲ the user's options take the place of a guess
//! all lines ────► parser ◄────┘ ──► cells ──► legend ──► Grid
//! ```
//!
//! A layout leaves two things open. With `Separator::Usual`, `cells` chooses anew for each row where
//! to cut it. And where a size is stated, `guess` may propose several layouts, among whose parsers
//! `trial` lets the size choose.
//!
//! `reader` drives all this, and hands an error to `advice`, which looks for its true cause. A rule
//! that says which lines and columns are the board belongs in `guess`.

mod advice;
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
