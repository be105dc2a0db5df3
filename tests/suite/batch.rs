//! Each batch kernel against the oracle.

use knight_distance::{
    Square,
    batch::{self, Kernel, LengthMismatch, portable},
};
use rstest::rstest;

use crate::distance::all_pairs;

type Pairs = fn(&[Square], &[Square], &mut [u8]) -> Result<(), LengthMismatch>;
type OneToMany = fn(Square, &[Square], &mut [u8]) -> Result<(), LengthMismatch>;

/// Runs `kernel` on the whole of `expected`, then on every short length at every alignment,
/// and checks that it writes nothing outside its slice.
fn assert_every_window(expected: &[u8], kernel: impl Fn(std::ops::Range<usize>, &mut [u8])) {
    let short = [0, 1, 15, 32]
        .into_iter()
        .flat_map(|start| (0..=200).map(move |length| start..start + length));
    for window in short.chain(std::iter::once(0..expected.len())) {
        let mut out = vec![0xAA; window.end + 32];
        let mut wanted = out.clone();
        wanted[window.clone()].copy_from_slice(&expected[window.clone()]);
        kernel(window.clone(), &mut out[window.clone()]);
        assert_eq!(out, wanted, "{window:?}");
    }
}

#[rstest]
fn pairs_match_the_oracle(#[values(batch::pairs, portable::pairs)] kernel: Pairs) {
    let all = all_pairs();
    // An odd stride visits every pair, and varies both squares from lane to lane.
    let mixed = (0..4096).map(|i| all[i * 1237 % 4096]);
    let (from, to, expected): (Vec<_>, Vec<_>, Vec<_>) = mixed.collect();
    assert_every_window(&expected, |window, out| {
        kernel(&from[window.clone()], &to[window], out).unwrap();
    });
}

#[rstest]
fn one_to_many_matches_the_oracle(
    #[values(batch::one_to_many, portable::one_to_many)] kernel: OneToMany,
) {
    for row in all_pairs().chunks(64) {
        let (from, to, expected): (Vec<_>, Vec<_>, Vec<_>) =
            (0..256).map(|i| row[i * 37 % 64]).collect();
        assert_every_window(&expected, |window, out| kernel(from[0], &to[window], out).unwrap());
    }
}

#[rstest]
fn unequal_lengths_are_refused(
    #[values((batch::pairs as Pairs, batch::one_to_many as OneToMany), (portable::pairs as Pairs, portable::one_to_many as OneToMany))]
    kernel: (Pairs, OneToMany),
    #[values(1, 64)] length: usize,
) {
    let (right, mut out) = (vec![Square::A1; length], vec![9; length]);
    for wrong in [vec![Square::B1; length - 1], vec![Square::B1; length + 1]] {
        assert!(kernel.0(&wrong, &right, &mut out).is_err());
        assert!(kernel.0(&right, &wrong, &mut out).is_err());
        assert!(kernel.0(&wrong, &wrong, &mut out).is_err());
        assert!(kernel.1(Square::A1, &wrong, &mut out).is_err());
    }
    assert_eq!(out, vec![9; length]);
}

#[test]
fn the_kernel_follows_the_processor_and_the_features() {
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    let (avx2, vbmi) = (is_x86_feature_detected!("avx2"), is_x86_feature_detected!("avx512vbmi"));
    #[cfg(not(all(target_arch = "x86_64", feature = "std")))]
    let (avx2, vbmi) = (cfg!(target_feature = "avx2"), cfg!(target_feature = "avx512vbmi"));
    let choices = [
        (vbmi && cfg!(has_avx512_intrinsics), Kernel::Avx512Vbmi),
        (avx2 && cfg!(target_arch = "x86_64"), Kernel::Avx2),
        (cfg!(target_arch = "aarch64"), Kernel::Neon),
    ];
    let expected =
        choices.iter().find(|choice| choice.0).map_or(Kernel::Portable, |choice| choice.1);
    assert_eq!(batch::kernel(), expected);
}
