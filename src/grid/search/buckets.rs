//! Dijkstra's algorithm on a terrain, with one bucket for each cost.
//!
//! All moves to a cell cost the same, so the first to reach it is the best, and no cell is queued
//! twice. The time goes into waiting for memory, so all that the search knows of a cell is one
//! [`Entry`]. When the search is over, those entries are the answer too.

use alloc::vec::Vec;
use core::mem;

use super::{
    queue::Ring,
    window::{Array, Offsets, Rows, Window, rows},
};
use crate::grid::{
    error::Error,
    graph::rules::GridGraph,
    map::{
        cell::{Cell, shifted},
        terrain::Terrain,
    },
    memory,
};

/// ```text
///  31                        9   8   7           0
/// | 0 |                    | 0 | 0 |      0       |   its block has not been loaded
/// | 0 |                    | 0 | 1 |    price     |   open, and not reached
/// | 0 |                    | 1 | 0 |    price     |   a wall
/// | 1 |   the cost before the step     |   step   |   reached
///  31  30                            6  5        0
/// ```
pub type Entry = u32;

const OPEN: Entry = 1 << 8;
const WALL: Entry = 1 << 9;
const REACHED: Entry = 1 << 31;
const STEP_BITS: u32 = 6;

/// No piece has a step with this number.
pub const SOURCE: u8 = (1 << STEP_BITS) - 1;

/// An entry has room for the costs below this. Of a higher one it keeps the low bits.
pub const COST_LIMIT: u64 = (REACHED >> STEP_BITS) as u64;

static ROWS: Rows<Entry> = rows(WALL, OPEN);

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "see `COST_LIMIT`")]
pub fn reached(cost: u64, step: u8) -> Entry {
    REACHED | ((cost as u32) << STEP_BITS) | Entry::from(step)
}

/// The cost and the step of an entry, if its cell has been reached.
#[inline]
pub fn unpack(entry: Entry) -> Option<(u64, u8)> {
    let cost = u64::from((entry - (entry & REACHED)) >> STEP_BITS);
    (entry >= REACHED).then_some((cost, entry.to_le_bytes()[0] & SOURCE))
}

/// A bucket is expanded in batches of at most so many moves, whose list stays in the fastest cache.
const BATCH: usize = 1024;

/// A cell that a batch has come to.
#[derive(Clone, Copy, Default)]
struct Arrival {
    place: u32,
    /// At first the number of the step that ends there, and once that is made, the cell's price.
    detail: u8,
}

/// The lists of a search.
#[derive(Default)]
pub struct Buckets {
    pub stacks: Vec<Vec<u32>>,
    arrivals: Vec<Arrival>,
}

/// One search in some [`Buckets`]. A bucket's cost includes that of landing on its cells.
pub struct Sweep<'a, P, const CAPTURES: bool> {
    graph: GridGraph<'a, P, CAPTURES>,
    terrain: &'a Terrain<P>,
    window: Window,
    offsets: Offsets,
    array: &'a mut Array<Entry>,
    waiting: Ring<'a, u32>,
    arrivals: &'a mut [Arrival; BATCH],
    /// A move reaches a cell whose entry is below this.
    limit: Entry,
    pub expanded: u64,
}

impl<'a, P: Cell, const CAPTURES: bool> Sweep<'a, P, CAPTURES> {
    #[inline]
    pub fn new(
        graph: GridGraph<'a, P, CAPTURES>,
        terrain: &'a Terrain<P>,
        window: Window,
        array: &'a mut Array<Entry>,
        Buckets { stacks, arrivals }: &'a mut Buckets,
    ) -> Result<Self, Error> {
        array.reset::<P>(&window)?;
        memory::lengthen(arrivals, BATCH, Arrival::default())?;
        Ok(Sweep {
            graph,
            terrain,
            window,
            offsets: window.offsets(graph.steps()),
            array,
            waiting: Ring::new(stacks, 0)?.narrowed(terrain.most().into()),
            arrivals: arrivals.first_chunk_mut().ok_or(Error::OutOfMemory)?,
            limit: WALL,
            expanded: 0,
        })
    }

    /// Lets the search reach walls too. It never goes on from one.
    pub fn reach_walls(&mut self) {
        self.limit = REACHED;
    }

    /// Loads the block around `place`, if need be. False if it is outside the window.
    #[inline]
    fn load(&mut self, place: u32) -> Result<bool, Error> {
        let add_prices = |first: P, entries: &mut [Entry]| {
            for (entry, price) in entries.iter_mut().zip(self.terrain.eight_from(first)) {
                *entry |= Entry::from(price);
            }
        };
        Ok(self.array.entries[place as usize] != 0
            || self.array.load_with(&self.window, &self.graph.board, place, &ROWS, add_prices)?)
    }

