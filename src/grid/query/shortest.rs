//! All shortest paths between two cells: their number, and each in turn.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use crate::board::Point;
use crate::grid::{
    Cell, Error, Grid, Searcher,
    graph::{Graph, Moves, Shape, Word, positions},
    memory,
    search::trace::Watch,
    search::{Reach, Work},
};

/// For each step, the cells that some shortest path is on, sorted. Empty if there is no way.
///
/// No other cell is left, so no walk through them meets a dead end, and no count on the way is
/// larger than the final one.
struct Corridor(Vec<Vec<Word>>);

impl Corridor {
    fn new<P: Cell>(
        work: &mut Work,
        graph: impl Graph<P>,
        (from, to): (P, P),
    ) -> Result<Corridor, Error> {
        work.expanded = 0;
        let (watch, meeting) =
            (&mut Watch { expanded: &mut work.expanded, observer: None }, &mut work.meeting);
        let moves = if from == to {
            Some(0)
        } else if graph.may_reach(from, to) {
            meeting.search(graph, (from, to), Reach::Forward, true, watch)?.map(|(_, moves)| moves)
        } else {
            None
        };
        let Some(moves) = moves else { return Ok(Corridor(Vec::new())) };

        let mut steps = memory::filled(moves as usize + 1, Vec::new())?;
        memory::push(&mut steps[moves as usize], Word::of(to, graph.grid().shape))?;
        for step in (0..moves).rev() {
            let (next, layer) = (&steps[step as usize + 1], meeting.forward.layer(step));
            let mut words =
                memory::collect(meeting.arrivals.reached(graph.reversed(), next, layer)?)?;
            words.sort_unstable_by_key(|word| word.index);
            steps[step as usize] = words;
        }
        Ok(Corridor(steps))
    }

    /// Which word of `step` holds `cell`, and at which bit.
    fn find<P: Cell>(&self, step: usize, cell: P, shape: Shape) -> Option<(usize, usize)> {
        let (words, Word { index, bits }) = (&self.0[step], Word::of(cell, shape));
        let place = words.binary_search_by_key(&index, |word| word.index).ok()?;
        (words[place].bits & bits != 0).then_some((place, bits.trailing_zeros() as usize))
    }

    fn count<P: Cell>(&self, graph: impl Graph<P>) -> Result<u128, Error> {
        let shape = graph.grid().shape;
        let (mut counts, mut next) = (memory::filled(1, [1_u128; 64])?, Vec::new());
        for step in 1..self.0.len() {
            next.clear();
            memory::lengthen(&mut next, self.0[step].len(), [0_u128; 64])?;
            for (word, counts) in self.0[step - 1].iter().zip(&counts) {
                for (position, cell) in positions(word.bits).zip(word.cells(shape)) {
                    for (place, bit) in
                        graph.leaps(cell).filter_map(|to| self.find(step, to, shape))
                    {
                        let sum = next[place][bit].checked_add(counts[position as usize]);
                        next[place][bit] = sum.ok_or(Error::CountOverflow)?;
                    }
                }
            }
            core::mem::swap(&mut counts, &mut next);
        }
        let goal = self.0.last().and_then(|words| positions(words[0].bits).next());
        Ok(goal.map_or(0, |position| counts[0][position as usize]))
    }
}

/// All shortest paths between two cells, made one at a time. See [`Searcher::paths`].
#[must_use = "iterators are lazy"]
pub struct Paths<'a, P = Point> {
    grid: &'a Grid<P>,
    moves: Moves,
    corridor: Corridor,
    /// The path so far, with the number of moves that have been tried from each cell.
    walk: Vec<(P, usize)>,
}

impl<P: Cell> Iterator for Paths<'_, P> {
    type Item = Vec<P>;

    fn next(&mut self) -> Option<Vec<P>> {
        let graph = P::graph(self.grid, &self.moves).ok()?;
        loop {
            let step = self.walk.len();
            let (cell, tried) = self.walk.last_mut()?;
            if step == self.corridor.0.len() {
                let path = self.walk.iter().map(|&(cell, _)| cell).collect();
                self.walk.pop();
                return Some(path);
            }
            if *tried == graph.degree() {
                self.walk.pop();
                continue;
            }
            let next = graph.leap(*cell, *tried);
            *tried += 1;
            let next =
                next.filter(|&next| self.corridor.find(step, next, self.grid.shape).is_some());
            self.walk.extend(next.map(|next| (next, 0)));
        }
    }
}

impl<P: Cell> FusedIterator for Paths<'_, P> {}

impl<P> fmt::Debug for Paths<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Paths").finish_non_exhaustive()
    }
}

impl Searcher {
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
        let graph = P::graph(grid, &self.moves)?;
        Corridor::new(&mut self.work, graph, grid.ends(from, to)?)?.count(graph)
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
        let ends = grid.ends(from, to)?;
        let corridor = Corridor::new(&mut self.work, P::graph(grid, &self.moves)?, ends)?;
        let mut walk = Vec::new();
        walk.try_reserve_exact(corridor.0.len())?;
        walk.extend(corridor.0.first().map(|_| (ends.0, 0)));
        Ok(Paths { grid, moves: self.moves, corridor, walk })
    }
}
