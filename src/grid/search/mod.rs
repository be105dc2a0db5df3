//! The searches, one a file. Each takes a [`Query`](query::Query), and works on any board.

mod a_star;
mod auto;
pub mod best_first;
mod deepening;
pub mod layers;
pub mod meet;
pub mod query;
mod queue;
pub mod strategy;
