//! The public front of all searches. It documents them, and hands each to the module for its job.

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

#[cfg(feature = "std")]
use super::threads::{
    one_flood,
    queries::{self, Workers},
};
use super::{
    costs::{
        cheapest::{self, Costs},
        field::CostField,
    },
    error::Error,
    fields::{
        field::Field,
        live::{GoalField, LiveField},
        range,
        regions::Regions,
        repair::{MaintainedField, Role},
    },
    graph::{board::OnGrid, moves::Moves},
    map::{cell::Cell, grid::Grid},
    paths::{
        all_shortest::{self, Paths, Walker},
        closest,
    },
    routes::{
        plan::{Finish, NoRoute},
        route::{self, Route},
    },
    search::{
        breadth_first::flood,
        context::{Buffers, GridQuery, Query},
        event::{Event, Layer},
        greedy,
        strategy::{self, Strategy},
    },
    stats::{self, Stats},
    tour::{self, check::NotATour},
};
use crate::board::Leaper;
#[cfg(feature = "std")]
use core::num::NonZeroUsize;

/// Searches any [`Grid`] for one piece. Keep it and use it again.
///
/// Its first search of a grid sets up a few bits for each cell. From then on a query costs only
/// what it explores, and a repeated [`distance`](Searcher::distance) allocates nothing.
///
/// Some queries also keep an array, for the part of the grid that they get to:
///
/// | Query | Bytes a cell |
/// |---|---|
/// | A detour of a piece that steps only to the next cells, such as the king | 4, up to 20 MiB |
/// | A path on a [`Terrain`](super::Terrain) where most cells cost the least | the same |
/// | A path on another terrain | 8 |
/// | A range on a terrain | 1 |
/// | Any of those, or a [`CostField`], with a closure for its costs | 8 for each cell that is expanded, and a heap |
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
    moves: Moves,
    strategy: Strategy,
    buffers: Buffers,
    /// The buffers of other threads.
    #[cfg(feature = "std")]
    helpers: Vec<Buffers>,
}

