//! The public front of the searches on a board with no edges.

use alloc::vec::Vec;
use core::{fmt, iter};

use super::{
    error::Error,
    fields::range,
    graph::{
        board::{Unbounded, Walls},
        moves::Moves,
        rules::Graph,
    },
    paths::all_shortest::{self, Walker},
    search::{
        context::{Buffers, Query},
        strategy::{self, Strategy},
        walled_in::is_cut_off,
    },
    tiles::{
        directory::Directory,
        hashed::{Hashed, Tile},
    },
};
use crate::board::{Leaper, Point};

/// Searches among [`Walls`] on the infinite plane, for worlds that are made in chunks or by a
/// formula. It needs no grid, and its memory follows what it explores. Keep it and use it again.
///
/// ```
/// use std::collections::BTreeSet;
/// use knight_distance::{board::{Leaper, Point}, grid::PlaneSearcher};
///
/// let mut searcher = PlaneSearcher::new(&Leaper::KNIGHT);
/// let walls = BTreeSet::from([Point::new(-2, -1)]);
/// assert_eq!(searcher.distance(&walls, (0, 0), (-4, -2))?, Some(4));
///
/// let moat = |p: Point| (50..52).contains(&p.x.abs().max(p.y.abs()));
/// assert_eq!(searcher.path(&moat, (100_000, 0), (0, 0))?, None);
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
///
/// The rules are those of a [`Searcher`](super::Searcher). With no walls at all,
/// [`Plane`](crate::board::Plane) needs no search. Far ends are quick to join for the pieces
/// that `Plane` takes, if the walls lie near the ends. Other pieces search the area between them.
///
/// # Errors
/// Every query ends. One that it cannot settle, as across an endless wall, is
/// [`Error::BudgetSpent`]. One that comes within a few moves of the edge of `i32` is
/// [`Error::OutOfRange`]. Memory may run out, and does at 2²⁸ cells.
pub struct PlaneSearcher {
    moves: Moves,
    budget: u64,
    buffers: Buffers,
    directory: Directory<Tile>,
}

type PlaneQuery<'a, W> = Query<'a, Hashed<'a, Unbounded<'a, W>>>;

impl PlaneSearcher {
    /// A budget that takes a few seconds to spend, and about 200 MiB besides the answer.
    pub const DEFAULT_BUDGET: u64 = 100_000_000;

    /// A searcher for `piece`, with the default budget. It allocates nothing yet.
    #[must_use]
    pub fn new(piece: &Leaper) -> PlaneSearcher {
        PlaneSearcher {
            moves: Moves::new(piece),
            budget: PlaneSearcher::DEFAULT_BUDGET,
            buffers: Buffers::default(),
            directory: Directory::default(),
        }
    }

    /// This searcher with another limit on the steps of one query. A step reads one cell's wall,
    /// or expands one cell.
    #[must_use]
    pub fn with_budget(self, budget: u64) -> PlaneSearcher {
        PlaneSearcher { budget, ..self }
    }

    /// How many cells the last query expanded.
    #[must_use]
    pub fn expanded(&self) -> u64 {
        self.buffers.expanded
    }

    fn begin<'a, W: Walls + ?Sized>(
        &'a mut self,
        walls: &'a W,
        ends: Option<(Point, Point)>,
    ) -> Result<PlaneQuery<'a, W>, Error> {
        let PlaneSearcher { moves, budget, buffers, directory } = self;
        let between = ends
            .filter(|_| moves.lattice.is_one_way())
            .map(|(from, to)| (&moves.lattice, from, to));
        let board = Unbounded { walls, between };
        buffers.expanded = 0;
        directory.reset()?;
        Ok(Query {
            graph: Graph::new(board, moves)?,
            tiles: Hashed { board, directory, budget: *budget },
            buffers,
            observer: None,
        })
    }

    /// `None` if it is already known that there is no way.
    fn begin_between<'a, W: Walls + ?Sized>(
        &'a mut self,
        walls: &'a W,
        ends: (Point, Point),
    ) -> Result<Option<PlaneQuery<'a, W>>, Error> {
        let mut query = self.begin(walls, Some(ends))?;
        Ok((!is_cut_off(&mut query, ends)?).then_some(query))
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [every query](PlaneSearcher#errors).
    pub fn distance(
        &mut self,
        walls: &(impl Walls + ?Sized),
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<Option<u32>, Error> {
        let ends = (from.into(), to.into());
        self.begin_between(walls, ends)?
            .map_or(Ok(None), |mut query| strategy::distance(Strategy::Auto, &mut query, ends))
    }

    /// One shortest path, both ends included, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [every query](PlaneSearcher#errors).
    pub fn path(
        &mut self,
        walls: &(impl Walls + ?Sized),
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<Option<Vec<Point>>, Error> {
        let ends = (from.into(), to.into());
        self.begin_between(walls, ends)?
            .map_or(Ok(None), |mut query| strategy::path(Strategy::Auto, &mut query, ends))
    }

    /// The number of shortest paths from `from` to `to`: 0 if there is no way.
    ///
    /// # Errors
    /// As for [every query](PlaneSearcher#errors), and if the number is over `u128::MAX`.
    pub fn path_count(
        &mut self,
        walls: &(impl Walls + ?Sized),
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<u128, Error> {
        let ends = (from.into(), to.into());
        self.begin_between(walls, ends)?
            .map_or(Ok(0), |mut query| all_shortest::count(&mut query, ends))
    }

    /// All shortest paths from `from` to `to`, lazily: none if there is no way.
    ///
    /// # Errors
    /// As for [every query](PlaneSearcher#errors).
    pub fn paths<'a>(
        &'a mut self,
        walls: &'a (impl Walls + ?Sized),
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<impl Iterator<Item = Vec<Point>>, Error> {
        let ends = (from.into(), to.into());
        let walking = self
            .begin_between(walls, ends)?
            .map(|mut query| Walker::new(&mut query, ends).map(|walker| (walker, query)));
        let mut walking = walking.transpose()?;
        Ok(iter::from_fn(move || {
            walking.as_mut().and_then(|(walker, query)| walker.next(&query.tiles, query.graph))
        }))
    }

    /// The cells at most `moves` moves from `from`, each with its distance, nearest first.
    ///
    /// # Errors
    /// As for [every query](PlaneSearcher#errors).
    pub fn within(
        &mut self,
        walls: &(impl Walls + ?Sized),
        from: impl Into<Point>,
        moves: u32,
    ) -> Result<Vec<(Point, u32)>, Error> {
        let (query, from) = (&mut self.begin(walls, None)?, from.into());
        // Counting first keeps a range that is over the budget from filling memory in vain.
        range::count(query, from, moves)?;
        (query.tiles.budget, query.buffers.expanded) = (u64::MAX, 0);
        range::within(query, from, moves)
    }

    /// The length of [`within`](PlaneSearcher::within), without the memory for that list.
    ///
    /// # Errors
    /// As for [every query](PlaneSearcher#errors).
    pub fn count_within(
        &mut self,
        walls: &(impl Walls + ?Sized),
        from: impl Into<Point>,
        moves: u32,
    ) -> Result<u64, Error> {
        range::count(&mut self.begin(walls, None)?, from.into(), moves)
    }
}

impl fmt::Debug for PlaneSearcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PlaneSearcher")
            .field("piece", &self.moves.piece)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
