//! A field together with its own map, and all that it takes to bring the field up to date.

use alloc::vec::Vec;
use core::fmt;

use super::repair::{Repair, Unsettled};
use crate::grid::{
    error::Error,
    graph::moves::Moves,
    map::{cell::Cell, grid::Grid},
    query::field::Field,
    search::query::{Buffers, GridQuery},
};

pub struct MaintainedField<P> {
    pub grid: Grid<P>,
    pub field: Field<P>,
    pub moves: Moves,
    /// Sorted.
    pub origins: Vec<P>,
    /// Whether the distances are to the origins, and not from them.
    backward: bool,
    buffers: Buffers,
    unsettled: Unsettled<P>,
}

/// Whether a flood starts on an origin. A piece may start on a wall, but cannot end on one.
fn is_source<P: Cell>(grid: &Grid<P>, origin: P, backward: bool) -> bool {
    !backward || grid.is_open(origin)
}

impl<P: Cell> MaintainedField<P> {
    pub fn new(
        query: GridQuery<'_, P>,
        origins: impl IntoIterator<Item = impl Into<P>>,
        backward: bool,
    ) -> Result<Self, Error> {
        let (grid, mut query) = (query.grid(), if backward { query.reversed() } else { query });
        let origins = grid.shape.check_all(origins)?;
        let sources = origins.iter().copied().filter(|&origin| is_source(grid, origin, backward));
        Ok(MaintainedField {
            field: Field::new(&mut query, sources)?,
            grid: query.grid().try_clone()?,
            moves: *query.graph.moves,
            origins,
            backward,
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
        let mut query = if self.backward { query.reversed() } else { query };
        let starts = |&origin: &P| is_source(&self.grid, origin, self.backward);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Leaper, Point};

    #[test]
    fn only_an_edit_that_changes_much_floods_again() {
        let (grid, moves) = (Grid::new(200, 200).unwrap(), Moves::new(&Leaper::KNIGHT));
        for backward in [false, true] {
            let buffers = &mut Buffers::default();
            let query = GridQuery::on(&grid, &moves, buffers).unwrap();
            let mut field = MaintainedField::new(query, [Point::new(0, 0)], backward).unwrap();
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
