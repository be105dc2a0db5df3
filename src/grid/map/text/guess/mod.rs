//! Proposes a layout from the first lines of a map, or a doubt. Each rule is one function, with an
//! example in its comment. What is sure is skipped, and what is in doubt is refused.
//!
//! `proposal` asks these questions in turn. A new rule goes into the file of its question.
//!
//! | Question | File |
//! |---|---|
//! | Which lines stand above the rows? | `preamble`, by the rules in `markers`, `size` and `title` |
//! | Is it source code or a printed matrix? | `code` |
//! | How are the rows cut into cells? | `sample`, by the rules in `separator` |
//! | Is the first row or column labels? | `labels`, `row_numbers`, and `count` for both |
//! | Does the rest of the text bear that out? | `ending`, once all has been read |

mod code;
mod count;
pub mod ending;
pub mod head;
mod labels;
mod markers;
pub mod preamble;
pub mod proposal;
mod row_numbers;
mod sample;
mod separator;
pub mod size;
mod strangers;
mod title;
