//! Iterative deepening with a lower bound. It remembers nothing but the path that it is on.

use alloc::vec::Vec;

use crate::grid::{
    Cell, Error, Event,
    graph::{Graph, Shape},
    memory,
    search::trace::Watch,
};

#[derive(Default)]
pub(in crate::grid) struct Deepening {
    /// Each cell of the path, packed, with the number of its moves that have been tried.
    path: Vec<(u32, u8)>,
}

impl Deepening {
    /// The distance, found in at most `budget` expansions. The ends must differ.
    pub fn search<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        (from, to): (P, P),
        budget: u64,
        watch: &mut Watch<'_, P>,
    ) -> Result<Option<u32>, Error> {
        let shape = graph.grid().shape;
        let least = graph.lower_bound(from, to);
        let mut next_limit = Some(least);
        // A pass that cuts off no path has tried them all.
        while let Some(limit) = next_limit.take() {
            self.path.clear();
            memory::push(&mut self.path, (from.pack(shape), 0))?;
            let mut moves = 0;
            while let Some((packed, tried)) = self.path.last_mut() {
                let (cell, i) = (P::unpack(*packed, shape), usize::from(*tried));
                *tried += 1;
                if i == 0 {
                    if *watch.expanded == budget {
                        return Err(Error::BudgetSpent);
                    }
                    watch.expand(|| Event::Expansion {
                        cell,
                        moves,
                        bound: graph.lower_bound(cell, to),
                    });
                } else if i == graph.degree() {
                    self.path.pop();
                    moves = moves.saturating_sub(1);
                    continue;
                }
                let Some(next) = graph.leap(cell, i).filter(|&next| graph.grid().is_open(next))
                else {
                    continue;
                };
                // A loop of n moves raises the total by n, so no longer one can hide in it.
                let total = moves + 1 + graph.lower_bound(next, to);
                let mut recent = self.path.iter().rev().take((total - least) as usize);
                if recent.any(|&(earlier, _)| earlier == next.pack(shape)) {
                    continue;
                }
                if total > limit {
                    next_limit = Some(next_limit.map_or(total, |lowest| total.min(lowest)));
                    continue;
                }
                memory::push(&mut self.path, (next.pack(shape), 0))?;
                moves += 1;
                if next == to {
                    return Ok(Some(moves));
                }
            }
        }
        Ok(None)
    }

    /// The path that the last search found.
    pub fn path<P: Cell>(&self, shape: Shape, path: &mut Vec<P>) -> Result<(), Error> {
        memory::extend(path, self.path.iter().map(|&(cell, _)| P::unpack(cell, shape)))
    }
}
