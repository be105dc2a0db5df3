//! The questions that have no closed form, and so always take a search.

use std::ops::ControlFlow;

use knight_distance::grid::Cell;

use super::{
    answer::{Backend, HasWalls, flat, lift},
    search::Search,
    unbounded::{Unbounded, explain},
};
use crate::failure::Result;

pub enum Searching<P> {
    Grid(Box<Search<P>>),
    Unbounded(Box<Unbounded>),
}

impl<P> From<Searching<P>> for Backend<P> {
    fn from(searching: Searching<P>) -> Self {
        match searching {
            Searching::Grid(search) => Backend::Search(search),
            Searching::Unbounded(open) => Backend::Unbounded(open),
        }
    }
}

impl<P: Cell> HasWalls<P> for Searching<P> {
    fn is_wall(&self, cell: P) -> bool {
        match self {
            Searching::Grid(search) => search.is_wall(cell),
            Searching::Unbounded(open) => open.is_wall(cell),
        }
    }
}

impl<P: Cell> Searching<P> {
    pub fn path_count(&mut self, (from, to): (P, P)) -> Result<u128> {
        match self {
            Searching::Grid(search) => Ok(search.searcher.path_count(&search.grid, from, to)?),
            Searching::Unbounded(open) => {
                open.searcher.path_count(&open.walls, flat(from), flat(to)).map_err(explain)
            }
        }
    }

    pub fn paths(&mut self, (from, to): (P, P)) -> Result<Box<dyn Iterator<Item = Vec<P>> + '_>> {
        Ok(match self {
            Searching::Grid(search) => Box::new(search.searcher.paths(&search.grid, from, to)?),
            Searching::Unbounded(open) => {
                let paths = open.searcher.paths(&open.walls, flat(from), flat(to));
                Box::new(paths.map_err(explain)?.map(|path| path.into_iter().map(lift).collect()))
            }
        })
    }

    pub fn within(&mut self, from: P, moves: u32) -> Result<Vec<(P, u32)>> {
        match self {
            Searching::Grid(search) => Ok(search.searcher.within(&search.grid, from, moves)?),
            Searching::Unbounded(open) => {
                let cells =
                    open.searcher.within(&open.walls, flat(from), moves).map_err(explain)?;
                Ok(cells.into_iter().map(|(cell, moves)| (lift(cell), moves)).collect())
            }
        }
    }

    /// It makes no list of the cells, which may take gigabytes.
    pub fn count_within(&mut self, from: P, moves: u32) -> Result<u64> {
        let mut count = 0;
        match self {
            Searching::Grid(search) => search.searcher.layers(&search.grid, from, |layer| {
                count += u64::from(layer.cell_count());
                if layer.moves() < moves {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?,
            Searching::Unbounded(open) => {
                count =
                    open.searcher.count_within(&open.walls, flat(from), moves).map_err(explain)?;
            }
        }
        Ok(count)
    }
}
