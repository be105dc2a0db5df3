//! Small boards with blockers at run time.

use std::collections::{BTreeMap, BTreeSet};

use knight_distance::board::{CellSet, Leaper, Mover, OffBoard, Point};

use crate::{
    oracle::{Cell, World},
    pieces::{cell, point},
    sample_pieces::pieces,
    seeded::{Random, check},
};

/// What one rule answers from one cell, in the oracle's terms.
#[derive(Debug)]
struct Answers {
    distance: Option<u32>,
    path: Option<Vec<Cell>>,
    nearest: Option<(Cell, u32)>,
    within: BTreeSet<Cell>,
}

struct Question {
    from: Cell,
    to: Cell,
    targets: BTreeSet<Cell>,
    moves: u32,
    safe: BTreeSet<Cell>,
}

struct Reply {
    avoiding: Answers,
    capturing: Answers,
    attacks: BTreeSet<Cell>,
    attackers: BTreeSet<Cell>,
    nearest_via: Option<(Cell, u32)>,
}

/// Only this part is compiled for each size.
fn ask<const W: usize, const H: usize>(
    piece: &Leaper,
    world: &World,
    question: &Question,
) -> Reply {
    let set = |cells: &BTreeSet<Cell>| CellSet::<W, H>::from_fn(|at| cells.contains(&cell(at)));
    let (mover, blocked, targets) =
        (Mover::<W, H>::new(piece), &set(&world.walls), &set(&question.targets));
    let (from, to) = (point(question.from), point(question.to));
    macro_rules! answers {
        ($distance:ident, $path:ident, $nearest:ident, $within:ident) => {
            Answers {
                distance: mover.$distance(from, to, blocked).unwrap(),
                path: mover.$path(from, to, blocked).unwrap().map(|path| path.map(cell).collect()),
                nearest: mover
                    .$nearest(from, targets, blocked)
                    .unwrap()
                    .map(|(at, n)| (cell(at), n)),
                within: mover
                    .$within(from, question.moves, blocked)
                    .unwrap()
                    .iter()
                    .map(cell)
                    .collect(),
            }
        };
    }
    let via = mover.nearest_via(from, targets, blocked, &set(&question.safe));
    Reply {
        avoiding: answers!(distance_avoiding, path_avoiding, nearest_avoiding, within_avoiding),
        capturing: answers!(
            distance_capturing,
            path_capturing,
            nearest_capturing,
            within_capturing
        ),
        attacks: mover.attacks(from, blocked).unwrap().iter().map(cell).collect(),
        attackers: mover.attackers(to, blocked).unwrap().iter().map(cell).collect(),
        nearest_via: via.unwrap().map(|(at, moves)| (cell(at), moves)),
    }
}

type Ask = fn(&Leaper, &World, &Question) -> Reply;

fn nearest(found: &BTreeMap<Cell, u32>, question: &Question) -> Option<(Cell, u32)> {
    let ranked = question.targets.iter().filter_map(|&at| Some((*found.get(&at)?, at[1], at)));
    ranked.min().map(|(moves, _, at)| (at, moves))
}

fn assert_answers(answers: &Answers, found: &BTreeMap<Cell, u32>, question: &Question) {
    assert_eq!(answers.distance, found.get(&question.to).copied());
    assert_eq!(answers.path.is_some(), answers.distance.is_some());
    assert_eq!(answers.nearest, nearest(found, question));
    assert!(answers.within.iter().eq(found.keys().filter(|at| found[*at] <= question.moves)));
}

fn assert_board(ask: Ask, width: i32, height: i32, random: &mut Random) {
    for (piece, mut world) in pieces(width, height) {
        let (cells, percent) = (world.cells(), random.pick(&[0, 10, 25, 45]));
        world.walls = cells.iter().copied().filter(|_| random.below(100) < percent).collect();
        let from = random.pick(&cells);
        world.walls.extend((random.below(2) == 0).then_some(from));
        let (avoiding, capturing) = (world.distances(from), world.captures(from));
        let reached: Vec<_> = capturing.keys().copied().collect();
        for to in [random.pick(&cells), random.pick(&reached), random.pick(&reached)] {
            let targets = (0..random.below(5)).map(|_| random.pick(&cells)).collect();
            let safe = cells.iter().copied().filter(|_| random.below(4) > 0).collect();
            let moves = random.pick(&[0, 1, 2, 3, 7, u32::MAX]);
            let question = Question { from, to, targets, moves, safe };
            let reply = ask(&piece, &world, &question);
            assert_answers(&reply.avoiding, &avoiding, &question);
            assert_answers(&reply.capturing, &capturing, &question);
            reply.avoiding.path.inspect(|path| world.assert_walk(path, from, to, avoiding[&to]));
            reply
                .capturing
                .path
                .inspect(|path| world.assert_capture(path, from, to, capturing[&to]));
            assert_eq!(reply.attacks, world.attacks(from).into_iter().collect());
            let attackers = cells.iter().copied().filter(|&at| world.attacks(at).contains(&to));
            assert_eq!(reply.attackers, attackers.collect());
            let via = world.captures_via(from, |at| question.safe.contains(&at));
            assert_eq!(reply.nearest_via, nearest(&via, &question));
        }
    }
}

