//! The cells of a board with no edges. A tile gets a word when a search first comes near it, and
//! its bits are laid out as on a grid, stagger included.

use super::{
    directory::{Directory, Entry, NONE},
    exits, flood,
    sets::{ArrivalWriter, Word},
    store::{Tiles, exits_by_step, spread_by_cell},
};
use crate::{
    board::Point,
    grid::{
        error::{Error, MAX_CELLS},
        graph::{board::Board, rules::Graph},
        map::{
            cell::Offset,
            shape::{STAGGER, colour},
        },
    },
};

#[derive(Clone, Copy)]
pub struct Tile {
    /// The cell of its first bit.
    corner: Point,
    open: u64,
    /// The blocks that knights on its even and its odd cells reach, once a search has needed them.
    blocks: [[u32; 4]; 2],
}

impl Entry for Tile {
    const SIDE: u32 = 8;

    #[inline]
    fn corner(&self) -> Point {
        self.corner
    }
}

pub struct Hashed<'a, B> {
    pub board: B,
    pub directory: &'a mut Directory<Tile>,
    /// The steps that are left: one for each cell that is read, and one for each that is expanded.
    pub budget: u64,
}

/// The corner of the tile that holds the cell at `offset` from `cell`, and the cell's bit there.
#[inline]
fn locate(cell: Point, [dx, dy, _]: Offset) -> Result<(Point, u32), Error> {
    let (x, y) = (i64::from(cell.x) + i64::from(dx), i64::from(cell.y) + i64::from(dy));
    let stagger = ((x ^ y) & 1) * i64::from(STAGGER);
    let (x, y) = (x + stagger, y + stagger);
    // The odd cells of a tile start before its corner, so the lowest tile is out of range too.
    let corner =
        |at: i64| i32::try_from(at & !7).ok().filter(|&at| at > i32::MIN).ok_or(Error::OutOfRange);
    Ok((Point::new(corner(x)?, corner(y)?), ((y & 7) * 8 + (x & 7)).to_le_bytes()[0].into()))
}

#[inline]
#[expect(clippy::cast_possible_wrap, reason = "a position is below 64")]
fn cell_at(corner: Point, position: u32) -> Point {
    let stagger = (STAGGER * colour(position)) as i32;
    Point::new(
        corner.x + (position % 8) as i32 - stagger,
        corner.y + (position / 8) as i32 - stagger,
    )
}

impl<B: Board<Cell = Point>> Hashed<'_, B> {
    /// The index of the tile of the cell at `offset` from `cell`. A new tile's walls are read.
    #[inline]
    fn tile_of(&mut self, cell: Point, offset: Offset) -> Result<u32, Error> {
        let (corner, _) = locate(cell, offset)?;
        match self.directory.find(corner) {
            NONE => self.read(corner),
            index => Ok(index),
        }
    }

    fn read(&mut self, corner: Point) -> Result<u32, Error> {
        self.spend(64)?;
        // As on a grid, the searches count on there being no more cells than this.
        if self.directory.entries.len() >= MAX_CELLS as usize / 64 {
            return Err(Error::OutOfMemory);
        }
        let bit = |position| u64::from(self.board.is_open(cell_at(corner, position))) << position;
        self.directory.add(Tile { corner, open: (0..64).map(bit).sum(), blocks: [[NONE; 4]; 2] })
    }

    #[inline]
    fn block(&self, index: u32, colour: u32) -> [u32; 4] {
        self.directory.entries[index as usize].blocks[colour as usize]
    }

    fn link(&mut self, index: u32) -> Result<(), Error> {
        let (corner, mut blocks) = (self.directory.entries[index as usize].corner, [[NONE; 4]; 2]);
        for (block, start) in blocks.iter_mut().zip([0, -8]) {
            for (tile, [dx, dy]) in block.iter_mut().zip([[0, 0], [8, 0], [0, 8], [8, 8]]) {
                *tile = self.tile_of(corner, [start + dx, start + dy, 0])?;
            }
        }
        self.directory.entries[index as usize].blocks = blocks;
        Ok(())
    }
}

impl<B: Board<Cell = Point>> Tiles for Hashed<'_, B> {
    type Cell = Point;
    type Board = B;

    const GROWS: bool = true;

    #[inline]
    fn size(&self) -> usize {
        self.directory.entries.len()
    }

    #[inline]
    fn open(&self, index: usize) -> u64 {
        self.directory.entries[index].open
    }

    fn admit(&mut self, cell: Point) -> Result<(), Error> {
        self.tile_of(cell, [0; 3]).map(drop)
    }

    #[inline]
    fn admit_ends(&mut self, graph: Graph<'_, B>, layer: &[Word]) -> Result<(), Error> {
        for &word in layer {
            self.spend(word.bits.count_ones().into())?;
            if !graph.is_flat_knight() {
                for number in word.numbers() {
                    let cell = self.cell(number);
                    graph
                        .steps()
                        .iter()
                        .try_for_each(|step| self.tile_of(cell, step.to).map(drop))?;
                }
            } else if self.block(word.index, 0)[0] == NONE {
                self.link(word.index)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn spend(&mut self, steps: u64) -> Result<(), Error> {
        self.budget = self.budget.checked_sub(steps).ok_or(Error::BudgetSpent)?;
        Ok(())
    }

    #[inline]
    fn number(&self, cell: Point) -> u32 {
        let (corner, position) = locate(cell, [0; 3]).expect("the cell has been admitted");
        debug_assert!(self.directory.find(corner) != NONE);
        64 * self.directory.find(corner) + position
    }

    #[inline]
    fn cell(&self, number: u32) -> Point {
        cell_at(self.corner(number / 64), number % 64)
    }

    #[inline]
    fn pack(&self, cell: Point) -> u32 {
        self.number(cell)
    }

    #[inline]
    fn unpack(&self, packed: u32) -> Point {
        self.cell(packed)
    }

    #[inline]
    fn spread<'w>(
        &self,
        graph: Graph<'_, B>,
        layer: &[Word],
        out: ArrivalWriter<'w>,
    ) -> ArrivalWriter<'w> {
        if graph.is_flat_knight() {
            flood::knight(layer, |index, colour| self.block(index, colour), out)
        } else {
            spread_by_cell(self, graph, layer, out)
        }
    }

    #[inline]
    fn exits(&self, graph: Graph<'_, B>, from: Point, closed: &[u64]) -> u64 {
        if !graph.is_flat_knight() {
            return exits_by_step(self, graph, from, closed);
        }
        let number = self.number(from);
        exits::of_knight(number % 64, self.block(number / 64, colour(number)), |tile| {
            self.open(tile) & !closed[tile]
        })
    }

    #[inline]
    fn corner(&self, index: u32) -> Point {
        self.directory.entries[index as usize].corner
    }
}
