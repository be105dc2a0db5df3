//! The unit in which searches handle cells.

use crate::grid::map::bits::positions;

/// Some cells of one word of a bit set. Packed, as the search for a path keeps millions.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Word {
    pub index: u32,
    pub bits: u64,
}

impl Word {
    /// The cell with this number, alone.
    #[inline]
    pub fn of(number: u32) -> Word {
        Word { index: number / 64, bits: 1 << (number % 64) }
    }

    /// The numbers of its cells.
    #[inline]
    pub fn numbers(self) -> impl Iterator<Item = u32> {
        positions(self.bits).map(move |position| self.index * 64 + position)
    }
}
