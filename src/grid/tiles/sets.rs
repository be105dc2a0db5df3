//! Sets of cells, in words of 64 bits, that cost little to empty when few cells are in them.

use alloc::vec::Vec;
use core::mem::take;

use crate::grid::{error::Error, map::shape::positions, memory};

/// Some cells of one word of a bit set. Packed, as the search for a path keeps millions.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Word {
    pub index: u32,
    pub bits: u64,
}

impl Word {
    /// The cell with this number, alone.
    #[inline]
    pub fn of(number: u32) -> Word {
        Word { index: number / 64, bits: 1 << (number % 64) }
    }

    /// The numbers of its cells.
    #[inline]
    pub fn numbers(self) -> impl Iterator<Item = u32> {
        positions(self.bits).map(move |position| self.index * 64 + position)
    }
}

/// Once more than one word in this many is in use, clearing them all costs less than keeping a list.
const WORDS_PER_LISTED_WORD: usize = 16;

#[derive(Default)]
pub struct Marks {
    words: Vec<u64>,
    /// Which words are not 0. The list is short: when it runs over, all words get cleared.
    used: Vec<u32>,
    used_count: usize,
}

impl Marks {
    /// Empties the set, and makes room for `size` words.
    pub fn reset(&mut self, size: usize) -> Result<(), Error> {
        match self.used.get(..self.used_count) {
            Some(used) => used.iter().for_each(|&index| self.words[index as usize] = 0),
            None => self.words.fill(0),
        }
        self.used_count = 0;
        self.grow(size)?;
        memory::lengthen(&mut self.used, size / WORDS_PER_LISTED_WORD, 0)
    }

    #[inline]
    pub fn grow(&mut self, size: usize) -> Result<(), Error> {
        memory::lengthen(&mut self.words, size, 0)
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The part of `word` that is in the set.
    #[inline]
    pub fn common(&self, word: Word) -> u64 {
        self.words.get(word.index as usize).map_or(0, |bits| bits & word.bits)
    }

    /// Takes `word` out. Its index stays listed, which does no harm.
    #[inline]
    pub fn remove(&mut self, word: Word) {
        self.words[word.index as usize] &= !word.bits;
    }

    /// Adds `word`, and returns the part of it that is new.
    #[inline]
    pub fn insert(&mut self, word: Word) -> u64 {
        let slot = &mut self.words[word.index as usize];
        let old = *slot;
        *slot |= word.bits;
        // As in `ArrivalWriter::put`, the index is always written and only sometimes counted.
        if let Some(entry) = self.used.get_mut(self.used_count) {
            *entry = word.index;
        }
        self.used_count += usize::from(old == 0) - usize::from(old | word.bits == 0);
        word.bits & !old
    }
}

/// A set of cells that knows which of its words are in use. All waves of a searcher share one.
#[derive(Default)]
pub struct Arrivals {
    /// All 0, but for the words that `touched[..count]` names.
    words: Vec<u64>,
    touched: Vec<u32>,
    count: usize,
}

/// Adds to [`Arrivals`]. It is passed by value, so that a flood can keep it in registers.
pub struct ArrivalWriter<'a> {
    words: &'a mut [u64],
    /// One longer than the list can get.
    touched: &'a mut [u32],
    count: usize,
}

impl ArrivalWriter<'_> {
    #[inline]
    pub fn put(&mut self, Word { index, bits }: Word) {
        // A branch on whether the word is new would be as good as random. So its index is always
        // written, and kept only if the word has just become other than 0.
        let old = self.words[index as usize];
        self.words[index as usize] = old | bits;
        self.touched[self.count] = index;
        self.count = self.count + usize::from(old == 0) - usize::from(old | bits == 0);
    }
}

impl Arrivals {
    /// Forgets what it held, and lets `write` put cells into at most `most` of `size` words.
    #[inline]
    pub fn refill(
        &mut self,
        size: usize,
        most: usize,
        write: impl FnOnce(ArrivalWriter<'_>) -> ArrivalWriter<'_>,
    ) -> Result<(), Error> {
        self.drain().for_each(drop);
        memory::lengthen(&mut self.words, size, 0)?;
        memory::lengthen(&mut self.touched, most.min(size) + 1, 0)?;
        self.count =
            write(ArrivalWriter { words: &mut self.words, touched: &mut self.touched, count: 0 })
                .count;
        Ok(())
    }

    /// The number of words in use.
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    /// The part of `word` that is in the set.
    #[inline]
    pub fn common(&self, word: Word) -> Word {
        Word { bits: word.bits & self.words[word.index as usize], ..word }
    }

    /// Empties the set. The iterator must be run to its end.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = Word> {
        let words = &mut self.words[..];
        let touched = self.touched[..take(&mut self.count)].iter();
        touched.map(move |&index| Word { index, bits: take(&mut words[index as usize]) })
    }
}
