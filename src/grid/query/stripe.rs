//! The distances of a run of words: all of a field, or the part that one thread has filled.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use super::page::{PAGE_RANGE, Page, Pattern};
use crate::grid::{error::Error, memory, tiles::word::Word};

/// Stands for "unreachable", and is more than every distance.
pub const FAR: u32 = u32::MAX;

#[derive(Clone, Default)]
// Each thread writes to the lengths in its own stripe, so no two may share a cache line.
#[repr(align(128))]
pub struct Stripe {
    /// The index of its first word.
    start: u32,
    /// For each word, the first of its pages. Page 0 is empty, and ends every list.
    first: Vec<u32>,
    pages: Vec<Page>,
    /// A flood's distances only rise, so the pages that can take them are those from this one on.
    oldest: usize,
}

impl Stripe {
    pub fn reset(&mut self, words: Range<u32>) -> Result<(), Error> {
        self.start = words.start;
        self.first.clear();
        memory::lengthen(&mut self.first, words.len(), 0)?;
        self.pages.clear();
        memory::push(&mut self.pages, Page::default())
    }

    /// Adds the next layer of a flood, which starts at 0 and skips no distance.
    #[inline]
    pub fn add_layer(&mut self, layer: &[Word], moves: u32) -> Result<(), Error> {
        if moves % PAGE_RANGE == 0 {
            self.oldest = self.pages.len();
        }
        let pattern = Pattern::of(moves);
        for word in layer {
            let first = self.first[(word.index - self.start) as usize] as usize;
            let place = if first < self.oldest { self.new_page(word.index, moves)? } else { first };
            self.pages[place].add(word.bits, &pattern);
        }
        Ok(())
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are no more pages than cells")]
    fn new_page(&mut self, index: u32, moves: u32) -> Result<usize, Error> {
        let (place, first) = (self.pages.len(), &mut self.first[(index - self.start) as usize]);
        memory::push(&mut self.pages, Page::new(moves, *first))?;
        *first = place as u32;
        Ok(place)
    }

    /// The places of the pages of word number `index`.
    #[inline]
    fn places(&self, index: u32) -> impl Iterator<Item = usize> {
        let listed = |place: u32| (place != 0).then_some(place as usize);
        iter::successors(listed(self.first[(index - self.start) as usize]), move |&place| {
            listed(self.pages[place].next)
        })
    }

    #[inline]
    fn find(&self, index: u32, wanted: impl Fn(&Page) -> bool) -> Option<usize> {
        self.places(index).find(|&place| wanted(&self.pages[place]))
    }

    /// Every page, with the index of its word.
    #[inline]
    pub fn pages(&self) -> impl Iterator<Item = (u32, &Page)> {
        let words = (self.start..).take(self.first.len());
        words
            .flat_map(|index| self.places(index).map(move |place| (index, place)))
            .map(|(index, place)| (index, &self.pages[place]))
    }

    /// A measure of the work of filling the stripe.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    #[inline]
    pub fn get(&self, Word { index, bits }: Word) -> u32 {
        self.find(index, |page| page.cells & bits != 0)
            .map_or(FAR, |place| self.pages[place].moves(bits))
    }

    pub fn set(&mut self, Word { index, bits }: Word, moves: u32) -> Result<(), Error> {
        if let Some(place) = self.find(index, |page| page.cells & bits != 0) {
            self.pages[place].remove(bits);
        }
        if moves != FAR {
            // Using emptied pages again keeps a long-lived field from growing.
            let fitting = self.find(index, |page| page.high == moves / PAGE_RANGE);
            let place = match fitting.or_else(|| self.find(index, |page| page.cells == 0)) {
                Some(place) => place,
                None => self.new_page(index, moves)?,
            };
            self.pages[place].high = moves / PAGE_RANGE;
            self.pages[place].add(bits, &Pattern::of(moves));
        }
        Ok(())
    }
}
