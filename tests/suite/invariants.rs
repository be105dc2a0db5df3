//! The table checks accept the exact table, and nothing else.

use knight_distance::{
    Square,
    invariants::{self, Property},
};
use rstest::rstest;

use crate::distance::all_pairs;

fn exact() -> [[u8; 64]; 64] {
    let mut table = [[0; 64]; 64];
    for (a, b, moves) in all_pairs() {
        table[a as usize][b as usize] = moves;
    }
    table
}

#[test]
fn the_exact_table_passes() {
    let table = exact();
    assert_eq!(invariants::check(&table), Ok(()));
    assert_eq!(invariants::histogram(&table)[..8], [64, 336, 1080, 1536, 900, 176, 4, 0]);
    assert_eq!(format!("{:.3}", invariants::mean(&table)), "2.834");
}

#[test]
fn every_single_changed_entry_is_caught() {
    let mut table = exact();
    for (a, b, moves) in all_pairs() {
        for wrong in (0..=8).chain([64, 255]).filter(|&wrong| wrong != moves) {
            table[a as usize][b as usize] = wrong;
            assert!(invariants::check(&table).is_err(), "{a} {b} {wrong}");
        }
        // The change that keeps parity is the hard one, and the proof must catch it unaided.
        table[a as usize][b as usize] = moves ^ 2;
        assert_eq!(Property::Neighbours.check(&table).unwrap_err().from, a);
        table[a as usize][b as usize] = moves;
    }
}

#[rstest]
#[case(Property::Reachability, "c1", 255, "reachability fails from a1 to c1")]
#[case(Property::ZeroDiagonal, "c1", 0, "zero diagonal fails from a1 to c1")]
#[case(Property::ZeroDiagonal, "a1", 2, "zero diagonal fails from a1 to a1")]
#[case(Property::Symmetry, "c1", 4, "symmetry fails from a1 to c1")]
#[case(Property::Maximum, "c1", 7, "maximum 6 fails from a1 to c1")]
#[case(Property::Maximum, "h8", 4, "maximum 6 fails from a1 to h8")]
#[case(Property::ColourParity, "c1", 3, "colour parity fails from a1 to c1")]
#[case(Property::TriangleInequality, "c1", 4, "triangle inequality fails from a1 to c1 via b3")]
#[case(Property::BoardSymmetry, "c1", 4, "board symmetry fails from a1 to c1")]
#[case(Property::Neighbours, "b2", 2, "neighbour condition fails from a1 to b2")]
fn a_failure_names_the_property_and_the_squares(
    #[case] property: Property,
    #[case] to: Square,
    #[case] wrong: u8,
    #[case] message: &str,
) {
    let mut table = exact();
    table[0][to as usize] = wrong;
    assert_eq!(property.check(&table).unwrap_err().to_string(), message);
}

#[test]
fn only_the_neighbour_condition_catches_a_forgotten_corner_rule() {
    let mut table = exact();
    for (a, b) in [(0, 9), (7, 14), (56, 49), (63, 54)] {
        (table[a][b], table[b][a]) = (2, 2);
    }
    assert_eq!(invariants::check(&table).unwrap_err().property, Property::Neighbours);
}
