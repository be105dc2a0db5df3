//! The questions that only a search answers, with a grid or without.

use std::ops::ControlFlow;

use knight_distance::grid::Cell;

use super::{
    answer::{flat, lift},
    search::Search,
    unbounded::{Unbounded, explain},
};
use crate::failure::Result;

pub enum Explorer<P> {
    Search(Box<Search<P>>),
    Unbounded(Box<Unbounded>),
}

impl<P: Cell> Explorer<P> {
    pub fn path_count(&mut self, (from, to): (P, P)) -> Result<u128> {
        match self {
            Explorer::Search(search) => Ok(search.searcher.path_count(&search.grid, from, to)?),
            Explorer::Unbounded(open) => {
                open.searcher.path_count(&open.walls, flat(from), flat(to)).map_err(explain)
            }
        }
    }

    pub fn paths(&mut self, (from, to): (P, P)) -> Result<Box<dyn Iterator<Item = Vec<P>> + '_>> {
        Ok(match self {
            Explorer::Search(search) => Box::new(search.searcher.paths(&search.grid, from, to)?),
            Explorer::Unbounded(open) => {
                let paths =
                    open.searcher.paths(&open.walls, flat(from), flat(to)).map_err(explain)?;
                Box::new(paths.map(|path| path.into_iter().map(lift).collect()))
            }
        })
    }

    pub fn within(&mut self, from: P, moves: u32) -> Result<Vec<(P, u32)>> {
        match self {
            Explorer::Search(search) => Ok(search.searcher.within(&search.grid, from, moves)?),
            Explorer::Unbounded(open) => {
                let cells =
                    open.searcher.within(&open.walls, flat(from), moves).map_err(explain)?;
                Ok(cells.into_iter().map(|(cell, moves)| (lift(cell), moves)).collect())
            }
        }
    }

    pub fn count_within(&mut self, from: P, moves: u32) -> Result<u64> {
        let Explorer::Search(search) = self else {
            return Ok(self.within(from, moves)?.len() as u64);
        };
        // Layers can be counted without a list of their cells, which may take gigabytes.
        let mut count = 0;
        search.searcher.layers(&search.grid, from, |layer| {
            count += u64::from(layer.cell_count());
            if layer.moves() < moves { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(count)
    }
}
