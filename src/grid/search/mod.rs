//! The searches, one a file, and the queues and arrays that they keep.

pub mod a_star;
pub mod auto;
pub mod breadth_first;
mod bridge;
pub mod buckets;
mod deepening;
pub mod dijkstra;
pub mod greedy;
mod partial;
pub mod query;
mod queue;
pub mod sealed;
mod straight;
pub mod strategy;
pub mod window;
