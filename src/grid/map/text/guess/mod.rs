//! Proposes a layout from the first lines of a map, or a doubt. Each rule is one function, with an
//! example in its comment. What a rule finds is skipped, and what is in doubt is refused.
//!
//! A new rule goes into the file of its question. `proposal` puts the answers together.
//!
//! | Question | File |
//! |---|---|
//! | Which lines stand above the rows? | `preamble`, by the rules in `markers`, `size` and `title` |
//! | Is it an array, source code or a printed matrix? | `code` |
//! | How are the rows cut into cells? | `sample`, by the rules in `separator` |
//! | Is the first row or column labels? | `labels`, or without separators `row_numbers` |
//! | Does a frame or anything else stand at the sides? | `borders` |
//! | Are the last row and the blank lines the board's? | `ending`, once the parser has read all |
//!
//! The first question depends on the third, since a title is told by the rows below it. So for
//! each line that may be a title, `preamble` takes a `Sample` of those rows. The rules call it `map`.
//!
//! `head` holds the lines. `count` and `strangers` are tests that many rules share. `surroundings` looks
//! for the map in a text that has been refused.

mod borders;
pub mod code;
mod count;
pub mod ending;
pub mod head;
mod labels;
pub mod markers;
pub mod preamble;
pub mod proposal;
mod row_numbers;
mod sample;
pub mod separator;
pub mod size;
mod strangers;
pub mod surroundings;
mod title;
