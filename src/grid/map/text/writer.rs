//! Writing a map as text.

use core::fmt::{self, Write};

use crate::grid::map::grid::Grid;

/// One line a row, with `.` for an open cell and `#` for a wall. It parses to an equal grid.
///
/// ```
/// let grid = knight_distance::grid::Grid::from_fn(3, 2, |p| p.x == 1)?;
/// assert_eq!(grid.to_string(), ".#.\n.#.\n");
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
impl fmt::Display for Grid {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(if self.is_open(cell) { '.' } else { '#' })?;
            if cell.unsigned().0 + 1 == self.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
