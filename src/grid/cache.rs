//! Remembered paths on a map that changes.

use alloc::{collections::BTreeMap, vec::Vec};
use core::num::NonZeroUsize;

use super::{
    error::Error,
    graph::rules::Graph,
    map::{cell::Cell, grid::Grid},
    memory,
    searcher::Searcher,
};
use crate::board::Point;

/// The most recently used shortest paths on a map whose walls change. It never returns a stale one.
///
/// A new wall drops just the paths that it breaks. Clearing a wall drops the paths that a way
/// through that cell might beat, going by a lower bound, and the pairs that had no way.
///
/// ```
/// use core::num::NonZeroUsize;
/// use knight_distance::{board::Leaper, grid::{Grid, PathCache, Searcher}};
///
/// let capacity = NonZeroUsize::new(100).unwrap();
/// let mut cache = PathCache::new(Searcher::new(&Leaper::KNIGHT), Grid::new(50, 50)?, capacity);
/// assert_eq!(cache.path((0, 0), (4, 2))?.unwrap().len(), 3);
/// cache.set_blocked((40, 40), true)?;
/// assert!(cache.contains((0, 0), (4, 2)));
/// cache.set_blocked((2, 1), true)?;
/// assert_eq!(cache.path((0, 0), (4, 2))?.unwrap().len(), 5);
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Debug)]
pub struct PathCache<P = Point> {
    searcher: Searcher,
    grid: Grid<P>,
    capacity: NonZeroUsize,
    entries: BTreeMap<(P, P), Entry<P>>,
    /// The ends of each entry, by the time of its last use.
    by_use: BTreeMap<u64, (P, P)>,
    clock: u64,
}

#[derive(Debug)]
struct Entry<P> {
    path: Option<Vec<P>>,
    used: u64,
}

impl<P: Cell> PathCache<P> {
    /// An empty cache for at most `capacity` of the paths that `searcher` finds on `grid`.
    #[must_use]
    pub fn new(searcher: Searcher, grid: Grid<P>, capacity: NonZeroUsize) -> Self {
        PathCache {
            searcher,
            grid,
            capacity,
            entries: BTreeMap::new(),
            by_use: BTreeMap::new(),
            clock: 0,
        }
    }

    /// One shortest path on the map as it is now, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [`Searcher::path`].
    pub fn path(&mut self, from: impl Into<P>, to: impl Into<P>) -> Result<Option<&[P]>, Error> {
        let ends = (from.into(), to.into());
        let path = match self.entries.remove(&ends) {
            Some(entry) => {
                self.by_use.remove(&entry.used);
                entry.path
            }
            None => self.searcher.path(&self.grid, ends.0, ends.1)?,
        };
        if self.entries.len() == self.capacity.get() {
            if let Some((_, oldest)) = self.by_use.pop_first() {
                self.entries.remove(&oldest);
            }
        }
        self.clock += 1;
        self.by_use.insert(self.clock, ends);
        Ok(self.entries.entry(ends).or_insert(Entry { path, used: self.clock }).path.as_deref())
    }

    /// Sets or clears a wall, and drops the entries that this may affect.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors). Nothing has changed then.
    pub fn set_blocked(&mut self, point: impl Into<P>, blocked: bool) -> Result<(), Error> {
        let point = point.into();
        if self.grid.is_blocked(point)? == blocked {
            return Ok(());
        }
        // An edit can change only the moves that land on the cell, or whose leg it is.
        let graph = Graph::on(&self.grid, self.searcher.moves())?;
        let landing = graph.reversed().leaps(point).map(|from| (from, point));
        let mut moves = memory::collect(landing.chain(graph.moves_over(point)))?;
        self.grid.set_blocked(point, blocked)?;

        let (grid, graph) = (&self.grid, Graph::on(&self.grid, self.searcher.moves())?);
        moves.retain(|&(a, b)| blocked || graph.is_move(a, b));
        self.entries.retain(|&(from, to), entry| {
            let stale = if blocked {
                let mut steps = entry.path.iter().flat_map(|path| path.windows(2));
                steps.any(|step| moves.contains(&(step[0], step[1])))
            } else {
                let length = entry.path.as_ref().map_or(usize::MAX, |path| path.len() - 1);
                let shortens = |&(a, b): &(P, P)| {
                    let through = graph.lower_bound(from, a) + 1 + graph.lower_bound(b, to);
                    (a == from || grid.is_open(a)) && (through as usize) < length
                };
                grid.is_open(to) && moves.iter().any(shortens)
            };
            if stale {
                self.by_use.remove(&entry.used);
            }
            !stale
        });
        Ok(())
    }

    /// Whether [`path`](PathCache::path) would answer without a search. This counts as no use.
    pub fn contains(&self, from: impl Into<P>, to: impl Into<P>) -> bool {
        self.entries.contains_key(&(from.into(), to.into()))
    }

    /// The map as it is now.
    #[must_use]
    pub fn grid(&self) -> &Grid<P> {
        &self.grid
    }
}