#[test]
fn every_query_matches_the_oracle() {
    fn property(seed: u64) {
        let boards: [(Ask, _, _); 6] = [
            (ask::<1, 1>, 1, 1),
            (ask::<64, 1>, 64, 1),
            (ask::<5, 4>, 5, 4),
            (ask::<9, 10>, 9, 10),
            (ask::<2, 64>, 2, 64),
            (ask::<13, 10>, 13, 10),
        ];
        for (ask, width, height) in boards {
            assert_board(ask, width, height, &mut Random(seed));
        }
    }
    check(40, property as fn(u64));
    assert_board(ask::<64, 64>, 64, 64, &mut Random(64));
}

#[test]
fn a_horse_does_not_block_its_own_leg_once_it_has_left() {
    const B2: Point = Point::new(1, 1);
    const A1: Point = Point::new(0, 0);
    const ITSELF: CellSet<9, 10> = CellSet::from_bits(1 << 10);
    const { assert!(matches!(HORSE.distance_avoiding(B2, A1, &ITSELF), Ok(None))) };
    const { assert!(matches!(HORSE.distance_capturing(B2, A1, &ITSELF), Ok(Some(4)))) };
    let world = World { lame: true, walls: [cell(B2)].into(), ..World::knight(9, 10) };
    let path = HORSE.path_capturing(B2, A1, &ITSELF).unwrap().unwrap();
    assert_eq!(path.len(), 5);
    world.assert_capture(&path.map(cell).collect::<Vec<_>>(), cell(B2), cell(A1), 4);
}

static HORSE: Mover<9, 10> = Mover::new(&Leaper::XIANGQI_HORSE);

fn soonest_check(
    [horse, king]: [Point; 2],
    [mut own, enemy, enemy_horses]: [CellSet<9, 10>; 3],
) -> Result<Option<(Point, u32)>, OffBoard> {
    // Once the horse has left its cell, it blocks no leg there.
    own.remove(horse)?;
    let pieces = own | enemy;
    let safe = !HORSE.attacks_of(&enemy_horses, &pieces);
    // It may give check by taking an enemy piece, but not one of its own side.
    let checks = HORSE.attackers(king, &pieces)? - own;
    HORSE.nearest_via(horse, &(checks & safe), &pieces, &safe)
}

#[test]
fn the_recipe_tested_here_is_the_one_in_the_docs() {
    let recipe = |text: &str| {
        let lines = text.lines().map(|line| line.trim_start().trim_start_matches("///").trim());
        let rest = lines.skip_while(|line| *line != "fn soonest_check(");
        rest.take_while(|line| *line != "}").collect::<String>()
    };
    let documented = recipe(include_str!("../../src/board/mover.rs"));
    assert!(documented.contains("nearest_via"));
    assert_eq!(documented, recipe(include_str!("movers.rs")));
}

