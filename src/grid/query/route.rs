//! Routes through several targets on a grid.

use alloc::vec::Vec;

use crate::board::Point;
use crate::grid::{
    Cell, Error, Finish, Grid, MAX_TARGETS, NoRoute, Plan, Searcher,
    graph::{Graph, Word},
    memory,
    query::plan,
};

/// A walk that visits some targets in the fewest moves. See [`Searcher::route`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<P = Point> {
    plan: Plan<P>,
    walk: Vec<P>,
}

impl<P: Cell> Route<P> {
    /// The number of moves.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.plan.moves()
    }

    /// The targets, each once, in the order of their visits.
    #[must_use]
    pub fn order(&self) -> &[P] {
        self.plan.order()
    }

    /// Every cell of the route, both ends included.
    #[must_use]
    pub fn walk(&self) -> &[P] {
        &self.walk
    }
}

impl Searcher {
    /// The fewest moves from `start` through all `targets` in any order, or why there is no such
    /// route. A repeated target counts once. For boards that are no grid, see [`Plan`].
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
    /// As for [`path`](Searcher::path), and if there are more than [`MAX_TARGETS`] targets.
    pub fn route<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        start: impl Into<P>,
        targets: impl IntoIterator<Item = impl Into<P>>,
        finish: Finish,
    ) -> Result<Result<Route<P>, NoRoute<P>>, Error> {
        let start = start.into();
        let stops = plan::stops(start, targets)?;
        stops.iter().try_for_each(|&stop| grid.shape.check::<P>(stop).map(drop))?;

        let (mut expanded, mut row, mut row_from) = (0, [None; MAX_TARGETS + 1], None);
        let distance = |from, to| {
            if row_from.replace(from) != Some(from) {
                row = self.distances_to(grid, from, &stops)?;
                expanded += self.expanded();
            }
            Ok(stops.iter().position(|&stop| stop == to).and_then(|i| row[i]))
        };
        let plan = Plan::new(start, stops[..stops.len() - 1].iter().copied(), finish, distance)?;

        let mut walk = memory::collect([start])?;
        for (from, to) in plan.iter().flat_map(Plan::legs) {
            memory::extend(&mut walk, self.path(grid, from, to)?.into_iter().flatten().skip(1))?;
            expanded += self.expanded();
        }
        self.work.expanded = expanded;
        Ok(plan.map(|plan| Route { plan, walk }))
    }

    /// The distance to each stop: by formula, or from one flood that ends at the last of them.
    fn distances_to<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: P,
        stops: &[P],
    ) -> Result<[Option<u32>; MAX_TARGETS + 1], Error> {
        let graph = P::graph(grid, &self.moves)?;
        let (mut row, mut missing) = ([None; MAX_TARGETS + 1], Vec::new());
        for (i, &stop) in stops.iter().enumerate() {
            match graph.closed_form(from, stop) {
                Some(moves) => row[i] = moves,
                None if stop == from || graph.may_reach(from, stop) => {
                    memory::push(&mut missing, (i, Word::of(stop, grid.shape)))?;
                }
                None => {}
            }
        }
        self.work.expanded = 0;
        if !missing.is_empty() {
            self.work.flood(graph, [from], |layer| {
                missing.retain(|&(i, stop)| {
                    row[i] = layer.has_passed(stop).then(|| layer.moves());
                    row[i].is_none()
                });
                Ok(!missing.is_empty())
            })?;
        }
        Ok(row)
    }
}
