//! Sharing many queries among threads.

use alloc::vec::Vec;
use core::{hint::black_box, iter, mem::take, num::NonZeroUsize};
use std::{
    sync::{Mutex, OnceLock},
    thread,
};

use crate::grid::{
    error::Error,
    graph::{moves::Moves, rules::Graph},
    map::{cell::Cell, grid::Grid},
    memory,
    search::{
        context::{Buffers, GridQuery},
        strategy::{self, Strategy},
    },
    stats::{self, Stats, Tally},
};

/// Starting a thread takes about as long as searching this many cells.
const CELLS_PER_THREAD: u64 = 1 << 16;

/// The buffers of the calling thread, and those of its helpers.
pub struct Workers<'a> {
    pub own: &'a mut Buffers,
    pub helpers: &'a mut Vec<Buffers>,
}

/// A search keeps about this many sets of a grid's words.
const SETS_PER_THREAD: usize = 4;

/// Room for a thread's stack, and for the heap that an allocator may set aside for it.
const WORDS_PER_THREAD: usize = 1 << 23;

/// How many threads to use for a search of about `cells` cells, on a grid of `size` words. More
/// than there are cores would only take memory.
pub fn count(wanted: NonZeroUsize, cells: u64, size: usize) -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    let worthwhile = wanted.get().min((cells / CELLS_PER_THREAD).try_into().unwrap_or(usize::MAX));
    if worthwhile <= 1 {
        return 1;
    }
    let cores = *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    // Memory that is reserved and never touched costs next to nothing, and shows whether it is there.
    let each = SETS_PER_THREAD * size + WORDS_PER_THREAD;
    let fits = |&threads: &usize| {
        black_box(&mut Vec::<u64>::new()).try_reserve_exact(threads.saturating_mul(each)).is_ok()
    };
    (2..=worthwhile.min(cores)).rfind(fits).unwrap_or(1)
}

impl Workers<'_> {
    /// Makes sure that there are buffers for so many helpers.
    pub fn reserve(&mut self, helpers: usize) -> Result<(), Error> {
        let missing = helpers.saturating_sub(self.helpers.len());
        memory::extend(self.helpers, iter::repeat_with(Buffers::default).take(missing))
    }

    /// This thread's buffers, and then the helpers'.
    pub fn buffers(&mut self) -> impl Iterator<Item = &mut Buffers> {
        iter::once(&mut *self.own).chain(&mut *self.helpers)
    }

    /// Runs `lead` on this thread, and each of `jobs` on a helper's. `lead` is told whether the
    /// system has granted them all.
    pub fn run(
        &mut self,
        jobs: impl Iterator<Item = impl FnOnce(&mut Buffers) + Send>,
        lead: impl FnOnce(&mut Buffers, bool),
    ) {
        thread::scope(|scope| {
            let all_started = jobs.zip(self.helpers.iter_mut()).all(|(job, buffers)| {
                thread::Builder::new().spawn_scoped(scope, move || job(buffers)).is_ok()
            });
            lead(self.own, all_started);
        });
        self.collect_counts();
    }

    /// Moves the helpers' counts of expanded cells to this thread's.
    pub fn collect_counts(&mut self) {
        self.own.expanded +=
            self.helpers.iter_mut().map(|helper| take(&mut helper.expanded)).sum::<u64>();
    }

    /// Frees all buffers, for a second try with one thread when memory is short.
    pub fn free_all(&mut self) {
        self.helpers.clear();
        *self.own = Buffers { expanded: self.own.expanded, ..Buffers::default() };
    }
}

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
        count(threads, (pairs.len() as u64).saturating_mul(cells_per_pair), grid.open.len())
            .min(pairs.len().max(1));
    let answer = |buffers: &mut Buffers, (from, to): (Q, Q)| {
        let ends = (from.into(), to.into());
        strategy::distance(strategy, &mut GridQuery::on(grid, moves, buffers)?, ends)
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
    let threads = count(threads, u64::from(open).pow(2), grid.open.len());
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
    stats::stats(&mut GridQuery::on(grid, moves, workers.own)?, progress)
}
