//! A* on an array, for moves that cost what the cell they land on does.

use alloc::vec::Vec;

use super::{
    context::{Buffers, Ends, PathOut, Query},
    event::Event,
    queue::Ring,
    walled_in::Watch,
    window::{Rows, Window, rows},
};
use crate::grid::{
    error::Error,
    graph::board::Board,
    map::{cell::shifted, shape::positions},
    memory,
    tiles::store::Tiles,
};

/// The array takes 4 bytes a cell. Beyond this many cells, searches that keep a bit a cell take over.
const MOST_CELLS: usize = 5 << 20;

/// The low bits of an entry are the number of the step that reached its cell. The others are
/// `FULL` less the cost before that step, so that more is better.
const STEP_BITS: u32 = 6;
const FULL: u32 = (1 << (32 - STEP_BITS)) - 2;

/// An open cell that has not been reached.
const NEW: u32 = 1;

/// An entry with all its high bits set is of a wall, or of a cell that has been expanded.
const CLOSED: u32 = u32::MAX << STEP_BITS;

static ROWS: Rows<u32> = rows(CLOSED, NEW);

pub enum Outcome {
    /// The cost, or `None` if there is no way.
    Settled(Option<u32>),
    /// The board is no grid, or the search or its cost is too large for the array.
    Declined,
}

/// `price` is the cost of landing on a cell, from `least` to 255, and `least` is not 0.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    (price, least): (impl Fn(T::Cell) -> u32, u32),
    mut path: PathOut<'_, T>,
) -> Result<Outcome, Error> {
    let Some(shape) = query.graph.board.as_grid().map(|grid| grid.shape) else {
        return Ok(Outcome::Declined);
    };
    let mut window = Window::between(shape, query.graph.moves.bound.longest, ends);
    while window.len() <= MOST_CELLS {
        match in_window(query, &window, ends, (&price, least), path.as_deref_mut())? {
            Some(outcome) => return Ok(outcome),
            None => window = window.wider(ends),
        }
    }
    Ok(Outcome::Declined)
}

/// `None` if the search leaves the window.
#[inline]
fn in_window<T: Tiles>(
    query: &mut Query<'_, T>,
    window: &Window,
    (from, goal): Ends<T>,
    (price, least): (impl Fn(T::Cell) -> u32, u32),
    path: Option<&mut Vec<T::Cell>>,
) -> Result<Option<Outcome>, Error> {
    let Query { graph, tiles, buffers, observer } = query;
    let (graph, Buffers { best, stacks, backward, arrivals, expanded, .. }) =
        (*graph, &mut **buffers);
    let (steps, offsets) = (graph.steps(), window.offsets(graph.steps()));
    let estimate = |cell, spent: u32| u64::from(spent + least * graph.lower_bound(cell, goal));
    let mut watch = Watch::new(graph, (from, goal));
    best.reset::<T::Cell>(window)?;
    best.load(window, tiles, window.place(from), &ROWS)?;
    best.entries[window.place(from) as usize] = !CLOSED;
    let mut stacks = Ring::new(stacks, estimate(from, 0))?;
    stacks.push(estimate(from, 0), (window.place(from), 0))?;

    while let Some((_, (place, spent))) = stacks.pop() {
        let (cell, entry) = (window.cell::<T::Cell>(place), &mut best.entries[place as usize]);
        if *entry >= CLOSED {
            continue;
        }
        *entry |= CLOSED;
        if cell == goal {
            if let Some(path) = path {
                let step_to = |place| (best.entries[place as usize] & !CLOSED) as usize;
                path.try_reserve((spent / least) as usize + 1)?;
                memory::extend(path, window.trail(steps, goal, step_to))?;
                path.reverse();
            }
            return Ok(Some(Outcome::Settled(Some(spent))));
        } else if spent >= FULL {
            return Ok(Some(Outcome::Declined));
        } else if watch.finds_no_way(tiles, backward, arrivals)? {
            break;
        }
        *expanded += 1;
        if let Some(observer) = observer {
            observer(Event::Expansion { cell, moves: spent, bound: graph.lower_bound(cell, goal) });
        }
        let offered = (FULL - spent) << STEP_BITS;
        for i in positions(offsets.select(place, |end| best.entries[end] < offered).into()) {
            let (step, end) = (&steps[i as usize], offsets.end(place, i));
            if best.entries[end as usize] == 0 && !best.load(window, tiles, end, &ROWS)? {
                return Ok(None);
            }
            if best.entries[end as usize] < offered
                && step.is_free(cell, |leg| graph.board.may_pass(leg))
            {
                let next = shifted(cell, step.to);
                let spent = spent + price(next);
                best.entries[end as usize] = offered | i;
                stacks.push(estimate(next, spent), (end, spent))?;
            }
        }
    }
    Ok(Some(Outcome::Settled(None)))
}
