//! A grid with its searcher, and what failed searches have taught about the grid.

use std::num::NonZeroUsize;

use knight_distance::{
    board::Leaper,
    grid::{Cell, Error, Field, Grid, Regions, Searcher, Strategy},
};

use super::fan::Fan;

/// Until the regions are known, each thread gets only as many pairs at a time as could flood this
/// many cells in vain.
const CELLS_AT_RISK: u64 = 1 << 24;

/// The regions cost about one flood of the grid. They are made once failed searches have expanded
/// one cell in this many.
const WORTH_REGIONS: u64 = 16;

/// A single search moves whole words of cells, and a range lists them one by one. So listing all
/// cells takes longer than searching them this many times.
const FLOODS_WORTH_A_RANGE: u64 = 8;

type Answers = Vec<Result<Option<u64>, Error>>;

pub struct Search<P> {
    pub grid: Grid<P>,
    pub piece: Leaper,
    pub searcher: Searcher,
    field: Option<Field<P>>,
    pub fan: Fan,
    regions: Option<Regions<P>>,
    /// The cells expanded by shares of pairs in which a search has failed.
    wasted: u64,
}

impl<P: Cell> Search<P> {
    pub fn new(grid: Grid<P>, piece: &Leaper, strategy: Strategy) -> Self {
        let searcher = Searcher::new(piece).with_strategy(strategy);
        Search {
            grid,
            piece: *piece,
            searcher,
            field: None,
            fan: Fan::default(),
            regions: None,
            wasted: 0,
        }
    }

    pub fn cells(&self) -> u64 {
        (self.grid.width() * self.grid.height() * self.grid.depth()).into()
    }

    /// The field from `from`, which is made at the first call and kept.
    pub fn lasting_field(&mut self, from: P, threads: NonZeroUsize) -> Result<&Field<P>, Error> {
        if self.field.is_none() {
            self.searcher.field_into_with_threads(
                &self.grid,
                from,
                self.field.insert(Field::default()),
                threads,
            )?;
        }
        Ok(self.field.get_or_insert_default())
    }

    /// Adds the answer of each pair to `answers`, where all pairs of all calls have one start. The
    /// first get a `single` search each. Once those have expanded `worth` cells, `all` fills the fan for
    /// the others. If it cannot, as when memory runs out, the single searches go on.
    pub fn fan_out(
        &mut self,
        pairs: &[(P, P)],
        answers: &mut Vec<Option<u64>>,
        worth: u64,
        single: impl Fn(&mut Self, (P, P), &mut Vec<Option<u64>>) -> Result<(), Error>,
        all: impl Fn(&mut Self, P) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for &(from, to) in pairs {
            if self.fan.knows_all() {
                answers.push(self.fan.answer(&self.grid, to));
                continue;
            }
            single(self, (from, to), answers)?;
            if self.fan.passes(worth, self.searcher.expanded()) {
                let _ = all(self, from);
            }
        }
        Ok(())
    }

    pub fn capture(
        &mut self,
        (from, to): (P, P),
        answers: &mut Vec<Option<u64>>,
    ) -> Result<(), Error> {
        answers.push(self.searcher.distance_capturing(&self.grid, from, to)?.map(u64::from));
        Ok(())
    }

    /// [`capture`](Search::capture), where all pairs of all calls have one start.
    pub fn capture_from_one_start(
        &mut self,
        pairs: &[(P, P)],
        answers: &mut Vec<Option<u64>>,
    ) -> Result<(), Error> {
        let worth = self.cells() * FLOODS_WORTH_A_RANGE;
        self.fan_out(pairs, answers, worth, Search::capture, Search::capture_all)
    }

    fn capture_all(&mut self, from: P) -> Result<(), Error> {
        let range = self.searcher.within_capturing(&self.grid, from, u32::MAX)?;
        self.fan.keep(&self.grid, range)
    }

    /// Adds the answer of each pair to `answers`, up to the first that fails. `search` gets only the
    /// pairs that may have a way.
    pub fn each_pair(
        &mut self,
        mut pairs: &[(P, P)],
        threads: NonZeroUsize,
        answers: &mut Vec<Option<u64>>,
        mut search: impl FnMut(&mut Searcher, &Grid<P>, &[(P, P)]) -> Result<Answers, Error>,
    ) -> Result<(), Error> {
        let cells = self.cells();
        let cautious = usize::try_from(CELLS_AT_RISK / cells + 1).unwrap_or(1) * threads.get();
        while !pairs.is_empty() {
            if self.regions.is_none() && self.wasted > cells / WORTH_REGIONS {
                // If there is no memory for them, the searches go on without.
                (self.regions, self.wasted) = (self.searcher.regions(&self.grid).ok(), 0);
            }
            let share;
            (share, pairs) = pairs.split_at(if self.regions.is_some() {
                pairs.len()
            } else {
                cautious.min(pairs.len())
            });
            let is_open = |&(from, to): &(P, P)| {
                self.regions.as_ref().is_none_or(|regions| regions.may_reach(from, to) != Ok(false))
            };
            let open: Vec<_> = share.iter().copied().filter(is_open).collect();
            let found = search(&mut self.searcher, &self.grid, &open)?;
            self.wasted += if found.contains(&Ok(None)) { self.searcher.expanded() } else { 0 };
            let mut found = found.into_iter();
            for pair in share {
                answers.push(if is_open(pair) { found.next().unwrap_or(Ok(None))? } else { None });
            }
        }
        Ok(())
    }
}
