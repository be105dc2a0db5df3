//! The distance of every cell.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::page::{Page, Pattern, SPAN};
use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{cell::Cell, shape::Shape},
        memory,
        search::{layers::flood, query::GridQuery},
        tiles::word::Word,
    },
};

/// Stands for "unreachable", and is more than every distance.
pub(in crate::grid) const FAR: u32 = u32::MAX;

/// The distance of every cell of a grid, in little more than a byte a cell unless near cells have
/// very different distances. It borrows nothing.
///
/// [`Searcher::field`](crate::grid::Searcher::field) makes one. The default is a field with no
/// cells, for [`Searcher::field_into`](crate::grid::Searcher::field_into) to fill.
#[derive(Clone)]
pub struct Field<P = Point> {
    pub(in crate::grid) shape: Shape,
    /// For each word of the grid, the first of its pages. Page 0 is empty, and ends every list.
    first: Vec<u32>,
    pages: Vec<Page>,
    cell: PhantomData<P>,
}

impl<P> Default for Field<P> {
    fn default() -> Self {
        Field { shape: Shape::default(), first: Vec::new(), pages: Vec::new(), cell: PhantomData }
    }
}

impl<P: Cell> Field<P> {
    /// The distance of `point`, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    #[inline]
    pub fn distance(&self, point: impl Into<P>) -> Result<Option<u32>, Error> {
        Ok(Some(self.get(self.shape.check(point)?)).filter(|&moves| moves != FAR))
    }

    /// The first page of word number `index` that is `wanted`.
    #[inline]
    fn find(&self, index: u32, wanted: impl Fn(&Page) -> bool) -> Option<usize> {
        let mut place = self.first[index as usize] as usize;
        while place != 0 && !wanted(&self.pages[place]) {
            place = self.pages[place].next as usize;
        }
        (place != 0).then_some(place)
    }

    #[inline]
    pub(in crate::grid) fn get(&self, cell: P) -> u32 {
        let Word { index, bits } = Word::of(self.shape.number(cell));
        self.find(index, |page| page.cells & bits != 0)
            .map_or(FAR, |place| self.pages[place].moves(bits))
    }

    pub(in crate::grid) fn set(&mut self, cell: P, moves: u32) -> Result<(), Error> {
        let Word { index, bits } = Word::of(self.shape.number(cell));
        if let Some(place) = self.find(index, |page| page.cells & bits != 0) {
            self.pages[place].remove(bits);
        }
        if moves != FAR {
            // Using emptied pages again keeps a long-lived field from growing.
            let fitting = self.find(index, |page| page.high == moves / SPAN);
            let place = match fitting.or_else(|| self.find(index, |page| page.cells == 0)) {
                Some(place) => place,
                None => self.new_page(index, moves)?,
            };
            self.pages[place].high = moves / SPAN;
            self.pages[place].add(bits, &Pattern::of(moves));
        }
        Ok(())
    }

    /// A measure of the work of making the field.
    pub(in crate::grid) fn page_count(&self) -> usize {
        self.pages.len()
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are no more pages than cells")]
    fn new_page(&mut self, index: u32, moves: u32) -> Result<usize, Error> {
        let (place, first) = (self.pages.len(), &mut self.first[index as usize]);
        memory::push(&mut self.pages, Page::new(moves, *first))?;
        *first = place as u32;
        Ok(place)
    }

    pub(in crate::grid) fn new(
        query: &mut GridQuery<'_, P>,
        sources: impl IntoIterator<Item = P>,
    ) -> Result<Self, Error> {
        let mut field = Field::default();
        field.fill(query, sources)?;
        Ok(field)
    }

    /// After an error the field has no cells, so that it cannot give a wrong distance.
    pub(in crate::grid) fn fill(
        &mut self,
        query: &mut GridQuery<'_, P>,
        sources: impl IntoIterator<Item = P>,
    ) -> Result<(), Error> {
        self.shape = Shape::default();
        self.first.clear();
        memory::lengthen(&mut self.first, query.grid().open.len(), 0)?;
        self.pages.clear();
        memory::push(&mut self.pages, Page::default())?;
        // Distances only rise, so the pages that can take them are those made since this one.
        let mut oldest = 1;
        flood(query, sources, |wave, _| {
            let (moves, pattern) = (wave.moves, Pattern::of(wave.moves));
            if moves % SPAN == 0 {
                oldest = self.pages.len();
            }
            for word in wave.front() {
                let first = self.first[word.index as usize] as usize;
                let place = if first < oldest { self.new_page(word.index, moves)? } else { first };
                self.pages[place].add(word.bits, &pattern);
            }
            Ok(true)
        })?;
        self.shape = query.grid().shape;
        Ok(())
    }
}

impl<P> fmt::Debug for Field<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.shape).finish_non_exhaustive()
    }
}
