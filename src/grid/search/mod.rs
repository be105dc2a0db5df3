//! The searches, one a file, and the queues and arrays that they keep.

pub mod a_star_on_array;
mod a_star_on_bits;
pub mod auto;
pub mod breadth_first;
mod bridge;
pub mod buckets;
pub mod context;
pub mod cost_range;
mod deepening;
pub mod dijkstra;
pub mod event;
pub mod greedy;
mod queue;
mod straight;
pub mod strategy;
pub mod walled_in;
pub mod window;
