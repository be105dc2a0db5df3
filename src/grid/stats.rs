//! Figures over all pairs of open cells.

use alloc::vec::Vec;

use super::{
    error::Error,
    map::{
        cell::{Cell, same_colour, shifted},
        shape::Shape,
    },
    memory,
    search::{breadth_first::flood, context::GridQuery},
};
use crate::board::{Point, Rectangle};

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

/// The figures for the pairs that start on some of the cells.
#[derive(Default)]
pub struct Tally {
    histogram: Vec<u64>,
    has_one_way_move: bool,
    has_move_within_colour: bool,
}

impl Tally {
    /// Floods from each source, and tells `progress` the number that comes with it.
    pub fn of<P: Cell>(
        query: &mut GridQuery<'_, P>,
        sources: impl Iterator<Item = (u32, P)>,
        mut progress: impl FnMut(u32),
    ) -> Result<Tally, Error> {
        let (graph, mut tally) = (query.graph, Tally::default());
        for (number, from) in sources {
            // A move is a distance of 1, and every distance is made of moves. So each of these two
            // properties holds for all distances exactly when it holds for all moves.
            for to in graph.successors(from) {
                tally.has_one_way_move |= !graph.is_move(to, from);
                tally.has_move_within_colour |= same_colour(from, to);
            }
            flood(query, [from], |wave, _| {
                tally.add(wave.moves, wave.front_cells().into()).map(|()| true)
            })?;
            progress(number);
        }
        Ok(tally)
    }

    /// On an empty board, the knight's distance depends only on the offset between two cells,
    /// unless both its sides are at most 3. So one pair stands for all pairs with that offset.
    fn by_formula(board: Rectangle) -> Result<Tally, Error> {
        let (shape, mut tally) = (Shape::new(board.width(), board.height(), 1)?, Tally::default());
        for offset in shape.cells::<Point>() {
            let (dx, dy) = offset.unsigned();
            let starts = Shape::new(shape.width - dx, shape.height - dy, 1)?;
            let mirror_images = (1 + u64::from(dx > 0)) * (1 + u64::from(dy > 0));
            let (tried, each) = if dx.max(dy) <= 3 { (starts.len(), 1) } else { (1, starts.len()) };
            for from in starts.cells::<Point>().take(tried as usize) {
                if let Some(moves) = board.distance(from, shifted(from, offset.coordinates()))? {
                    tally.add(moves, mirror_images * u64::from(each))?;
                }
            }
        }
        Ok(tally)
    }

    fn add(&mut self, moves: u32, pairs: u64) -> Result<(), Error> {
        memory::lengthen(&mut self.histogram, moves as usize + 1, 0)?;
        self.histogram[moves as usize] += pairs;
        Ok(())
    }

    #[cfg(feature = "std")]
    pub fn with(mut self, other: &Tally) -> Result<Tally, Error> {
        (0..).zip(&other.histogram).try_for_each(|(moves, &pairs)| self.add(moves, pairs))?;
        self.has_one_way_move |= other.has_one_way_move;
        self.has_move_within_colour |= other.has_move_within_colour;
        Ok(self)
    }

    pub fn finish(self, open_cells: u32) -> Stats {
        Stats {
            unreachable: u64::from(open_cells).pow(2) - self.histogram.iter().sum::<u64>(),
            histogram: self.histogram,
            symmetric: !self.has_one_way_move,
            colour_parity: !self.has_move_within_colour,
        }
    }
}

pub fn stats<P: Cell>(
    query: &mut GridQuery<'_, P>,
    mut progress: impl FnMut(u32, u32),
) -> Result<Stats, Error> {
    let (grid, open) = (query.grid(), query.grid().open_count());
    let tally = match query.graph.formula() {
        Some(board) => Tally::by_formula(board).inspect(|_| progress(1, 1))?,
        None => Tally::of(query, (1..).zip(grid.open_cells()), |done| progress(done, open))?,
    };
    Ok(tally.finish(open))
}
