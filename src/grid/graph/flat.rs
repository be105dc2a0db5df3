//! Flat boards. A word is a tile of 8×8 cells, laid out like a chess bitboard.
//!
//! A frame of empty tiles surrounds the board, so every tile has eight neighbours. One column
//! serves as both sides of the frame.

use alloc::vec::Vec;

use super::{Graph, Layout, Moves, Shape, Word, flood, moves::Step};
use crate::{
    Square,
    board::{Point, Rectangle},
    grid::{Error, Grid, memory},
};

/// The number of tiles from one row of them to the next.
#[inline]
fn stride(shape: Shape) -> u32 {
    ((shape.width + 7) >> 3) + 1
}

#[expect(clippy::cast_possible_wrap, reason = "a coordinate on the board is below 2^16")]
#[inline]
fn point(x: u32, y: u32) -> Point {
    Point::new(x as i32, y as i32)
}

impl Layout for Point {
    const IS_3D: bool = false;

    #[inline]
    fn coordinates(self) -> [i32; 3] {
        [self.x, self.y, 0]
    }

    #[inline]
    fn from_coordinates([x, y, _]: [i32; 3]) -> Point {
        Point { x, y }
    }

    #[inline]
    fn index(self, shape: Shape) -> u32 {
        let (x, y) = self.unsigned();
        ((y / 8 + 1) * stride(shape) + x / 8 + 1) * 64 + y % 8 * 8 + x % 8
    }

    #[inline]
    fn from_index(index: u32, shape: Shape) -> Point {
        let (row, column) = (index / 64 / stride(shape) - 1, index / 64 % stride(shape) - 1);
        point(column * 8 + index % 8, row * 8 + index / 8 % 8)
    }

    #[inline]
    fn pack(self, _: Shape) -> u32 {
        let (x, y) = self.unsigned();
        (y << 16) | x
    }

    #[inline]
    fn unpack(packed: u32, _: Shape) -> Point {
        point(packed & 0xffff, packed >> 16)
    }

    fn all_open(shape: Shape) -> Result<Vec<u64>, Error> {
        let tiles = (shape.height.div_ceil(8) + 2) * stride(shape) + 1;
        let mut open = memory::filled(tiles as usize, 0)?;
        for y in (0..shape.height).step_by(8) {
            let rows = u64::MAX >> (64 - 8 * (shape.height - y).min(8));
            for x in (0..shape.width).step_by(8) {
                let columns = flood::first_columns((shape.width - x).min(8));
                open[point(x, y).index(shape) as usize / 64] = rows & columns;
            }
        }
        Ok(open)
    }

    #[inline]
    fn graph<'a>(grid: &'a Grid, moves: &'a Moves) -> Result<impl Graph<Point> + 'a, Error> {
        Ok(Flat { grid, moves, steps: moves.steps(false), backward: false })
    }
}

#[derive(Clone, Copy)]
struct Flat<'a> {
    grid: &'a Grid,
    moves: &'a Moves,
    steps: &'a [Step],
    backward: bool,
}

#[inline]
fn shifted(point: Point, (dx, dy): (i8, i8)) -> Point {
    Point::new(point.x + i32::from(dx), point.y + i32::from(dy))
}

impl Graph<Point> for Flat<'_> {
    #[inline]
    fn grid(&self) -> &Grid {
        self.grid
    }

    #[inline]
    fn reversed(self) -> Self {
        Flat { steps: self.moves.steps(!self.backward), backward: !self.backward, ..self }
    }

    #[inline]
    fn degree(self) -> usize {
        self.steps.len()
    }

    #[inline]
    fn leap(self, from: Point, i: usize) -> Option<Point> {
        let Step { to, leg } = self.steps[i];
        let to = shifted(from, to);
        // A leg lies between the two ends, so it is on the board if they are.
        let possible = self.grid.shape.contains(to)
            && leg.is_none_or(|leg| self.grid.is_open(shifted(from, leg)));
        possible.then_some(to)
    }

    #[inline]
    fn lower_bound(self, a: Point, b: Point) -> u32 {
        self.moves.lower_bound(a, b)
    }

    #[inline]
    fn closed_form(self, from: Point, to: Point) -> Option<Option<u32>> {
        if !self.moves.is_knight || self.grid.walls != 0 {
            return None;
        }
        match self.grid.shape {
            Shape { width: 8, height: 8, .. } => {
                let square =
                    |p: Point| Square::from_coords(p.x.try_into().ok()?, p.y.try_into().ok()?);
                Some(Some(crate::distance(square(from)?, square(to)?).into()))
            }
            Shape { width, height, .. } => {
                Rectangle::new(width, height).ok()?.distance(from, to).ok()
            }
        }
    }

    fn moves_over(self, cell: Point) -> impl Iterator<Item = (Point, Point)> {
        self.steps.iter().filter_map(move |step| {
            let from = shifted(cell, step.leg.map(|(dx, dy)| (-dx, -dy))?);
            let to = shifted(from, step.to);
            (self.grid.shape.contains(from) && self.grid.shape.contains(to)).then_some((from, to))
        })
    }

    #[inline]
    fn spread(self, word: Word, mut emit: impl FnMut(Word)) {
        let stride = stride(self.grid.shape);
        let corner = word.index - stride - 1;
        let tiles = if self.moves.is_knight {
            flood::knight(word.bits)
        } else if self.moves.reach <= 8 {
            let open =
                |row: u32, column: u32| self.grid.open[(corner + row * stride + column) as usize];
            flood::any_piece(word.bits, self.steps, open)
        } else {
            return self.spread_by_cell(word, emit);
        };
        for (row, tiles) in (0..).zip(tiles) {
            for (column, bits) in (0..).zip(tiles) {
                emit(Word { index: corner + row * stride + column, bits });
            }
        }
    }
}
