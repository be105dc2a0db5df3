//! Keeps a field exact while walls change, by mending only the cells whose distance changes.
//!
//! A cell is *settled* when it holds one more than the least of the cells with a move to it.
//! An edit unsettles a few cells. Taken nearest first, each is lowered to what its neighbours
//! offer, or forgotten until they offer something: Ramalingam and Reps's algorithm.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use crate::grid::{Cell, Error, Field, Grid, Searcher, graph::Graph, query::field::FAR};

#[derive(Debug)]
pub(in crate::grid) struct Tracked<P> {
    pub grid: Grid<P>,
    pub field: Field<P>,
    pub searcher: Searcher,
    pub origin: P,
    /// Whether the distances are to `origin`, and not from it.
    pub backward: bool,
    pub unsettled: BinaryHeap<Reverse<(u32, P)>>,
}

impl<P: Cell> Tracked<P> {
    pub fn set_blocked(&mut self, cell: P, blocked: bool) -> Result<(), Error> {
        let whole = self.field.shape == self.grid.shape;
        if self.grid.is_blocked(cell)? == blocked && whole {
            return Ok(());
        }
        self.grid.set_blocked(cell, blocked)?;

        let graph = P::graph(&self.grid, &self.searcher.moves)?;
        let graph = if self.backward { graph.reversed() } else { graph };
        // A piece may start on a wall, but cannot end on one.
        let source = (!self.backward || self.grid.is_open(self.origin)).then_some(self.origin);
        let mut repair = Repair { field: &mut self.field, unsettled: &mut self.unsettled, source };
        if whole && repair.run(graph, cell) == Ok(true) {
            return Ok(());
        }
        self.field.fill(&mut self.searcher.work, graph, source)
    }
}

struct Repair<'a, P> {
    field: &'a mut Field<P>,
    unsettled: &'a mut BinaryHeap<Reverse<(u32, P)>>,
    source: Option<P>,
}

impl<P: Cell> Repair<'_, P> {
    /// Settles every cell, or returns false once a new flood has become the cheaper way.
    fn run(&mut self, graph: impl Graph<P>, edited: P) -> Result<bool, Error> {
        self.unsettled.clear();
        self.inspect(graph, edited)?;
        graph.moves_over(edited).try_for_each(|(_, to)| self.inspect(graph, to))?;

        // This many cells take about half as long to mend as the whole field takes to flood.
        for _ in 0..64 + self.field.extent() / 16 {
            let Some(Reverse((key, cell))) = self.unsettled.pop() else { return Ok(true) };
            let (held, offered) = (self.field.get(cell), self.offer(graph, cell));
            if held == offered || key != held.min(offered) {
                continue;
            }
            self.field.set(cell, if offered < held { offered } else { FAR })?;
            self.inspect(graph, cell)?;
            graph.successors(cell).try_for_each(|next| self.inspect(graph, next))?;
        }
        Ok(false)
    }

    /// The distance that `cell` should hold, going by its neighbours.
    fn offer(&self, graph: impl Graph<P>, cell: P) -> u32 {
        if Some(cell) == self.source {
            return 0;
        }
        if !graph.grid().is_open(cell) {
            return FAR;
        }
        let least = graph.reversed().leaps(cell).map(|before| self.field.get(before)).min();
        least.map_or(FAR, |moves| moves.saturating_add(1))
    }

    fn inspect(&mut self, graph: impl Graph<P>, cell: P) -> Result<(), Error> {
        let (held, offered) = (self.field.get(cell), self.offer(graph, cell));
        if held != offered {
            self.unsettled.try_reserve(1)?;
            self.unsettled.push(Reverse((held.min(offered), cell)));
        }
        Ok(())
    }
}
