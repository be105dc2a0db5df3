//! Dijkstra's algorithm on a terrain, with one bucket for each cost.
//!
//! All moves to a cell cost the same, so the first to reach it is the best, and no cell is queued
//! twice.

use alloc::vec::Vec;
use core::mem;

use super::{
    queue::Ring,
    window::{Array, Offsets, Rows, Window, rows},
};
use crate::grid::{
    error::Error,
    graph::{board::Board, rules::GridGraph},
    map::{
        cell::{Cell, shifted},
        shape::positions,
        terrain::Terrain,
    },
    memory,
};

/// What the array holds for a cell, once its block has been loaded.
const NEW: u8 = 1;
const WALL: u8 = 2;
/// This plus the number of the step that reached the cell.
const REACHED: u8 = 3;
const SOURCE: u8 = u8::MAX;

static ROWS: Rows<u8> = rows(WALL, NEW);

#[derive(Default)]
pub struct Buckets {
    array: Array<u8>,
    stacks: Vec<Vec<u32>>,
}

/// One search in some [`Buckets`]. A cell's cost includes that of landing on it.
pub struct Sweep<'a, P, const CAPTURES: bool> {
    graph: GridGraph<'a, P, CAPTURES>,
    terrain: &'a Terrain<P>,
    window: Window,
    offsets: Offsets,
    array: &'a mut Array<u8>,
    waiting: Ring<'a, u32>,
    /// Whether it reaches walls too. It never goes on from one.
    pub reaches_walls: bool,
    pub expanded: u64,
}

impl<'a, P: Cell, const CAPTURES: bool> Sweep<'a, P, CAPTURES> {
    #[inline]
    pub fn new(
        graph: GridGraph<'a, P, CAPTURES>,
        terrain: &'a Terrain<P>,
        window: Window,
        Buckets { array, stacks }: &'a mut Buckets,
    ) -> Result<Self, Error> {
        array.reset::<P>(&window)?;
        let (offsets, waiting) = (window.offsets(graph.steps()), Ring::new(stacks, 0)?);
        Ok(Sweep {
            graph,
            terrain,
            window,
            offsets,
            array,
            waiting,
            reaches_walls: false,
            expanded: 0,
        })
    }

    /// The entry at `place`, or `None` outside the window.
    #[inline]
    fn load(&mut self, place: u32) -> Result<Option<u8>, Error> {
        let is_inside = self.array.entries[place as usize] != 0
            || self.array.load(&self.window, &self.graph.board, place, &ROWS)?;
        Ok(is_inside.then(|| self.array.entries[place as usize]))
    }

    #[inline]
    pub fn add_source(&mut self, cell: P, cost: u8) -> Result<(), Error> {
        let place = self.window.place(cell);
        self.load(place)?;
        self.array.entries[place as usize] = SOURCE;
        self.waiting.push(cost.into(), place)
    }

    /// The cost of the cheapest bucket.
    #[inline]
    pub fn cost(&mut self) -> Option<u64> {
        self.waiting.least()
    }

    /// The cells that cost at most `budget`, or `None` if the search leaves the window. No cell
    /// costs less than `least`. A range has small buckets, so it expands one cell at a time.
    #[inline]
    pub fn range(&mut self, budget: u64, least: u8) -> Result<Option<Vec<(P, u64)>>, Error> {
        let mut cells = Vec::new();
        // Growing the list from nothing would be a good part of the work.
        cells.try_reserve(64)?;
        while let Some((cost, place)) = self.waiting.pop().filter(|it| it.0 <= budget) {
            let cell = self.window.cell(place);
            memory::push(&mut cells, (cell, cost))?;
            if budget - cost < least.into() {
                continue;
            }
            for step in
                positions(self.offsets.select(place, |end| self.array.entries[end] < WALL).into())
            {
                let end = self.offsets.end(place, step);
                let Some(state) = self.load(end)? else { return Ok(None) };
                let step = &self.graph.steps()[step as usize];
                if state == NEW && step.is_free(cell, |leg| self.graph.board.may_pass(leg)) {
                    self.array.entries[end as usize] = REACHED;
                    let price = self.terrain.get(shifted(cell, step.to));
                    self.waiting.push(cost + u64::from(price), end)?;
                }
            }
        }
        self.expanded += cells.len() as u64;
        Ok(Some(cells))
    }

