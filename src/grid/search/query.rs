//! The beginning of every query: the graph, the memory to search it in, and whom to tell.

use alloc::vec::Vec;

use super::queue::Queue;
use crate::grid::{
    error::Error,
    graph::{
        board::{Board, OnGrid},
        moves::Moves,
        rules::Graph,
    },
    map::{cell::Cell, grid::Grid},
    tiles::{arrivals::Arrivals, cost_layers::CostLayers, store::Tiles, wave::Wave},
};

/// The memory that searches keep from one query to the next.
#[derive(Default)]
// Each thread writes to the lengths in its own, so no two may share a cache line.
#[repr(align(128))]
pub struct Buffers {
    /// Best-first search borrows the marks of this wave, to save a bit a cell.
    pub forward: Wave,
    pub backward: Wave,
    pub arrivals: Arrivals,
    pub queue: Queue,
    /// Packed cells, each with a number: for best-first search the place of the cell before it,
    /// and for iterative deepening how many of its moves have been tried.
    pub trail: Vec<(u32, u32)>,
    /// For a bridge, the cells of the two layers, each with its bound to the other end.
    pub ranks: [Vec<(u32, [i32; 3])>; 2],
    pub cost_layers: CostLayers,
    /// How many cells the latest query has expanded.
    pub expanded: u64,
}

/// Is told of each step of a search.
pub trait Observer<P> {
    /// A wave has a new latest layer.
    fn layer(&mut self, wave: &Wave, backward: bool);

    /// The moves from `cell` are about to be tried.
    fn expansion(&mut self, cell: P, moves: u32, bound: u32);
}

pub struct Query<'a, T: Tiles> {
    pub graph: Graph<'a, T::Board>,
    pub tiles: T,
    pub buffers: &'a mut Buffers,
    pub observer: Option<&'a mut dyn Observer<T::Cell>>,
}

pub type GridQuery<'a, P> = Query<'a, OnGrid<'a, P>>;

/// The start and the goal.
pub type Ends<T> = (<T as Tiles>::Cell, <T as Tiles>::Cell);

/// Where a search puts its path, if one is wanted.
pub type PathOut<'a, T> = Option<&'a mut Vec<<T as Tiles>::Cell>>;

impl<'a, P: Cell, const CAPTURES: bool> Query<'a, OnGrid<'a, P, CAPTURES>> {
    /// It adds to the count of expanded cells, since it may be one part of a caller's query.
    #[inline]
    pub fn new(
        board: OnGrid<'a, P, CAPTURES>,
        moves: &'a Moves,
        buffers: &'a mut Buffers,
    ) -> Result<Self, Error> {
        Ok(Query { graph: Graph::new(board, moves)?, tiles: board, buffers, observer: None })
    }

    #[inline]
    pub fn grid(&self) -> &'a Grid<P> {
        self.tiles.grid
    }
}

impl<'a, P: Cell> GridQuery<'a, P> {
    #[inline]
    pub fn on(
        grid: &'a Grid<P>,
        moves: &'a Moves,
        buffers: &'a mut Buffers,
    ) -> Result<Self, Error> {
        Query::new(OnGrid::new(grid), moves, buffers)
    }
}

impl<T: Tiles> Query<'_, T> {
    /// The same query with every move turned round.
    pub fn reversed(self) -> Self {
        Query { graph: self.graph.reversed(), ..self }
    }

    #[inline]
    pub fn check(&mut self, (from, to): Ends<T>) -> Result<Ends<T>, Error> {
        Ok((self.admit(from)?, self.admit(to)?))
    }

    /// `cell`, with a bit in the sets of this query, unless it is off the board.
    #[inline]
    pub fn admit(&mut self, cell: T::Cell) -> Result<T::Cell, Error> {
        self.tiles.admit(self.graph.board.check(cell)?).map(|()| cell)
    }
}
