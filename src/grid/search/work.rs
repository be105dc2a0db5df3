//! Runs the search that a query and a strategy call for.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{
    best_first::{BestFirst, Outcome},
    deepening::Deepening,
    meet::{Meeting, Reach},
};
use crate::grid::{
    Cell, Error, Event, Layer, Strategy,
    graph::Graph,
    memory,
    search::trace::{Observer, Watch},
};

/// The buffers of all searches. A* borrows the forward wave's marks, to save a bit a cell.
#[derive(Default)]
pub(in crate::grid) struct Work {
    pub expanded: u64,
    pub meeting: Meeting,
    best_first: BestFirst,
    deepening: Deepening,
}

impl Work {
    /// Shows each layer around `sources` to `visit`, for as long as that returns true.
    pub fn flood<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        sources: impl IntoIterator<Item = P>,
        mut visit: impl FnMut(Layer<'_, P>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let Meeting { forward: wave, arrivals, .. } = &mut self.meeting;
        self.expanded = 0;
        wave.start(graph, sources, false)?;
        while !wave.front().is_empty() && visit(Layer::new(wave, graph.grid().shape, false))? {
            self.expanded += wave.advance(graph, arrivals)?;
        }
        Ok(())
    }

    pub fn cheapest<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        ends: (P, P),
        cost: impl FnMut(P, P) -> u64,
    ) -> Result<Option<(Vec<P>, u64)>, Error> {
        // Asking first whether there is a way costs far less than pricing every cell to find none.
        if self.find(graph, Strategy::Auto, ends, None, None)?.is_none() {
            return Ok(None);
        }
        let Work { expanded, meeting, best_first, .. } = self;
        let count = |_, _, _| {
            *expanded += 1;
            ControlFlow::Continue(())
        };
        let outcome =
            best_first.search(graph, &mut meeting.forward.seen, ends, cost, |_| 0, count)?;
        let Outcome::Found(cost) = outcome else { return Err(Error::CostOverflow) };
        let mut path = Vec::new();
        best_first.path(graph.grid().shape, &mut path)?;
        Ok(Some((path, cost)))
    }

    /// The distance, and the path too if there is a `Vec` to take it.
    pub fn find<'a, P: Cell>(
        &'a mut self,
        graph: impl Graph<P>,
        strategy: Strategy,
        ends @ (from, to): (P, P),
        path: Option<&mut Vec<P>>,
        observer: Observer<'a, P>,
    ) -> Result<Option<u32>, Error> {
        let shape = graph.grid().shape;
        self.expanded = 0;
        if from == to {
            path.map_or(Ok(()), |path| memory::push(path, from))?;
            return Ok(Some(0));
        }
        if !graph.may_reach(from, to) {
            return Ok(None);
        }
        if let (Strategy::Auto, None) = (strategy, &path) {
            if let Some(known) = graph.closed_form(from, to) {
                return Ok(known);
            }
        }

        let watch = &mut Watch { expanded: &mut self.expanded, observer };
        if let Strategy::IterativeDeepening { budget } = strategy {
            let moves = self.deepening.search(graph, ends, budget, watch)?;
            path.filter(|_| moves.is_some())
                .map_or(Ok(()), |path| self.deepening.path(shape, path))?;
            return Ok(moves);
        }
        if matches!(strategy, Strategy::Auto | Strategy::AStar) {
            let mut patience = Patience::new(graph.lower_bound(from, to));
            let expand = |cell, spent, bound| {
                if strategy == Strategy::Auto && !patience.lasts(bound) {
                    return ControlFlow::Break(());
                }
                let moves = unit_moves(spent);
                watch.expand(|| Event::Expansion { cell, moves, bound });
                ControlFlow::Continue(())
            };
            let (closed, bound) =
                (&mut self.meeting.forward.seen, |cell| graph.lower_bound(cell, to));
            match self.best_first.search(graph, closed, ends, |_, _| 1, bound, expand)? {
                Outcome::Found(moves) => {
                    path.map_or(Ok(()), |path| self.best_first.path(shape, path))?;
                    return Ok(Some(unit_moves(moves)));
                }
                Outcome::Unreachable => return Ok(None),
                Outcome::Unknown => {}
            }
        }
        let least = graph.lower_bound(from, to);
        let reaches: &[_] = match strategy {
            Strategy::BreadthFirst => &[Reach::Forward],
            // A narrow band costs a small part of a full search, and most detours fit in it.
            Strategy::Auto if least >= 32 && !P::IS_3D => &[
                Reach::Band(least + least / 24 + 4),
                Reach::Band(least + least / 4 + 8),
                Reach::BothWays,
            ],
            _ => &[Reach::BothWays],
        };
        for &reach in reaches {
            if let Some((middle, moves)) =
                self.meeting.search(graph, ends, reach, path.is_some(), watch)?
            {
                path.map_or(Ok(()), |path| self.meeting.path(graph, middle, path))?;
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a shortest path has fewer than 2^28 moves")]
fn unit_moves(cost: u64) -> u32 {
    cost as u32
}

/// Decides when A* has stopped gaining on the goal. A cell costs it as much as dozens cost the
/// flood, so it goes on only while it runs nearly straight. This also bounds its memory.
struct Patience {
    closest: u32,
    /// The expansions left before giving up.
    credit: u32,
}

impl Patience {
    const PER_MOVE_GAINED: u32 = 5;

    fn new(bound: u32) -> Patience {
        Patience { closest: bound, credit: bound + 8 }
    }

    #[inline]
    fn lasts(&mut self, bound: u32) -> bool {
        if bound < self.closest {
            self.closest = bound;
            self.credit += Patience::PER_MOVE_GAINED;
        }
        self.credit -= 1;
        self.credit > 0
    }
}
