//! The layers of a flood in which cells cost different amounts.

use alloc::vec::Vec;

use super::{arrivals::Arrivals, word::Word};
use crate::grid::{error::Error, memory};

/// One for each cost that a cell can have.
const BUCKETS: usize = 256;

#[derive(Default)]
pub struct CostLayers {
    /// The cells that have been reached and are not yet in a layer, under their cost modulo
    /// `BUCKETS`. None costs that much more than the latest layer.
    waiting: Vec<Vec<Word>>,
    /// The cost of the latest layer, and the most that a waiting cell costs.
    cost: u64,
    most: u64,
    words: Vec<Word>,
    /// For each layer, its cost and where it starts in `words`. Cells that cost nothing make
    /// several layers of one cost.
    starts: Vec<(u64, usize)>,
}

impl CostLayers {
    /// Lets only `source` wait, at no cost.
    #[inline]
    pub fn reset(&mut self, source: Word) -> Result<(), Error> {
        memory::lengthen(&mut self.waiting, BUCKETS, Vec::new())?;
        (self.cost..=self.most).for_each(|cost| self.waiting[bucket(cost)].clear());
        (self.cost, self.most) = (0, 0);
        self.words.clear();
        self.starts.clear();
        memory::push(&mut self.waiting[0], source)
    }

    /// Lets `word` wait for the layer that costs `more` than the latest.
    #[inline]
    pub fn add(&mut self, word: Word, more: u8) -> Result<(), Error> {
        let cost = self.cost + u64::from(more);
        self.most = self.most.max(cost);
        memory::push(&mut self.waiting[bucket(cost)], word)
    }

    /// Makes the next layer and returns it with its cost, unless no cell within `budget` waits.
    /// `merger` joins the cells that share a word, of which a set has `size`.
    #[inline]
    pub fn advance(
        &mut self,
        budget: u64,
        merger: &mut Arrivals,
        size: usize,
    ) -> Result<Option<(&[Word], u64)>, Error> {
        let Some(cost) = (self.cost..=self.most.min(budget))
            .find(|&cost| !self.waiting[bucket(cost)].is_empty())
        else {
            return Ok(None);
        };
        let (due, start) = (&mut self.waiting[bucket(cost)], self.words.len());
        merger.refill(size, due.len(), |mut out| {
            due.drain(..).for_each(|word| out.put(word));
            out
        })?;
        self.cost = cost;
        memory::push(&mut self.starts, (cost, start))?;
        self.words.try_reserve(merger.len())?;
        self.words.extend(merger.drain());
        Ok(Some((&self.words[start..], cost)))
    }

    /// Each layer with its cost, the latest first.
    pub fn backwards(&self) -> impl Iterator<Item = (&[Word], u64)> {
        let mut rest = &self.words[..];
        self.starts.iter().rev().map(move |&(cost, start)| {
            let (earlier, layer) = rest.split_at(start);
            rest = earlier;
            (layer, cost)
        })
    }
}

#[inline]
fn bucket(cost: u64) -> usize {
    cost.to_le_bytes()[0].into()
}
