//! The distance of every cell.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use crate::board::Point;
use crate::grid::{
    Cell, Error, Grid, Searcher,
    graph::{Graph, Shape, Word},
    memory,
    search::Work,
};

/// Stands for "unreachable", and is more than every distance.
pub(in crate::grid) const FAR: u32 = u32::MAX;

/// The distance of every cell of a grid, in little more than a byte a cell unless near cells have
/// very different distances. It borrows nothing.
///
/// [`Searcher::field`] makes one. The default is a field with no cells, for
/// [`Searcher::field_into`] to fill.
#[derive(Clone)]
pub struct Field<P = Point> {
    pub(in crate::grid) shape: Shape,
    /// For each word of the grid, the first of its pages. Page 0 is empty, and ends every list.
    first: Vec<u32>,
    pages: Vec<Page>,
    cell: PhantomData<P>,
}

/// Those cells of one word whose distances agree in all but the low six bits. It stores one word
/// for each of these bits, so a flood records a whole word at once and never visits a cell.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Page {
    low_bits: [u64; 6],
    cells: u64,
    /// The distance over 64.
    high: u32,
    next: u32,
}

impl Page {
    /// For each low bit of `moves`, a word full of it.
    #[inline]
    fn pattern(moves: u32) -> [u64; 6] {
        core::array::from_fn(|bit| u64::from((moves >> bit) & 1).wrapping_neg())
    }

    #[inline]
    fn add(&mut self, cells: u64, pattern: &[u64; 6]) {
        self.cells |= cells;
        for (bits, pattern) in self.low_bits.iter_mut().zip(pattern) {
            *bits |= cells & pattern;
        }
    }

    fn remove(&mut self, cells: u64) {
        self.cells &= !cells;
        self.low_bits = self.low_bits.map(|bits| bits & !cells);
    }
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
        let Word { index, bits } = Word::of(cell, self.shape);
        self.find(index, |page| page.cells & bits != 0).map_or(FAR, |place| {
            let Page { low_bits, high, .. } = &self.pages[place];
            low_bits.iter().rfold(*high, |moves, word| 2 * moves + u32::from(word & bits != 0))
        })
    }

    pub(in crate::grid) fn set(&mut self, cell: P, moves: u32) -> Result<(), Error> {
        let Word { index, bits } = Word::of(cell, self.shape);
        if let Some(place) = self.find(index, |page| page.cells & bits != 0) {
            self.pages[place].remove(bits);
        }
        if moves != FAR {
            // Using emptied pages again keeps a long-lived field from growing.
            let fitting = self.find(index, |page| page.high == moves / 64);
            let place = match fitting.or_else(|| self.find(index, |page| page.cells == 0)) {
                Some(place) => place,
                None => self.new_page(index, moves)?,
            };
            self.pages[place].high = moves / 64;
            self.pages[place].add(bits, &Page::pattern(moves));
        }
        Ok(())
    }

    /// A measure of the work of making the field.
    pub(in crate::grid) fn extent(&self) -> usize {
        self.pages.len()
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are no more pages than cells")]
    fn new_page(&mut self, index: u32, moves: u32) -> Result<usize, Error> {
        let (place, first) = (self.pages.len(), &mut self.first[index as usize]);
        memory::push(&mut self.pages, Page { high: moves / 64, next: *first, ..Page::default() })?;
        *first = place as u32;
        Ok(place)
    }

    /// After an error the field has no cells, so that it cannot give a wrong distance.
    pub(in crate::grid) fn fill(
        &mut self,
        work: &mut Work,
        graph: impl Graph<P>,
        sources: impl IntoIterator<Item = P>,
    ) -> Result<(), Error> {
        self.shape = Shape::default();
        self.first.clear();
        memory::lengthen(&mut self.first, graph.grid().open.len(), 0)?;
        self.pages.clear();
        memory::push(&mut self.pages, Page::default())?;
        // Distances only rise, so the pages that can take them are those made since this one.
        let mut oldest = 1;
        work.flood(graph, sources, |layer| {
            let (moves, pattern) = (layer.moves(), Page::pattern(layer.moves()));
            if moves % 64 == 0 {
                oldest = self.pages.len();
            }
            for word in layer.words() {
                let first = self.first[word.index as usize] as usize;
                let place = if first < oldest { self.new_page(word.index, moves)? } else { first };
                self.pages[place].add(word.bits, &pattern);
            }
            Ok(true)
        })?;
        self.shape = graph.grid().shape;
        Ok(())
    }
}

impl<P> fmt::Debug for Field<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.shape).finish_non_exhaustive()
    }
}

impl Searcher {
    /// The distance from `from` to every cell.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let field = Searcher::new(&Leaper::KNIGHT).field(&Grid::new(3, 3)?, (0, 0))?;
    /// assert_eq!((field.distance((2, 2))?, field.distance((1, 1))?), (Some(4), None));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
    ) -> Result<Field<P>, Error> {
        self.field_from_many(grid, [from])
    }

    /// [`field`](Searcher::field), in the memory of an old field of any size.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Field, Grid, Searcher}};
    ///
    /// let (grid, mut searcher) = (Grid::new(8, 8)?, Searcher::new(&Leaper::KING));
    /// let mut field = Field::default();
    /// for x in 0..8 {
    ///     searcher.field_into(&grid, (x, 0), &mut field)?;
    ///     assert_eq!(field.distance((0, 7))?, Some(7));
    /// }
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors). If memory runs out, `field` is left with no cells;
    /// other errors leave it as it was.
    pub fn field_into<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        from: impl Into<P>,
        field: &mut Field<P>,
    ) -> Result<(), Error> {
        field.fill(&mut self.work, P::graph(grid, &self.moves)?, [grid.shape.check(from)?])
    }

    /// The distance to every cell from the nearest of `sources`.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let mut searcher = Searcher::new(&Leaper::KNIGHT);
    /// let field = searcher.field_from_many(&Grid::new(8, 8)?, [(1, 0), (6, 0)])?;
    /// assert_eq!(field.distance((5, 2))?, Some(1));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [every query](Searcher#errors).
    pub fn field_from_many<P: Cell>(
        &mut self,
        grid: &Grid<P>,
        sources: impl IntoIterator<Item = impl Into<P>>,
    ) -> Result<Field<P>, Error> {
        let mut field = Field::default();
        field.fill(
            &mut self.work,
            P::graph(grid, &self.moves)?,
            sources.into_iter().map(Into::into),
        )?;
        Ok(field)
    }
}
