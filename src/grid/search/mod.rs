//! The searches, one a file. Each takes a [`Query`](query::Query), and works on any board.

pub mod a_star;
pub mod auto;
pub mod best_first;
mod bridge;
pub mod cost_layers;
mod deepening;
pub mod greedy;
pub mod layers;
pub mod meet;
mod patience;
pub mod query;
mod queue;
mod straight;
pub mod strategy;
pub mod unbounded;
