//! The closed form for any (a, b)-leaper on the plane.

use knight_distance::board::{Leaper, Plane, Point};
use rstest::rstest;

use crate::{
    oracle::{World, leaps},
    pieces::cell,
    published,
    seeded::{Random, check},
};

const ORIGIN: Point = Point::new(0, 0);

fn plane(a: i32, b: i32) -> Plane {
    Plane::new(&Leaper::new(a, b)).unwrap()
}

/// A shortest walk can be put in an order that strays at most two moves from the straight line, so
/// a margin of `3 * b` makes the oracle's board as good as the plane.
fn assert_near(plane: Plane, world: World, b: i32, radius: i32) {
    let middle = radius + 3 * b;
    let found =
        World { size: [2 * middle + 1, 2 * middle + 1, 1], ..world }.distances([middle, middle, 0]);
    for (x, y) in (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y))) {
        let expected = found.get(&[middle + x, middle + y, 0]).map(|&moves| moves.into());
        assert_eq!(plane.distance(ORIGIN, Point::new(x, y)), expected, "{plane:?} {x} {y}");
    }
}

#[test]
fn every_small_leaper_and_the_king_match_the_oracle() {
    let world = |moves| World { moves, ..World::knight(1, 1) };
    for (a, b) in (1..=12).flat_map(|b| (0..=b).map(move |a| (a, b))).chain([(1, 30), (29, 30)]) {
        assert_near(plane(a, b), world(leaps(a, b)), b, 25);
    }
    assert_near(
        Plane::new(&Leaper::KING).unwrap(),
        world([leaps(0, 1), leaps(1, 1)].concat()),
        1,
        9,
    );
}

#[test]
fn a_large_leaper_matches_the_oracle() {
    assert_near(plane(68, 83), World { moves: leaps(68, 83), ..World::knight(1, 1) }, 83, 12);
}

/// With 0 only at the goal, this condition holds for the true distance and for nothing else.
#[test]
fn far_goals_and_the_edges_of_cones_meet_the_neighbour_condition() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let b = 1 + random.below(127);
        let any = random.below(b + 1);
        let a = random.pick(&[any, any, any, b - 1, 1]);
        let (plane, moves) = (plane(a, b), leaps(a, b));
        let (first, second) = (random.pick(&moves), random.pick(&moves));
        let [along, aside] = [[9, 300, 8_000_000], [1, 9, 8_000_000]].map(|most| {
            let most = random.pick(&most);
            random.below(most)
        });
        let [x, y] = [0, 1]
            .map(|axis| along * first[axis] + aside * second[axis] + random.below(4 * b) - 2 * b);
        let around =
            moves.iter().map(|step| plane.distance(Point::new(x + step[0], y + step[1]), ORIGIN));
        let expected =
            if (x, y) == (0, 0) { Some(0) } else { around.flatten().min().map(|least| least + 1) };
        assert_eq!(plane.distance(Point::new(x, y), ORIGIN), expected, "{a} {b} {x} {y}");
        // A sum of moves can always be reached.
        let [x, y] = [0, 1].map(|axis| along * first[axis] + aside * second[axis]);
        assert!(
            plane
                .distance(ORIGIN, Point::new(x, y))
                .is_some_and(|moves| moves <= u64::from((along + aside).unsigned_abs()))
        );
    }
    check(100_000, property as fn(u64));
}

#[test]
fn paths_are_shortest_and_stay_in_range() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let piece = [Leaper::KING, Leaper::new(random.below(9), 1 + random.below(9))]
            [usize::from(random.below(9) > 0)];
        let (plane, base) =
            (Plane::new(&piece).unwrap(), random.pick(&[0, i32::MIN, i32::MAX - 99]));
        let [from, to] =
            [0; 2].map(|_| Point::new(base + random.below(100), base + random.below(100)));
        let Ok(path) = plane.path(from, to) else { return assert_ne!(base, 0) };
        assert_eq!(
            path.clone().map(|path| path.size_hint().0 as u64 - 1),
            plane.distance(from, to)
        );
        if let Some(path) = path.map(|path| path.map(cell).collect::<Vec<_>>()) {
            assert_eq!((path[0], path[path.len() - 1]), (cell(from), cell(to)));
            assert_eq!(Some(path.len() as u64 - 1), plane.distance(from, to));
            assert!(path.windows(2).all(|step| {
                piece.moves().contains(&(step[1][0] - step[0][0], step[1][1] - step[0][1]))
            }));
        }
    }
    check(3000, property as fn(u64));
}

#[rstest]
#[case(2, 3, (0, 0), (1_000_000, 370_001), 333_335)]
#[case(3, 4, (0, 0), (1_000_000_000, 1_000_000_000), 285_714_288)]
#[case(0, 1, (i32::MIN, i32::MAX), (i32::MAX, i32::MIN), 2 * u64::from(u32::MAX))]
fn known_far_distances(
    #[case] a: i32,
    #[case] b: i32,
    #[case] from: (i32, i32),
    #[case] to: (i32, i32),
    #[case] moves: u64,
) {
    assert_eq!(plane(a, b).distance(from.into(), to.into()), Some(moves));
    assert!(plane(a, b).path(from.into(), to.into()).is_ok());
}

#[test]
fn the_rings_are_the_published_ones() {
    let rings = |plane: Plane| {
        let mut rings = [0; 30];
        let cells = (-120..=120).flat_map(|x| (-120..=120).map(move |y| Point::new(x, y)));
        cells
            .filter_map(|to| plane.distance(ORIGIN, to))
            .filter(|&moves| moves < 30)
            .for_each(|moves| rings[usize::try_from(moves).unwrap()] += 1);
        rings
    };
    assert_eq!(rings(plane(2, 3)), published::ZEBRA_RINGS[..30]);
    // OEIS A393839.
    let giraffe = rings(plane(1, 4));
    assert_eq!(giraffe[..7], [1, 8, 32, 88, 192, 324, 448]);
    assert!((9..30).all(|moves| giraffe[moves] == 92 * moves - 132));
}

#[test]
fn only_whole_leapers_and_the_king_have_a_closed_form() {
    const {
        assert!(
            Plane::new(&Leaper::XIANGQI_HORSE).is_ok()
                && Plane::new(&Leaper::SHOGI_KNIGHT).is_err()
        );
    };
    assert!(Plane::new(&Leaper::from_moves(&[(1, 0), (-1, 0), (0, 1)])).is_err());
}
