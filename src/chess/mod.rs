//! The knight on 8×8. Nothing here allocates, and only `invariants::assert_exact` can panic.

mod avoiding;
pub mod batch;
mod capturing;
mod formula;
pub mod invariants;
mod path;
mod reach;
mod set;
mod square;
mod table;

pub use avoiding::{
    distance_avoiding, first_moves_avoiding, nearest_avoiding, path_avoiding, path_count_avoiding,
    paths_avoiding, within_avoiding,
};
pub use capturing::{distance_capturing, nearest_capturing, path_capturing, within_capturing};
pub use formula::compute_distance;
pub use path::{Path, Paths, first_moves, path, paths};
pub use reach::{attacks, attacks_of, distance_between_sets, eccentricity, nearest, ring, within};
pub use set::{SquareSet, Squares};
pub use square::{InvalidSquare, Square};
pub use table::{DISTANCES, MAX_DISTANCE, distance, path_count};
