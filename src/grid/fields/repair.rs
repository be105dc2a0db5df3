//! Keeps a field exact while walls change, by mending only the cells whose distance changes.
//!
//! A cell is *settled* when it holds one more than the least of the cells with a move to it.
//! An edit unsettles a few cells. Taken nearest first, each is lowered to what its neighbours
//! offer, or forgotten until they offer something: Ramalingam and Reps's algorithm.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::{cmp::Reverse, fmt};

use super::{field::Field, pages::FAR};
use crate::grid::{
    error::Error,
    graph::{moves::Moves, rules::GridGraph},
    map::{cell::Cell, grid::Grid},
    search::context::{Buffers, GridQuery},
};

pub struct MaintainedField<P> {
    pub grid: Grid<P>,
    pub field: Field<P>,
    pub moves: Moves,
    /// Sorted.
    pub origins: Vec<P>,
    pub role: Role,
    buffers: Buffers,
    unsettled: Unsettled<P>,
}

/// What a field's origins are to its ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
    Capture,
}

/// Whether a flood starts on an origin. A piece may start on a wall, but ends on one only to capture.
fn is_source<P: Cell>(grid: &Grid<P>, origin: P, role: Role) -> bool {
    role != Role::Goal || grid.is_open(origin)
}

impl<P: Cell> MaintainedField<P> {
    pub fn new(
        query: GridQuery<'_, P>,
        origins: impl IntoIterator<Item = impl Into<P>>,
        role: Role,
    ) -> Result<Self, Error> {
        let mut query = if role == Role::Start { query } else { query.reversed() };
        let (grid, origins) = (query.grid(), query.grid().shape.check_all(origins)?);
        let sources = origins.iter().copied().filter(|&origin| is_source(grid, origin, role));
        Ok(MaintainedField {
            field: Field::new(&mut query, sources)?,
            grid: query.grid().try_clone()?,
            moves: *query.graph.moves,
            origins,
            role,
            buffers: Buffers::default(),
            unsettled: Unsettled::new(),
        })
    }

    pub fn set_blocked(&mut self, cell: P, blocked: bool) -> Result<(), Error> {
        // A flood that ran out of memory has left the field with no cells.
        let is_whole = self.field.shape == self.grid.shape;
        if self.grid.is_blocked(cell)? == blocked && is_whole {
            return Ok(());
        }
        self.grid.set_blocked(cell, blocked)?;

        self.buffers.expanded = 0;
        let query = GridQuery::on(&self.grid, &self.moves, &mut self.buffers)?;
        let mut query = if self.role == Role::Start { query } else { query.reversed() };
        let starts = |&origin: &P| is_source(&self.grid, origin, self.role);
        let is_source = &|cell| self.origins.binary_search(&cell).is_ok() && starts(&cell);
        let mut repair = Repair {
            graph: query.graph,
            field: &mut self.field,
            unsettled: &mut self.unsettled,
            is_source,
        };
        if is_whole && repair.run(cell) == Ok(true) {
            return Ok(());
        }
        self.field.fill(&mut query, self.origins.iter().copied().filter(starts))
    }
}

/// The buffers hold nothing that outlasts an edit, so a clone starts with none.
impl<P: Clone> Clone for MaintainedField<P> {
    fn clone(&self) -> Self {
        MaintainedField {
            grid: self.grid.clone(),
            field: self.field.clone(),
            origins: self.origins.clone(),
            buffers: Buffers::default(),
            unsettled: self.unsettled.clone(),
            ..*self
        }
    }
}

impl<P: fmt::Debug> fmt::Debug for MaintainedField<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("grid", &self.grid)
            .field("piece", &self.moves.piece)
            .field("origins", &self.origins)
            .finish_non_exhaustive()
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Leaper, Point};

    #[test]
    fn only_an_edit_that_changes_much_floods_again() {
        let (grid, moves) = (Grid::new(200, 200).unwrap(), Moves::new(&Leaper::KNIGHT));
        for role in [Role::Start, Role::Goal] {
            let buffers = &mut Buffers::default();
            let query = GridQuery::on(&grid, &moves, buffers).unwrap();
            let mut field = MaintainedField::new(query, [Point::new(0, 0)], role).unwrap();
            let mut floods = |x, y, blocked| {
                field.set_blocked(Point::new(x, y), blocked).unwrap();
                field.buffers.expanded > 0
            };
            for (x, y) in [(150, 30), (199, 199), (77, 140)] {
                assert!(!floods(x, y, true) && !floods(x, y, false), "{x} {y}");
            }
            // These two walls shut the corner in, so every distance changes.
            floods(1, 2, true);
            assert!(floods(2, 1, true) && floods(2, 1, false));
        }
    }
}
