//! How a field stores distances: sideways, so that a flood records a whole word at once.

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

/// For each low bit of a distance, a word full of it.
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