    #[inline]
    pub fn add_source(&mut self, cell: P, cost: u8) -> Result<(), Error> {
        let place = self.window.place(cell);
        self.load(place)?;
        self.array.entries[place as usize] = reached(0, SOURCE);
        self.waiting.push(cost.into(), place)
    }

    /// The cost of the cheapest bucket.
    #[inline]
    pub fn cost(&mut self) -> Option<u64> {
        self.waiting.least()
    }

    /// Expands the bucket of `cost`, which is the cheapest. `visit` sees the place of each new open
    /// cell. False if the search leaves the window.
    ///
    /// Whether a move ends on a new cell, or on a wall, cannot be predicted. So a batch takes three
    /// passes, none of which branches on that: they find the moves, make them, and queue their ends.
    #[inline]
    pub fn advance(&mut self, cost: u64, mut visit: impl FnMut(u32)) -> Result<bool, Error> {
        let mut bucket = mem::take(self.waiting.stack(cost));
        self.expanded += bucket.len() as u64;
        for places in bucket.chunks(BATCH / self.offsets.padded_len()) {
            let mut count = self.find_moves(places);
            if self.graph.moves.has_legs {
                count = self.keep_free_moves(count);
            }
            let Some(count) = self.make_moves(count, cost)? else { return Ok(false) };
            for &Arrival { place, detail: price } in &self.arrivals[..count] {
                visit(place);
                self.waiting.push(cost + u64::from(price), place)?;
            }
        }
        // The bucket is put back to reuse its memory, unless cells that cost 0 have started a new one.
        if self.waiting.stack(cost).is_empty() {
            bucket.clear();
            *self.waiting.stack(cost) = bucket;
        }
        Ok(true)
    }

    /// Lists the moves from `places` whose ends have not been reached, and returns their number.
    /// Every move is written down, but stays only if the count goes up. So the spare steps need room
    /// in the batch too, and they never stay, since they end on a place that has been reached.
    #[inline(never)]
    fn find_moves(&mut self, places: &[u32]) -> usize {
        let (entries, arrivals, limit) = (&self.array.entries[..], &mut *self.arrivals, self.limit);
        self.offsets.unrolled(
            #[inline(always)]
            |offsets| {
                debug_assert!(places.len() * offsets.len() <= BATCH, "the list has no room");
                let mut count = 0;
                for start in places {
                    debug_assert!(entries[*start as usize] >= limit, "a spare step would stay");
                    // One check of the room for all moves of a cell spares each its own.
                    let (room, mut kept) = (&mut arrivals[count..][..offsets.len()], 0);
                    for (offset, step) in offsets.iter().zip(0..) {
                        let place = start.wrapping_add(*offset);
                        room[kept] = Arrival { place, detail: step };
                        kept += usize::from(entries[place as usize] < limit);
                    }
                    count += kept;
                }
                count
            },
        )
    }

    /// Drops those of the first `count` moves that have a blocked leg.
    fn keep_free_moves(&mut self, count: usize) -> usize {
        let mut kept = 0;
        for i in 0..count {
            let arrival = self.arrivals[i];
            let step = &self.graph.steps()[usize::from(arrival.detail)];
            let start = shifted(self.window.cell(arrival.place), step.to.map(|length| -length));
            self.arrivals[kept] = arrival;
            kept += usize::from(self.graph.leap(start, step).is_some());
        }
        kept
    }

    /// Marks the ends of the first `count` moves as reached, and keeps each open one, once. Returns
    /// their number, or `None` if the search leaves the window.
    #[inline(never)]
    fn make_moves(&mut self, count: usize, cost: u64) -> Result<Option<usize>, Error> {
        debug_assert!(count <= BATCH);
        let (mut entries, limit, mut kept) = (&mut self.array.entries[..], self.limit, 0);
        for i in 0..count {
            let Arrival { place, detail: step } = self.arrivals[i % BATCH];
            let mut entry = entries[place as usize];
            if entry == 0 {
                if !self.load(place)? {
                    return Ok(None);
                }
                entries = &mut self.array.entries[..];
                entry = entries[place as usize];
            }
            entries[place as usize] = if entry < limit { reached(cost, step) } else { entry };
            self.arrivals[kept % BATCH] = Arrival { place, detail: entry.to_le_bytes()[0] };
            kept += usize::from(entry < WALL);
        }
        Ok(Some(kept))
    }

    /// The cells from one that has been reached back to a source.
    fn trail(&self, place: u32) -> impl Iterator<Item = P> {
        let step_to =
            |place| unpack(self.array.entries[place as usize]).map_or(SOURCE, |it| it.1).into();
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
        let meet = |place| {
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
