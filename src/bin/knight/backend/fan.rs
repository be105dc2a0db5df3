//! `--from`: many targets from one start, where no field of the library answers them.

use knight_distance::grid::{Cell, Error, Grid};

/// A search for a near target costs far less than one for all cells. So that is made only when the
/// single searches have expanded one cell in this many.
const WORTH_ALL_CELLS: u64 = 8;

const NO_WAY: u64 = u64::MAX;

/// What the searches from the start have found so far.
#[derive(Default)]
pub struct Fan {
    expanded: u64,
    /// Once it has been made, the answer for each cell, row by row.
    answers: Vec<u64>,
}

fn index<P: Cell>(grid: &Grid<P>, cell: P) -> usize {
    let [x, y, z] = cell.coordinates().map(i32::unsigned_abs);
    ((z * grid.height() + y) * grid.width() + x) as usize
}

impl Fan {
    pub fn knows_all(&self) -> bool {
        !self.answers.is_empty()
    }

    /// For a fan that [`knows_all`](Fan::knows_all).
    pub fn answer<P: Cell>(&self, grid: &Grid<P>, to: P) -> Option<u64> {
        Some(self.answers[index(grid, to)]).filter(|&answer| answer != NO_WAY)
    }

    /// Counts a single search. True once, when it has become worth searching for all `cells`.
    pub fn is_worth_all_after(&mut self, expanded: u64, cells: u64) -> bool {
        let before = self.expanded;
        self.expanded += expanded;
        (before..self.expanded).contains(&(cells / WORTH_ALL_CELLS))
    }

    /// Keeps the answers for all cells that have a way. Each is less than `u64::MAX`.
    pub fn keep<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        range: Vec<(P, impl Into<u64>)>,
    ) -> Result<(), Error> {
        let cells = (grid.width() * grid.height() * grid.depth()) as usize;
        self.answers.try_reserve_exact(cells)?;
        self.answers.resize(cells, NO_WAY);
        for (cell, answer) in range {
            self.answers[index(grid, cell)] = answer.into();
        }
        Ok(())
    }
}
