//! Breadth-first search between two cells, from one end or from both.

use alloc::vec::Vec;

use crate::grid::tiles::wave::{Arrivals, Wave};
use crate::grid::{
    Cell, Error, Event, Layer,
    graph::{Graph, Word},
    memory,
    search::trace::Watch,
};

/// Which waves grow, and how far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::grid) enum Reach {
    Forward,
    BothWays,
    /// Both, for a path of at most this many moves. Words that no such path can touch are
    /// dropped, which leaves a band between the two ends.
    Band(u32),
}

#[derive(Default)]
pub(in crate::grid) struct Meeting {
    pub forward: Wave,
    pub backward: Wave,
    pub arrivals: Arrivals,
}

impl Meeting {
    /// A cell where the two waves meet, and the distance. The ends must differ, and `to` be open.
    pub fn search<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        (from, to): (P, P),
        reach: Reach,
        keep_layers: bool,
        watch: &mut Watch<'_, P>,
    ) -> Result<Option<(P, u32)>, Error> {
        let (shape, from_both_ends) = (graph.grid().shape, reach != Reach::Forward);
        self.forward.start(graph, [from], keep_layers)?;
        self.backward.start(graph, [to], keep_layers)?;
        watch.show(|| Event::Layer(Layer::new(&self.forward, shape, false)));
        if from_both_ends {
            watch.show(|| Event::Layer(Layer::new(&self.backward, shape, true)));
        }
        let limit = if let Reach::Band(limit) = reach { limit } else { u32::MAX };
        while self.forward.moves + self.backward.moves < limit {
            // The first turn is forward: `from` may be a wall, where no backward move can end.
            let backward = from_both_ends
                && self.forward.moves > 0
                && self.backward.front().len() < self.forward.front().len();
            let (wave, other, graph) = if backward {
                (&mut self.backward, &self.forward, graph.reversed())
            } else {
                (&mut self.forward, &self.backward, graph)
            };
            *watch.expanded += wave.advance(graph, &mut self.arrivals)?;
            // A word lives for several layers, so looking at every fourth is enough.
            if limit != u32::MAX && wave.moves % 4 == 0 {
                let (goal, left) = (if backward { from } else { to }, limit - wave.moves);
                wave.prune(|index| graph.word_bound(index, goal) <= left);
            }
            if wave.front().is_empty() {
                break;
            }
            watch.show(|| Event::Layer(Layer::new(wave, shape, backward)));
            let mut shared =
                wave.front().iter().map(|&word| Word { bits: other.seen.common(word), ..word });
            if let Some(word) = shared.find(|word| word.bits != 0) {
                return Ok(word.cells(shape).next().map(|cell| (cell, wave.moves + other.moves)));
            }
        }
        Ok(None)
    }

    /// The path through the cell that `search` returned, when it kept its layers.
    pub fn path<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        middle: P,
        path: &mut Vec<P>,
    ) -> Result<(), Error> {
        memory::push(path, middle)?;
        self.forward.retrace(graph, &mut self.arrivals, middle, path)?;
        path.reverse();
        self.backward.retrace(graph.reversed(), &mut self.arrivals, middle, path)
    }
}