#[test]
fn the_recipe_for_the_soonest_check_matches_the_oracle() {
    fn property(seed: u64) {
        let random = &mut Random(seed);
        let mut world = World { lame: true, ..World::knight(9, 10) };
        // On the five far ranks the pieces are close enough to stand on one another's legs.
        let mut empty = world.cells().split_off(45);
        let mut place = |count: i32| -> Vec<Cell> {
            let mut take = |_| {
                let at = random.pick(&empty);
                empty.retain(|&other| other != at);
                at
            };
            (0..count).map(&mut take).collect()
        };
        let (own, enemy) = (place(5), place(7));
        let (horse, king, guards) = (own[0], enemy[0], &enemy[1..3]);
        world.walls = own.iter().chain(&enemy).copied().collect();

        // Each position is played out: the horse stands on the cell, and what stood there is gone.
        let after = |at: Cell| {
            let mut after = world.without(horse);
            after.walls.insert(at);
            after
        };
        let is_safe =
            |at: Cell| guards.iter().all(|&guard| !after(at).attacks(guard).contains(&at));
        let checks = world.captures_via(horse, is_safe).into_iter().filter(|&(at, _)| {
            !own[1..].contains(&at) && is_safe(at) && after(at).attacks(at).contains(&king)
        });
        let soonest = checks.map(|(at, moves)| (moves, at[1], at)).min();

        let sets =
            [&own, &enemy, guards].map(|cells| CellSet::from_fn(|at| cells.contains(&cell(at))));
        let found = soonest_check([horse, king].map(point), sets).unwrap();
        assert_eq!(found, soonest.map(|(moves, _, at)| (point(at), moves)), "{own:?} {enemy:?}");
    }
    check(500, property as fn(u64));
}

#[test]
fn a_point_off_the_board_is_an_error() {
    let (mover, mut set, on) =
        (Mover::<9, 10>::new(&Leaper::KNIGHT), CellSet::FULL, Point::new(8, 9));
    for off in [(9, 0), (0, 10), (-1, 0), (65_537, 2), (i32::MIN, i32::MAX)].map(Point::from) {
        let errors = [
            mover.distance_avoiding(off, on, &set).err(),
            mover.distance_capturing(on, off, &set).err(),
            mover.path_avoiding(on, off, &set).err(),
            mover.path_capturing(off, off, &set).err(),
            mover.nearest_capturing(off, &set, &set).err(),
            mover.within_avoiding(off, 0, &set).err(),
            mover.nearest_via(off, &set, &set, &set).err(),
            mover.attacks(off, &set).err(),
            mover.attackers(off, &set).err(),
            set.insert(off).err(),
            set.remove(off).err(),
            CellSet::<9, 10>::from_points(&[on, off]).err(),
        ];
        assert_eq!(errors.map(|error| error.map(|error| error.point)), [Some(off); 12]);
        assert!(!set.contains(off) && set.len() == 90);
    }
}

#[test]
fn sets_behave_as_sets_of_points() {
    fn on<const W: usize, const H: usize>(random: &mut Random) {
        let all: Vec<_> =
            (0..).take(H).flat_map(|y| (0..).take(W).map(move |x| Point::new(x, y))).collect();
        let lists = [0; 2]
            .map(|_| all.iter().copied().filter(|_| random.below(2) == 0).collect::<Vec<_>>());
        let [a, b] = lists.each_ref().map(|list| CellSet::<W, H>::from_points(list).unwrap());
        for (set, keep) in [
            (a | b, [0, 1, 1, 1]),
            (a & b, [0, 0, 0, 1]),
            (a ^ b, [0, 1, 1, 0]),
            (a - b, [0, 1, 0, 0]),
            (!a, [1, 0, 1, 0]),
        ] {
            let case = |at: &Point| {
                usize::from(lists[0].contains(at)) + 2 * usize::from(lists[1].contains(at))
            };
            let expected: Vec<_> = all.iter().copied().filter(|at| keep[case(at)] == 1).collect();
            assert_eq!(
                (set.iter().collect::<Vec<_>>(), set.len()),
                (expected.clone(), expected.len())
            );
            assert_eq!(
                (set.first(), set.is_empty()),
                (expected.first().copied(), expected.is_empty())
            );
        }
        let mut emptied = a;
        lists[0].iter().for_each(|&at| emptied.remove(at).unwrap());
        assert_eq!(emptied, CellSet::default());
    }
    fn property(seed: u64) {
        let random = &mut Random(seed);
        on::<1, 1>(random);
        on::<9, 10>(random);
        on::<13, 10>(random);
        let bits = (u128::from(random.bits()) << 64) | u128::from(random.bits());
        assert_eq!(CellSet::<64, 2>::from_bits(bits).to_bits(), bits);
        assert_eq!(CellSet::<7, 1>::from_bits(bits).to_bits(), bits % 128);
        let numbered = CellSet::<9, 10>::from_fn(|at| (bits >> (9 * at.y + at.x)) & 1 == 1);
        assert_eq!(CellSet::from_bits(bits), numbered);
    }
    check(20, property as fn(u64));
}
