//! The cells of a board with no edges. A tile gets a word when a search first comes near it, and
//! its bits are laid out as on a grid, stagger included.

use alloc::vec::Vec;

use super::{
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
        memory,
    },
};

pub struct Hashed<'a, B> {
    pub board: B,
    pub directory: &'a mut Directory,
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
        let bit = |position| u64::from(self.board.is_open(cell_at(corner, position))) << position;
        self.directory.add(corner, (0..64).map(bit).sum())
    }

    #[inline]
    fn block(&self, index: u32, colour: u32) -> [u32; 4] {
        self.directory.tiles[index as usize].blocks[colour as usize]
    }

    fn link(&mut self, index: u32) -> Result<(), Error> {
        let (corner, mut blocks) = (self.directory.tiles[index as usize].corner, [[NONE; 4]; 2]);
        for (block, start) in blocks.iter_mut().zip([0, -8]) {
            for (tile, [dx, dy]) in block.iter_mut().zip([[0, 0], [8, 0], [0, 8], [8, 8]]) {
                *tile = self.tile_of(corner, [start + dx, start + dy, 0])?;
            }
        }
        self.directory.tiles[index as usize].blocks = blocks;
        Ok(())
    }
}

impl<B: Board<Cell = Point>> Tiles for Hashed<'_, B> {
    type Cell = Point;
    type Board = B;

    const GROWS: bool = true;

    #[inline]
    fn size(&self) -> usize {
        self.directory.tiles.len()
    }

    #[inline]
    fn open(&self, index: usize) -> u64 {
        self.directory.tiles[index].open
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
        self.directory.tiles[index as usize].corner
    }
}

/// Stands for "no tile".
pub const NONE: u32 = u32::MAX;

const LEAST_SLOTS: usize = 256;

#[derive(Clone, Copy)]
pub struct Tile {
    /// The cell of its first bit.
    pub corner: Point,
    pub open: u64,
    /// The blocks that knights on its even and its odd cells reach, once a search has needed them.
    pub blocks: [[u32; 4]; 2],
}

#[derive(Default)]
pub struct Directory {
    pub tiles: Vec<Tile>,
    /// Indices of tiles, each in the first free slot from its hash on. Under half are in use.
    slots: Vec<u32>,
}

impl Directory {
    pub fn reset(&mut self) -> Result<(), Error> {
        self.tiles.clear();
        self.rebuild(LEAST_SLOTS)
    }

    fn rebuild(&mut self, slots: usize) -> Result<(), Error> {
        self.slots.clear();
        memory::lengthen(&mut self.slots, slots, NONE)?;
        for (index, tile) in (0..).zip(&self.tiles) {
            let slot = self.slot(tile.corner);
            self.slots[slot] = index;
        }
        Ok(())
    }

    /// The slot that holds the tile at `corner`, or the free one where it belongs.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are fewer than 2^32 slots")]
    fn slot(&self, corner: Point) -> usize {
        // Multiplying by 2^64 over the golden ratio spreads a lattice evenly over the top bits.
        let (x, y) = corner.unsigned();
        let key = (u64::from(x / 8) << 29) | u64::from(y / 8);
        let mut slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slots.len().ilog2())) as usize;
        while self.tiles.get(self.slots[slot] as usize).is_some_and(|tile| tile.corner != corner) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    /// The index of the tile at `corner`, or `NONE`.
    #[inline]
    pub fn find(&self, corner: Point) -> u32 {
        self.slots[self.slot(corner)]
    }

    /// Adds a tile that is not there yet, and returns its index.
    pub fn add(&mut self, corner: Point, open: u64) -> Result<u32, Error> {
        // As on a grid, the searches count on there being no more cells than this.
        let index = u32::try_from(self.tiles.len())
            .ok()
            .filter(|&index| index < MAX_CELLS / 64)
            .ok_or(Error::OutOfMemory)?;
        if 2 * self.tiles.len() >= self.slots.len() {
            self.rebuild(4 * self.slots.len())?;
        }
        let slot = self.slot(corner);
        memory::push(&mut self.tiles, Tile { corner, open, blocks: [[NONE; 4]; 2] })?;
        self.slots[slot] = index;
        Ok(index)
    }
}
