//! The parts into which walls cut a map.

use alloc::vec::Vec;
use core::{fmt, iter};

use crate::{
    board::Point,
    grid::{
        error::Error,
        graph::{moves::Moves, rules::Graph},
        map::{cell::Cell, grid::Grid},
        memory,
        search::context::{Buffers, GridQuery},
        tiles::{sets::Word, store::Tiles},
    },
};

/// The parts into which walls cut a map for one piece, which tell in O(1) that there is no way. On
/// most maps it takes under half a byte a cell. [`Searcher::regions`](crate::grid::Searcher::regions)
/// makes one, for the walls as they are then.
///
/// ```
/// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
///
/// let river = Grid::from_fn(100, 100, |p| (50..52).contains(&p.x))?;
/// let regions = Searcher::new(&Leaper::KNIGHT).regions(&river)?;
/// assert!(regions.may_reach((0, 0), (49, 99))? && !regions.may_reach((0, 0), (52, 0))?);
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Clone)]
pub struct Regions<P = Point> {
    grid: Grid<P>,
    moves: Moves,
    /// For each word of the grid, the first of its parts. Part 0 is empty, and ends every list.
    first: Vec<u32>,
    parts: Vec<Part>,
}

/// The cells of one word that lie in one region.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: u64,
    region: u32,
    next: u32,
}

impl<P: Cell> Regions<P> {
    pub(in crate::grid) fn new(query: &mut GridQuery<'_, P>) -> Result<Self, Error> {
        let (graph, grid, tiles) = (query.graph, query.grid().try_clone()?, &mut query.tiles);
        let Buffers { forward: wave, arrivals, expanded, .. } = &mut *query.buffers;
        let (first, parts) =
            (memory::filled(tiles.size(), 0)?, memory::filled(1, Part::default())?);
        let (mut regions, mut region) = (Regions { grid, moves: *graph.moves, first, parts }, 0);
        let is_undoable = graph.moves.is_undoable();
        wave.start(tiles.size(), false)?;
        for index in (0..).take(tiles.size()) {
            let bits = tiles.open(index as usize) & !wave.seen.words()[index as usize];
            for number in (Word { index, bits }).numbers() {
                wave.add_source(Word::of(number))?;
                region += u32::from(!wave.front().is_empty());
                while !wave.front().is_empty() {
                    wave.front().iter().try_for_each(|&word| regions.add(word, region))?;
                    // A move joins its two ends, whichever way it goes.
                    *expanded += if is_undoable {
                        wave.advance(tiles, [graph], arrivals)?
                    } else {
                        wave.advance(tiles, [graph, graph.reversed()], arrivals)?
                    };
                }
            }
        }
        Ok(regions)
    }

    /// Regions are filled one at a time, so the current one's part is always the first of its list.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are no more parts than cells")]
    fn add(&mut self, word: Word, region: u32) -> Result<(), Error> {
        let first = &mut self.first[word.index as usize];
        if self.parts[*first as usize].region != region {
            memory::push(&mut self.parts, Part { cells: 0, region, next: *first })?;
            *first = self.parts.len() as u32 - 1;
        }
        self.parts[*first as usize].cells |= word.bits;
        Ok(())
    }

    /// `None` for a wall.
    fn region(&self, cell: P) -> Option<u32> {
        let Word { index, bits } = Word::of(self.grid.shape.number(cell));
        let listed = |id: u32| (id != 0).then(|| self.parts[id as usize]);
        let mut parts =
            iter::successors(listed(self.first[index as usize]), |part| listed(part.next));
        parts.find(|part| part.cells & bits != 0).map(|part| part.region)
    }

    /// False if there is no way from `from` to `to`. True means that there is one when every move
    /// can be undone, and only that there may be for a piece such as the shogi knight, or the horse
    /// among walls.
    ///
    /// # Errors
    /// If a point is off the board.
    pub fn may_reach(&self, from: impl Into<P>, to: impl Into<P>) -> Result<bool, Error> {
        let (from, to): (P, P) = (self.grid.shape.check(from)?, self.grid.shape.check(to)?);
        Ok(match (self.region(from), self.region(to)) {
            (_, None) => from == to,
            (Some(region), Some(wanted)) => region == wanted,
            (None, wanted) => Graph::on(&self.grid, &self.moves)?
                .leaps(from)
                .any(|next| self.region(next) == wanted),
        })
    }
}

impl<P> fmt::Debug for Regions<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Regions").field("grid", &self.grid).finish_non_exhaustive()
    }
}
