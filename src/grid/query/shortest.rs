//! All shortest paths between two cells: their number, and each in turn.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use crate::{
    board::Point,
    grid::{
        error::Error,
        graph::{board::OnGrid, moves::Moves, rules::Graph},
        map::{cell::Cell, grid::Grid},
        memory,
        search::{
            meet::{self, Reach},
            query::{Buffers, Ends, Query},
            strategy::{self, Strategy},
        },
        tiles::{store::Tiles, word::Word},
    },
};

/// For each step, the cells that some shortest path is on, sorted. Empty if there is no way.
///
/// It has no other cells. So a walk through it never meets a dead end, and the number of ways to
/// one of its cells is never larger than the number of ways to the goal.
struct Corridor(Vec<Vec<Word>>);

impl Corridor {
    fn new<T: Tiles>(query: &mut Query<'_, T>, ends: Ends<T>) -> Result<Corridor, Error> {
        let Some(moves) = strategy::distance(query, Strategy::Auto, ends)? else {
            return Ok(Corridor(Vec::new()));
        };
        if moves > 0 {
            meet::grow(query, ends, Reach::ForwardBand(moves), true)?;
        }

        let Query { graph, tiles, buffers: Buffers { forward, arrivals, .. }, .. } = query;
        let mut steps = memory::filled(moves as usize + 1, Vec::new())?;
        memory::push(&mut steps[moves as usize], tiles.word(ends.1))?;
        for step in (0..moves).rev() {
            tiles.gather([graph.reversed()], &steps[step as usize + 1], arrivals)?;
            let before = forward.layer(step).iter().map(|&word| arrivals.common(word));
            let mut words = memory::collect(before.filter(|word| word.bits != 0))?;
            Word::sort(&mut words);
            steps[step as usize] = words;
        }
        Ok(Corridor(steps))
    }

    /// Which word of `step` holds the cell `number`, and at which bit.
    fn find(&self, step: usize, number: u32) -> Option<(usize, usize)> {
        let (words, Word { index, bits }) = (&self.0[step], Word::of(number));
        let place = words.binary_search_by_key(&index, |word| word.index).ok()?;
        (words[place].bits & bits != 0).then_some((place, number as usize % 64))
    }
}

pub fn count<T: Tiles>(query: &mut Query<'_, T>, ends: Ends<T>) -> Result<u128, Error> {
    let corridor = Corridor::new(query, ends)?;
    let (mut counts, mut next) = (memory::filled(1, [1_u128; 64])?, Vec::new());
    for step in 1..corridor.0.len() {
        next.clear();
        memory::lengthen(&mut next, corridor.0[step].len(), [0_u128; 64])?;
        for (word, counts) in corridor.0[step - 1].iter().zip(&counts) {
            for number in word.numbers() {
                let ends = query.graph.leaps(query.tiles.cell(number));
                for (place, bit) in
                    ends.filter_map(|to| corridor.find(step, query.tiles.number(to)))
                {
                    let sum = next[place][bit].checked_add(counts[number as usize % 64]);
                    next[place][bit] = sum.ok_or(Error::CountOverflow)?;
                }
            }
        }
        core::mem::swap(&mut counts, &mut next);
    }
    let goal = corridor.0.last().and_then(|words| words[0].numbers().next());
    Ok(goal.map_or(0, |number| counts[0][number as usize % 64]))
}

/// Goes through a corridor depth first, and so finds each shortest path in turn.
pub struct Walker<P> {
    corridor: Corridor,
    /// The path so far, with the number of moves that have been tried from each cell.
    walk: Vec<(P, usize)>,
}

impl<P: Cell> Walker<P> {
    pub fn new<T: Tiles<Cell = P>>(query: &mut Query<'_, T>, ends: (P, P)) -> Result<Self, Error> {
        let (corridor, mut walk) = (Corridor::new(query, ends)?, Vec::new());
        walk.try_reserve_exact(corridor.0.len())?;
        walk.extend(corridor.0.first().map(|_| (ends.0, 0)));
        Ok(Walker { corridor, walk })
    }

    pub fn next<T: Tiles<Cell = P>>(
        &mut self,
        tiles: &T,
        graph: Graph<'_, T::Board>,
    ) -> Option<Vec<P>> {
        loop {
            let length = self.walk.len();
            let (cell, tried) = self.walk.last_mut()?;
            if length == self.corridor.0.len() {
                let path = self.walk.iter().map(|&(cell, _)| cell).collect();
                self.walk.pop();
                return Some(path);
            }
            let Some(step) = graph.steps().get(*tried) else {
                self.walk.pop();
                continue;
            };
            *tried += 1;
            let next = graph
                .leap(*cell, step)
                .filter(|&next| self.corridor.find(length, tiles.number(next)).is_some());
            self.walk.extend(next.map(|next| (next, 0)));
        }
    }
}

/// All shortest paths between two cells, made one at a time. See
/// [`Searcher::paths`](crate::grid::Searcher::paths).
#[must_use = "iterators are lazy"]
pub struct Paths<'a, P = Point> {
    grid: &'a Grid<P>,
    moves: Moves,
    walker: Walker<P>,
}

impl<'a, P> Paths<'a, P> {
    pub(in crate::grid) fn new(grid: &'a Grid<P>, moves: &Moves, walker: Walker<P>) -> Self {
        Paths { grid, moves: *moves, walker }
    }
}

impl<P: Cell> Iterator for Paths<'_, P> {
    type Item = Vec<P>;

    fn next(&mut self) -> Option<Vec<P>> {
        self.walker.next(&OnGrid::new(self.grid), Graph::on(self.grid, &self.moves).ok()?)
    }
}

impl<P: Cell> FusedIterator for Paths<'_, P> {}

impl<P> fmt::Debug for Paths<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Paths").finish_non_exhaustive()
    }
}
