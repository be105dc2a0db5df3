//! More about the way between two cells: every shortest path, the closest approach, and a trace.

pub mod all_shortest;
pub mod closest;
pub mod trace;