impl Searcher {
    /// A searcher for `piece`, with [`Strategy::Auto`]. It allocates nothing yet.
    #[must_use]
    pub fn new(piece: &Leaper) -> Searcher {
        Searcher {
            moves: Moves::new(piece),
            strategy: Strategy::Auto,
            buffers: Buffers::default(),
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
        self.buffers.expanded
    }

    pub(super) fn moves(&self) -> &Moves {
        &self.moves
    }

    #[inline]
    fn begin<'a, P: Cell>(&'a mut self, grid: &'a Grid<P>) -> Result<GridQuery<'a, P>, Error> {
        self.buffers.expanded = 0;
        Query::on(grid, &self.moves, &mut self.buffers)
    }

    fn begin_capturing<'a, P: Cell>(
        &'a mut self,
        grid: &'a Grid<P>,
        (from, to): (P, P),
    ) -> Result<GridQuery<'a, P, true>, Error> {
        self.buffers.expanded = 0;
        Query::new(OnGrid::capturing(grid, from, to), &self.moves, &mut self.buffers)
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
        strategy::distance(self.strategy, &mut self.begin(grid)?, (from.into(), to.into()))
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
        strategy::path(self.strategy, &mut self.begin(grid)?, (from.into(), to.into()))
    }

    /// Some path, which may be longer than the shortest, or `None` if there is no way.
    ///
    /// The search is greedy: it always goes on from the cell that looks nearest to the goal. That is
    /// quick among many scattered walls. [`path`](Searcher::path) is quicker on an open board.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    #[doc(alias = "greedy")]
    pub fn any_path<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Option<Vec<P>>, Error> {
        greedy::path(&mut self.begin(grid)?, (from.into(), to.into()))
    }

    /// A shortest path to `to`, or if there is none, to the cell closest to it in a straight line
    /// that can be reached. Of equally close cells it takes one with the fewest moves.
    ///
    /// To approach an occupied cell, take [`path_capturing`](Searcher::path_capturing) without its last
    /// move. That ends where the piece can strike, and the closest cell often does not.
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
    ///
    /// let river = Grid::from_fn(20, 9, |p| (10..12).contains(&p.x))?;
    /// let path = Searcher::new(&Leaper::KNIGHT).path_to_closest(&river, (0, 0), (19, 4))?;
    /// assert_eq!(path.last(), Some(&Point::new(9, 4)));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`distance`](Searcher::distance).
    pub fn path_to_closest<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Vec<P>, Error> {
        closest::path_to_closest(self.strategy, &mut self.begin(grid)?, (from.into(), to.into()))
    }

    /// [`distance`](Searcher::distance) under the [capturing rule](crate::board::Mover#rules): the
    /// walls are the pieces on the board. This one leaves its cell empty, and may end on another.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let pieces = Grid::from_fn(9, 10, |p| [(1, 1), (0, 0)].contains(&(p.x, p.y)))?;
    /// let mut horse = Searcher::new(&Leaper::XIANGQI_HORSE);
    /// assert_eq!(horse.distance(&pieces, (1, 1), (0, 0))?, None);
    /// assert_eq!(horse.distance_capturing(&pieces, (1, 1), (0, 0))?, Some(4));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`distance`](Searcher::distance).
    pub fn distance_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Option<u32>, Error> {
        let ends = (from.into(), to.into());
        strategy::distance(self.strategy, &mut self.begin_capturing(grid, ends)?, ends)
    }

    /// [`path`](Searcher::path) under the rule of
    /// [`distance_capturing`](Searcher::distance_capturing).
    ///
    /// # Errors
    /// As for [`distance`](Searcher::distance).
    pub fn path_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Option<Vec<P>>, Error> {
        let ends = (from.into(), to.into());
        strategy::path(self.strategy, &mut self.begin_capturing(grid, ends)?, ends)
    }

    /// [`path`](Searcher::path), showing each [`Event`] of the search to `observer`.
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
        observer: impl FnMut(Event<'_, P>),
    ) -> Result<Option<Vec<P>>, Error> {
        strategy::traced_path(self.strategy, self.begin(grid)?, (from.into(), to.into()), observer)
    }

    /// The number of shortest paths from `from` to `to`: 0 if there is no way.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let mut searcher = Searcher::new(&Leaper::KNIGHT);
    /// assert_eq!(searcher.path_count(&Grid::new(20, 20)?, (0, 0), (19, 19))?, 179_696);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors), and if the number is over `u128::MAX`.
    pub fn path_count<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<u128, Error> {
        all_shortest::count(&mut self.begin(grid)?, (from.into(), to.into()))
    }

    /// All shortest paths from `from` to `to`, lazily: none if there is no way.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let grid = Grid::new(500, 500)?;
    /// let paths = Searcher::new(&Leaper::KNIGHT).paths(&grid, (0, 0), (499, 499))?;
    /// assert!(paths.take(3).all(|path| path.len() == 335));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn paths<'a, P: Cell>(
        &mut self,
        grid: &'a Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
    ) -> Result<Paths<'a, P>, Error> {
        let (moves, ends) = (self.moves, (from.into(), to.into()));
        let walker = Walker::new(&mut self.begin(grid)?, ends)?;
        Ok(Paths::new(grid, &moves, walker))
    }

    /// The cheapest path and its cost, or `None` if there is no way. `cost` gives the price of
    /// the move from one cell to the next, which may be 0. If the goal is a wall, such as a unit, use
    /// [`cheapest_path_capturing`](Searcher::cheapest_path_capturing).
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
        mut cost: impl FnMut(P, P) -> u64,
    ) -> Result<Option<(Vec<P>, u64)>, Error> {
        self.cheapest_path_by(grid, from, to, |a, b| Some(cost(a, b)))
    }

    /// [`cheapest_path`](Searcher::cheapest_path) on a [`Terrain`](super::Terrain), whose least
    /// cost steers the search, or by a closure that can forbid a move. See [`Costs`].
    ///
    /// # Errors
    /// As for [`cheapest_path`](Searcher::cheapest_path), and if the terrain has another size. The least
    /// of an [`AtLeast`](super::AtLeast) is your promise, as an A* estimate is: one that is too high
    /// gives a dearer path, and an error only if the search happens to try a cheaper move.
    pub fn cheapest_path_by<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
        costs: impl Costs<P>,
    ) -> Result<Option<(Vec<P>, u64)>, Error> {
        cheapest::cheapest_path(&mut self.begin(grid)?, (from.into(), to.into()), costs)
    }

    /// [`cheapest_path_by`](Searcher::cheapest_path_by) under the rule of
    /// [`distance_capturing`](Searcher::distance_capturing). The cost includes the last move's.
    ///
    /// A closure needs the types of its parameters written out, and returns an `Option`.
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
    ///
    /// let units: Grid = "#.#".parse()?;
    /// let price = |_: Point, to: Point| Some(if to.x == 1 { 5 } else { 1 });
    /// let found = Searcher::new(&Leaper::KING).cheapest_path_capturing(&units, (0, 0), (2, 0), price)?;
    /// assert_eq!(found.map(|(_, cost)| cost), Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`cheapest_path_by`](Searcher::cheapest_path_by).
    pub fn cheapest_path_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        to: impl Into<P>,
        costs: impl Costs<P>,
    ) -> Result<Option<(Vec<P>, u64)>, Error> {
        let ends = (from.into(), to.into());
        cheapest::cheapest_path(&mut self.begin_capturing(grid, ends)?, ends, costs)
    }

    /// The cells that cost at most `max_cost` to reach from `from`, each with its cost, cheapest
    /// first. The work is only that of those cells. See [`Costs`] for an example.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors), and if the terrain has another size. The least of an
    /// [`AtLeast`](super::AtLeast) is your promise, and is checked only on the moves that are tried.
    pub fn within_cost<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        max_cost: u64,
        mut costs: impl Costs<P>,
    ) -> Result<Vec<(P, u64)>, Error> {
        cheapest::within_cost(&mut self.begin(grid)?, from.into(), max_cost, &mut costs)
    }

    /// [`within_cost`](Searcher::within_cost) under the rule of
    /// [`within_capturing`](Searcher::within_capturing). It lists every wall that the piece can afford
    /// to land on, scenery and friends too, so pick the enemies out of it.
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher, Terrain}};
    ///
    /// // From the left: a rock, this king, an open cell, and two enemies.
    /// let units: Grid = "##.##".parse()?;
    /// let enemies = [Point::new(3, 0), Point::new(4, 0)];
    /// let mud = Terrain::from_fn(&units, |_| 3)?;
    /// let mut range = Searcher::new(&Leaper::KING).within_cost_capturing(&units, (1, 0), 20, &mud)?;
    /// assert!(range.contains(&(Point::new(0, 0), 3)));
    /// range.retain(|(cell, _)| enemies.contains(cell));
    /// assert_eq!(range, [(Point::new(3, 0), 6)]); // it cannot pass the first
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`within_cost`](Searcher::within_cost).
    pub fn within_cost_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        max_cost: u64,
        mut costs: impl Costs<P>,
    ) -> Result<Vec<(P, u64)>, Error> {
        let from = from.into();
        let query = &mut self.begin_capturing(grid, (from, from))?;
        cheapest::within_cost_capturing(query, from, max_cost, &mut costs)
    }

    /// From every cell, the cheapest way to any of `goals`. If they are walls, such as units, use
    /// [`cost_field_towards_capturing`](Searcher::cost_field_towards_capturing).
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher, Terrain}};
    ///
    /// let grid = Grid::new(9, 1)?;
    /// let hills = Terrain::from_fn(&grid, |p| if p.x < 3 { 5 } else { 1 })?;
    /// let field = Searcher::new(&Leaper::KING).cost_field_towards(&grid, [(0, 0), (8, 0)], &hills)?;
    /// assert_eq!((field.cost((2, 0))?, field.next_step((2, 0))?), (Some(6), Some(Point::new(3, 0))));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`within_cost`](Searcher::within_cost), and if the cost of any cell is over
    /// `u64::MAX`.
    pub fn cost_field_towards<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        goals: impl IntoIterator<Item = impl Into<P>>,
        costs: impl Costs<P>,
    ) -> Result<CostField<P>, Error> {
        CostField::new(self.begin(grid)?, &grid.shape.check_all(goals)?, costs, false)
    }

    /// [`cost_field_towards`](Searcher::cost_field_towards), where the last move may land on a goal
    /// that is a wall. From a wall it gives what
    /// [`cheapest_path_capturing`](Searcher::cheapest_path_capturing) does. See the [rules](super#rules).
    ///
    /// By a closure, a piece with legs takes a search for each wall that it could gain by leaving.
    /// Those are small, unless the closure forbids some directions or makes them far dearer than
    /// others. Then each may cover much of the map.
    ///
    /// # Errors
    /// As for [`cost_field_towards`](Searcher::cost_field_towards).
    pub fn cost_field_towards_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        goals: impl IntoIterator<Item = impl Into<P>>,
        costs: impl Costs<P>,
    ) -> Result<CostField<P>, Error> {
        CostField::new(self.begin(grid)?, &grid.shape.check_all(goals)?, costs, true)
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
        range::within(&mut self.begin(grid)?, from.into(), moves)
    }

    /// [`within`](Searcher::within) under the rule of
    /// [`distance_capturing`](Searcher::distance_capturing). It lists every wall that the piece can
    /// land on, scenery and friends too, so pick the enemies out of it.
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
    ///
    /// let units: Grid = "#.#..".parse()?;
    /// let range = Searcher::new(&Leaper::KING).within_capturing(&units, (0, 0), 4)?;
    /// assert_eq!(range.last(), Some(&(Point::new(2, 0), 2))); // and it cannot pass that unit
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn within_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        moves: u32,
    ) -> Result<Vec<(P, u32)>, Error> {
        let from = from.into();
        range::within_capturing(&mut self.begin_capturing(grid, (from, from))?, from, moves)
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
        flood(&mut self.begin(grid)?, [from.into()], |wave, _| {
            Ok(visit(Layer::new(wave, grid.shape, false)).is_continue())
        })
    }

    /// The distance from `from` to every cell.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let field = Searcher::new(&Leaper::KNIGHT).field(&Grid::new(3, 3)?, (0, 0))?;
    /// assert_eq!((field.distance((2, 2))?, field.distance((1, 1))?), (Some(4), None));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
    ) -> Result<Field<P>, Error> {
        self.field_from_many(grid, [from])
    }

    /// [`field`](Searcher::field), in the memory of an old field of any size.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Field, Grid, Searcher}};
    ///
    /// let (grid, mut searcher) = (Grid::new(8, 8)?, Searcher::new(&Leaper::KING));
    /// let mut field = Field::default();
    /// for x in 0..8 {
    ///     searcher.field_into(&grid, (x, 0), &mut field)?;
    ///     assert_eq!(field.distance((0, 7))?, Some(7));
    /// }
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors). If memory runs out, `field` is left with no cells;
    /// other errors leave it as it was.
    pub fn field_into<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        field: &mut Field<P>,
    ) -> Result<(), Error> {
        field.fill(&mut self.begin(grid)?, [grid.shape.check(from)?])
    }

    /// The distance to every cell from the nearest of `sources`.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let mut searcher = Searcher::new(&Leaper::KNIGHT);
    /// let field = searcher.field_from_many(&Grid::new(8, 8)?, [(1, 0), (6, 0)])?;
    /// assert_eq!(field.distance((5, 2))?, Some(1));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field_from_many<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        sources: impl IntoIterator<Item = impl Into<P>>,
    ) -> Result<Field<P>, Error> {
        Field::new(&mut self.begin(grid)?, sources.into_iter().map(Into::into))
    }

    /// Every distance, as a plain table: the entry for the cells number `from` and `to`, in the
    /// order of [`Grid::cells`], is at `from * cells + to`. `u32::MAX` stands for "no way".
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let table = Searcher::new(&Leaper::KING).table(&Grid::new(3, 1)?)?;
    /// assert_eq!(table, [0, 1, 2, 1, 0, 1, 2, 1, 0]);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn table<P: Cell>(&mut self, grid: &Grid<P>) -> Result<Vec<u32>, Error> {
        range::table(&mut self.begin(grid)?)
    }

    /// The distances from `from`, with their own copy of `grid` to edit. See [`LiveField`].
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn live_field<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
    ) -> Result<LiveField<P>, Error> {
        MaintainedField::new(self.begin(grid)?, [from], Role::Start).map(LiveField)
    }

    /// The distances to `to`, with their own copy of `grid` to edit. See [`GoalField`]. If `to` may be
    /// a wall, such as a unit, use [`field_towards_capturing`](Searcher::field_towards_capturing).
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field_towards<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        to: impl Into<P>,
    ) -> Result<GoalField<P>, Error> {
        self.field_towards_many(grid, [to])
    }

    /// [`field_towards`](Searcher::field_towards), with the distances to the nearest of `goals`.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field_towards_many<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        goals: impl IntoIterator<Item = impl Into<P>>,
    ) -> Result<GoalField<P>, Error> {
        MaintainedField::new(self.begin(grid)?, goals, Role::Goal).map(GoalField)
    }

    /// [`field_towards_many`](Searcher::field_towards_many), where the last move may land on a goal
    /// that is a wall. From a wall it gives what [`path_capturing`](Searcher::path_capturing) does. See
    /// the [rules](super#rules).
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field_towards_capturing<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        goals: impl IntoIterator<Item = impl Into<P>>,
    ) -> Result<GoalField<P>, Error> {
        MaintainedField::new(self.begin(grid)?, goals, Role::Capture).map(GoalField)
    }

    /// The parts into which the walls cut the map, from about one flood of it. See [`Regions`].
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn regions<P: Cell>(&mut self, grid: &Grid<P>) -> Result<Regions<P>, Error> {
        Regions::new(&mut self.begin(grid)?)
    }

    /// The fewest moves from `start` through all `targets` in any order, or why there is no such
    /// route. A repeated target counts once. For boards that are no grid, see
    /// [`Plan`](super::Plan).
    ///
    /// ```
    /// use knight_distance::{board::{Leaper, Point}, grid::{Finish, Grid, NoRoute, Searcher}};
    ///
    /// let (grid, mut searcher) = (Grid::new(3, 3)?, Searcher::new(&Leaper::KNIGHT));
    /// let route = searcher.route(&grid, (0, 0), [(0, 2), (2, 1)], Finish::AtStart)??;
    /// assert_eq!((route.moves(), route.walk().len()), (4, 5));
    ///
    /// let none = searcher.route(&grid, (0, 0), [(0, 2), (1, 1)], Finish::Anywhere)?;
    /// assert_eq!(none, Err(NoRoute::Unreachable(Point::new(1, 1))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`path`](Searcher::path), and if there are more than
    /// [`MAX_TARGETS`](super::MAX_TARGETS) targets.
    pub fn route<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        start: impl Into<P>,
        targets: impl IntoIterator<Item = impl Into<P>>,
        finish: Finish,
    ) -> Result<Result<Route<P>, NoRoute<P>>, Error> {
        route::route(self.strategy, &mut self.begin(grid)?, start.into(), targets, finish)
    }

    /// A walk from `start` that lands on every open cell once, or `None` if there is none. With
    /// [`Finish::AtStart`] it is closed, and lists `start` again at its end. A tour that is
    /// not closed may start on a wall.
    ///
    /// For the knight on an empty flat board it always answers, in time that is linear in the
    /// cells. Otherwise it searches for at most `budget` steps, of which each cell takes at least one.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Finish, Grid, Searcher}};
    ///
    /// let (grid, mut searcher) = (Grid::new(5, 5)?, Searcher::new(&Leaper::KNIGHT));
    /// let tour = searcher.tour(&grid, (0, 0), Finish::Anywhere, 1_000_000)?.unwrap();
    /// assert_eq!(searcher.check_tour(&grid, &tour)?, Ok(Finish::Anywhere));
    /// assert_eq!(searcher.tour(&grid, (1, 0), Finish::Anywhere, 1_000_000)?, None);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors), and if the search spends its budget.
    pub fn tour<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        start: impl Into<P>,
        finish: Finish,
        budget: u64,
    ) -> Result<Option<Vec<P>>, Error> {
        tour::find::find(&mut self.begin(grid)?, Some(start.into()), finish, budget)
    }

    /// [`tour`](Searcher::tour) from whichever open cell has one.
    ///
    /// # Errors
    /// As for [`tour`](Searcher::tour).
    pub fn any_tour<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        finish: Finish,
        budget: u64,
    ) -> Result<Option<Vec<P>>, Error> {
        tour::find::find(&mut self.begin(grid)?, None, finish, budget)
    }

    /// Whether `walk` is a [`tour`](Searcher::tour), and if so how it ends. It counts as closed,
    /// [`Finish::AtStart`], only if it lists its first cell again at its end.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn check_tour<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        walk: &[P],
    ) -> Result<Result<Finish, NotATour<P>>, Error> {
        tour::check::check(&mut self.begin(grid)?, walk)
    }

    /// Sums up the distances between all ordered pairs of open cells. For the knight on an empty
    /// flat board that is one pass. Otherwise it floods the grid once from each, so the time grows
    /// with the square of their number.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let stats = Searcher::new(&Leaper::KNIGHT).stats(&Grid::new(8, 8)?)?;
    /// assert_eq!(stats.histogram, [64, 336, 1080, 1536, 900, 176, 4]);
    /// assert_eq!((stats.diameter(), stats.symmetric), (Some(6), true));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn stats<P: Cell>(&mut self, grid: &Grid<P>) -> Result<Stats, Error> {
        self.stats_with_progress(grid, |_, _| {})
    }

    /// [`stats`](Searcher::stats), telling `progress` after each flood how many are done, and how
    /// many there are. The one pass over an empty board is reported as 1 of 1.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn stats_with_progress<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        progress: impl FnMut(u32, u32),
    ) -> Result<Stats, Error> {
        stats::stats(&mut self.begin(grid)?, progress)
    }
}

