//! The distance of every cell.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::{
    Cell, Error, Grid, Searcher,
    graph::{Graph, Shape},
    memory,
    search::Work,
};
use crate::board::Point;

/// Stands for "unreachable", and is more than every distance.
pub(super) const FAR: u32 = u32::MAX;

/// The distance of every cell of a grid, in four bytes a cell. It borrows nothing.
///
/// [`Searcher::field`] makes one. The default is a field with no cells, for
/// [`Searcher::field_into`] to fill.
#[derive(Clone)]
pub struct Field<P = Point> {
    pub(super) shape: Shape,
    /// For each word of the grid, its place in `pages`. Place 0 is shared by all words that the
    /// search has not reached.
    places: Vec<u32>,
    /// In the order that the search reached them, so that it writes to memory that is in cache
    /// and has no need to clear the rest.
    pages: Vec<[u32; 64]>,
    cell: PhantomData<P>,
}

impl<P> Default for Field<P> {
    fn default() -> Self {
        Field { shape: Shape::default(), places: Vec::new(), pages: Vec::new(), cell: PhantomData }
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

    #[inline]
    pub(super) fn get(&self, cell: P) -> u32 {
        let index = cell.index(self.shape) as usize;
        self.pages[self.places[index / 64] as usize][index % 64]
    }

    pub(super) fn set(&mut self, cell: P, moves: u32) -> Result<(), Error> {
        let index = cell.index(self.shape);
        self.page(index / 64)?[index as usize % 64] = moves;
        Ok(())
    }

    /// The number of words that hold a distance: a measure of the work of making the field.
    pub(super) fn extent(&self) -> usize {
        self.pages.len()
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a grid has fewer than 2^23 words")]
    fn page(&mut self, word: u32) -> Result<&mut [u32; 64], Error> {
        let place = &mut self.places[word as usize];
        if *place == 0 {
            memory::push(&mut self.pages, [FAR; 64])?;
            *place = self.pages.len() as u32 - 1;
        }
        Ok(&mut self.pages[*place as usize])
    }

    /// After an error the field has no cells, so that it cannot give a wrong distance.
    pub(super) fn fill(
        &mut self,
        work: &mut Work,
        graph: impl Graph<P>,
        sources: impl IntoIterator<Item = P>,
    ) -> Result<(), Error> {
        let words = graph.grid().open.len();
        self.shape = Shape::default();
        self.places.clear();
        memory::lengthen(&mut self.places, words, 0)?;
        self.pages.clear();
        self.pages.try_reserve_exact(words + 1)?;
        self.pages.push([FAR; 64]);
        work.flood(graph, sources, |layer| {
            for word in layer.words() {
                let page = self.page(word.index)?;
                word.positions().for_each(|position| page[position as usize] = layer.moves());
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
