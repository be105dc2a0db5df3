//! Figures over all pairs of open cells.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    map::cell::{Cell, same_colour},
    memory,
    search::{layers::flood, query::GridQuery},
};

/// The distances between all ordered pairs of open cells, summed up. See
/// [`Searcher::stats`](crate::grid::Searcher::stats).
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

pub fn stats<P: Cell>(
    query: &mut GridQuery<'_, P>,
    mut progress: impl FnMut(u32, u32),
) -> Result<Stats, Error> {
    let (graph, grid) = (query.graph, query.grid());
    let open = grid.shape.len() - grid.walls;
    let (mut histogram, mut symmetric, mut colour_parity) = (Vec::new(), true, true);
    for (done, from) in (1..).zip(grid.cells().filter(|&cell| grid.is_open(cell))) {
        // A move is a distance of 1, and every distance is made of moves. So each of these two
        // properties holds for all distances exactly when it holds for all moves.
        for to in graph.successors(from) {
            symmetric &= graph.is_move(to, from);
            colour_parity &= !same_colour(from, to);
        }
        flood(query, [from], |wave, _| {
            memory::lengthen(&mut histogram, wave.moves as usize + 1, 0)?;
            histogram[wave.moves as usize] += u64::from(wave.front_cells());
            Ok(true)
        })?;
        progress(done, open);
    }
    let unreachable = u64::from(open).pow(2) - histogram.iter().sum::<u64>();
    Ok(Stats { histogram, unreachable, symmetric, colour_parity })
}
