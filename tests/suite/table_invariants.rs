//! Plain arrays of distances on any board, and their invariants.

use knight_distance::{
    DISTANCES,
    board::{Invariants, Leaper, Point, Table, Violation},
    invariants::Property,
};
use rstest::rstest;

use crate::{oracle::World, pieces::point, sample_pieces::pieces, seeded::Random};

fn exact<const N: usize>(world: &World) -> [[u8; N]; N] {
    let cells = world.cells();
    std::array::from_fn(|from| {
        let found = world.distances(cells[from]);
        std::array::from_fn(|to| {
            found.get(&cells[to]).map_or(255, |&moves| moves.try_into().unwrap())
        })
    })
}

/// Fails unless the error of a check names a wrong entry, its value and the right one.
#[track_caller]
fn assert_blames<const N: usize>(
    outcome: Result<(), Violation>,
    width: usize,
    [table, exact]: [&[[u8; N]; N]; 2],
) {
    let violation = outcome.unwrap_err();
    let Violation { from, to, .. } = violation;
    let [a, b] =
        [from, to].map(|at| <(usize, usize)>::try_from(at).unwrap()).map(|(x, y)| y * width + x);
    let (found, right, message) = (table[a][b], exact[a][b], violation.to_string());
    assert!(
        found != right && message.contains(&format!(" fails from {from} to {to}")),
        "{message}"
    );
    assert!(message.ends_with(&format!("is {found}, and should be {right}")), "{message}");
}

fn assert_board<const W: usize, const H: usize, const N: usize>(percent: i32) {
    let random = &mut Random(N as u64);
    for (piece, mut world) in pieces(W.try_into().unwrap(), H.try_into().unwrap()) {
        world.walls = world.cells().into_iter().filter(|_| random.below(100) < percent).collect();
        let walls: Vec<_> = world.walls.iter().copied().map(point).collect();
        let (table, invariants) =
            (exact::<N>(&world), Invariants::<W, H>::with_blocked(&piece, &walls));
        assert_eq!(Table::<W, H>::with_blocked(&piece, &walls).to_array(), table);
        assert_eq!(invariants.check(&table), Ok(()), "{world:?}");
        let assert_named = |changed: &[[u8; N]; N]| {
            if *changed != table {
                let alone = invariants.check_property(Property::Neighbours, changed);
                assert_blames(alone, W, [changed, &table]);
                assert_blames(invariants.check(changed), W, [changed, &table]);
            }
        };
        for (from, to) in (0..N * N).map(|pair| (pair / N, pair % N)) {
            let right = table[from][to];
            for wrong in [0, 1, right.wrapping_sub(1), right.wrapping_add(1), right ^ 2, 254, 255] {
                let mut changed = table;
                changed[from][to] = wrong;
                assert_named(&changed);
            }
        }
        // The changes pile up, so that most tables have several.
        let (mut changed, cells) = (table, (0..N).collect::<Vec<_>>());
        for _ in 0..20 {
            let (from, to) = (random.pick(&cells), random.pick(&cells));
            let wrong = random.pick(&[0, 1, 2, 3, 4, 255]);
            (changed[from][to], changed[to][from]) = (wrong, wrong);
            assert_named(&changed);
        }
    }
}

#[rstest]
fn the_exact_table_passes_and_every_changed_entry_is_named(#[values(0, 20)] percent: i32) {
    assert_board::<1, 1, 1>(percent);
    assert_board::<4, 4, 16>(percent);
    assert_board::<5, 3, 15>(percent);
}

#[test]
fn every_changed_entry_of_the_xiangqi_table_is_named() {
    const HORSE: Invariants<9, 10> = Invariants::new(&Leaper::XIANGQI_HORSE);
    let exact = exact::<90>(&World { lame: true, ..World::knight(9, 10) });
    let mut table = exact;
    for (from, to) in (0..8100).map(|pair| (pair / 90, pair % 90)) {
        table[from][to] += 2;
        assert_blames(HORSE.check(&table), 9, [&table, &exact]);
        table[from][to] -= 2;
    }
}

#[test]
fn a_distance_that_no_table_holds_is_named_as_that() {
    let table: [[u8; 256]; 256] =
        std::array::from_fn(|from| std::array::from_fn(|to| from.abs_diff(to).try_into().unwrap()));
    let outcome =
        Invariants::<256, 1>::new(&Leaper::KING).check_property(Property::Neighbours, &table);
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains("from (0, 0) to (255, 0): the distance is over 254"), "{message}");
}

#[rstest]
#[case(Leaper::KNIGHT, &[], "RZSMCTBN")]
#[case(Leaper::KNIGHT, &[(0, 0)], "ZSCTBN")]
#[case(Leaper::KNIGHT, &[(1, 0)], "ZSCTN")]
#[case(Leaper::XIANGQI_HORSE, &[(3, 3)], "ZCTBN")]
#[case(Leaper::XIANGQI_ELEPHANT, &[(3, 2)], "ZSTN")]
#[case(Leaper::SHOGI_KNIGHT, &[], "ZCTBN")]
#[case(Leaper::from_moves(&[(1, 2), (1, 1)]), &[], "ZTN")]
fn a_property_applies_where_the_rules_imply_it(
    #[case] piece: Leaper,
    #[case] walls: &[(i32, i32)],
    #[case] initials: &str,
) {
    let walls: Vec<_> = walls.iter().copied().map(Point::from).collect();
    let invariants = Invariants::<8, 8>::with_blocked(&piece, &walls);
    let applying = Property::ALL.iter().filter(|&&property| invariants.applies(property));
    assert_eq!(
        applying.map(|property| format!("{property:?}").remove(0)).collect::<String>(),
        initials
    );
}

#[rstest]
#[case(Property::Reachability, (1, 2), 255)]
#[case(Property::ZeroDiagonal, (1, 2), 0)]
#[case(Property::Symmetry, (1, 2), 5)]
#[case(Property::Maximum, (1, 2), 7)]
#[case(Property::Maximum, (0, 63), 4)]
#[case(Property::ColourParity, (1, 2), 2)]
#[case(Property::TriangleInequality, (1, 2), 5)]
#[case(Property::BoardSymmetry, (1, 2), 5)]
fn each_property_finds_its_own_kind_of_fault(
    #[case] property: Property,
    #[case] (from, to): (u8, u8),
    #[case] wrong: u8,
) {
    let mut table = DISTANCES;
    table[usize::from(from)][usize::from(to)] = wrong;
    let found =
        Invariants::<8, 8>::new(&Leaper::KNIGHT).check_property(property, &table).unwrap_err();
    let number = |at: Point| u8::try_from(8 * at.y + at.x).unwrap();
    assert_eq!((found.property, number(found.from), number(found.to)), (property, from, to));
    assert_eq!(found.via.is_some(), property == Property::TriangleInequality);
}

#[test]
fn every_property_can_be_checked_at_compile_time() {
    const HORSE: Invariants<4, 5> = Invariants::new(&Leaper::XIANGQI_HORSE);
    const OWN: [[u8; 20]; 20] = Table::<4, 5>::new(&Leaper::XIANGQI_HORSE).to_array();
    const CAMELS: [[u8; 20]; 20] = Table::<4, 5>::new(&Leaper::CAMEL).to_array();
    const { assert!(HORSE.check(&OWN).is_ok() && HORSE.check(&CAMELS).is_err()) };
}
