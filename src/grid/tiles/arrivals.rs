//! Where the moves from one layer of a search end.

use alloc::vec::Vec;
use core::mem::take;

use super::word::Word;
use crate::grid::{error::Error, memory};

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
