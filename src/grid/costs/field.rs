//! The cost from every cell to the nearest of some goals.

use core::fmt;

use super::{
    cheapest::{Prices, reaches},
    store::{Store, Way},
};
use crate::{
    board::Point,
    grid::{
        error::Error,
        fields::own_cell::{self, Scratch, Shortcut, Standing},
        graph::{board::Board, moves::Moves},
        map::{
            cell::{Cell, shifted},
            grid::Grid,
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
/// cell on a terrain, and in 9 by a closure or where costs pass 33 million. A capturing field on a
/// terrain also keeps a copy of the map and the terrain, if the piece has legs.
/// [`Searcher::cost_field_towards`](crate::grid::Searcher::cost_field_towards) makes one.
///
/// It is for many cells with the same goals. To move one unit, [follow a path](crate::grid#chasing).
/// A field answers on walls too, since a piece may leave one. So units can be walls to each other.
#[derive(Clone)]
pub struct CostField<P = Point> {
    shape: Shape,
    moves: Moves,
    window: Window,
    store: Store,
    /// On a terrain, what it takes to find the shortcut of a unit with legs when that unit asks.
    map: Option<(Grid<P>, Terrain<P>)>,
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
        let mut field = CostField { shape, moves, window, store: Store::default(), map: None };
        let is_filled = match prices.terrain() {
            Some(terrain) => field.fill_by_buckets(query, &ends, terrain)?,
            None => false,
        };
        if !is_filled {
            field.fill_by_heap(query, &ends, &mut prices)?;
        }
        for &goal in goals {
            field.set(goal, Way::AT_GOAL);
        }
        let vacates = captures && moves.has_legs;
        match prices.terrain().filter(|_| is_filled) {
            Some(terrain) if vacates => field.map = Some((grid.try_clone()?, terrain.try_clone()?)),
            Some(_) => {}
            None => field.fill_walls(query, &ends, &mut prices, vacates)?,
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

    /// That search lands on no wall, so each takes the best of its own moves. If a unit `vacates` its
    /// cell, it may have a shortcut, which must be found now, while the closure is at hand.
    fn fill_walls(
        &mut self,
        query: &mut GridQuery<'_, P>,
        ends: &[P],
        prices: &mut impl Prices<P>,
        vacates: bool,
    ) -> Result<(), Error> {
        let (grid, forwards) = (query.grid(), query.graph.reversed());
        let mut scratch = Scratch::default();
        for wall in grid.cells().filter(|&cell| !grid.is_open(cell)) {
            if self.get(wall).is_some() {
                continue;
            }
            let mut best = None;
            for step in forwards.steps() {
                let Some(next) = forwards.board.step(wall, step.to) else { continue };
                // This comes first, since it rules out every move in a part that has no way.
                let Some(onwards) = self.get(next) else { continue };
                let may_land = grid.is_open(next) || ends.binary_search(&next).is_ok();
                if !may_land || forwards.leap(wall, step).is_none() {
                    continue;
                }
                let total = prices
                    .price(wall, next)?
                    .map(|it| (u128::from(it) + u128::from(onwards.cost), next));
                best = best.into_iter().chain(total).min();
            }
            if vacates {
                let found =
                    self.shortcut(grid, prices, wall, best.map(|(cost, _)| cost), &mut scratch)?;
                best = found.map(|way| (way.cost, way.next)).or(best);
            }
            if let Some((cost, next)) = best {
                self.set(wall, self.way(wall, cost, next)?);
            }
        }
        query.buffers.expanded += scratch.expanded;
        Ok(())
    }

    fn way(&self, cell: P, cost: u128, next: P) -> Result<Way, Error> {
        Ok(Way {
            cost: cost.try_into().map_err(|_| Error::CostOverflow)?,
            step: self.step_between(cell, next),
        })
    }

    fn shortcut(
        &self,
        grid: &Grid<P>,
        prices: &mut impl Prices<P>,
        unit: P,
        usual: Option<u128>,
        scratch: &mut Scratch<P>,
    ) -> Result<Option<Shortcut<P>>, Error> {
        own_cell::shortcut(
            (grid, &self.moves),
            &mut Priced { field: self, grid, prices },
            unit,
            usual,
            scratch,
        )
    }

    /// The cheapest way from `cell`, with any shortcut that has not been looked for yet.
    #[inline]
    fn way_from(&self, cell: P) -> Result<Option<Way>, Error> {
        let usual = self.get(cell);
        let Some((grid, terrain)) = self.map.as_ref().filter(|(grid, _)| !grid.is_open(cell))
        else {
            return Ok(usual);
        };
        let to_beat = usual.map(|way| way.cost.into());
        match self.shortcut(grid, &mut &*terrain, cell, to_beat, &mut Scratch::default())? {
            Some(Shortcut { cost, next }) => self.way(cell, cost, next).map(Some),
            None => Ok(usual),
        }
    }

    /// The cost of the cheapest path from `point` to a goal, or `None` if there is no way. O(1), with
    /// the exception that [`GoalField::distance`](crate::grid::GoalField::distance) has.
    ///
    /// # Errors
    /// If it is off the board, or memory for that search runs out.
    pub fn cost(&self, point: impl Into<P>) -> Result<Option<u64>, Error> {
        Ok(self.way_from(self.shape.check(point)?)?.map(|way| way.cost))
    }

    /// Where a cheapest path from `point` goes first, or `None` on a goal or if there is no way.
    /// Step after step in one field leads to a goal, even where moves cost nothing. The exception is
    /// a unit with legs in a capturing field: see [chasing](crate::grid#chasing).
    ///
    /// # Errors
    /// As for [`cost`](Self::cost).
    pub fn next_step(&self, point: impl Into<P>) -> Result<Option<P>, Error> {
        let cell = self.shape.check(point)?;
        let step = self
            .way_from(cell)?
            .and_then(|way| self.moves.steps::<P>(true).get(usize::from(way.step)));
        Ok(step.map(|step| shifted(cell, step.to.map(|length| -length))))
    }
}

/// A field with what it was made of.
struct Priced<'a, P, Costs> {
    field: &'a CostField<P>,
    grid: &'a Grid<P>,
    prices: &'a mut Costs,
}

impl<P: Cell, Costs: Prices<P>> Standing<P> for Priced<'_, P, Costs> {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is asked twice for each move over a wall")]
    fn onwards(&self, cell: P) -> Option<u64> {
        let way = self.field.get(cell)?;
        (way.step == Way::AT_GOAL.step || self.grid.is_open(cell)).then_some(way.cost)
    }

    #[inline]
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error> {
        self.prices.price(from, to)
    }

    #[inline]
    fn least(&self) -> u64 {
        self.prices.terrain().map_or(self.prices.least(), |terrain| terrain.least_of_all().into())
    }
}

impl<P> fmt::Debug for CostField<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostField").field("size", &self.shape).finish_non_exhaustive()
    }
}
