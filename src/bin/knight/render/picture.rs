//! What the picture of a field or a path shows.

use knight_distance::grid::Cell;

use crate::notation::spelling::Spelling;

pub struct Picture<'a, P> {
    pub sides: [i32; 3],
    pub spelling: Spelling,
    pub is_map: bool,
    pub is_wall: &'a dyn Fn(P) -> bool,
    pub from: P,
    /// The distance of each cell from `from`.
    pub field: &'a dyn Fn(P) -> Option<u32>,
    /// Empty in the picture of a field.
    pub path: &'a [P],
}

impl<P: Cell> Picture<'_, P> {
    /// The largest distance in the field.
    pub fn farthest(&self) -> u32 {
        let [width, height, depth] = self.sides;
        let cell = |i| P::from_coordinates([i % width, i / width % height, i / width / height]);
        (0..width * height * depth).map(cell).filter_map(self.field).max().unwrap_or(0)
    }

    /// The `y` of a row counted from the top, and the reverse. A map looks as its file does.
    pub fn flip(&self, row: i32) -> i32 {
        if self.is_map { row } else { self.sides[1] - 1 - row }
    }
}
