//! A picture summed up in square blocks of cells, so that its size stays bounded.

use std::collections::TryReserveError;

use knight_distance::grid::Cell;

use super::picture::Picture;
use crate::memory;

/// The most blocks along a side.
pub const MOST_BLOCKS: i32 = 512;

#[derive(Clone, Copy, Default)]
pub struct Block {
    /// The least number on any of its cells.
    pub number: Option<u32>,
    pub has_wall: bool,
    pub has_floor: bool,
    /// Whether some of that floor has no number.
    pub has_gap: bool,
}

impl Block {
    pub fn has_some_walls(&self) -> bool {
        self.has_wall && self.has_floor
    }

    pub fn is_partly_reached(&self) -> bool {
        self.has_gap && self.number.is_some()
    }
}

pub struct Blocks {
    /// The cells along a block's side.
    pub side: i32,
    pub columns: i32,
    /// From the top.
    pub rows: Vec<Vec<Block>>,
    /// How many cells are open, and how many of those have no way.
    open: u32,
    missed: u32,
}

impl Blocks {
    pub fn all(&self) -> impl Iterator<Item = &Block> + Clone {
        self.rows.iter().flatten()
    }

    pub fn of<P: Cell>(picture: &Picture<'_, P>) -> Result<Blocks, TryReserveError> {
        let [width, height, _] = picture.sides;
        let side = (width.max(height) - 1) / MOST_BLOCKS + 1;
        let (mut open, mut missed) = (0, 0);
        let mut sum_up = |column: i32, row: i32| {
            let mut block = Block::default();
            for y in (row * side..height.min((row + 1) * side)).map(|row| picture.flip(row)) {
                for x in column * side..width.min((column + 1) * side) {
                    let cell = P::from_coordinates([x, y, 0]);
                    let is_wall = (picture.is_wall)(cell);
                    let has_no_way = !is_wall && picture.number(cell).is_none();
                    block.number = block.number.into_iter().chain(picture.number(cell)).min();
                    block.has_wall |= is_wall;
                    block.has_floor |= !is_wall;
                    block.has_gap |= has_no_way;
                    open += u32::from(!is_wall);
                    missed += u32::from(has_no_way);
                }
            }
            block
        };
        let columns = (width - 1) / side + 1;
        let mut rows = memory::collect((0..=(height - 1) / side).map(|_| Vec::new()))?;
        for (y, row) in (0..).zip(&mut rows) {
            memory::extend(row, (0..columns).map(|column| sum_up(column, y)))?;
        }
        Ok(Blocks { side, columns, rows, open, missed })
    }

    /// Such as `32 of 64 cells have no way`, if any has none. The colours alone would hide how many.
    pub fn cells_with_no_way(&self) -> Option<String> {
        let Blocks { open, missed, .. } = *self;
        let noun = if self.all().any(|block| block.has_wall) { "open cell" } else { "cell" };
        let plural = if open == 1 { "" } else { "s" };
        let verb = if missed == 1 { "has" } else { "have" };
        (missed > 0).then(|| format!("{missed} of {open} {noun}{plural} {verb} no way"))
    }
}