    /// Expands the bucket of `cost`, which is the cheapest. `visit` sees the place of each new cell,
    /// and the number of its step. False if the search leaves the window.
    #[inline]
    pub fn advance(&mut self, cost: u64, mut visit: impl FnMut(u32, u8)) -> Result<bool, Error> {
        let (graph, mut bucket) = (self.graph, mem::take(self.waiting.stack(cost)));
        self.expanded += bucket.len() as u64;
        let limit = if self.reaches_walls { REACHED } else { WALL };
        // One mask holds the steps of several cells, since each end of the loop over it is mispredicted.
        let shift = graph.steps().len().next_power_of_two().trailing_zeros();
        for places in bucket.chunks(64 >> shift) {
            let is_new = |end: usize| self.array.entries[end] < limit;
            let new = |&place: &u32| u64::from(self.offsets.select(place, is_new));
            for bit in
                positions(places.iter().rfold(0, |bits, it| (bits << (1 << shift)) | new(it)))
            {
                let (place, step) = (places[(bit >> shift) as usize], bit & ((1 << shift) - 1));
                let (end, number) = (self.offsets.end(place, step), step.to_le_bytes()[0]);
                let Some(state) = self.load(end)? else { return Ok(false) };
                let is_free =
                    || graph.leap(self.window.cell(place), &graph.steps()[step as usize]).is_some();
                if state < limit && (!graph.moves.has_legs || is_free()) {
                    self.array.entries[end as usize] = REACHED + number;
                    visit(end, number);
                    if state == NEW {
                        let price = self.terrain.get(self.window.cell(end));
                        self.waiting.push(cost + u64::from(price), end)?;
                    }
                }
            }
        }
        // The bucket is put back to reuse its memory, unless cells that cost 0 have started a new one.
        if self.waiting.stack(cost).is_empty() {
            bucket.clear();
            *self.waiting.stack(cost) = bucket;
        }
        Ok(true)
    }

    /// The cells from one that has been reached back to a source.
    fn trail(&self, place: u32) -> impl Iterator<Item = P> {
        let step_to = |place| usize::from(self.array.entries[place as usize] - REACHED);
        self.window.trail(self.graph.steps(), self.window.cell(place), step_to)
    }
}

/// The cheapest path and its cost, from both ends, or `None` if the search leaves the window.
#[expect(clippy::type_complexity, reason = "leaving differs from no way")]
pub fn path<P: Cell, const CAPTURES: bool>(
    [forward, backward]: &mut [Sweep<'_, P, CAPTURES>; 2],
    (from, goal): (P, P),
) -> Result<Option<Option<(Vec<P>, u64)>>, Error> {
    let terrain = forward.terrain;
    let price = |cell| u64::from(terrain.get(cell));
    forward.add_source(from, 0)?;
    backward.add_source(goal, terrain.get(goal))?;
    let mut best = (u64::MAX, 0);
    // A path through no cell that both have reached costs at least the two buckets together.
    while let Some(costs) = forward.cost().zip(backward.cost()).filter(|it| it.0 + it.1 < best.0) {
        // The first turn is forward: `from` may be a wall, where no backward move ends.
        let (sweep, other, cost, unpaid) = if forward.expanded <= backward.expanded {
            (&mut *forward, &*backward, costs.0, 0)
        } else {
            (&mut *backward, &*forward, costs.1, price(from))
        };
        let meet = |place, _| {
            if other.array.entries[place as usize] >= REACHED {
                let total = cost + other.trail(place).map(price).sum::<u64>() - unpaid;
                best = if total < best.0 { (total, place) } else { best };
            }
        };
        if !sweep.advance(cost, meet)? {
            return Ok(None);
        }
    }
    let (cost, middle) = best;
    if cost == u64::MAX {
        return Ok(Some(None));
    }
    let mut path = memory::collect(forward.trail(middle))?;
    path.reverse();
    memory::extend(&mut path, backward.trail(middle).skip(1))?;
    Ok(Some(Some((path, cost))))
}
