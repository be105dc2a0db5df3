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
            breadth_first::{self, Growth},
            context::{Buffers, Ends, Query},
            strategy::{self, Strategy},
        },
        tiles::{sets::Word, store::Tiles},
    },
};

/// The cells that lie on some shortest path, in layers by the moves that are left to the goal.
///
/// It has no other cells. So a walk through it never meets a dead end, and the number of ways to
/// one of its cells is never larger than the number of ways to the goal.
#[derive(Default)]
struct Corridor {
    /// Each layer is sorted.
    layers: Vec<Word>,
    /// Where each layer ends. There are none if there is no way.
    ends: Vec<usize>,
}

impl Corridor {
    fn new<T: Tiles>(query: &mut Query<'_, T>, ends: Ends<T>) -> Result<Corridor, Error> {
        let mut corridor = Corridor::default();
        let Some(moves) = strategy::distance(Strategy::Auto, query, ends)? else {
            return Ok(corridor);
        };
        if moves > 0 {
            breadth_first::grow(query, ends, Growth::ForwardBand(moves), true)?;
        }

        let Query { graph, tiles, buffers: Buffers { forward, arrivals, .. }, .. } = query;
        corridor.ends.try_reserve_exact(moves as usize + 1)?;
        memory::push(&mut corridor.layers, tiles.word(ends.1))?;
        corridor.ends.push(1);
        for (left, made) in (0..moves).rev().enumerate() {
            tiles.gather([graph.reversed()], corridor.layer(left), arrivals)?;
            let before = forward.layer(made).iter().map(|&word| arrivals.common(word));
            memory::extend(&mut corridor.layers, before.filter(|word| word.bits != 0))?;
            corridor.layers[corridor.ends[left]..].sort_unstable_by_key(|word| word.index);
            corridor.ends.push(corridor.layers.len());
        }
        Ok(corridor)
    }

    fn layer(&self, left: usize) -> &[Word] {
        &self.layers[left.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[left]]
    }

    /// Which word of a layer holds the cell `number`, and at which bit.
    fn find(&self, left: usize, number: u32) -> Option<(usize, usize)> {
        let (layer, Word { index, bits }) = (self.layer(left), Word::of(number));
        let i = layer.binary_search_by_key(&index, |word| word.index).ok()?;
        (layer[i].bits & bits != 0).then_some((i, number as usize % 64))
    }
}

pub fn count<T: Tiles>(query: &mut Query<'_, T>, ends: Ends<T>) -> Result<u128, Error> {
    let corridor = Corridor::new(query, ends)?;
    let (mut counts, mut next) = (memory::filled(1, [1_u128; 64])?, Vec::new());
    for left in (1..corridor.ends.len()).rev() {
        next.clear();
        memory::lengthen(&mut next, corridor.layer(left - 1).len(), [0_u128; 64])?;
        for (word, counts) in corridor.layer(left).iter().zip(&counts) {
            for number in word.numbers() {
                let ends = query.graph.leaps(query.tiles.cell(number));
                for (i, bit) in
                    ends.filter_map(|to| corridor.find(left - 1, query.tiles.number(to)))
                {
                    let sum = next[i][bit].checked_add(counts[number as usize % 64]);
                    next[i][bit] = sum.ok_or(Error::CountOverflow)?;
                }
            }
        }
        core::mem::swap(&mut counts, &mut next);
    }
    let goal = corridor.layers.first().and_then(|word| word.numbers().next());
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
        walk.try_reserve_exact(corridor.ends.len())?;
        walk.extend(corridor.ends.first().map(|_| (ends.0, 0)));
        Ok(Walker { corridor, walk })
    }

    pub fn next<T: Tiles<Cell = P>>(
        &mut self,
        tiles: &T,
        graph: Graph<'_, T::Board>,
    ) -> Option<Vec<P>> {
        loop {
            let left = self.corridor.ends.len() - self.walk.len();
            let (cell, tried) = self.walk.last_mut()?;
            if left == 0 {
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
                .filter(|&next| self.corridor.find(left - 1, tiles.number(next)).is_some());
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
