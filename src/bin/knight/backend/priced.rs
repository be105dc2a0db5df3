//! `--cost`: the cheapest ways on a grid, for single pairs or for many targets from one start.

use std::num::NonZeroUsize;

use knight_distance::{
    board::Leaper,
    grid::{AtLeast, Cell, CostField, Costs, Error, Grid, Searcher},
};

use super::search::Search;
use crate::request::types::Cost;

const MOVES_IN_3D: usize = 24;

/// A search for a near target costs far less than a field. So a field is made only when the searches
/// from one start have expanded one cell in this many.
const WORTH_A_FIELD: u64 = 8;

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
        for &(from, to) in pairs {
            if let Some(field) = &search.cost_field {
                let may_land = self.captures || from == to || !search.grid.is_blocked(to)?;
                answers.push(field.cost(to)?.filter(|_| may_land));
                continue;
            }
            self.each_pair(search, &[(from, to)], answers)?;
            let (before, worth) = (search.fanned_out, search.cells() / WORTH_A_FIELD);
            search.fanned_out += search.searcher.expanded();
            // If memory runs out or some cell's cost overflows, the single searches go on.
            if (before..search.fanned_out).contains(&worth) {
                search.cost_field = self.field_from(search, from).ok();
            }
        }
        Ok(())
    }

    /// A field towards `from` for the piece that moves backwards. Since that piece may leave a wall,
    /// the field also has the cost of capturing each.
    fn field_from<P: Cell>(self, search: &mut Search<P>, from: P) -> Result<CostField<P>, Error> {
        if self.captures {
            search.grid.set_blocked(from, false)?;
        }
        let prices = |to: P, from: P| Some(self.price(from, to));
        Searcher::new(&backwards(&search.piece)).cost_field_towards_capturing(
            &search.grid,
            [from],
            prices,
        )
    }
}

/// The piece that makes each move of `piece` from its end to its start, over the same legs.
fn backwards(piece: &Leaper) -> Leaper {
    let moves: Vec<_> = piece.moves().iter().map(|&(dx, dy)| (-dx, -dy)).collect();
    piece.moves().iter().fold(Leaper::from_moves(&moves), |turned, &(dx, dy)| {
        let legs: Vec<_> = piece.legs((dx, dy)).iter().map(|&(x, y)| (x - dx, y - dy)).collect();
        turned.with_legs((-dx, -dy), &legs)
    })
}
