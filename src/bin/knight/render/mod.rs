//! Every output format. Each function writes to any `Write`, and knows nothing of searches.

pub mod answers;
pub mod blocks;
pub mod board;
pub mod field;
pub mod page;
pub mod picture;
pub mod range;
pub mod replay;
pub mod stats;
pub mod svg;
pub mod table;
mod text;
pub mod trace;
pub mod walks;
