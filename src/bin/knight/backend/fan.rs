//! `--from`: many targets from one start, where no field of the library answers them.

use knight_distance::grid::{Cell, Error, Grid};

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

    /// Counts the cells that a single search has expanded. True once, when they pass `worth`.
    pub fn passes(&mut self, worth: u64, expanded: u64) -> bool {
        let before = self.expanded;
        self.expanded += expanded;
        (before..self.expanded).contains(&worth)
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
