//! A priority queue whose keys seldom fall below the last one taken: a radix heap in base 64.
//!
//! Keys that are close together, as in A* or with small costs, go straight onto the stack that
//! they are taken from. Among equal keys the newest comes first, which sends A* towards the goal.

use alloc::vec::Vec;

use crate::grid::{error::Error, map::bits::positions, memory};

/// How many digits in base 64 a `u64` has.
const DIGITS: usize = 11;

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    pub cell: u32,
    pub parent: u32,
}

#[derive(Default)]
pub struct Queue {
    /// An entry is filed under the highest digit in which its key differs from `floor`, and
    /// under that digit's value.
    stacks: Vec<Vec<Entry>>,
    /// For each digit, which of its 64 stacks may hold entries.
    in_use: [u64; DIGITS],
    floor: u64,
}

impl Queue {
    #[inline]
    pub fn reset(&mut self, floor: u64) -> Result<(), Error> {
        for (digit, in_use) in self.in_use.iter_mut().enumerate() {
            positions(core::mem::take(in_use))
                .for_each(|value| self.stacks[digit * 64 + value as usize].clear());
        }
        self.floor = floor;
        memory::lengthen(&mut self.stacks, DIGITS * 64, Vec::new())
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) -> Result<(), Error> {
        debug_assert!(entry.key >= self.floor);
        let difference = entry.key ^ self.floor;
        let digit = if difference < 64 { 0 } else { difference.ilog2() as usize / 6 };
        let value = ((entry.key >> (6 * digit)) & 63) as usize;
        self.in_use[digit] |= 1 << value;
        memory::push(&mut self.stacks[digit * 64 + value], entry)
    }

    #[inline]
    pub fn pop(&mut self) -> Result<Option<Entry>, Error> {
        while self.in_use[0] != 0 || self.refill()? {
            if let Some(entry) = self.stacks[self.in_use[0].trailing_zeros() as usize].pop() {
                return Ok(Some(entry));
            }
            self.in_use[0] &= self.in_use[0] - 1;
        }
        Ok(None)
    }

    /// Lowers the floor to `key` if it is above it. Greedy search needs that, as its keys fall.
    #[inline]
    pub fn make_room_for(&mut self, key: u64) -> Result<(), Error> {
        if key >= self.floor {
            return Ok(());
        }
        let digits = (key ^ self.floor).ilog2() as usize / 6;
        self.floor = key;
        // Entries under the higher digits differ from the new floor just as from the old one.
        for digit in 0..digits {
            for value in positions(self.in_use[digit]) {
                self.in_use[digit] ^= 1 << value;
                self.refile(digit * 64 + value as usize)?;
            }
        }
        Ok(())
    }

    fn refile(&mut self, index: usize) -> Result<(), Error> {
        let mut stack = core::mem::take(&mut self.stacks[index]);
        stack.drain(..).try_for_each(|entry| self.push(entry))?;
        self.stacks[index] = stack;
        Ok(())
    }

    /// Spreads the stack that holds the least key over the lower digits, if there is one.
    #[cold]
    fn refill(&mut self) -> Result<bool, Error> {
        let Some(digit) = self.in_use.iter().position(|&stacks| stacks != 0) else {
            return Ok(false);
        };
        let index = digit * 64 + self.in_use[digit].trailing_zeros() as usize;
        self.in_use[digit] &= self.in_use[digit] - 1;
        self.floor = self.stacks[index].iter().map(|entry| entry.key).min().unwrap_or(self.floor);
        self.refile(index).map(|()| true)
    }
}
