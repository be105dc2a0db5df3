//! Repeatable randomness for the property tests.

use quickcheck::{Gen, QuickCheck, Testable};

/// Checks `property` on the same `cases` inputs in every run.
pub fn check(cases: u64, property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 439)).tests(cases).quickcheck(property);
}

/// Stretches one `quickcheck` value into a whole board, evenly: its own integers favour extremes.
pub struct Random(pub u64);

impl Random {
    /// The `SplitMix64` generator.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: i32) -> i32 {
        i32::try_from(self.bits() % u64::try_from(bound).unwrap()).unwrap()
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[usize::try_from(self.bits() % items.len() as u64).unwrap()].clone()
    }
}
