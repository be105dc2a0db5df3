//! The table and its fallback.

use knight_distance::{DISTANCES, MAX_DISTANCE, Square, compute_distance, distance};
use rstest::rstest;

use crate::{
    oracle::{Cell, World},
    seeded::check,
};

pub fn cell(square: Square) -> Cell {
    [i32::from(square.index() % 8), i32::from(square.index() / 8), 0]
}

/// All 4,096 pairs with the oracle's distance.
pub fn all_pairs() -> Vec<(Square, Square, u8)> {
    let row = |a| {
        let found = World::knight(8, 8).distances(cell(a));
        Square::ALL.map(|b| (a, b, u8::try_from(found[&cell(b)]).unwrap()))
    };
    Square::ALL.into_iter().flat_map(row).collect()
}

fn between(a: u8, b: u8) -> u8 {
    distance(Square::from_low_bits(a), Square::from_low_bits(b))
}

#[rstest]
#[case("e2", "e4", 2)]
#[case("a1", "b2", 4)]
#[case("b2", "c3", 2)]
#[case("a1", "h8", 6)]
#[case("a1", "h7", 5)]
#[case("h8", "a1", 6)]
#[case("b1", "c3", 1)]
#[case("f6", "f6", 0)]
fn uva_439(#[case] a: Square, #[case] b: Square, #[case] moves: u8) {
    assert_eq!((distance(a, b), compute_distance(a, b)), (moves, moves));
}

#[test]
fn table_and_fallback_match_the_oracle() {
    for (a, b, moves) in all_pairs() {
        let entry = DISTANCES[usize::from(a.index())][usize::from(b.index())];
        assert_eq!([entry, distance(a, b), compute_distance(a, b)], [moves; 3], "{a} {b}");
    }
}

#[test]
fn symmetry() {
    check(2000, (|a, b| between(a, b) == between(b, a)) as fn(u8, u8) -> bool);
}

#[test]
fn maximum_is_six() {
    check(2000, (|a, b| between(a, b) <= 6) as fn(u8, u8) -> bool);
    assert_eq!(all_pairs().iter().map(|pair| pair.2).max(), Some(MAX_DISTANCE));
}

#[test]
fn triangle_inequality() {
    check(
        5000,
        (|a, b, c| between(a, c) <= between(a, b) + between(b, c)) as fn(u8, u8, u8) -> bool,
    );
}

#[test]
fn colour_parity() {
    fn colour(index: u8) -> u8 {
        (index % 8 + index / 8) % 2
    }
    check(2000, (|a, b| between(a, b) % 2 == colour(a) ^ colour(b)) as fn(u8, u8) -> bool);
}

#[test]
fn squares_convert_both_ways() {
    for index in 0..=u8::MAX {
        let square = Square::from_low_bits(index);
        let (file, rank) = (index % 8, index / 8 % 8);
        assert_eq!((u8::from(square), square.file(), square.rank()), (index % 64, file, rank));
        assert_eq!(Square::ALL[usize::from(index % 64)], square);
        assert_eq!(Square::try_from(index).ok(), (index < 64).then_some(square));
        assert_eq!(Square::from_coords(file, index / 8), (index < 64).then_some(square));
        assert_eq!(Square::from_coords(index, 0).is_some(), index < 8);
        let name = format!("{}{}", char::from(b'a' + file), rank + 1);
        assert_eq!(square.to_string(), name);
        assert_eq!(format!("{square:?}"), name.to_uppercase());
        assert_eq!((name.parse(), name.to_uppercase().parse()), (Ok(square), Ok(square)));
    }
}

#[rstest]
fn other_text_is_no_square(
    #[values("", "a", "a0", "a9", "i1", "1a", "a10", " a1", "é")] text: &str,
) {
    assert!(text.parse::<Square>().is_err());
}
