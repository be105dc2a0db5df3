//! The table checks accept the exact table, and nothing else.

use knight_distance::{
    Square,
    invariants::{self, Property, Violation},
};
use rstest::rstest;

use crate::{
    distance::all_pairs,
    seeded::{Random, check},
};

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

/// Fails unless the error of a check names a wrong entry, its value and the right one.
#[track_caller]
fn assert_blames(outcome: Result<(), Violation>, table: &[[u8; 64]; 64], exact: &[[u8; 64]; 64]) {
    let violation = outcome.unwrap_err();
    let Violation { from, to, .. } = violation;
    let [found, right] = [table, exact].map(|table| table[from as usize][to as usize]);
    let message = violation.to_string();
    assert!(
        found != right && message.contains(&format!(" fails from {from} to {to}")),
        "{message}"
    );
    assert!(message.ends_with(&format!("is {found}, and should be {right}")), "{message}");
}

#[test]
fn every_single_changed_entry_is_named() {
    let (mut table, exact) = (exact(), exact());
    for (a, b, moves) in all_pairs() {
        for wrong in (0..=8).chain([64, 255]).filter(|&wrong| wrong != moves) {
            table[a as usize][b as usize] = wrong;
            assert_blames(invariants::check(&table), &table, &exact);
            assert_blames(Property::Neighbours.check(&table), &table, &exact);
        }
        table[a as usize][b as usize] = moves;
    }
}

#[test]
fn among_several_changed_entries_each_property_names_one() {
    fn property(seed: u64) {
        let (random, mut table, exact) = (&mut Random(seed), exact(), exact());
        // Changes that keep the parity and the symmetry get as far as the later properties.
        let (values, is_mirrored) =
            random.pick(&[(&[2, 4][..], true), (&[1, 2, 3, 7, 128], false)]);
        for _ in 0..=random.below(6) {
            let [a, b] = [0; 2].map(|_| random.pick(&Square::ALL) as usize);
            table[a][b] = exact[a][b] ^ random.pick(values);
            table[b][a] = if is_mirrored { table[a][b] } else { table[b][a] };
        }
        assert_blames(invariants::check(&table), &table, &exact);
        for property in Property::ALL {
            match property.check(&table) {
                Ok(()) => assert_ne!(*property, Property::Neighbours),
                Err(Violation { from, to, via: Some(via), .. }) => {
                    let [a, b, c] = [from, via, to].map(|square| square as usize);
                    assert!(u16::from(table[a][b]) + u16::from(table[b][c]) < table[a][c].into());
                }
                outcome => assert_blames(outcome, &table, &exact),
            }
        }
    }
    check(300, property as fn(u64));
}

#[rstest]
#[case(Property::Reachability, "c1", 255, "reachability fails from a1 to c1", 2)]
#[case(Property::ZeroDiagonal, "c1", 0, "zero diagonal fails from a1 to c1", 2)]
#[case(Property::ZeroDiagonal, "a1", 2, "zero diagonal fails from a1 to a1", 0)]
#[case(Property::Symmetry, "c1", 4, "symmetry fails from a1 to c1", 2)]
#[case(Property::Maximum, "c1", 7, "maximum 6 fails from a1 to c1", 2)]
#[case(Property::Maximum, "h8", 4, "maximum 6 fails from a1 to h8", 6)]
#[case(Property::ColourParity, "c1", 3, "colour parity fails from a1 to c1", 2)]
#[case(Property::TriangleInequality, "c1", 4, "triangle inequality fails from a1 to c1 via b3", 2)]
#[case(Property::BoardSymmetry, "c1", 4, "board symmetry fails from a1 to c1", 2)]
#[case(Property::Neighbours, "b2", 2, "neighbour condition fails from a1 to b2", 4)]
#[case(Property::Neighbours, "e2", 1, "neighbour condition fails from a1 to e2", 3)]
fn a_failure_names_the_property_and_the_squares(
    #[case] property: Property,
    #[case] to: Square,
    #[case] wrong: u8,
    #[case] place: &str,
    #[case] right: u8,
) {
    let mut table = exact();
    table[0][to as usize] = wrong;
    let message = format!("{place}: the entry is {wrong}, and should be {right}");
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
