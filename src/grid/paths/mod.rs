//! More about the way between two cells: every shortest path, and the closest approach.

pub mod all_shortest;
pub mod closest;
