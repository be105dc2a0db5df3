//! What a search shows to a caller who watches it.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, ops::ControlFlow};

use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{cell::Cell, shape::Shape},
        search::{
            breadth_first::flood,
            context::{GridQuery, Observer, Query},
            strategy::{self, Strategy},
        },
        tiles::wave::Wave,
    },
};

/// One step of a search. See [`Searcher::trace`](crate::grid::Searcher::trace).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a, P: Cell = Point> {
    /// A breadth-first search has found a layer.
    Layer(Layer<'a, P>),
    /// A* or iterative deepening is about to try the moves from a cell.
    #[non_exhaustive]
    Expansion {
        /// The cell.
        cell: P,
        /// The moves taken to reach it.
        moves: u32,
        /// At least this many more are needed.
        bound: u32,
    },
    /// The default strategy begins the search of this name.
    #[doc(hidden)]
    Stage(&'static str),
    /// The moves from the latest layer at one end are about to be tried.
    #[doc(hidden)]
    Advance { backward: bool },
}

/// The cells at one distance from where a breadth-first search began. It is never empty.
///
/// [`Strategy::Auto`](crate::grid::Strategy::Auto) may search in a band, and start again in a wider one.
/// Its layers then hold the distances within that band.
#[derive(Clone, Copy)]
pub struct Layer<'a, P = Point> {
    wave: &'a Wave,
    shape: Shape,
    backward: bool,
    cell: PhantomData<P>,
}

impl<'a, P: Cell> Layer<'a, P> {
    fn new(wave: &'a Wave, shape: Shape, backward: bool) -> Self {
        Layer { wave, shape, backward, cell: PhantomData }
    }

    /// The distance of its cells.
    #[must_use]
    pub fn moves(&self) -> u32 {
        self.wave.moves
    }

    /// Whether that distance is to the goal, and not from the start.
    #[must_use]
    pub fn is_backward(&self) -> bool {
        self.backward
    }

    /// The number of cells, without visiting each.
    #[must_use]
    pub fn cell_count(&self) -> u32 {
        self.wave.front_cells()
    }

    /// The cells, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = P> + use<'a, P> {
        let shape = self.shape;
        self.wave
            .front()
            .iter()
            .flat_map(|word| word.numbers())
            .map(move |number| shape.cell(number))
    }
}

impl<P: Cell> fmt::Debug for Layer<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layer {} {}", self.moves(), if self.backward { "backward " } else { "" })?;
        f.debug_set().entries(self.cells()).finish()
    }
}

/// Turns the steps of a search into events for the caller.
struct Reporter<F> {
    shape: Shape,
    report: F,
    /// The moves to the latest layer from the start. A bridge's A* counts its own from there.
    moves_before: u32,
}

impl<P: Cell, F: FnMut(Event<'_, P>)> Observer<P> for Reporter<F> {
    fn stage(&mut self, name: &'static str) {
        self.moves_before = 0;
        (self.report)(Event::Stage(name));
    }

    fn advance(&mut self, backward: bool) {
        (self.report)(Event::Advance { backward });
    }

    fn layer(&mut self, wave: &Wave, backward: bool) {
        if !backward {
            self.moves_before = wave.moves;
        }
        (self.report)(Event::Layer(Layer::new(wave, self.shape, backward)));
    }

    fn expansion(&mut self, cell: P, moves: u32, bound: u32) {
        (self.report)(Event::Expansion { cell, moves: self.moves_before + moves, bound });
    }
}

pub fn path<P: Cell>(
    query: GridQuery<'_, P>,
    strategy: Strategy,
    ends: (P, P),
    report: impl FnMut(Event<'_, P>),
) -> Result<Option<Vec<P>>, Error> {
    let reporter = &mut Reporter { shape: query.grid().shape, report, moves_before: 0 };
    let Query { graph, tiles, buffers, .. } = query;
    strategy::path(&mut Query { graph, tiles, buffers, observer: Some(reporter) }, strategy, ends)
}

pub fn layers<P: Cell>(
    query: &mut GridQuery<'_, P>,
    from: P,
    mut visit: impl FnMut(Layer<'_, P>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let shape = query.grid().shape;
    flood(query, [from], |wave, _| Ok(visit(Layer::new(wave, shape, false)).is_continue()))
}
