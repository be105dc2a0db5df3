//! The front of the searches: queries between two cells, and layers around one.

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

use super::{
    Cell, Error, Event, Grid, Layer, graph::Moves, memory, search::Work, search::trace::Observer,
};
use crate::board::Leaper;

/// How a [`Searcher`] finds a distance or a path. All strategies give the same distances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The closed form on an empty board. Otherwise A* while it gains on the goal, and once it
    /// does not, a bidirectional search: first in a band between the ends, then everywhere.
    #[default]
    Auto,
    /// Layer by layer from the start.
    BreadthFirst,
    /// Layer by layer from both ends. Best in mazes and among many walls.
    Bidirectional,
    /// Best first, with a lower bound. Best in open country.
    AStar,
    /// Depth first with a rising limit. It needs memory only for the path, but detours and
    /// unreachable goals take exponential time.
    IterativeDeepening {
        /// The most cells to expand in one query, after which it is [`Error::BudgetSpent`].
        budget: u64,
    },
}

/// Searches any [`Grid`] for one piece. Keep it and use it again.
///
/// Its first search of a grid sets up a few bits for each cell. From then on a query costs only
/// what it explores, and a repeated [`distance`](Searcher::distance) allocates nothing.
///
/// ```
/// use knight_distance::{board::Leaper, grid::{Grid, Searcher, Strategy}};
///
/// let grid: Grid = ".#.\n...\n...".parse()?;
/// let mut horse = Searcher::new(&Leaper::XIANGQI_HORSE).with_strategy(Strategy::AStar);
/// assert_eq!(horse.distance(&grid, (2, 1), (0, 0))?, Some(1));
/// assert_eq!(horse.expanded(), 1);
/// assert_eq!(horse.distance(&grid, (0, 0), (2, 1))?, None); // a wall is on that leg
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Every query fails if a point is off the board, memory runs out, or the grid is 3D and the
/// piece is not the knight. The searcher can be used again after any error.
pub struct Searcher {
    pub(super) moves: Moves,
    pub(super) strategy: Strategy,
    pub(super) work: Work,
    /// The searchers of other threads, kept for their buffers.
    #[cfg(feature = "std")]
    pub(super) helpers: Vec<Searcher>,
}

impl Searcher {
    /// A searcher for `piece`, with [`Strategy::Auto`]. It allocates nothing yet.
    #[must_use]
    pub fn new(piece: &Leaper) -> Searcher {
        Searcher {
            moves: Moves::new(piece),
            strategy: Strategy::Auto,
            work: Work::default(),
            #[cfg(feature = "std")]
            helpers: Vec::new(),
        }
    }

    /// This searcher with another strategy for distances and single paths.
    #[must_use]
    pub fn with_strategy(self, strategy: Strategy) -> Searcher {
        Searcher { strategy, ..self }
    }

    /// How many cells the last query expanded.
    #[must_use]
    pub fn expanded(&self) -> u64 {
        self.work.expanded
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors), and if iterative deepening spends its budget.
    pub fn distance<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Option<u32>, Error> {
        let (graph, ends) = (P::graph(grid, &self.moves)?, grid.ends(from, to)?);
        self.work.find(graph, self.strategy, ends, None, None)
    }

    /// One shortest path, both ends included, or `None` if there is no way.
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
    ///
    /// let path = Searcher::new(&Leaper::CAMEL).path(&Grid::new(9, 9)?, (0, 0), (6, 2))?;
    /// assert_eq!(path.unwrap(), [(0, 0), (3, 1), (6, 2)].map(Point::from));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`distance`](Searcher::distance).
    pub fn path<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Option<Vec<P>>, Error> {
        self.watched_path(grid, grid.ends(from, to)?, None)
    }

    /// [`path`](Searcher::path), showing each layer or expansion to `observer`.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Event, Grid, Searcher, Strategy}};
    ///
    /// let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(Strategy::BreadthFirst);
    /// let mut sizes = Vec::new();
    /// searcher.trace(&Grid::new(8, 8)?, (0, 0), (7, 7), |event| {
    ///     if let Event::Layer(layer) = event {
    ///         sizes.push(layer.cell_count());
    ///     }
    /// })?;
    /// assert_eq!(sizes, [1, 2, 9, 20, 21, 10, 1]);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`distance`](Searcher::distance).
    pub fn trace<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
        mut observer: impl FnMut(Event<'_, P>),
    ) -> Result<Option<Vec<P>>, Error> {
        self.watched_path(grid, grid.ends(from, to)?, Some(&mut observer))
    }

    fn watched_path<'a, P: Cell>(
        &'a mut self,
        grid: &Grid<P>,
        ends: (P, P),
        observer: Observer<'a, P>,
    ) -> Result<Option<Vec<P>>, Error> {
        let (graph, mut path) = (P::graph(grid, &self.moves)?, Vec::new());
        Ok(self.work.find(graph, self.strategy, ends, Some(&mut path), observer)?.map(|_| path))
    }

    /// The cheapest path and its cost, or `None` if there is no way. `cost` gives the price of
    /// the move from one cell to the next, which may be 0.
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
    ///
    /// let swamp = Point::new(2, 1);
    /// let (grid, mut searcher) = (Grid::new(8, 8)?, Searcher::new(&Leaper::KNIGHT));
    /// let found = searcher.cheapest_path(&grid, (0, 0), (4, 2), |_, to| if to == swamp { 9 } else { 1 })?;
    /// let (path, cost) = found.unwrap();
    /// assert_eq!((path.len(), cost), (5, 4));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors), and if even the cheapest path costs over `u64::MAX`.
    pub fn cheapest_path<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
        cost: impl FnMut(P, P) -> u64,
    ) -> Result<Option<(Vec<P>, u64)>, Error> {
        let (graph, ends) = (P::graph(grid, &self.moves)?, grid.ends(from, to)?);
        self.work.cheapest(graph, ends, cost)
    }

    /// The cells at most `moves` moves from `from`, each with its distance, nearest first.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let range = Searcher::new(&Leaper::KNIGHT).within(&Grid::new(99, 99)?, (50, 50), 2)?;
    /// assert_eq!(range.len(), 1 + 8 + 32);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn within<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        moves: u32,
    ) -> Result<Vec<(P, u32)>, Error> {
        let mut cells = Vec::new();
        self.work.flood(P::graph(grid, &self.moves)?, [from.into()], |layer| {
            memory::extend(&mut cells, layer.cells().map(|cell| (cell, layer.moves())))?;
            Ok(layer.moves() < moves)
        })?;
        Ok(cells)
    }

    /// Shows `visit` the cells at 0, 1, 2… moves from `from`, until it breaks or none is left.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let mut to_last_row = None;
    /// Searcher::new(&Leaper::KNIGHT).layers(&Grid::new(8, 8)?, (1, 0), |layer| {
    ///     to_last_row = layer.cells().any(|cell| cell.y == 7).then(|| layer.moves());
    ///     if to_last_row.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    /// })?;
    /// assert_eq!(to_last_row, Some(4));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn layers<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        mut visit: impl FnMut(Layer<'_, P>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.work.flood(P::graph(grid, &self.moves)?, [from.into()], |layer| {
            Ok(visit(layer).is_continue())
        })
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("piece", &self.moves.piece)
            .field("strategy", &self.strategy)
            .finish_non_exhaustive()
    }
}
