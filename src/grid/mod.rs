//! Maps with walls, known only at run time: searches, fields, costs, routes and 3D, on a
//! [`Grid`] or, with a [`PlaneSearcher`], on the infinite plane. Needs `alloc`.
//!
//! ```
//! use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
//!
//! let mut grid = Grid::new(100, 100)?;
//! grid.set_blocked((1, 2), true)?;
//! let mut searcher = Searcher::new(&Leaper::KNIGHT);
//! assert_eq!(searcher.distance(&grid, (0, 0), (2, 4))?, Some(4));
//! assert_eq!(searcher.field(&grid, (0, 0))?.distance((30, 50))?, Some(28));
//! # Ok::<(), knight_distance::grid::Error>(())
//! ```
//!
//! # Rules
//!
//! - A piece may leave a wall, but never lands on one, and a wall always blocks a leg. From a cell
//!   to itself is 0. Only the `_capturing` queries have [another rule](crate::board::Mover#rules).
//! - So there is no way to a wall, and a field towards one has none from any other cell. To chase a
//!   unit that is a wall, open its cell for the query, or make the cells around it the goals.
//! - On a wall, [`GoalField::distance`] is `None`. [`GoalField::distance_leaving`] answers there.
//! - "Unreachable" is `None`. A point off the board, a limit, an overflow and a failed allocation
//!   are an [`Error`]. (Clones, the items of [`Paths`], the index of a [`PathCache`] and new threads
//!   allocate as the standard library does.)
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
    text::{error::MapError, reader::MapReader},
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
