//! Keeps a field exact while walls change, by mending only the cells whose distance changes.
//!
//! A cell is *settled* when it holds one more than the least of the cells with a move to it.
//! An edit unsettles a few cells. Taken nearest first, each is lowered to what its neighbours
//! offer, or forgotten until they offer something: Ramalingam and Reps's algorithm.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use crate::grid::{
    error::Error,
    graph::rules::GridGraph,
    map::cell::Cell,
    query::{field::Field, stripe::FAR},
};

/// Mending a cell takes about as long as flooding 8 pages of a field. So a repair that gives up
/// after one cell for this many pages has wasted half the time of a flood.
const PAGES_PER_MENDED_CELL: usize = 16;

/// On a small field, a repair may still mend this many cells.
const LEAST_MENDED_CELLS: usize = 64;

/// The cells to mend, each under the lesser of the distance that it holds and the one that it should.
pub type Unsettled<P> = BinaryHeap<Reverse<(u32, P)>>;

pub struct Repair<'a, P> {
    pub graph: GridGraph<'a, P>,
    pub field: &'a mut Field<P>,
    pub unsettled: &'a mut Unsettled<P>,
    pub is_source: &'a dyn Fn(P) -> bool,
}

impl<P: Cell> Repair<'_, P> {
    /// Settles every cell, or returns false once a new flood has become the cheaper way.
    pub fn run(&mut self, edited: P) -> Result<bool, Error> {
        self.unsettled.clear();
        self.inspect(edited)?;
        self.graph.moves_over(edited).try_for_each(|(_, to)| self.inspect(to))?;

        for _ in 0..LEAST_MENDED_CELLS + self.field.page_count() / PAGES_PER_MENDED_CELL {
            let Some(Reverse((key, cell))) = self.unsettled.pop() else { return Ok(true) };
            let (held, offered) = (self.field.get(cell), self.offer(cell));
            if held == offered || key != held.min(offered) {
                continue;
            }
            self.field.set(cell, if offered < held { offered } else { FAR })?;
            self.inspect(cell)?;
            self.graph.successors(cell).try_for_each(|next| self.inspect(next))?;
        }
        Ok(false)
    }

    /// The distance that `cell` should hold, going by its neighbours.
    fn offer(&self, cell: P) -> u32 {
        if (self.is_source)(cell) {
            return 0;
        }
        if !self.graph.board.grid.is_open(cell) {
            return FAR;
        }
        let least = self.graph.reversed().leaps(cell).map(|before| self.field.get(before)).min();
        least.map_or(FAR, |moves| moves.saturating_add(1))
    }

    fn inspect(&mut self, cell: P) -> Result<(), Error> {
        let (held, offered) = (self.field.get(cell), self.offer(cell));
        if held != offered {
            self.unsettled.try_reserve(1)?;
            self.unsettled.push(Reverse((held.min(offered), cell)));
        }
        Ok(())
    }
}
