//! A hash table for what a search knows of the few tiles or cells that it comes to. Unlike the maps
//! of `alloc`, it reports a failed allocation.

use alloc::vec::Vec;

use crate::{
    board::Point,
    grid::{error::Error, memory},
};

/// Stands for "no entry".
pub const NONE: u32 = u32::MAX;

const LEAST_SLOTS: usize = 256;

/// What is known of a square of cells.
pub trait Entry {
    /// The side of the square. The coordinates of its corner are multiples of this.
    const SIDE: u32;

    fn corner(&self) -> Point;
}

/// It must be [`reset`](Directory::reset) before its first use.
pub struct Directory<T> {
    /// In the order in which they were added.
    pub entries: Vec<T>,
    /// Indices of entries, each in the first free slot from its hash on. Under half are in use.
    slots: Vec<u32>,
}

impl<T> Default for Directory<T> {
    fn default() -> Self {
        Directory { entries: Vec::new(), slots: Vec::new() }
    }
}

impl<T: Entry> Directory<T> {
    pub fn reset(&mut self) -> Result<(), Error> {
        self.entries.clear();
        self.rebuild(LEAST_SLOTS)
    }

    fn rebuild(&mut self, slots: usize) -> Result<(), Error> {
        self.slots.clear();
        memory::lengthen(&mut self.slots, slots, NONE)?;
        for (index, entry) in (0..).zip(&self.entries) {
            let slot = self.slot(entry.corner());
            self.slots[slot] = index;
        }
        Ok(())
    }

    /// The slot that holds the entry at `corner`, or the free one where it belongs.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are fewer than 2^32 slots")]
    fn slot(&self, corner: Point) -> usize {
        // Multiplying by 2^64 over the golden ratio spreads a lattice evenly over the top bits.
        let (x, y) = corner.unsigned();
        let key = (u64::from(x / T::SIDE) << 29) | u64::from(y / T::SIDE);
        let mut slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slots.len().ilog2())) as usize;
        while self.entries.get(self.slots[slot] as usize).is_some_and(|it| it.corner() != corner) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    /// The index of the entry at `corner`, or `NONE`.
    #[inline]
    pub fn find(&self, corner: Point) -> u32 {
        self.slots[self.slot(corner)]
    }

    /// Adds an entry that is not there yet, and returns its index.
    #[expect(clippy::cast_possible_truncation, reason = "a search reaches at most 2^28 cells")]
    pub fn add(&mut self, entry: T) -> Result<u32, Error> {
        if 2 * self.entries.len() >= self.slots.len() {
            self.rebuild(4 * self.slots.len())?;
        }
        let (slot, index) = (self.slot(entry.corner()), self.entries.len() as u32);
        memory::push(&mut self.entries, entry)?;
        self.slots[slot] = index;
        Ok(index)
    }
}
