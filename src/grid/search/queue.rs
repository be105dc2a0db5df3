//! The priority queues of the searches. Among equal keys the newest comes first, which sends a search
//! towards the goal. In `Ring` and `Heap`, no key may be less than the last one that was taken.

use alloc::vec::Vec;

use crate::grid::{error::Error, map::shape::positions, memory};

/// A move adds at most 255 to a cost, and as much again to the bound on what is left.
const STACKS: usize = 512;

/// For keys that are little above the least: a ring with one stack for each key. It borrows the
/// stacks, and leaves them empty.
pub struct Ring<'a, T> {
    stacks: &'a mut [Vec<T>; STACKS],
    /// One less than the number of stacks in use. With few, their memory stays in the cache.
    mask: usize,
    /// No key is less, and none is more.
    least: u64,
    most: u64,
}

impl<'a, T: Clone> Ring<'a, T> {
    #[inline]
    pub fn new(stacks: &'a mut Vec<Vec<T>>, least: u64) -> Result<Self, Error> {
        memory::lengthen(stacks, STACKS, Vec::new())?;
        let stacks = stacks.first_chunk_mut().ok_or(Error::OutOfMemory)?;
        Ok(Ring { stacks, mask: STACKS - 1, least, most: least })
    }
}

impl<T> Ring<'_, T> {
    /// This empty ring, for keys that are at most `spread` above the least.
    #[inline]
    pub fn narrowed(mut self, spread: usize) -> Self {
        self.mask = (spread + 1).next_power_of_two() - 1;
        self
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits count")]
    pub fn stack(&mut self, key: u64) -> &mut Vec<T> {
        &mut self.stacks[(key as usize & self.mask) % STACKS]
    }

    #[inline]
    pub fn push(&mut self, key: u64, item: T) -> Result<(), Error> {
        debug_assert!((self.least..=self.least + self.mask as u64).contains(&key));
        self.most = self.most.max(key);
        memory::push(self.stack(key), item)
    }

    /// The least key that has an item.
    #[inline]
    pub fn least(&mut self) -> Option<u64> {
        while self.stack(self.least).is_empty() {
            self.least = Some(self.least + 1).filter(|&key| key <= self.most)?;
        }
        Some(self.least)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        let key = self.least()?;
        Some((key, self.stack(key).pop()?))
    }
}

impl<T> Drop for Ring<'_, T> {
    #[inline]
    fn drop(&mut self) {
        (self.least..=self.most).for_each(|key| self.stack(key).clear());
    }
}

/// How many digits in base 64 a `u64` has.
const DIGITS: usize = 11;

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    pub cell: u32,
    pub parent: u32,
}

/// For any keys: a radix heap in base 64.
#[derive(Default)]
pub struct Heap {
    /// An entry is filed under the highest digit in which its key differs from `floor`, and
    /// under that digit's value.
    stacks: Vec<Vec<Entry>>,
    /// For each digit, which of its 64 stacks may hold entries.
    in_use: [u64; DIGITS],
    floor: u64,
}

impl Heap {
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

    /// Spreads the stack that holds the least key over the lower digits, if there is one.
    #[cold]
    fn refill(&mut self) -> Result<bool, Error> {
        let Some(digit) = self.in_use.iter().position(|&stacks| stacks != 0) else {
            return Ok(false);
        };
        let index = digit * 64 + self.in_use[digit].trailing_zeros() as usize;
        self.in_use[digit] &= self.in_use[digit] - 1;
        self.floor = self.stacks[index].iter().map(|entry| entry.key).min().unwrap_or(self.floor);
        let mut stack = core::mem::take(&mut self.stacks[index]);
        stack.drain(..).try_for_each(|entry| self.push(entry))?;
        self.stacks[index] = stack;
        Ok(true)
    }
}

/// The waiting cells, as one stack for each bound. A heap would take twice as long.
#[derive(Default)]
pub struct Nearest {
    /// For each bound the top of its stack, and for each node of the trail the one under it.
    tops: Vec<Option<u32>>,
    under: Vec<Option<u32>>,
    /// No stack below this one holds a cell.
    lowest: usize,
}

impl Nearest {
    pub fn clear(&mut self) {
        self.tops.clear();
        self.under.clear();
    }

    /// Every node of the trail is pushed once, in order.
    #[inline]
    pub fn push(&mut self, bound: u32, node: u32) -> Result<(), Error> {
        memory::lengthen(&mut self.tops, bound as usize + 1, None)?;
        self.lowest = self.lowest.min(bound as usize);
        memory::push(&mut self.under, self.tops[bound as usize].replace(node))
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        self.lowest += self.tops[self.lowest..].iter().position(Option::is_some)?;
        let node = self.tops[self.lowest]?;
        self.tops[self.lowest] = self.under[node as usize];
        Some(node)
    }
}
