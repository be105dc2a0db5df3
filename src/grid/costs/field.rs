//! The cost from every cell to the nearest of some goals.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::{
    cheapest::{Prices, reaches},
    shortcuts::Draft,
    store::{Store, Way},
};
use crate::{
    board::Point,
    grid::{
        error::Error,
        fields::own_cell::Shortcut,
        graph::{moves::Moves, rules::GridGraph},
        map::{
            cell::{Cell, shifted},
            grid::Grid,
            shape::Shape,
            terrain::Terrain,
        },
        memory,
        search::{
            buckets::{COST_LIMIT, Sweep},
            context::{Buffers, GridQuery},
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
        let mut too_dear = Vec::new();
        if !is_filled {
            field.fill_by_heap(query, &ends, &mut prices)?;
            too_dear = field.fill_walls(query.graph.reversed(), &ends, goals, &mut prices)?;
        }
        for &goal in goals {
            field.set(goal, Way::AT_GOAL);
        }
        if captures && moves.has_legs {
            field.add_shortcuts(grid, &mut prices, query.buffers)?;
        }
        if too_dear.into_iter().any(|wall| field.get(wall).is_none()) {
            return Err(Error::CostOverflow);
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

    /// The number of the backward step that leads from `next` to `cell`.
    fn step_between(&self, cell: P, next: P) -> u8 {
        let mut steps = (0..).zip(self.moves.steps::<P>(true));
        steps.find(|(_, step)| shifted(next, step.to) == cell).map_or(Way::AT_GOAL.step, |it| it.0)
    }

    /// Fills in the open cells.
    fn fill_by_heap(
        &mut self,
        query: &mut GridQuery<'_, P>,
        ends: &[P],
        prices: &mut impl Prices<P>,
    ) -> Result<(), Error> {
        self.store = Store::wide(self.window.len())?;
        let mut has_overflowed = false;
        dijkstra::start(query, ends.iter().copied(), 0)?;
        while let Some(settled) = dijkstra::settle(query)? {
            let next = query.buffers.trail.back(&query.tiles, settled.node).nth(1);
            let way = |next| Way { cost: settled.key, step: self.step_between(settled.cell, next) };
            self.set(settled.cell, next.map_or(Way::AT_GOAL, way));
            dijkstra::expand(query, settled, |before| {
                let cost =
                    prices.price(before, settled.cell)?.map(|it| it.checked_add(settled.key));
                has_overflowed |= cost == Some(None);
                Ok(cost.flatten())
            })?;
        }
        let is_missing = |cell| self.get(cell).is_none();
        if has_overflowed
            && reaches(query, ends, &mut |cell, before| prices.price(before, cell), &is_missing)?
        {
            return Err(Error::CostOverflow);
        }
        Ok(())
    }

    /// That search lands on no wall, so each takes the best of its own moves. Returns the walls whose
    /// cost overflows, which a shortcut may still mend.
    fn fill_walls(
        &mut self,
        graph: GridGraph<'_, P>,
        ends: &[P],
        goals: &[P],
        prices: &mut impl Prices<P>,
    ) -> Result<Vec<P>, Error> {
        let (grid, mut too_dear) = (graph.board.grid, Vec::new());
        for wall in grid.cells().filter(|it| !grid.is_open(*it) && goals.binary_search(it).is_err())
        {
            let mut best = None;
            let may_land = |next: &P| grid.is_open(*next) || ends.binary_search(next).is_ok();
            for next in graph.leaps(wall).filter(may_land) {
                let Some(onwards) = self.get(next) else { continue };
                let total = prices
                    .price(wall, next)?
                    .map(|it| (u128::from(it) + u128::from(onwards.cost), next));
                best = best.into_iter().chain(total).min();
            }
            let Some((cost, next)) = best else { continue };
            match cost.try_into() {
                Ok(cost) => self.set(wall, Way { cost, step: self.step_between(wall, next) }),
                Err(_) => memory::push(&mut too_dear, wall)?,
            }
        }
        Ok(too_dear)
    }

    /// Gives each wall the way of a unit that leaves it empty. No other cell's way leads over a wall,
    /// so none changes.
    fn add_shortcuts(
        &mut self,
        grid: &Grid<P>,
        prices: &mut impl Prices<P>,
        buffers: &mut Buffers,
    ) -> Result<(), Error> {
        let mut draft =
            Draft { grid, moves: &self.moves, window: &self.window, store: &self.store, prices };
        for (wall, Shortcut { cost, next }) in draft.shortcuts(buffers)? {
            let cost = cost.try_into().map_err(|_| Error::CostOverflow)?;
            self.store.widen_for(cost)?;
            self.set(wall, Way { cost, step: self.step_between(wall, next) });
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
    /// In a capturing field, the way from a wall may lead over that cell, which the steps from open
    /// cells do not. So move a unit with legs by one step, and then make the field anew.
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
