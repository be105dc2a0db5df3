//! `--cost`: the cheapest ways on a grid, for single pairs or for many targets from one start.

use std::num::NonZeroUsize;

use knight_distance::grid::{AtLeast, Cell, Costs, Error, Grid, Searcher};

use super::search::Search;
use crate::request::types::Cost;

const MOVES_IN_3D: usize = 24;

/// A search for a near target costs far less than one for all cells. So that is made only when the
/// searches from one start have expanded one cell in this many.
const WORTH_A_RANGE: u64 = 8;

#[derive(Clone, Copy)]
pub struct Tariff<'a> {
    costs: &'a [Cost],
    least: u64,
    captures: bool,
}

impl<'a> Tariff<'a> {
    pub fn new<P: Cell>(costs: &'a [Cost], captures: bool, search: &Search<P>) -> Self {
        let moves = if P::DIMENSIONS == 3 { MOVES_IN_3D } else { search.piece.moves().len() };
        let unlisted = (costs.len() < moves).then_some(1);
        let least = costs.iter().map(|cost| cost.1).chain(unlisted).min().unwrap_or(1);
        Tariff { costs, least, captures }
    }

    fn price<P: Cell>(self, from: P, to: P) -> u64 {
        let offsets = [0, 1, 2].map(|axis| to.coordinates()[axis] - from.coordinates()[axis]);
        self.costs.iter().find(|cost| cost.0 == offsets[..P::DIMENSIONS]).map_or(1, |cost| cost.1)
    }

    fn prices<P: Cell>(self) -> impl Costs<P> {
        AtLeast(self.least, move |from: P, to: P| Some(self.price(from, to)))
    }

    pub fn path<P: Cell>(
        self,
        searcher: &mut Searcher,
        grid: &Grid<P>,
        (from, to): (P, P),
    ) -> Result<Option<(Vec<P>, u64)>, Error> {
        if self.captures {
            searcher.cheapest_path_capturing(grid, from, to, self.prices())
        } else {
            searcher.cheapest_path_by(grid, from, to, self.prices())
        }
    }

    /// Adds the cost of each pair to `answers`, up to the first that fails.
    pub fn each_pair<P: Cell>(
        self,
        search: &mut Search<P>,
        pairs: &[(P, P)],
        answers: &mut Vec<Option<u64>>,
    ) -> Result<(), Error> {
        let cost = |searcher: &mut Searcher, grid: &Grid<P>, ends| {
            Ok(self.path(searcher, grid, ends)?.map(|found| found.1))
        };
        if !self.captures {
            return search.each_pair(pairs, NonZeroUsize::MIN, answers, |searcher, grid, pairs| {
                Ok(pairs.iter().map(|&ends| cost(searcher, grid, ends)).collect())
            });
        }
        // The regions know of no way to a wall, so they cannot rule out a capture.
        for &ends in pairs {
            answers.push(cost(&mut search.searcher, &search.grid, ends)?);
        }
        Ok(())
    }

    /// [`each_pair`](Tariff::each_pair), where all pairs of all calls have one start.
    pub fn fan_out<P: Cell>(
        self,
        search: &mut Search<P>,
        pairs: &[(P, P)],
        answers: &mut Vec<Option<u64>>,
    ) -> Result<(), Error> {
        let single = |search: &mut Search<P>, ends, answers: &mut _| {
            self.each_pair(search, &[ends], answers)
        };
        let worth = search.cells() / WORTH_A_RANGE;
        search.fan_out(pairs, answers, worth, single, |search, from| self.all_costs(search, from))
    }

    fn all_costs<P: Cell>(self, search: &mut Search<P>, from: P) -> Result<(), Error> {
        let Search { searcher, grid, fan, .. } = search;
        let range = if self.captures {
            searcher.within_cost_capturing(grid, from, u64::MAX, self.prices())?
        } else {
            searcher.within_cost(grid, from, u64::MAX, self.prices())?
        };
        // A range leaves out the cells whose cost overflows, which must not pass for having no way.
        let dearest_move = self.costs.iter().map(|cost| cost.1).fold(1, u64::max);
        let dearest_cell = range.last().map_or(0, |&(_, cost)| cost);
        dearest_cell.checked_add(dearest_move).ok_or(Error::CostOverflow)?;
        fan.keep(grid, range)
    }
}
