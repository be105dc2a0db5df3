//! The command's own limits. Those of boards, pieces and routes are the library's.

/// For a field, a tour or a picture, which takes up to a few hundred megabytes at this size.
pub const MAX_PRINTED_CELLS: u32 = 1 << 24;

/// A page that shows the whole board sums up every cell in every frame.
pub const MAX_PAGE_CELLS: u32 = 1 << 20;

/// The page of a table holds an entry for every two cells, which makes 3 MB at this size.
pub const MAX_TABLE_PAGE_CELLS: u32 = 1 << 10;

/// The time grows with the square of the cells, and this many take minutes.
pub const MAX_STATS_CELLS: u32 = 1 << 18;

/// A table has an entry for every two cells.
pub const MAX_TABLE_CELLS: u32 = 1 << 12;

pub const MAX_THREADS: usize = 256;

/// Enough steps for about a second of iterative deepening, or of a search for a tour.
pub const DEFAULT_BUDGET: u64 = 10_000_000;

/// In bytes.
pub const LONGEST_PAIR_LINE: usize = 1 << 16;

/// In bytes: room for the widest row with every cell as long as numpy writes it.
pub const LONGEST_MAP_LINE: usize = 1 << 21;

/// In bytes: room for the largest grid as nested arrays on one line.
pub const LONGEST_ARRAY_LINE: usize = 1 << 30;
