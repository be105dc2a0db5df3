//! Other boards and other pieces, on `core` alone.
//!
//! | Board | Piece | Use |
//! |---|---|---|
//! | up to about 30×30, walls fixed at compile time | any [`Leaper`] | [`Table`] |
//! | up to 64×64, blockers that change | any [`Leaper`] | [`Mover`] |
//! | up to 128 cells, of any shape and numbering | any, by its attack masks | [`distances`], [`check_distances`] |
//! | any empty rectangle | knight | [`Rectangle`] |
//! | the infinite plane | knight | [`plane_distance`], [`plane_path`] |
//! | the infinite plane | any (a, b)-leaper, king | [`Plane`] |
//!
//! Nothing here allocates. Only what is meant for a `static` or a `const` can panic: [`distances`],
//! the `assert_` checks, and the constructors of [`Leaper`], [`Table`] and [`Invariants`].
//! "Unreachable" is `None`; a point off the board is an error.

mod fill;
mod generate;
mod invariants;
mod leaper;
mod leaper_plane;
mod leaps;
mod masks;
mod mover;
mod path;
mod plane;
mod point;
mod rectangle;
mod set;
mod table;

pub use fill::MoverPath;
pub use invariants::{Invariants, Violation};
pub use leaper::{InvalidLeaper, Leaper};
pub use leaper_plane::{LeaperPath, NoClosedForm, Plane};
pub use masks::{WrongPair, assert_distances, check_distances, distances};
pub use mover::Mover;
pub use path::{Path, PathOverflow, plane_path};
pub use plane::plane_distance;
pub use point::{OffBoard, Point};
pub use rectangle::{InvalidSize, Rectangle};
pub use set::{CellSet, Points};
pub use table::{Table, TablePath};
