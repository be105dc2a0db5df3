//! Maps with walls, known only at run time: searches, fields, costs, routes and 3D, on a
//! [`Grid`] or, with a [`PlaneSearcher`], on the infinite plane. Needs `alloc`.
//!
//! ```
//! use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
//!
//! // A horse chases the player. Both are walls, and the player stands on the horse's leg.
//! let (mut horse, player) = ((20, 20).into(), (21, 20).into());
//! let units = Grid::from_fn(40, 40, |cell| cell == horse || cell == player)?;
//! let mut field = Searcher::new(&Leaper::XIANGQI_HORSE).field_towards_capturing(&units, [player])?;
//! assert_eq!(field.distance(horse)?, Some(3));
//! while let Some(next) = field.next_step(horse)? {
//!     field.set_blocked(horse, false)?;
//!     field.set_blocked(next, true)?;
//!     horse = next;
//! }
//! assert_eq!(horse, player);
//! # Ok::<(), knight_distance::grid::Error>(())
//! ```
//!
//! # Rules
//!
//! - A piece may leave a wall, but never lands on one, and a wall always blocks a leg. From a cell
//!   to itself is 0.
//! - Where units are walls, use the `_capturing` queries: their last move may land on a goal that is
//!   a wall, and a way ends at the first goal that it lands on. The piece
//!   [leaves its own cell empty](crate::board::Mover#rules), so that cell blocks none of its legs.
//!   A capturing field gives each unit the answer of its own query, with all other walls in place.
//!   Edit the field or make it anew as the unit moves, as above.
//! - "Unreachable" is `None`. A point off the board, a limit, an overflow and a failed allocation
//!   are an [`Error`]. (Clones, the items of [`Paths`], the index of a [`PathCache`], new threads, and
//!   a [`MapReader`]'s copies of lines and cells allocate as the standard library does.)
//! - Results are the same on every run, target and thread count. Which of several shortest paths
//!   is returned, and how many cells are expanded, may differ between strategies and releases.

// Each module imports only from those above it, which `tests/suite/layers.rs` checks.

mod error;

mod memory;

mod map;

mod graph;

mod tiles;

mod search;

mod paths;

mod fields;

mod costs;

mod routes;

mod tour;

mod stats;

#[cfg(feature = "std")]
mod threads;

mod searcher;

mod cache;

mod plane_searcher;

pub use cache::PathCache;
pub use costs::{
    cheapest::{AtLeast, Costs},
    field::CostField,
};
pub use error::{Error, MAX_CELLS, MAX_SIDE, MAX_TARGETS};
pub use fields::{
    field::Field,
    live::{GoalField, LiveField},
    regions::Regions,
};
pub use graph::board::Walls;
pub use map::{
    cell::{Cell, Point3},
    grid::Grid,
    terrain::Terrain,
    text::{
        error::{MapError, Remedy},
        layout::{Separator, Skip},
        reader::MapReader,
    },
};
pub use paths::all_shortest::Paths;
pub use plane_searcher::PlaneSearcher;
pub use routes::{
    plan::{Finish, NoRoute, Plan},
    route::Route,
};
pub use search::{
    event::{Event, Layer},
    strategy::Strategy,
};
pub use searcher::Searcher;
pub use stats::Stats;
pub use tour::check::NotATour;
