//! The beginning of every query: the graph, the memory to search it in, and whom to tell.

use alloc::vec::Vec;
use core::iter;

use super::{
    buckets::{Buckets, Entry},
    event::Event,
    queue::{Heap, Nearest},
    window::Array,
};
use crate::grid::{
    error::Error,
    graph::{
        board::{Board, OnGrid},
        moves::Moves,
        rules::Graph,
    },
    map::{cell::Cell, grid::Grid},
    memory,
    tiles::{sets::Arrivals, store::Tiles, wave::Wave},
};

/// The memory that searches keep from one query to the next.
#[derive(Default)]
// Each thread writes to the lengths in its own, so no two may share a cache line.
#[repr(align(128))]
pub struct Buffers {
    /// The searches that need only a set of cells borrow the marks of this wave.
    pub forward: Wave,
    /// No search marks a cell in this wave unless a way leads from there to its goal. So after one
    /// has failed, the marked cells cannot be reached either: see `paths::closest`.
    pub backward: Wave,
    pub arrivals: Arrivals,
    pub trail: Trail,
    /// The queues of the two kinds of A*, of Dijkstra's algorithm and of greedy search.
    pub stacks: Vec<Vec<(u32, u32)>>,
    pub heap: Heap,
    pub nearest: Nearest,
    pub best: Array<u32>,
    pub closed: Array<u8>,
    pub entries: [Array<Entry>; 2],
    pub buckets: [Buckets; 2],
    /// For iterative deepening, each packed cell of the path and how many moves it has tried.
    pub descent: Vec<(u32, u32)>,
    /// For a bridge, the cells of the two layers, each with its bound to the other end.
    pub ranks: [Vec<(u32, [i32; 3])>; 2],
    /// How many cells the latest query has expanded.
    pub expanded: u64,
}

/// The tree of a search. A node is a packed cell that has been reached, and the number of its parent.
#[derive(Default)]
pub struct Trail(Vec<(u32, u32)>);

impl Trail {
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Returns the number of the new node.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a search reaches at most 2^28 cells")]
    pub fn add(&mut self, cell: u32, parent: Option<u32>) -> Result<u32, Error> {
        memory::push(&mut self.0, (cell, parent.unwrap_or(u32::MAX)))?;
        Ok(self.0.len() as u32 - 1)
    }

    #[inline]
    pub fn cell(&self, node: u32) -> u32 {
        self.0[node as usize].0
    }

    /// The cells from `node` back to a source.
    #[inline]
    pub fn back<T: Tiles>(&self, tiles: &T, node: u32) -> impl Iterator<Item = T::Cell> {
        let entries = iter::successors(self.0.get(node as usize), |it| self.0.get(it.1 as usize));
        entries.map(|entry| tiles.unpack(entry.0))
    }

    /// Writes the path to `node`, which has at least so many `moves`.
    pub fn path<T: Tiles>(
        &self,
        tiles: &T,
        node: u32,
        moves: u32,
        path: &mut Vec<T::Cell>,
    ) -> Result<(), Error> {
        path.try_reserve_exact(moves as usize + 1)?;
        memory::extend(path, self.back(tiles, node))?;
        path.reverse();
        Ok(())
    }
}

/// What a search that may give up has found.
pub enum Attempt {
    /// The distance, or `None` if there is no way.
    Settled(Option<u32>),
    /// It gave up when it had shown that the answer is at least this.
    AtLeast(u32),
}

/// Is told of each step of a search.
pub type Observer<'a, P> = &'a mut dyn FnMut(Event<'_, P>);

pub struct Query<'a, T: Tiles> {
    pub graph: Graph<'a, T::Board>,
    pub tiles: T,
    pub buffers: &'a mut Buffers,
    pub observer: Option<Observer<'a, T::Cell>>,
}

pub type GridQuery<'a, P, const CAPTURES: bool = false> = Query<'a, OnGrid<'a, P, CAPTURES>>;

/// The start and the goal.
pub type Ends<T> = (<T as Tiles>::Cell, <T as Tiles>::Cell);

/// Where a search puts its path, if one is wanted.
pub type PathOut<'a, T> = Option<&'a mut Vec<<T as Tiles>::Cell>>;

impl<'a, P: Cell, const CAPTURES: bool> GridQuery<'a, P, CAPTURES> {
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
    pub fn announce(&mut self, stage: &'static str) {
        if let Some(observer) = &mut self.observer {
            observer(Event::Stage(stage));
        }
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
