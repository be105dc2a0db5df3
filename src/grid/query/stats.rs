//! Figures over all pairs of open cells.

use alloc::vec::Vec;

use crate::grid::{Cell, Error, Grid, Searcher, graph::Graph, memory};

/// The distances between all ordered pairs of open cells, summed up. See [`Searcher::stats`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How many pairs are at each distance. Element 0 is the number of open cells.
    pub histogram: Vec<u64>,
    /// How many pairs have no way.
    pub unreachable: u64,
    /// Whether the way back is always as long as the way there.
    pub symmetric: bool,
    /// Whether a distance is even exactly when its two cells have the same colour.
    pub colour_parity: bool,
}

impl Stats {
    /// The largest distance, or `None` if some pair has no way or no cell is open.
    #[must_use]
    pub fn diameter(&self) -> Option<u32> {
        u32::try_from(self.histogram.len().checked_sub(1)?).ok().filter(|_| self.unreachable == 0)
    }

    /// The sum of the distances of the pairs that have a way, and the number of those pairs:
    /// the mean as an exact fraction.
    #[must_use]
    pub fn mean_fraction(&self) -> (u128, u64) {
        let sum = (0..).zip(&self.histogram).map(|(moves, &pairs)| moves * u128::from(pairs)).sum();
        (sum, self.histogram.iter().sum())
    }

    /// The mean over the pairs that have a way, a cell and itself included, or `None` if no cell
    /// is open.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "`mean_fraction` is the exact form")]
    pub fn mean(&self) -> Option<f64> {
        let (sum, pairs) = self.mean_fraction();
        (pairs > 0).then(|| sum as f64 / pairs as f64)
    }
}

impl Searcher {
    /// Sums up the distances between all ordered pairs of open cells. It floods the grid once
    /// from each, so the time grows with the square of their number.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let stats = Searcher::new(&Leaper::KNIGHT).stats(&Grid::new(8, 8)?)?;
    /// assert_eq!(stats.histogram, [64, 336, 1080, 1536, 900, 176, 4]);
    /// assert_eq!((stats.diameter(), stats.symmetric), (Some(6), true));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn stats<P: Cell>(&mut self, grid: &Grid<P>) -> Result<Stats, Error> {
        self.stats_with_progress(grid, |_, _| {})
    }

    /// [`stats`](Searcher::stats), telling `progress` after each flood how many are done, and how
    /// many there are.
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn stats_with_progress<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        mut progress: impl FnMut(u32, u32),
    ) -> Result<Stats, Error> {
        let graph = P::graph(grid, &self.moves)?;
        let open = grid.shape.len() - grid.walls;
        let colour = |cell: P| cell.coordinates().iter().sum::<i32>() % 2;
        let (mut histogram, mut symmetric, mut colour_parity) = (Vec::new(), true, true);
        for (done, from) in (1..).zip(grid.cells().filter(|&cell| grid.is_open(cell))) {
            // What holds for every single move holds for every distance, and the reverse.
            for to in graph.successors(from) {
                symmetric &= graph.is_move(to, from);
                colour_parity &= colour(from) != colour(to);
            }
            self.work.flood(graph, [from], |layer| {
                memory::lengthen(&mut histogram, layer.moves() as usize + 1, 0)?;
                histogram[layer.moves() as usize] += u64::from(layer.cell_count());
                Ok(true)
            })?;
            progress(done, open);
        }
        self.work.expanded = histogram.iter().sum();
        let unreachable = u64::from(open).pow(2) - self.work.expanded;
        Ok(Stats { histogram, unreachable, symmetric, colour_parity })
    }
}
