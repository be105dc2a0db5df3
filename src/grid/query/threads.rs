//! Many queries, across threads.

use alloc::vec::Vec;
use core::num::NonZeroUsize;
use std::{sync::Mutex, thread};

use crate::grid::{
    error::Error,
    graph::{moves::Moves, rules::Graph},
    map::{cell::Cell, grid::Grid},
    memory,
    search::{
        query::{Buffers, GridQuery},
        strategy::{self, Strategy},
    },
};

/// Starting a thread takes about as long as searching this many cells.
const CELLS_PER_THREAD: u64 = 1 << 16;

/// Queries differ a hundredfold in cost, so each thread takes many small shares as it comes free.
const SHARES_PER_THREAD: usize = 64;

pub fn distances<P: Cell, Q: Into<P> + Copy + Sync>(
    grid: &Grid<P>,
    moves: &Moves,
    strategy: Strategy,
    pairs: &[(Q, Q)],
    threads: NonZeroUsize,
    (own, helpers): (&mut Buffers, &mut Vec<Buffers>),
) -> Result<Vec<Result<Option<u32>, Error>>, Error> {
    own.expanded = 0;
    let mut results = memory::filled(pairs.len(), Ok(None))?;
    let origin = P::from_coordinates([0; 3]);
    let has_formula = strategy == Strategy::Auto
        && Graph::new(grid, moves).is_ok_and(|graph| graph.closed_form(origin, origin).is_some());
    let cells_per_pair = if has_formula { 1 } else { grid.shape.len().into() };
    let worthwhile = (pairs.len() as u64).saturating_mul(cells_per_pair) / CELLS_PER_THREAD;
    let threads =
        threads.get().min(pairs.len()).min(worthwhile.try_into().unwrap_or(usize::MAX)).max(1);
    while helpers.len() < threads - 1 {
        memory::push(helpers, Buffers::default())?;
    }

    let share = (pairs.len() / threads / SHARES_PER_THREAD).max(1);
    let shares = Mutex::new(pairs.chunks(share).zip(results.chunks_mut(share)));
    let work = |buffers: &mut Buffers| {
        let mut query = GridQuery::begin(grid, moves, buffers);
        while let Some((pairs, results)) = shares.lock().ok().and_then(|mut shares| shares.next()) {
            for (&(from, to), result) in pairs.iter().zip(results) {
                *result = match &mut query {
                    Ok(query) => strategy::distance(query, strategy, (from.into(), to.into())),
                    Err(error) => Err(*error),
                };
            }
        }
    };
    thread::scope(|scope| {
        for helper in &mut helpers[..threads - 1] {
            // If the system refuses a thread, the others do its share.
            drop(thread::Builder::new().spawn_scoped(scope, || work(helper)));
        }
        work(own);
    });
    own.expanded +=
        helpers.iter_mut().map(|helper| core::mem::take(&mut helper.expanded)).sum::<u64>();
    Ok(results)
}
