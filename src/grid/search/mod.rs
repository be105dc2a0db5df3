//! The searches, one a file, each over any [`Graph`](super::graph::Graph).

mod best_first;
mod deepening;
mod layers;
mod marks;
mod meet;
mod queue;
mod work;

pub(super) use layers::Wave;
pub(super) use meet::Reach;
pub(super) use work::Work;
