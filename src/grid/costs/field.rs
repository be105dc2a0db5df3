//! The cost from every cell to the nearest of some goals.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::cheapest::{Prices, reaches};
use crate::{
    board::Point,
    grid::{
        error::Error,
        graph::moves::Moves,
        map::{
            cell::{Cell, shifted},
            shape::Shape,
            terrain::Terrain,
        },
        memory,
        search::{buckets::Sweep, context::GridQuery, dijkstra, window::Window},
    },
};

/// No step has these numbers.
const NO_WAY: u8 = u8::MAX;
const AT_GOAL: u8 = u8::MAX - 1;

/// From every cell, the cost of the cheapest path to any goal and its first step, in 9 bytes a
/// cell. [`Searcher::cost_field_towards`](crate::grid::Searcher::cost_field_towards) makes one.
///
/// It answers on walls too, since a piece may leave one. So units can be walls to each other.
#[derive(Clone)]
pub struct CostField<P = Point> {
    shape: Shape,
    moves: Moves,
    window: Window,
    /// For each place of the window: the cell's cost, and which backward step reached it.
    costs: Vec<u64>,
    steps: Vec<u8>,
    cell: PhantomData<P>,
}

impl<P: Cell> CostField<P> {
    /// `goals` are sorted. A way may end on one that is a wall only if it `captures`.
    pub(in crate::grid) fn new(
        query: GridQuery<'_, P>,
        goals: &[P],
        mut prices: impl Prices<P>,
        captures: bool,
    ) -> Result<Self, Error> {
        let (grid, moves, query) = (query.grid(), *query.graph.moves, &mut query.reversed());
        prices.terrain().map_or(Ok(()), |terrain| terrain.check_size(grid))?;
        let (shape, origin) = (grid.shape, P::from_coordinates([0; 3]));
        let window = Window::new(shape, moves.bound.longest, (origin, origin), u32::MAX);
        let cells = window.len();
        let (costs, steps) = (memory::filled(cells, 0)?, memory::filled(cells, NO_WAY)?);
        let mut field = CostField { shape, moves, window, costs, steps, cell: PhantomData };
        let ends =
            memory::collect(goals.iter().copied().filter(|&it| captures || grid.is_open(it)))?;
        match prices.terrain() {
            Some(terrain) => field.fill_by_buckets(query, &ends, terrain)?,
            None => field.fill_by_heap(query, &ends, goals, &mut prices)?,
        }
        for &goal in goals {
            field.set(goal, 0, AT_GOAL);
        }
        Ok(field)
    }

    #[inline]
    fn set(&mut self, cell: P, cost: u64, step: u8) {
        let place = self.window.place(cell) as usize;
        (self.costs[place], self.steps[place]) = (cost, step);
    }

    /// A bucket's cost includes landing on its cells, which is what the cells before them pay.
    fn fill_by_buckets(
        &mut self,
        query: &mut GridQuery<'_, P>,
        ends: &[P],
        terrain: &Terrain<P>,
    ) -> Result<(), Error> {
        let mut sweep =
            Sweep::new(query.graph, terrain, self.window, &mut query.buffers.buckets[0])?;
        sweep.reaches_walls = true;
        ends.iter().try_for_each(|&goal| sweep.add_source(goal, terrain.get(goal)))?;
        while let Some(cost) = sweep.cost() {
            sweep.advance(cost, |place, step| {
                (self.costs[place as usize], self.steps[place as usize]) = (cost, step);
            })?;
        }
        query.buffers.expanded += sweep.expanded;
        Ok(())
    }

    fn fill_by_heap(
        &mut self,
        query: &mut GridQuery<'_, P>,
        ends: &[P],
        goals: &[P],
        prices: &mut impl Prices<P>,
    ) -> Result<(), Error> {
        let (backwards, grid, mut has_overflowed) = (query.graph, query.grid(), false);
        let step_between = |cell: P, next: P| {
            (0..)
                .zip(backwards.steps())
                .find_map(|(i, it)| (shifted(next, it.to) == cell).then_some(i))
        };
        dijkstra::start(query, ends.iter().copied(), 0)?;
        while let Some(settled) = dijkstra::settle(query)? {
            let next = query.buffers.trail.back(&query.tiles, settled.node).nth(1);
            let step = next.and_then(|next| step_between(settled.cell, next));
            self.set(settled.cell, settled.key, step.unwrap_or(AT_GOAL));
            dijkstra::expand(query, settled, |before| {
                let cost =
                    prices.price(before, settled.cell)?.map(|it| it.checked_add(settled.key));
                has_overflowed |= cost == Some(None);
                Ok(cost.flatten())
            })?;
        }
        let is_missing = |cell| self.cost(cell) == Ok(None);
        if has_overflowed
            && reaches(query, ends, &mut |cell, before| prices.price(before, cell), &is_missing)?
        {
            return Err(Error::CostOverflow);
        }

        // No search lands on a wall, so each takes the best of its own moves.
        for wall in grid.cells().filter(|it| !grid.is_open(*it) && goals.binary_search(it).is_err())
        {
            let mut best = None;
            let may_land = |next: &P| grid.is_open(*next) || ends.binary_search(next).is_ok();
            for next in backwards.reversed().leaps(wall).filter(may_land) {
                let Some(onwards) = self.cost(next)? else { continue };
                let total = prices
                    .price(wall, next)?
                    .map(|it| (u128::from(it) + u128::from(onwards), next));
                best = best.into_iter().chain(total).min();
            }
            if let Some((cost, next)) = best {
                let cost = cost.try_into().map_err(|_| Error::CostOverflow)?;
                self.set(wall, cost, step_between(wall, next).unwrap_or(NO_WAY));
            }
        }
        Ok(())
    }

    /// The cost of the cheapest path from `point` to a goal, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn cost(&self, point: impl Into<P>) -> Result<Option<u64>, Error> {
        let place = self.window.place::<P>(self.shape.check(point)?) as usize;
        Ok((self.steps[place] != NO_WAY).then(|| self.costs[place]))
    }

    /// Where a cheapest path from `point` goes first, or `None` on a goal or if there is no way.
    /// Step after step leads to a goal, even where moves cost nothing. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn next_step(&self, point: impl Into<P>) -> Result<Option<P>, Error> {
        let cell = self.shape.check(point)?;
        let number = self.steps[self.window.place::<P>(cell) as usize];
        let step = self.moves.steps::<P>(true).get(usize::from(number));
        Ok(step.map(|step| shifted(cell, step.to.map(|length| -length))))
    }
}

impl<P> fmt::Debug for CostField<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostField").field("size", &self.shape).finish_non_exhaustive()
    }
}