/// Queries across threads. They need `std`.
#[cfg(feature = "std")]
impl Searcher {
    fn begin_together(&mut self) -> (&Moves, Workers<'_>) {
        self.buffers.expanded = 0;
        (&self.moves, Workers { own: &mut self.buffers, helpers: &mut self.helpers })
    }

    /// The result of [`distance`](Searcher::distance) for each pair, in order, from up to `threads`
    /// threads, this one included.
    ///
    /// Each thread has its own buffers, which are kept for the next call. It uses no more threads
    /// than the machine has cores or the work repays, and fewer if memory runs out.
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
        let (chosen, (moves, workers)) = (self.strategy, self.begin_together());
        queries::distances(grid, moves, chosen, pairs, threads, workers)
    }

    /// [`field_into`](Searcher::field_into) on up to `threads` threads, which take a stripe of the
    /// map each. The field is the same for any number. Maps under about 3,000 rows get one thread,
    /// and so do thin layers, as in a corridor.
    ///
    /// # Errors
    /// As for [`field_into`](Searcher::field_into).
    pub fn field_into_with_threads<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        field: &mut Field<P>,
        threads: NonZeroUsize,
    ) -> Result<(), Error> {
        let from = self.begin(grid)?.grid().shape.check(from)?;
        let (moves, workers) = self.begin_together();
        one_flood::fill(field, grid, moves, from, threads, workers)
    }

    /// [`stats_with_progress`](Searcher::stats_with_progress) on up to `threads` threads. Only this
    /// thread calls `progress`, so the count may skip.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn stats_with_threads<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        threads: NonZeroUsize,
        progress: impl FnMut(u32, u32),
    ) -> Result<Stats, Error> {
        let (moves, workers) = self.begin_together();
        queries::stats(grid, moves, threads, progress, workers)
    }
}

/// A clone has the same piece and strategy, and allocates its own buffers when it first searches.
impl Clone for Searcher {
    fn clone(&self) -> Searcher {
        Searcher::new(&self.moves.piece).with_strategy(self.strategy)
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
