//! Proposes a layout from the first lines of a map, or a doubt. Each rule is one function, with an
//! example in its comment.

mod count;
pub mod head;
mod labels;
pub mod proposal;
mod separator;
pub mod size;
mod title;
