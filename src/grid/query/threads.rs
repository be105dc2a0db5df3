//! Many queries, across threads.

use alloc::vec::Vec;
use core::num::NonZeroUsize;
use std::{sync::Mutex, thread};

use crate::grid::{Cell, Error, Grid, Searcher, memory};

impl Searcher {
    /// The result of [`distance`](Searcher::distance) for each pair, in order, from up to `threads`
    /// threads, this one included. Needs `std`.
    ///
    /// Each thread has its own buffers, which are kept for the next call.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let pairs = [((0, 0), (7, 7)), ((0, 0), (1, 0))];
    /// let threads = std::thread::available_parallelism()?;
    /// let moves = Searcher::new(&Leaper::CAMEL).distances(&Grid::new(8, 8)?, &pairs, threads)?;
    /// assert_eq!(moves, [Ok(Some(5)), Ok(None)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no memory for the results. A query that fails spoils only its own result.
    pub fn distances<P: Cell, Q: Into<P> + Copy + Sync>(
        &mut self,
        grid: &Grid<P>,
        pairs: &[(Q, Q)],
        threads: NonZeroUsize,
    ) -> Result<Vec<Result<Option<u32>, Error>>, Error> {
        let mut results = memory::filled(pairs.len(), Ok(None))?;
        let threads = threads.get().min(pairs.len()).max(1);
        let mut helpers = core::mem::take(&mut self.helpers);
        while helpers.len() < threads - 1 {
            memory::push(&mut helpers, Searcher::new(&self.moves.piece))?;
        }

        // Queries differ a hundredfold in cost, so threads take small shares as they come free.
        let share = (pairs.len() / threads / 64).max(1);
        let shares = Mutex::new(pairs.chunks(share).zip(results.chunks_mut(share)));
        let strategy = self.strategy;
        let work = |searcher: &mut Searcher| {
            searcher.strategy = strategy;
            let mut expanded = 0;
            while let Some((pairs, results)) =
                shares.lock().ok().and_then(|mut shares| shares.next())
            {
                for (&(from, to), result) in pairs.iter().zip(results) {
                    searcher.work.expanded = 0;
                    *result = searcher.distance(grid, from, to);
                    expanded += searcher.expanded();
                }
            }
            searcher.work.expanded = expanded;
        };
        thread::scope(|scope| {
            for helper in &mut helpers[..threads - 1] {
                helper.work.expanded = 0;
                // If the system refuses a thread, the others do its share.
                drop(thread::Builder::new().spawn_scoped(scope, || work(helper)));
            }
            work(self);
        });
        self.work.expanded += helpers[..threads - 1].iter().map(Searcher::expanded).sum::<u64>();
        self.helpers = helpers;
        Ok(results)
    }
}
