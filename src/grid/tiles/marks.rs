//! A set of cells that costs little to empty when few are in it.

use alloc::vec::Vec;

use super::word::Word;
use crate::grid::{error::Error, memory};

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
    /// Empties the set, and makes room for `words` words.
    pub fn reset(&mut self, words: usize) -> Result<(), Error> {
        match self.used.get(..self.used_count) {
            Some(used) => used.iter().for_each(|&index| self.words[index as usize] = 0),
            None => self.words.fill(0),
        }
        self.used_count = 0;
        self.grow(words)?;
        memory::lengthen(&mut self.used, words / WORDS_PER_LISTED_WORD, 0)
    }

    #[inline]
    pub fn grow(&mut self, words: usize) -> Result<(), Error> {
        memory::lengthen(&mut self.words, words, 0)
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
