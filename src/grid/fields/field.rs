//! The distance of every cell.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::pages::{FAR, PAGE_RANGE, Stripe};
use crate::{
    board::{Leaper, Point},
    grid::{
        error::Error,
        graph::moves::Moves,
        map::{
            cell::{Cell, shifted},
            grid::Grid,
            shape::{Shape, has_bit, positions},
        },
        memory,
        search::{breadth_first::flood, context::GridQuery},
        tiles::sets::Word,
    },
};

/// The distance of every cell of a grid, in little more than a byte a cell unless near cells have
/// very different distances. It borrows nothing.
///
/// [`Searcher::field`](crate::grid::Searcher::field) makes one. The default is a field with no
/// cells, for [`Searcher::field_into`](crate::grid::Searcher::field_into) to fill.
///
/// ```
/// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
///
/// let field = Searcher::new(&Leaper::KNIGHT).field(&Grid::new(3, 2)?, (0, 0))?;
/// let mut moves = [0; 6];
/// field.copy_to(&mut moves)?;
/// assert_eq!(moves, [0, u32::MAX, u32::MAX, u32::MAX, u32::MAX, 1]);
/// assert_eq!(field.reached().count(), 2);
/// assert_eq!(field.path((2, 1))?, Some(vec![Point::new(0, 0), Point::new(2, 1)]));
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Clone)]
pub struct Field<P = Point> {
    pub(in crate::grid) shape: Shape,
    stripes: Vec<Stripe>,
    /// The number of words in each stripe. The last may have fewer.
    stripe_size: u32,
    /// What it takes to retrace a path: the piece, and if it has legs, the open cells.
    piece: Leaper,
    open: Vec<u64>,
    cell: PhantomData<P>,
}

impl<P> Default for Field<P> {
    fn default() -> Self {
        Field {
            shape: Shape::default(),
            stripes: Vec::new(),
            stripe_size: 0,
            piece: Leaper::KNIGHT,
            open: Vec::new(),
            cell: PhantomData,
        }
    }
}

impl<P: Cell> Field<P> {
    /// The distance of `point`, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    #[inline]
    pub fn distance(&self, point: impl Into<P>) -> Result<Option<u32>, Error> {
        Ok(self.moves_at(self.shape.check(point)?))
    }

    /// [`distance`](Self::distance) for a cell that is on the board.
    #[inline]
    pub(super) fn moves_at(&self, cell: P) -> Option<u32> {
        Some(self.get(cell)).filter(|&moves| moves != FAR)
    }

    /// Writes every distance into `moves`, row by row and then layer by layer, with `u32::MAX` for
    /// "no way". This is many times faster than asking for each.
    ///
    /// # Errors
    /// If `moves` has not one element for each cell.
    pub fn copy_to(&self, moves: &mut [u32]) -> Result<(), Error> {
        if moves.len() != self.shape.len() as usize {
            return Err(Error::SizeMismatch);
        }
        let mut offsets = [0; 64];
        (0..)
            .zip(&mut offsets)
            .for_each(|(position, offset)| *offset = self.shape.row_major_offset::<P>(position));
        let (extent, mut cleared) = (offsets[63] as usize + 1, 0);
        for (index, page) in self.stripes.iter().flat_map(Stripe::pages) {
            let (base, low_bits) = (self.shape.row_major_base::<P>(index), page.low_bits());
            // Clearing just ahead of the pages writes each row while it is in the cache.
            if cleared < moves.len().min(base as usize + extent) {
                let end = moves.len().min(base as usize + 2 * extent);
                moves[cleared..end].fill(FAR);
                cleared = end;
            }
            for position in positions(page.cells).map(|position| position as usize % 64) {
                let low = u32::from(low_bits[position % 8][position / 8]);
                moves[base.wrapping_add(offsets[position]) as usize] = page.high * PAGE_RANGE + low;
            }
        }
        moves[cleared..].fill(FAR);
        Ok(())
    }

    /// The cells that have a way, each with its distance, in no particular order.
    pub fn reached(&self) -> impl Iterator<Item = (P, u32)> {
        let sets = self
            .stripes
            .iter()
            .flat_map(Stripe::pages)
            .map(|(index, page)| Word { index, bits: page.cells });
        sets.flat_map(Word::numbers)
            .map(|number| (self.shape.cell(number), self.get_word(Word::of(number))))
    }

