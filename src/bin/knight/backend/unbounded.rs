//! A search with no grid: on the infinite board, or on one that is too large for a grid.

use std::collections::BTreeSet;

use knight_distance::{
    board::Point,
    grid::{Error, PlaneSearcher, Walls},
};

use crate::failure::Failure;

pub struct Unbounded {
    pub searcher: PlaneSearcher,
    pub walls: Outline,
}

/// The walls, and around a finite board its outside.
pub struct Outline {
    pub blocked: BTreeSet<Point>,
    pub sides: Option<[u32; 3]>,
}

impl Walls for Outline {
    #[inline]
    fn is_blocked(&self, point: Point) -> bool {
        let is_inside = |[width, height, _]: [u32; 3]| {
            <(u32, u32)>::try_from(point).is_ok_and(|(x, y)| x < width && y < height)
        };
        !self.sides.is_none_or(is_inside) || self.blocked.contains(&point)
    }
}

/// For the searches whose budget is not iterative deepening's.
pub fn explain(error: Error) -> Failure {
    match error {
        Error::BudgetSpent => {
            Failure::Refused(format!("{error} before it could settle this; raise --budget"))
        }
        _ => error.into(),
    }
}
