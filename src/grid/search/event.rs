//! What a search shows to a caller who watches it.

use core::{fmt, marker::PhantomData};

use crate::{
    board::Point,
    grid::{
        map::{cell::Cell, shape::Shape},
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
    /// [`Strategy::Auto`](crate::grid::Strategy::Auto) starts afresh with another of its searches.
    /// The name is for people to read, and may differ between releases.
    Stage(&'static str),
    /// A breadth-first search is about to try the moves from its latest layer.
    Advance {
        /// Whether that is the layer around the goal.
        backward: bool,
    },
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
    pub(in crate::grid) fn new(wave: &'a Wave, shape: Shape, backward: bool) -> Self {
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
