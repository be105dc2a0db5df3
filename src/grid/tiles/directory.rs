//! A hash table of tiles.

use alloc::vec::Vec;

use crate::{
    board::Point,
    grid::{
        error::{Error, MAX_CELLS},
        memory,
    },
};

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
