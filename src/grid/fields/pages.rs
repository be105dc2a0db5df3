//! How a field stores distances: one word for each bit of them, so that a flood records 64 cells at once.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use crate::grid::{error::Error, memory, tiles::sets::Word};

/// How many low bits of a distance a page holds for each cell. With them it fills a cache line.
const PLANES: usize = 6;

/// How many different distances a page can hold.
pub const PAGE_RANGE: u32 = 1 << PLANES;

/// Those cells of one word whose distances agree in all but the low six bits.
///
/// A cell's distance is read down its column. Here `high` is 2, which stands for 128:
///
/// ```text
///   cell           0    1    2    3   ...  63
///   cells          1    1    0    1
///   planes[0]      1    0    0    1
///   planes[1]      0    1    0    1
///   planes[2]      1    1    0    0
///   planes[3..6]   0    0    0    0
///   distance      133  134   -   131
/// ```
///
/// Cell 2 has no way, or is on another page of the same word. Those pages form a list.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Page {
    planes: [u64; PLANES],
    pub cells: u64,
    /// The distance over `PAGE_RANGE`.
    pub high: u32,
    pub next: u32,
}

/// For each low bit of a distance, a word of all ones if that bit is set, and otherwise 0.
pub struct Pattern([u64; PLANES]);

impl Pattern {
    #[inline]
    pub fn of(moves: u32) -> Pattern {
        Pattern(core::array::from_fn(|bit| u64::from((moves >> bit) & 1).wrapping_neg()))
    }
}

impl Page {
    /// An empty page for distances near `moves`, in front of the page `next`.
    #[inline]
    pub fn new(moves: u32, next: u32) -> Page {
        Page { high: moves / PAGE_RANGE, next, ..Page::default() }
    }

    #[inline]
    pub fn add(&mut self, cells: u64, pattern: &Pattern) {
        debug_assert_eq!(self.cells & cells, 0);
        self.cells |= cells;
        for (plane, pattern) in self.planes.iter_mut().zip(&pattern.0) {
            *plane |= cells & pattern;
        }
    }

    pub fn remove(&mut self, cells: u64) {
        self.cells &= !cells;
        self.planes = self.planes.map(|plane| plane & !cells);
    }

    /// The low bits of every cell's distance, by column and then row.
    ///
    /// The same byte of each plane holds one row of cells, so together those bytes are a matrix of
    /// 8×8 bits. Swapping blocks of 1, 2 and 4 bits transposes all eight matrices at once.
    #[inline]
    pub fn low_bits(&self) -> [[u8; 8]; 8] {
        let mut words = [0; 8];
        words[..PLANES].copy_from_slice(&self.planes);
        for (size, mask) in
            [(1, 0x5555_5555_5555_5555), (2, 0x3333_3333_3333_3333), (4, 0x0f0f_0f0f_0f0f_0f0f)]
        {
            for pair in 0..4 {
                let i = pair / size * 2 * size + pair % size;
                let differing = ((words[i] >> size) ^ words[i + size]) & mask;
                words[i] ^= differing << size;
                words[i + size] ^= differing;
            }
        }
        words.map(u64::to_le_bytes)
    }

    /// The distance of the one cell in `bit`.
    #[inline]
    pub fn moves(&self, bit: u64) -> u32 {
        self.planes.iter().rfold(self.high, |moves, plane| 2 * moves + u32::from(plane & bit != 0))
    }
}

/// Stands for "unreachable", and is more than every distance.
pub const FAR: u32 = u32::MAX;

/// The pages of a run of words. A field has one stripe for each thread that has filled it.
#[derive(Clone, Default)]
// Each thread writes to the lengths in its own stripe, so no two may share a cache line.
#[repr(align(128))]
pub struct Stripe {
    /// The index of its first word.
    start: u32,
    /// For each word, the first of its pages. Page 0 is empty, and ends every list.
    first: Vec<u32>,
    pages: Vec<Page>,
    /// A flood's distances only rise, so the pages that can take them are those from this one on.
    oldest: usize,
}

impl Stripe {
    pub fn reset(&mut self, indices: Range<u32>) -> Result<(), Error> {
        self.start = indices.start;
        self.first.clear();
        memory::lengthen(&mut self.first, indices.len(), 0)?;
        self.pages.clear();
        memory::push(&mut self.pages, Page::default())
    }

    /// Adds the next layer of a flood, which starts at 0 and skips no distance.
    #[inline]
    pub fn add_layer(&mut self, layer: &[Word], moves: u32) -> Result<(), Error> {
        if moves % PAGE_RANGE == 0 {
            self.oldest = self.pages.len();
        }
        let pattern = Pattern::of(moves);
        for word in layer {
            let first = self.first[(word.index - self.start) as usize] as usize;
            let id = if first < self.oldest { self.new_page(word.index, moves)? } else { first };
            self.pages[id].add(word.bits, &pattern);
        }
        Ok(())
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are no more pages than cells")]
    fn new_page(&mut self, index: u32, moves: u32) -> Result<usize, Error> {
        let (id, first) = (self.pages.len(), &mut self.first[(index - self.start) as usize]);
        memory::push(&mut self.pages, Page::new(moves, *first))?;
        *first = id as u32;
        Ok(id)
    }

    /// Where the pages of word number `index` are in `pages`.
    #[inline]
    fn ids(&self, index: u32) -> impl Iterator<Item = usize> {
        let listed = |id: u32| (id != 0).then_some(id as usize);
        iter::successors(listed(self.first[(index - self.start) as usize]), move |&id| {
            listed(self.pages[id].next)
        })
    }

    #[inline]
    fn find(&self, index: u32, wanted: impl Fn(&Page) -> bool) -> Option<usize> {
        self.ids(index).find(|&id| wanted(&self.pages[id]))
    }

    /// Every page, with the index of its word.
    #[inline]
    pub fn pages(&self) -> impl Iterator<Item = (u32, &Page)> {
        let indices = (self.start..).take(self.first.len());
        indices
            .flat_map(|index| self.ids(index).map(move |id| (index, id)))
            .map(|(index, id)| (index, &self.pages[id]))
    }

    /// A measure of the work of filling the stripe.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    #[inline]
    pub fn get(&self, Word { index, bits }: Word) -> u32 {
        self.find(index, |page| page.cells & bits != 0).map_or(FAR, |id| self.pages[id].moves(bits))
    }

    pub fn set(&mut self, Word { index, bits }: Word, moves: u32) -> Result<(), Error> {
        if let Some(id) = self.find(index, |page| page.cells & bits != 0) {
            self.pages[id].remove(bits);
        }
        if moves != FAR {
            // Using emptied pages again keeps a long-lived field from growing.
            let fitting = self.find(index, |page| page.high == moves / PAGE_RANGE);
            let id = match fitting.or_else(|| self.find(index, |page| page.cells == 0)) {
                Some(id) => id,
                None => self.new_page(index, moves)?,
            };
            self.pages[id].high = moves / PAGE_RANGE;
            self.pages[id].add(bits, &Pattern::of(moves));
        }
        Ok(())
    }
}
