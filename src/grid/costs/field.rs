//! The cost from every cell to the nearest of some goals.

use core::{fmt, marker::PhantomData};

use super::{
    cheapest::{Prices, reaches},
    store::{Store, Way},
};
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
        search::{
            buckets::{COST_LIMIT, Sweep},
            context::GridQuery,
            dijkstra,
            window::{Array, Window},
        },
    },
};

/// From every cell, the cost of the cheapest path to any goal and its first step, in 4 bytes a
/// cell on a terrain, and in 9 by a closure or where costs pass 33 million.
/// [`Searcher::cost_field_towards`](crate::grid::Searcher::cost_field_towards) makes one.
///
/// It answers on walls too, since a piece may leave one. So units can be walls to each other.
#[derive(Clone)]
pub struct CostField<P = Point> {
    shape: Shape,
    moves: Moves,
    window: Window,
    store: Store,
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
        let ends =
            memory::collect(goals.iter().copied().filter(|&it| captures || grid.is_open(it)))?;
        let mut field =
            CostField { shape, moves, window, store: Store::default(), cell: PhantomData };
        let is_filled = match prices.terrain() {
            Some(terrain) => field.fill_by_buckets(query, &ends, terrain)?,
            None => false,
        };
        if !is_filled {
            field.fill_by_heap(query, &ends, goals, &mut prices)?;
        }
        for &goal in goals {
            field.set(goal, Way::AT_GOAL);
        }
        Ok(field)
    }

    #[inline]
    fn get(&self, cell: P) -> Option<Way> {
        self.store.get(self.window.place(cell))
    }

    #[inline]
    fn set(&mut self, cell: P, way: Way) {
        self.store.set(self.window.place(cell), way);
    }

    /// A bucket's cost includes landing on its cells, which is what the cells before them pay. False
    /// if the costs grow too large for the entries of that search.
    fn fill_by_buckets(
        &mut self,
        query: &mut GridQuery<'_, P>,
        ends: &[P],
        terrain: &Terrain<P>,
    ) -> Result<bool, Error> {
        let (mut array, buckets) = (Array::default(), &mut query.buffers.buckets[0]);
        let mut sweep = Sweep::new(query.graph, terrain, self.window, &mut array, buckets)?;
        sweep.reach_walls();
        ends.iter().try_for_each(|&goal| sweep.add_source(goal, terrain.get(goal)))?;
        while let Some(cost) = sweep.cost() {
            if cost >= COST_LIMIT {
                return Ok(false);
            }
            sweep.advance(cost, |_| {})?;
        }
        query.buffers.expanded += sweep.expanded;
        drop(sweep);
        self.store = Store::Narrow(array.entries);
        Ok(true)
    }

    fn fill_by_heap(
        &mut self,
        query: &mut GridQuery<'_, P>,
        ends: &[P],
        goals: &[P],
        prices: &mut impl Prices<P>,
    ) -> Result<(), Error> {
        let (backwards, grid, mut has_overflowed) = (query.graph, query.grid(), false);
        self.store = Store::wide(self.window.len())?;
        let step_between = |cell: P, next: P| {
            (0..)
                .zip(backwards.steps())
                .find_map(|(i, it)| (shifted(next, it.to) == cell).then_some(i))
        };
        dijkstra::start(query, ends.iter().copied(), 0)?;
        while let Some(settled) = dijkstra::settle(query)? {
            let next = query.buffers.trail.back(&query.tiles, settled.node).nth(1);
            let step = next.and_then(|next| step_between(settled.cell, next));
            self.set(
                settled.cell,
                step.map_or(Way::AT_GOAL, |step| Way { cost: settled.key, step }),
            );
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
                self.set(wall, Way { cost, step: step_between(wall, next).unwrap_or(0) });
            }
        }
        Ok(())
    }

    /// The cost of the cheapest path from `point` to a goal, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn cost(&self, point: impl Into<P>) -> Result<Option<u64>, Error> {
        Ok(self.get(self.shape.check(point)?).map(|way| way.cost))
    }

    /// Where a cheapest path from `point` goes first, or `None` on a goal or if there is no way.
    /// Step after step leads to a goal, even where moves cost nothing. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn next_step(&self, point: impl Into<P>) -> Result<Option<P>, Error> {
        let cell = self.shape.check(point)?;
        let step =
            self.get(cell).and_then(|way| self.moves.steps::<P>(true).get(usize::from(way.step)));
        Ok(step.map(|step| shifted(cell, step.to.map(|length| -length))))
    }
}

impl<P> fmt::Debug for CostField<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostField").field("size", &self.shape).finish_non_exhaustive()
    }
}
