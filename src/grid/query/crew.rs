//! Sharing work among threads.

use alloc::vec::Vec;
use core::{hint::black_box, iter, mem::take, num::NonZeroUsize};
use std::{sync::OnceLock, thread};

use crate::grid::{error::Error, memory, search::query::Buffers};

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

/// How many threads to use for a search of about `cells` cells, on a grid of `words` words. More
/// than there are cores would only take memory.
pub fn size(wanted: NonZeroUsize, cells: u64, words: usize) -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    let worthwhile = wanted.get().min((cells / CELLS_PER_THREAD).try_into().unwrap_or(usize::MAX));
    if worthwhile <= 1 {
        return 1;
    }
    let cores = *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    // Memory that is reserved and never touched costs next to nothing, and shows whether it is there.
    let each = SETS_PER_THREAD * words + WORDS_PER_THREAD;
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
