//! Flat boards. A word is a tile of 8×8 bits, laid out like a chess bitboard.
//!
//! The colours are staggered: a cell whose `x + y` is odd is stored four columns and four rows
//! farther on. Every knight move changes colour, so the moves from one tile end in four tiles
//! instead of nine.
//!
//! A frame of empty tiles surrounds the board, so every tile has eight neighbours. One column
//! serves as both sides of the frame.

use alloc::vec::Vec;

use super::{Graph, Layout, Moves, Shape, Sink, Word, moves::Step};
use crate::{
    board::{Point, Rectangle},
    grid::{
        Error, Grid, memory,
        tiles::flood::{self, STAGGER},
    },
};

/// The number of tiles from one row of them to the next.
#[inline]
fn stride(shape: Shape) -> u32 {
    (shape.width + STAGGER + 15) / 8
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
        let stagger = (x + y) % 2 * STAGGER;
        let (x, y) = (x + stagger, y + stagger);
        ((y / 8 + 1) * stride(shape) + x / 8 + 1) * 64 + y % 8 * 8 + x % 8
    }

    #[inline]
    fn from_index(index: u32, shape: Shape) -> Point {
        let (row, column) = (index / 64 / stride(shape) - 1, index / 64 % stride(shape) - 1);
        let stagger = (index + index / 8) % 2 * STAGGER;
        point(column * 8 + index % 8 - stagger, row * 8 + index / 8 % 8 - stagger)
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
        let (stride, rows) = (stride(shape), (shape.height + STAGGER).div_ceil(8));
        let mut open = memory::filled(((rows + 2) * stride + 1) as usize, 0)?;
        for (colour, start) in flood::COLOURS.into_iter().zip([0, STAGGER]) {
            // The lines of a tile that lie on the board, from a mask of its first so many lines.
            let span = |first: fn(u32) -> u64, tile: u32, side: u32| {
                let before = |end: u32| first(end.saturating_sub(8 * tile).min(8));
                before(start + side) ^ before(start)
            };
            for row in 0..rows {
                let cells = colour & span(flood::first_rows, row, shape.height);
                for column in 0..stride - 1 {
                    let tile = (row + 1) * stride + column + 1;
                    open[tile as usize] |= cells & span(flood::first_columns, column, shape.width);
                }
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
fn shifted(point: Point, (dx, dy): (i32, i32)) -> Point {
    Point::new(point.x + dx, point.y + dy)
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
    fn exits(self, from: Point, closed: &[u64]) -> u64 {
        if !self.moves.is_knight {
            return self.exits_by_move(from, closed);
        }
        let (shape, free) = (self.grid.shape, |tile: usize| self.grid.open[tile] & !closed[tile]);
        flood::knight_exits(from.index(shape), stride(shape), free)
    }

    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a position is below 64")]
    fn exit(self, from: Point, position: u32) -> Point {
        if self.moves.is_knight {
            shifted(from, (position as i32 % 8 - 4, position as i32 / 8 - 4))
        } else {
            shifted(from, self.steps[position as usize].to)
        }
    }

    #[inline]
    fn lower_bound(self, a: Point, b: Point) -> u32 {
        self.moves.lower_bound(a, b)
    }

    #[inline]
    fn may_reach(self, from: Point, to: Point) -> bool {
        let changes_colour = (from.x + from.y + to.x + to.y) % 2 == 1;
        self.grid.is_open(to) && !(changes_colour && self.moves.keeps_colour)
    }

    #[inline]
    fn closed_form(self, from: Point, to: Point) -> Option<Option<u32>> {
        if !self.moves.is_knight || self.grid.walls != 0 {
            return None;
        }
        match self.grid.shape {
            Shape { width: 8, height: 8, .. } => {
                Some(Some(crate::distance(from.try_into().ok()?, to.try_into().ok()?).into()))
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
    fn word_bound(self, index: u32, to: Point) -> u32 {
        let stride = stride(self.grid.shape);
        let centre = point((index % stride - 1) * 8 + 1, (index / stride - 1) * 8 + 1);
        self.moves.lower_bound(centre, to).saturating_sub(self.moves.tile_radius)
    }

    #[inline]
    fn spread<'s>(self, layer: &[Word], sink: Sink<'s>) -> Sink<'s> {
        let stride = stride(self.grid.shape);
        if self.moves.is_knight {
            flood::knight(layer, stride, sink)
        } else if self.steps.iter().all(|step| flood::fit(step.to)) {
            flood::any_piece(layer, self.steps, &self.grid.open, stride, sink)
        } else {
            self.spread_by_cell(layer, sink)
        }
    }
}
