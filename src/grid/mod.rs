//! Maps with walls, known only at run time: searches, fields, costs, routes and 3D, on a
//! [`Grid`] or, with a [`PlaneSearcher`], on the infinite plane. Needs `alloc`.
//!
//! ```
//! use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
//!
//! // A horse chases the player. Both are walls, and the player stands on the horse's leg.
//! let (horse, player) = ((20, 20).into(), (21, 20).into());
//! let units = Grid::from_fn(40, 40, |cell| cell == horse || cell == player)?;
//! let mut searcher = Searcher::new(&Leaper::XIANGQI_HORSE);
//! assert_eq!(searcher.distance_capturing(&units, horse, player)?, Some(3));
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
//! - "Unreachable" is `None`. A point off the board, a limit, an overflow and a failed allocation
//!   are an [`Error`]. (Clones, the items of [`Paths`], the index of a [`PathCache`], new threads, and
//!   a [`MapReader`]'s copies of lines and cells allocate as the standard library does.)
//! - Results are the same on every run, target and thread count. Which of several shortest paths
//!   is returned, and how many cells are expanded, may differ between strategies and releases.
//!
//! # Chasing
//!
//! To move one unit, ask for one path and follow it to its end. That always arrives, even where
//! moves cost nothing. Ask again only when something else has moved and spoilt the path: the prey,
//! or a piece that now blocks a move. A unit that asks at every step may get another of several
//! equally cheap paths each time, and where moves cost nothing it can go back and forth for ever.
//!
//! ```
//! use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
//!
//! let (mut knight, prey) = (Point::new(1, 1), Point::new(3, 1));
//! let mut units = Grid::from_fn(4, 3, |cell| cell == knight || cell == prey)?;
//! let roads = [(3, 0), (1, 1), (1, 2)].map(Point::from);
//! let price = |_: Point, to: Point| Some(if roads.contains(&to) { 0 } else { 1 });
//! let mut searcher = Searcher::new(&Leaper::KNIGHT);
//! if let Some((path, _)) = searcher.cheapest_path_capturing(&units, knight, prey, price)? {
//!     for &next in &path[1..] {
//!         units.set_blocked(knight, false)?;
//!         units.set_blocked(next, true)?;
//!         knight = next;
//!     }
//! }
//! assert_eq!(knight, prey);
//! # Ok::<(), knight_distance::grid::Error>(())
//! ```
//!
//! A field, whether a [`GoalField`] or a [`CostField`], is for many cells with the same goals: to
//! steer a crowd, to pick the nearest unit, or to draw a map of costs. Making one takes a search
//! of the whole map. Mind two things if a unit is a wall, and takes its steps from a capturing field:
//!
//! - If it has legs, only its first step knows that its cell is empty. The steps from open cells
//!   may then lead a longer way, or nowhere.
//! - A field that has been edited or made anew may break a tie the other way, as a new path may. So
//!   each step is sure to bring the unit nearer only if every move costs something.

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
