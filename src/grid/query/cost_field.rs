//! The cost from every cell to the nearest of some goals.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::{
    costs::reaches,
    prices::{Backwards, Source},
};
use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{cell::Cell, shape::Shape},
        memory,
        search::{
            best_first::{self, Outcome},
            query::GridQuery,
        },
        tiles::store::Tiles,
    },
};

const NO_WAY: u32 = u32::MAX;

/// From every cell, the cost of the cheapest path to any goal and its first step, in 12 bytes a
/// cell. [`Searcher::cost_field_towards`](crate::grid::Searcher::cost_field_towards) makes one.
///
/// It answers on walls too, since a piece may leave one. So units can be walls to each other.
#[derive(Clone)]
pub struct CostField<P = Point> {
    shape: Shape,
    /// Both are row by row. `next` holds a cell's plain number: for a goal, its own.
    costs: Vec<u64>,
    next: Vec<u32>,
    cell: PhantomData<P>,
}

impl<P: Cell> CostField<P> {
    pub(in crate::grid) fn new(
        query: GridQuery<'_, P>,
        goals: &[P],
        mut prices: impl Source<P>,
    ) -> Result<Self, Error> {
        let (grid, forwards, mut query) = (query.grid(), query.graph, query.reversed());
        prices.check_size(grid)?;
        let (shape, cells) = (grid.shape, grid.shape.len() as usize);
        let place = |cell: P| shape.plain_number(cell) as usize;
        let (mut costs, mut next) = (memory::filled(cells, 0)?, memory::filled(cells, NO_WAY)?);

        let open_goals = goals.iter().filter(|&&goal| grid.is_open(goal));
        let sources = memory::collect(open_goals.map(|&goal| (goal, prices.toll(goal))))?;
        let record = |cell, cost, _| {
            costs[place(cell)] = cost;
            Ok(true)
        };
        let outcome = best_first::search(
            &mut query,
            sources.iter().copied(),
            &mut Backwards(&mut prices),
            None,
            u64::MAX,
            record,
        )?;
        let trail = &query.buffers.trail;
        for &(packed, parent) in trail {
            let [cell, after] =
                [packed, trail.get(parent as usize).map_or(packed, |entry| entry.0)]
                    .map(|packed| query.tiles.unpack(packed));
            costs[place(cell)] -= prices.toll(cell);
            next[place(cell)] = shape.plain_number(after);
        }
        let is_missing = |cell| next[place(cell)] == NO_WAY;
        if outcome == Outcome::OverBudget
            && reaches(
                &mut query,
                sources.iter().copied(),
                &mut Backwards(&mut prices),
                is_missing,
            )?
        {
            return Err(Error::CostOverflow);
        }

        for &goal in goals {
            next[place(goal)] = shape.plain_number(goal);
        }
        // No search lands on a wall, so each takes the best of its own moves.
        for wall in grid.cells().filter(|&cell| !grid.is_open(cell)) {
            let onwards = forwards
                .successors(wall)
                .filter(|&to| next[place(wall)] == NO_WAY && next[place(to)] != NO_WAY);
            let total =
                |to| Some((u128::from(prices.price(wall, to)?) + u128::from(costs[place(to)]), to));
            if let Some((cost, to)) = onwards.filter_map(total).min() {
                costs[place(wall)] = cost.try_into().map_err(|_| Error::CostOverflow)?;
                next[place(wall)] = shape.plain_number(to);
            }
        }
        Ok(CostField { shape, costs, next, cell: PhantomData })
    }

    /// The cost of the cheapest path from `point` to a goal, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn cost(&self, point: impl Into<P>) -> Result<Option<u64>, Error> {
        let place = self.shape.plain_number::<P>(self.shape.check(point)?) as usize;
        Ok((self.next[place] != NO_WAY).then(|| self.costs[place]))
    }

    /// Where a cheapest path from `point` goes first, or `None` on a goal or if there is no way.
    /// Step after step leads to a goal, even where moves cost nothing. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn next_step(&self, point: impl Into<P>) -> Result<Option<P>, Error> {
        let number = self.shape.plain_number::<P>(self.shape.check(point)?);
        let next = self.next[number as usize];
        Ok((next != NO_WAY && next != number).then(|| self.shape.plain_cell(next)))
    }
}

impl<P> fmt::Debug for CostField<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostField").field("size", &self.shape).finish_non_exhaustive()
    }
}
