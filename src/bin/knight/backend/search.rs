//! A grid with its searcher, and what failed searches have taught about the grid.

use std::num::NonZeroUsize;

use knight_distance::{
    board::Leaper,
    grid::{Cell, CostField, Error, Field, Grid, Regions, Searcher, Strategy},
};

/// Until the regions are known, each thread gets only as many pairs at a time as could flood this
/// many cells in vain.
const CELLS_AT_RISK: u64 = 1 << 24;

/// The regions cost about one flood of the grid. They are made once failed searches have expanded
/// one cell in this many.
const WORTH_REGIONS: u64 = 16;

type Answers = Vec<Result<Option<u64>, Error>>;

pub struct Search<P> {
    pub grid: Grid<P>,
    pub piece: Leaper,
    pub searcher: Searcher,
    field: Option<Field<P>>,
    /// With `--from` and `--cost`: the costs of all cells, and the cells expanded before it was made.
    pub cost_field: Option<CostField<P>>,
    pub fanned_out: u64,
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
            cost_field: None,
            fanned_out: 0,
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
