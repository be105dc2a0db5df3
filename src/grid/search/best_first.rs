//! Best-first search, for every query in which moves have a price: Dijkstra's algorithm, and with a
//! goal to aim at, A*. It keeps one bit a cell, and no cost.
//!
//! **Any prices.** A cell may wait in the queue several times, and only the first to leave counts.
//!
//! **Prices paid on landing.** All moves to a cell cost the same, so the first to reach it is the
//! best, and the cell is queued only once. With an aim, cells leave the queue by their estimate and
//! not by their cost. The first move is then still the best if moves that do not lower the bound
//! are put off: their cell is queued again, under the estimate that those moves lead to.

use alloc::vec::Vec;
use core::iter;

use super::{
    query::{Buffers, Query},
    queue::Entry,
};
use crate::grid::{
    error::Error,
    map::{bits::positions, cell::shifted},
    memory,
    tiles::{exits, store::Tiles},
};

pub trait Prices<P> {
    /// Whether a price depends only on where the move ends. Such prices forbid no move.
    const ON_LANDING: bool;

    /// Whether prices add up along a path. If not, a cell is ranked by its own price alone.
    const ADD_UP: bool = true;

    /// `None` forbids the move.
    fn price(&mut self, from: P, to: P) -> Option<u64>;
}

/// The cells that a search starts on, each with the cost that it starts at.
pub trait Sources<P>: IntoIterator<Item = (P, u64), IntoIter: Clone> {}
impl<P, I: IntoIterator<Item = (P, u64), IntoIter: Clone>> Sources<P> for I {}

/// Steers a search whose prices are paid on landing.
#[derive(Clone, Copy)]
pub struct Aim<P> {
    pub goal: P,
    /// No move costs less, and this is not 0.
    pub least: u64,
}

#[derive(PartialEq, Eq)]
pub enum Outcome {
    /// `visit` stopped the search at a cell of this cost.
    Stopped(u64),
    /// Every cell within reach has been visited.
    Exhausted,
    /// The same, but some moves were left out since they pass the budget.
    OverBudget,
}

/// The top bits of an entry's `parent`. They are 0 at a cell's first turn. At a later one they say
/// by how many least prices it has been put off, and the other bits are its own place in the trail.
const DELAY_SHIFT: u32 = 30;

/// Shows `visit` each cell that costs at most `budget`, with its cost and its lower bound, for as
/// long as that returns true.
#[inline]
pub fn search<T: Tiles, C: Prices<T::Cell>>(
    query: &mut Query<'_, T>,
    sources: impl Sources<T::Cell>,
    prices: &mut C,
    aim: Option<Aim<T::Cell>>,
    budget: u64,
    mut visit: impl FnMut(T::Cell, u64, u32) -> Result<bool, Error>,
) -> Result<Outcome, Error> {
    debug_assert!(aim.is_none_or(|aim| C::ON_LANDING && aim.least > 0 && budget == u64::MAX));
    let Query { graph, tiles, buffers, observer } = query;
    let (graph, Buffers { forward, queue, trail, expanded, .. }) = (*graph, &mut **buffers);
    let (closed, least) = (&mut forward.seen, aim.map_or(0, |aim| aim.least));
    let bound = |cell| aim.map_or(0, |aim| graph.lower_bound(cell, aim.goal));
    let estimate = |(cell, spent): (T::Cell, u64)| spent + least * u64::from(bound(cell));
    closed.reset(tiles.size())?;
    trail.clear();
    let sources = sources.into_iter();
    queue.reset(sources.clone().map(estimate).min().unwrap_or(0))?;
    for source in sources {
        if !C::ON_LANDING || closed.insert(tiles.word(source.0)) != 0 {
            queue.push(Entry {
                key: estimate(source),
                cell: tiles.pack(source.0),
                parent: NO_PARENT,
            })?;
        }
    }

    let mut outcome = Outcome::Exhausted;
    while let Some(Entry { key, cell: packed, mut parent }) = queue.pop()? {
        let (cell, delay) =
            (tiles.unpack(packed), if aim.is_some() { parent >> DELAY_SHIFT } else { 0 });
        if !C::ON_LANDING && closed.insert(tiles.word(cell)) == 0 {
            continue;
        }
        let left = bound(cell);
        if delay == 0 {
            memory::push(trail, (packed, parent))?;
            parent = last_place(trail);
            let spent = key - least * u64::from(left);
            if !visit(cell, spent, left)? {
                return Ok(Outcome::Stopped(spent));
            }
            *expanded += 1;
            if let Some(observer) = observer {
                observer.expansion(cell, unit_moves(spent), left);
            }
        }
        parent &= NO_PARENT;

        if T::GROWS {
            tiles.admit_ends(graph, &[tiles.word(cell)])?;
            closed.grow(tiles.size())?;
        }
        let (mut due, mut turn) = (tiles.exits(graph, cell, closed.words()), 0);
        if let Some(Aim { goal, .. }) = aim.filter(|_| delay < 2) {
            let all = due;
            due = (left + delay)
                .checked_sub(1)
                .map_or(0, |most| exits::nearer(graph, all, (cell, goal), most));
            if due != all {
                let more = if graph.moves.bound.changes_at_every_move() { 2 } else { 1 };
                let parent = parent | ((delay + more) << DELAY_SHIFT);
                queue.push(Entry { key: key + least * u64::from(more), cell: packed, parent })?;
            }
            // The newest entry leaves the queue first, so the favourite is turned to the top bit.
            turn = exits::favourite(graph, (cell, goal)) + 1;
        }
        for position in positions(due.rotate_right(turn)) {
            let next = shifted(cell, exits::offset(graph, (position + turn) % 64));
            let Some(price) = prices.price(cell, next) else { continue };
            if C::ON_LANDING {
                closed.insert(tiles.word(next));
            }
            // The bound falls by 1 with every move that is due, once the delay is allowed for.
            let before = if C::ADD_UP { key } else { 0 };
            match before.checked_add(price - least).filter(|&key| key <= budget) {
                Some(key) => {
                    if !C::ADD_UP {
                        queue.make_room_for(key)?;
                    }
                    queue.push(Entry { key, cell: tiles.pack(next), parent })?;
                }
                None => outcome = Outcome::OverBudget,
            }
        }
    }
    Ok(outcome)
}

/// The parent of a source.
pub const NO_PARENT: u32 = (1 << DELAY_SHIFT) - 1;

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a search visits at most 2^28 cells")]
fn last_place(trail: &[(u32, u32)]) -> u32 {
    trail.len() as u32 - 1
}

/// The way to the cell at which the search was stopped.
pub fn retrace<T: Tiles>(query: &Query<'_, T>, path: &mut Vec<T::Cell>) -> Result<(), Error> {
    let trail = &query.buffers.trail;
    let entries = iter::successors(trail.last(), |&&(_, parent)| trail.get(parent as usize));
    memory::extend(path, entries.map(|&(cell, _)| query.tiles.unpack(cell)))?;
    path.reverse();
    Ok(())
}

/// The number of moves that `cost` pays for when each costs 1.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a shortest path has fewer than 2^28 moves")]
pub fn unit_moves(cost: u64) -> u32 {
    cost as u32
}
