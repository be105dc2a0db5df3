//! A priority queue whose keys never fall below the last one taken: a radix heap in base 64.
//!
//! Keys that are close together, as in A* or with small costs, go straight onto the stack that
//! they are taken from. Among equal keys the newest comes first, which sends A* towards the goal.

use alloc::vec::Vec;

use crate::grid::{error::Error, memory};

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
    pub fn reset(&mut self, floor: u64) -> Result<(), Error> {
        for (digit, in_use) in self.in_use.iter_mut().enumerate() {
            while *in_use != 0 {
                self.stacks[digit * 64 + in_use.trailing_zeros() as usize].clear();
                *in_use &= *in_use - 1;
            }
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

    /// Spreads the stack that holds the least key over the lower digits, if there is one.
    #[cold]
    fn refill(&mut self) -> Result<bool, Error> {
        let Some(digit) = self.in_use.iter().position(|&stacks| stacks != 0) else {
            return Ok(false);
        };
        let index = digit * 64 + self.in_use[digit].trailing_zeros() as usize;
        self.in_use[digit] &= self.in_use[digit] - 1;
        let mut stack = core::mem::take(&mut self.stacks[index]);
        self.floor = stack.iter().map(|entry| entry.key).min().unwrap_or(self.floor);
        stack.drain(..).try_for_each(|entry| self.push(entry))?;
        self.stacks[index] = stack;
        Ok(true)
    }
}
