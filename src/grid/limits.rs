//! How large a grid and a route can be.

/// The most cells that a [`Grid`](super::Grid) can have: 2²⁸.
pub const MAX_CELLS: u32 = 1 << 28;

/// The longest side that a [`Grid`](super::Grid) can have.
pub const MAX_SIDE: u32 = 1 << 16;

/// The most different targets that a route can have.
pub const MAX_TARGETS: usize = 20;
