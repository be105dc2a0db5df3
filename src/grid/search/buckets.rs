//! Dijkstra's algorithm on a terrain, with one bucket for each cost.
//!
//! All moves to a cell cost the same, so the first to reach it is the best, and no cell is queued
//! twice.

use alloc::vec::Vec;
use core::{array, mem};

use super::{
    queue::Ring,
    window::{Array, Offsets, Window},
};
use crate::grid::{
    error::Error,
    graph::rules::GridGraph,
    map::{bits::positions, cell::Cell, terrain::Terrain},
    memory,
};

/// The low byte of an entry is its cell's price, and the high byte is one of these.
const NEW: u8 = 1;
/// A wall that the search is to reach all the same.
const NEW_WALL: u8 = 2;
const WALL: u8 = 3;
/// This plus the number of the step that reached the cell.
const REACHED: u8 = 4;
const SOURCE: u8 = u8::MAX;

#[derive(Default)]
pub struct Buckets {
    array: Array<u16>,
    stacks: Vec<Vec<u32>>,
}

/// One search in some [`Buckets`]. A cell's cost includes that of landing on it.
pub struct Sweep<'a, P> {
    graph: GridGraph<'a, P>,
    terrain: &'a Terrain<P>,
    window: Window,
    offsets: Offsets,
    array: &'a mut Array<u16>,
    waiting: Ring<'a, u32>,
    /// Whether it reaches walls too. It never goes on from one.
    pub reaches_walls: bool,
    pub expanded: u64,
}

impl<'a, P: Cell> Sweep<'a, P> {
    #[inline]
    pub fn new(
        graph: GridGraph<'a, P>,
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

    #[inline]
    fn entry(&self, place: u32) -> [u8; 2] {
        self.array.entries[place as usize].to_le_bytes()
    }

    /// False if the place is outside the window.
    #[inline]
    fn load(&mut self, place: u32) -> Result<bool, Error> {
        let row = |first, open: u8| {
            let (prices, on_board) = self.terrain.row(first);
            let walls = if self.reaches_walls { (1_u16 << on_board) - 1 } else { 0 };
            array::from_fn(|x| {
                let wall = if walls & (1 << x) == 0 { WALL } else { NEW_WALL };
                let state = if u16::from(open) & (1 << x) == 0 { wall } else { NEW };
                (u16::from(state) << 8) | u16::from(prices[x])
            })
        };
        Ok(self.array.entries[place as usize] != 0
            || self.array.load(&self.window, &self.graph.board, place, row)?)
    }

    #[inline]
    pub fn add_source(&mut self, cell: P, cost: u8) -> Result<(), Error> {
        let place = self.window.place(cell);
        self.load(place)?;
        self.array.entries[place as usize] = u16::from_le_bytes([cost, SOURCE]);
        self.waiting.push(cost.into(), place)
    }

    /// The cost of the cheapest bucket.
    #[inline]
    pub fn cost(&mut self) -> Option<u64> {
        self.waiting.least()
    }

    /// Empties the bucket of `cost` without expanding its cells.
    #[inline]
    pub fn skip(&mut self, cost: u64) {
        self.expanded += self.waiting.stack(cost).drain(..).len() as u64;
    }

    #[inline]
    pub fn cells(&mut self, cost: u64) -> impl ExactSizeIterator<Item = P> {
        self.waiting.stack(cost).iter().map(|&place| self.window.cell(place))
    }

    /// Expands the bucket of `cost`, which is the cheapest. `reach` sees the place of each new cell,
    /// and the number of its step. False if the search leaves the window.
    #[inline]
    pub fn advance(&mut self, cost: u64, mut reach: impl FnMut(u32, u8)) -> Result<bool, Error> {
        let (graph, mut bucket) = (self.graph, mem::take(self.waiting.stack(cost)));
        self.expanded += bucket.len() as u64;
        // The steps of several cells share a word, so that the loop over its bits is seldom left.
        let shift = graph.steps().len().next_power_of_two().trailing_zeros();
        for places in bucket.chunks(64 >> shift) {
            let is_new = |end: usize| self.array.entries[end] < u16::from(WALL) << 8;
            let new = |&place: &u32| u64::from(self.offsets.select(place, is_new));
            for bit in
                positions(places.iter().rfold(0, |bits, it| (bits << (1 << shift)) | new(it)))
            {
                let (place, step) = (places[(bit >> shift) as usize], bit & ((1 << shift) - 1));
                let (end, number) = (self.offsets.end(place, step), step.to_le_bytes()[0]);
                if !self.load(end)? {
                    return Ok(false);
                }
                let [price, state] = self.entry(end);
                let is_free =
                    || graph.leap(self.window.cell(place), &graph.steps()[step as usize]).is_some();
                if state < WALL && (!graph.moves.has_legs || is_free()) {
                    self.array.entries[end as usize] =
                        u16::from_le_bytes([price, REACHED + number]);
                    reach(end, number);
                    if state == NEW {
                        self.waiting.push(cost + u64::from(price), end)?;
                    }
                }
            }
        }
        // Cells that cost nothing have been put where the bucket was. Otherwise it keeps its memory.
        if self.waiting.stack(cost).is_empty() {
            bucket.clear();
            *self.waiting.stack(cost) = bucket;
        }
        Ok(true)
    }

    /// The cells from one that has been reached back to a source.
    fn trail(&self, place: u32) -> impl Iterator<Item = P> {
        let step_to = |place| usize::from(self.entry(place)[1] - REACHED);
        self.window.trail(self.graph.steps(), self.window.cell(place), step_to)
    }
}

/// The cheapest path and its cost, from both ends, or `None` if the search leaves the window.
#[expect(clippy::type_complexity, reason = "leaving differs from no way")]
pub fn path<P: Cell>(
    [forward, backward]: &mut [Sweep<'_, P>; 2],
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
            if other.entry(place)[1] >= REACHED {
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
