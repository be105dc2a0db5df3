//! The searches, one a file, each over any [`Graph`](super::graph::Graph).

mod best_first;
mod deepening;
mod meet;
mod queue;
pub(super) mod trace;
mod work;

pub(super) use meet::Reach;
pub(super) use work::Work;
