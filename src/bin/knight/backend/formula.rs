//! The library's two closed forms behind one type.

use knight_distance::{
    board::{Path, Rectangle, plane_distance, plane_path},
    grid,
};

use crate::{
    failure::{Failure, Result},
    notation::{Place, Size},
};

/// A rectangle, or `None` for the plane.
#[derive(Clone, Copy)]
pub struct Formula(Option<Rectangle>);

impl Formula {
    pub fn new(size: Size) -> Result<Formula> {
        let rectangle = size.sides().map(|[width, height, _]| Rectangle::new(width, height));
        rectangle.transpose().map(Formula).map_err(Failure::refused)
    }

    pub fn distance<P: Place>(
        self,
        from: P,
        to: P,
    ) -> std::result::Result<Option<u32>, grid::Error> {
        match self.0 {
            Some(board) => Ok(board.distance(from.flat(), to.flat())?),
            None => Ok(Some(plane_distance(from.flat(), to.flat()))),
        }
    }

    pub fn path<P: Place>(self, from: P, to: P) -> Result<Option<Path>> {
        match self.0 {
            Some(board) => board.path(from.flat(), to.flat()).map_err(Failure::refused),
            None => plane_path(from.flat(), to.flat()).map(Some).map_err(Failure::refused),
        }
    }
}
