//! Bit sets. Number `i` is bit `i % 64` of word `i / 64`.

#[inline]
pub fn has_bit(words: &[u64], number: u32) -> bool {
    (words[number as usize / 64] >> (number % 64)) & 1 == 1
}

/// The positions of the set bits, the lowest first.
#[inline]
pub fn positions(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(position)
    })
}
