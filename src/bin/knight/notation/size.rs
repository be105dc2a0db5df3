//! The size of the board.

use std::fmt::{self, Display};

use knight_distance::grid::{MAX_CELLS, MAX_SIDE};

use crate::failure::{Result, refuse};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Flat(u32, u32),
    Solid(u32, u32, u32),
    Infinite,
}

impl Size {
    pub const CHESS: Size = Size::Flat(8, 8);

    pub fn sides(self) -> Option<[u32; 3]> {
        match self {
            Size::Flat(width, height) => Some([width, height, 1]),
            Size::Solid(width, height, depth) => Some([width, height, depth]),
            Size::Infinite => None,
        }
    }

    pub fn fits_a_grid(self) -> bool {
        self.sides().is_some_and(|sides| sides.iter().all(|&side| side <= MAX_SIDE))
            && self.at_most(MAX_CELLS, "").is_ok()
    }

    /// The sides, unless the board has more cells than `what` can take.
    pub fn at_most(self, cells: u32, what: &str) -> Result<[i32; 3]> {
        let fits =
            |sides: &[u32; 3]| sides.map(u128::from).iter().product::<u128>() <= cells.into();
        match self.sides().filter(fits) {
            Some(sides) => Ok(sides.map(|side| i32::try_from(side).unwrap_or(i32::MAX))),
            None => {
                refuse!("{what} takes a board of at most {cells} cells, and this one is {self}")
            }
        }
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Size::Flat(width, height) => write!(f, "{width}x{height}"),
            Size::Solid(width, height, depth) => write!(f, "{width}x{height}x{depth}"),
            Size::Infinite => f.write_str("infinite"),
        }
    }
}
