//! What a search needs from the way that a board's cells are stored.

use super::sets::{ArrivalWriter, Arrivals, Word};
use crate::{
    board::Point,
    grid::{
        error::Error,
        graph::{board::Board, bound::Bound, rules::Graph},
        map::{
            cell::Cell,
            shape::{COLOURS, STAGGER},
        },
    },
};

/// Gives each cell a bit in a list of words, and moves the cells of a word together.
pub trait Tiles {
    type Cell: Cell;
    type Board: Board<Cell = Self::Cell>;

    /// Whether [`size`](Tiles::size) can change during a search.
    const GROWS: bool = false;

    /// The number of words. It may grow in any method that can fail.
    fn size(&self) -> usize;

    /// The open cells of a word. Bits that stand for no cell are 0, like walls.
    fn open(&self, index: usize) -> u64;

    /// Makes sure that `cell` has a bit.
    #[inline]
    fn admit(&mut self, _cell: Self::Cell) -> Result<(), Error> {
        Ok(())
    }

    /// Makes sure that the ends of all leaps from `layer` have bits.
    #[inline]
    fn admit_ends(&mut self, _graph: Graph<'_, Self::Board>, _layer: &[Word]) -> Result<(), Error> {
        Ok(())
    }

    /// Accounts for work on a board that has no edges to stop a search.
    #[inline]
    fn spend(&mut self, _steps: u64) -> Result<(), Error> {
        Ok(())
    }

    /// The bit that stands for `cell`, which must have one.
    fn number(&self, cell: Self::Cell) -> u32;

    fn cell(&self, number: u32) -> Self::Cell;

    /// The cell in 32 bits, in whatever form is quickest to undo.
    fn pack(&self, cell: Self::Cell) -> u32;

    fn unpack(&self, packed: u32) -> Self::Cell;

    /// Puts the ends of all leaps from `layer`. They may include bits that stand for no cell.
    fn spread<'w>(
        &self,
        graph: Graph<'_, Self::Board>,
        layer: &[Word],
        out: ArrivalWriter<'w>,
    ) -> ArrivalWriter<'w>;

    /// The legal moves from `from` that end outside the bit set `closed`, one bit each. Their
    /// positions are those of [`exits::offset`](super::exits::offset).
    fn exits(&self, graph: Graph<'_, Self::Board>, from: Self::Cell, closed: &[u64]) -> u64;

    /// For a flat board, the cell that the first bit of a word would stand for if it were even.
    fn corner(&self, index: u32) -> Point;

    /// False if every cell of `word`, on a flat board, is more than `moves` moves from `to`.
    #[inline]
    fn may_be_within(&self, bound: Bound, word: Word, to: Point, moves: u32) -> bool {
        // A tile spans 8 columns and rows from its corner, and its odd cells lie a stagger before that.
        let [has_even, has_odd] = COLOURS.map(|colour| i64::from(word.bits & colour != 0));
        let stagger = i64::from(STAGGER);
        let gap = |corner: i32, to: i32| {
            let (first, last) = (
                i64::from(corner) - stagger * has_odd,
                i64::from(corner) + 7 - stagger * (1 - has_even),
            );
            u32::try_from((first - i64::from(to)).max(i64::from(to) - last).max(0))
                .unwrap_or(u32::MAX)
        };
        let corner = self.corner(word.index);
        bound.may_cover(gap(corner.x, to.x), gap(corner.y, to.y), moves)
    }

    #[inline]
    fn word(&self, cell: Self::Cell) -> Word {
        Word::of(self.number(cell))
    }

    #[inline]
    fn cells(&self, layer: &[Word]) -> impl Iterator<Item = Self::Cell> {
        layer.iter().flat_map(|word| word.numbers()).map(|number| self.cell(number))
    }

    /// Makes `arrivals` the ends of all leaps from `layer`, in any of `graphs`.
    #[inline]
    fn gather<const N: usize>(
        &mut self,
        graphs: [Graph<'_, Self::Board>; N],
        layer: &[Word],
        arrivals: &mut Arrivals,
    ) -> Result<(), Error> {
        graphs.into_iter().try_for_each(|graph| self.admit_ends(graph, layer))?;
        let most = layer.len().saturating_mul(64 * N * graphs[0].steps().len());
        arrivals.refill(self.size(), most, |out| {
            graphs.into_iter().fold(out, |out, graph| self.spread(graph, layer, out))
        })
    }
}

/// [`Tiles::spread`] for any piece, one cell at a time.
pub fn spread_by_cell<'w, T: Tiles>(
    tiles: &T,
    graph: Graph<'_, T::Board>,
    layer: &[Word],
    mut out: ArrivalWriter<'w>,
) -> ArrivalWriter<'w> {
    for from in tiles.cells(layer) {
        graph.leaps(from).for_each(|to| out.put(tiles.word(to)));
    }
    out
}

/// One bit for each of the piece's steps that is among [`Tiles::exits`].
#[inline]
pub fn exits_by_step<T: Tiles>(
    tiles: &T,
    graph: Graph<'_, T::Board>,
    from: T::Cell,
    closed: &[u64],
) -> u64 {
    let is_free = |to| {
        let Word { index, bits } = tiles.word(to);
        tiles.open(index as usize) & !closed[index as usize] & bits != 0
    };
    let bit = |step| u64::from(graph.leap(from, step).is_some_and(is_free));
    graph.steps().iter().rfold(0, |bits, step| 2 * bits + bit(step))
}
