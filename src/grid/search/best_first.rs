//! Best-first search: A* with a lower bound, and Dijkstra's algorithm without one.
//!
//! It keeps one bit a cell and no cost: a cell may wait in the queue several times, and only
//! the first to leave it counts.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::queue::{Entry, Queue};
use crate::grid::{
    Cell, Error,
    graph::{Graph, Shape, Word, positions},
    memory,
    tiles::marks::Marks,
};

pub(in crate::grid) enum Outcome {
    /// The goal was reached, at this cost.
    Found(u64),
    Unreachable,
    /// The search was stopped, or had to leave out moves whose cost overflows.
    Unknown,
}

#[derive(Default)]
pub(in crate::grid) struct BestFirst {
    queue: Queue,
    /// Each expanded cell, packed, with the place in this list of the cell before it.
    trail: Vec<(u32, u32)>,
}

impl BestFirst {
    /// `bound` must fall by no more than the cost of a move. `expand` sees each cell with its
    /// cost so far and its bound, and may stop the search.
    pub fn search<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        closed: &mut Marks,
        (from, to): (P, P),
        mut cost: impl FnMut(P, P) -> u64,
        bound: impl Fn(P) -> u32,
        mut expand: impl FnMut(P, u64, u32) -> ControlFlow<()>,
    ) -> Result<Outcome, Error> {
        let shape = graph.grid().shape;
        closed.reset(graph.grid().open.len())?;
        self.trail.clear();
        self.queue.reset(bound(from).into())?;
        self.queue.push(Entry { key: bound(from).into(), cell: from.pack(shape), parent: 0 })?;
        let (mut parent, mut outcome) = (0, Outcome::Unreachable);
        while let Some(entry) = self.queue.pop()? {
            let cell = P::unpack(entry.cell, shape);
            if closed.insert(Word::of(cell, shape)) == 0 {
                continue;
            }
            memory::push(&mut self.trail, (entry.cell, entry.parent))?;
            let left = bound(cell);
            let spent = entry.key - u64::from(left);
            if cell == to {
                return Ok(Outcome::Found(spent));
            }
            if expand(cell, spent, left).is_break() {
                return Ok(Outcome::Unknown);
            }
            for position in positions(graph.exits(cell, closed.words())) {
                let next = graph.exit(cell, position);
                let Some(spent) = spent.checked_add(cost(cell, next)) else {
                    outcome = Outcome::Unknown;
                    continue;
                };
                self.queue.push(Entry {
                    key: spent + u64::from(bound(next)),
                    cell: next.pack(shape),
                    parent,
                })?;
            }
            parent += 1;
        }
        Ok(outcome)
    }

    /// The path that the last search found.
    pub fn path<P: Cell>(&self, shape: Shape, path: &mut Vec<P>) -> Result<(), Error> {
        let before = |&at: &usize| (at != 0).then(|| self.trail[at].1 as usize);
        let places = core::iter::successors(self.trail.len().checked_sub(1), before);
        memory::extend(path, places.map(|at| P::unpack(self.trail[at].0, shape)))?;
        path.reverse();
        Ok(())
    }
}
