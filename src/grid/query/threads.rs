//! Many queries, across threads.

use alloc::vec::Vec;
use core::num::NonZeroUsize;
use std::sync::Mutex;

use super::{
    crew::{self, Workers},
    stats::{Stats, Tally},
};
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

/// Queries differ a hundredfold in cost, so each thread takes many small shares as it comes free.
const SHARES_PER_THREAD: usize = 64;

fn has_formula<P: Cell>(grid: &Grid<P>, moves: &Moves) -> bool {
    Graph::on(grid, moves).is_ok_and(|graph| graph.formula().is_some())
}

pub fn distances<P: Cell, Q: Into<P> + Copy + Sync>(
    grid: &Grid<P>,
    moves: &Moves,
    strategy: Strategy,
    pairs: &[(Q, Q)],
    threads: NonZeroUsize,
    mut workers: Workers<'_>,
) -> Result<Vec<Result<Option<u32>, Error>>, Error> {
    // A pair that no thread has had the memory for keeps this result.
    let mut results = memory::filled(pairs.len(), Err(Error::OutOfMemory))?;
    let cells_per_pair = if strategy == Strategy::Auto && has_formula(grid, moves) {
        1
    } else {
        grid.shape.len().into()
    };
    let threads =
        crew::size(threads, (pairs.len() as u64).saturating_mul(cells_per_pair), grid.open.len())
            .min(pairs.len().max(1));
    let answer = |buffers: &mut Buffers, (from, to): (Q, Q)| {
        strategy::distance(
            &mut GridQuery::on(grid, moves, buffers)?,
            strategy,
            (from.into(), to.into()),
        )
    };

    if threads > 1 {
        let share = (pairs.len() / threads / SHARES_PER_THREAD).max(1);
        let shares = Mutex::new(pairs.chunks(share).zip(results.chunks_mut(share)));
        let work = |buffers: &mut Buffers| {
            while let Some((pairs, results)) =
                shares.lock().ok().and_then(|mut shares| shares.next())
            {
                for (&pair, result) in pairs.iter().zip(results) {
                    *result = answer(buffers, pair);
                    if *result == Err(Error::OutOfMemory) {
                        // This thread leaves its memory to the others.
                        *buffers = Buffers::default();
                        return;
                    }
                }
            }
        };
        workers.reserve(threads - 1)?;
        // If the system refuses a thread, the others do its share.
        workers.run((1..threads).map(|_| &work), |own, _| work(own));
        if results.contains(&Err(Error::OutOfMemory)) {
            workers.free_all();
        }
    }
    for (&pair, result) in pairs.iter().zip(&mut results) {
        if *result == Err(Error::OutOfMemory) {
            *result = answer(workers.own, pair);
        }
    }
    Ok(results)
}

pub fn stats<P: Cell>(
    grid: &Grid<P>,
    moves: &Moves,
    threads: NonZeroUsize,
    mut progress: impl FnMut(u32, u32),
    mut workers: Workers<'_>,
) -> Result<Stats, Error> {
    let open = grid.open_count();
    let threads = crew::size(threads, u64::from(open).pow(2), grid.open.len());
    if threads > 1 && !has_formula(grid, moves) {
        let sources = Mutex::new((1..).zip(grid.open_cells()));
        let total = Mutex::new(Ok(Tally::default()));
        let work = |buffers: &mut Buffers, progress: &mut dyn FnMut(u32, u32)| {
            let next = core::iter::from_fn(|| sources.lock().ok()?.next());
            let own = GridQuery::on(grid, moves, buffers)
                .and_then(|mut query| Tally::of(&mut query, next, |done| progress(done, open)));
            if let Ok(mut total) = total.lock() {
                *total = own.and_then(|own| own.with(total.as_ref().map_err(|error| *error)?));
            }
        };
        let help = |buffers: &mut Buffers| work(buffers, &mut |_, _| {});
        workers.reserve(threads - 1)?;
        workers.run((1..threads).map(|_| &help), |own, _| work(own, &mut progress));
        match total.into_inner() {
            Ok(Ok(tally)) => return Ok(tally.finish(open)),
            _ => workers.free_all(),
        }
    }
    super::stats::stats(&mut GridQuery::on(grid, moves, workers.own)?, progress)
}
