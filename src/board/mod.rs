//! Other boards and other pieces, on `core` alone.
//!
//! | Board | Piece | Use |
//! |---|---|---|
//! | up to about 30×30, walls fixed at compile time | any [`Leaper`] | [`Table`] |
//! | any empty rectangle | knight | [`Rectangle`] |
//! | the infinite plane | knight | [`plane_distance`], [`plane_path`] |
//!
//! Nothing here allocates, and only the constructors of [`Leaper`] and [`Table`] can panic.
//! "Unreachable" is `None`; a point off the board is an error.

mod generate;
mod leaper;
mod path;
mod plane;
mod point;
mod rectangle;
mod table;

pub use leaper::{InvalidLeaper, Leaper};
pub use path::{Path, PathOverflow, plane_path};
pub use plane::plane_distance;
pub use point::{OffBoard, Point};
pub use rectangle::{InvalidSize, Rectangle};
pub use table::{Table, TablePath};