    /// A shortest path from the nearest source to `point`, both included, or `None` if there is no
    /// way. It takes no search.
    ///
    /// # Errors
    /// If `point` is off the board, or memory runs out.
    #[expect(clippy::missing_panics_doc, reason = "only a wrong field could panic")]
    pub fn path(&self, point: impl Into<P>) -> Result<Option<Vec<P>>, Error> {
        let mut cell = point.into();
        let Some(length) = self.distance(cell)? else { return Ok(None) };
        let (moves, mut path) =
            (Moves::new(&self.piece), memory::filled(length as usize + 1, cell)?);
        for (left, entry) in (0..length).rev().zip(path.iter_mut().rev().skip(1)) {
            let may_pass = |leg| has_bit(&self.open, self.shape.number(leg));
            let step = moves.steps::<P>(true).iter().find(|step| {
                let before = shifted(cell, step.to);
                self.shape.contains(before)
                    && self.get(before) == left
                    && step.is_free(cell, may_pass)
            });
            cell = shifted(cell, step.expect("each cell has a move from one that is nearer").to);
            *entry = cell;
        }
        Ok(Some(path))
    }

    #[inline]
    fn stripe_of(&self, word: Word) -> usize {
        if word.index < self.stripe_size { 0 } else { (word.index / self.stripe_size) as usize }
    }

    #[inline]
    fn get_word(&self, word: Word) -> u32 {
        self.stripes[self.stripe_of(word)].get(word)
    }

    #[inline]
    pub(in crate::grid) fn get(&self, cell: P) -> u32 {
        self.get_word(Word::of(self.shape.number(cell)))
    }

    pub(in crate::grid) fn set(&mut self, cell: P, moves: u32) -> Result<(), Error> {
        let word = Word::of(self.shape.number(cell));
        let stripe = self.stripe_of(word);
        self.stripes[stripe].set(word, moves)
    }

    /// A measure of the work of making the field.
    pub(in crate::grid) fn page_count(&self) -> usize {
        self.stripes.iter().map(Stripe::page_count).sum()
    }

    pub(in crate::grid) fn new(
        query: &mut GridQuery<'_, P>,
        sources: impl IntoIterator<Item = P>,
    ) -> Result<Self, Error> {
        let mut field = Field::default();
        field.fill(query, sources)?;
        Ok(field)
    }

    pub(in crate::grid) fn fill(
        &mut self,
        query: &mut GridQuery<'_, P>,
        sources: impl IntoIterator<Item = P>,
    ) -> Result<(), Error> {
        self.fill_stripes(query.grid(), query.graph.moves, 1, |stripes, size| {
            stripes[0].reset(0..size)?;
            flood(query, sources, |wave, _| {
                stripes[0].add_layer(wave.front(), wave.moves).map(|()| true)
            })
        })
    }

    /// Lets `fill` reset and fill `count` stripes of the size that it is told. After an error the
    /// field has no cells, so that it cannot give a wrong distance.
    #[expect(clippy::cast_possible_truncation, reason = "a grid has fewer than 2^28 words")]
    pub(in crate::grid) fn fill_stripes(
        &mut self,
        grid: &Grid<P>,
        moves: &Moves,
        count: usize,
        fill: impl FnOnce(&mut [Stripe], u32) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut stripes = core::mem::take(&mut self.stripes);
        (self.shape, self.piece) = (Shape::default(), moves.piece);
        self.open.clear();
        if moves.has_legs {
            memory::extend(&mut self.open, grid.open.iter().copied())?;
        }
        stripes.truncate(count);
        memory::lengthen(&mut stripes, count, Stripe::default())?;
        self.stripe_size = grid.open.len().div_ceil(count) as u32;
        fill(&mut stripes, self.stripe_size)?;
        (self.shape, self.stripes) = (grid.shape, stripes);
        Ok(())
    }
}

impl<P> fmt::Debug for Field<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.shape).finish_non_exhaustive()
    }
}
