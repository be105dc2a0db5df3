//! Tours, and paths that need not be the shortest.

use std::collections::BTreeSet;

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Finish, Grid, NotATour, Searcher},
};
use rstest::rstest;

use super::{Place, Scene, cells, on_every_scene};
use crate::{
    oracle::{Cell, World},
    seeded::Random,
};

fn assert_tour(world: &World, walk: &[Cell], from: Cell, finish: Finish) {
    let mut wanted: BTreeSet<_> =
        world.cells().into_iter().filter(|cell| !world.walls.contains(cell)).collect();
    wanted.insert(from);
    let is_closed = finish == Finish::AtStart;
    let moves = u32::try_from(wanted.len()).unwrap() - u32::from(!is_closed);
    world.assert_walk(walk, from, if is_closed { from } else { walk[walk.len() - 1] }, moves);
    assert_eq!(walk.iter().copied().collect::<BTreeSet<_>>(), wanted);
}

/// Schwenk's theorem for closed tours, and the known starts of open ones.
fn has_tour([width, height, _]: Cell, [x, y, _]: Cell, finish: Finish) -> bool {
    let (short, long, across, along) =
        if width <= height { (width, height, x, y) } else { (height, width, y, x) };
    match (short, long) {
        _ if finish == Finish::AtStart => {
            short * long % 2 == 0 && ![1, 2, 4].contains(&short) && !(short == 3 && long <= 8)
        }
        (1 | 2, _) => long == 1,
        (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => along % 3 == 0,
        (3, 7) if (across, along) == (1, 3) => false,
        (3, 8) => across != 1 || ![2, 5].contains(&along),
        (4, _) => across % 3 == 0,
        _ => short * long % 2 == 0 || (x + y) % 2 == 0,
    }
}

fn assert_board(width: i32, height: i32, every: usize) {
    let (world, grid) = (
        World::knight(width, height),
        Grid::new(width.unsigned_abs(), height.unsigned_abs()).unwrap(),
    );
    let mut searcher = Searcher::new(&Leaper::KNIGHT);
    for finish in [Finish::Anywhere, Finish::AtStart] {
        for from in world.cells().into_iter().step_by(every) {
            // A budget of 0 shows that it plays no part.
            let tour = searcher.tour(&grid, Point::at(from), finish, 0).unwrap();
            assert_eq!(
                tour.is_some(),
                has_tour(world.size, from, finish),
                "{width}x{height} {from:?} {finish:?}"
            );
            tour.inspect(|tour| assert_tour(&world, &cells(tour), from, finish));
        }
        let anywhere = world.cells().into_iter().any(|from| has_tour(world.size, from, finish));
        assert_eq!(searcher.any_tour(&grid, finish, 0).unwrap().is_some(), anywhere);
    }
}

#[test]
fn every_start_of_every_board_up_to_12_by_12() {
    for (width, height) in (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height))) {
        assert_board(width, height, 1);
    }
}

#[rstest]
fn strips_and_large_boards(#[values(3, 4, 5, 6, 21)] short: i32) {
    for long in 21..=24 {
        assert_board(short, long, if short < 7 { 1 } else { 13 });
        assert_board(long + 180, short, 401);
    }
}

/// Every walk, with no cleverness.
fn can_finish(world: &World, walk: &mut Vec<Cell>, left: usize, finish: Finish) -> bool {
    let onwards = world.successors(walk[walk.len() - 1]);
    if left == 0 {
        return finish == Finish::Anywhere || onwards.contains(&walk[0]);
    }
    onwards.into_iter().any(|next| {
        let is_new = !walk.contains(&next);
        walk.push(next);
        let is_found = is_new && can_finish(world, walk, left - 1, finish);
        walk.pop();
        is_found
    })
}

#[test]
fn with_walls_and_other_pieces_a_search_is_exact() {
    let random = &mut Random(5);
    for (piece, mut world) in (0..25).flat_map(|_| crate::sample_pieces::pieces(4, 3)) {
        let percent = random.pick(&[0, 10, 30, 70]);
        world.walls = world.cells().into_iter().filter(|_| random.below(100) < percent).collect();
        let grid = Grid::from_fn(4, 3, |at| world.walls.contains(&at.cell())).unwrap();
        let (mut searcher, finish) =
            (Searcher::new(&piece), random.pick(&[Finish::Anywhere, Finish::AtStart]));
        let mut has_any = false;
        for from in world.cells() {
            let is_open = !world.walls.contains(&from);
            let expected = can_finish(
                &world,
                &mut vec![from],
                12 - world.walls.len() - usize::from(is_open),
                finish,
            );
            let tour = searcher.tour(&grid, Point::at(from), finish, u64::MAX).unwrap();
            assert_eq!(tour.is_some(), expected, "{from:?} {finish:?} {world:?}");
            tour.inspect(|tour| assert_tour(&world, &cells(tour), from, finish));
            has_any |= expected && is_open;
        }
        assert_eq!(searcher.any_tour(&grid, finish, u64::MAX).unwrap().is_some(), has_any);
    }
}

#[test]
fn a_spent_budget_is_an_error() {
    let world = World { walls: [[0, 0, 0], [7, 0, 0]].into(), ..World::knight(8, 8) };
    let (grid, mut searcher) = (
        Grid::from_fn(8, 8, |at| world.walls.contains(&at.cell())).unwrap(),
        Searcher::new(&Leaper::KNIGHT),
    );
    assert_eq!(searcher.tour(&grid, (3, 3), Finish::AtStart, 20), Err(Error::BudgetSpent));
    let tour = searcher.tour(&grid, (3, 3), Finish::AtStart, 1_000_000).unwrap().unwrap();
    assert_tour(&world, &cells(&tour), [3, 3, 0], Finish::AtStart);
}

#[rstest]
#[case::four_corners_with_one_neighbour(Leaper::KNIGHT, &[(1, 2), (6, 2), (1, 5), (6, 5)])]
#[case::two_corners_with_no_way_in(Leaper::from_moves(&[(0, 1), (1, 0), (-1, 0)]), &[(1, 0), (6, 0)])]
#[case::two_corners_with_no_way_out(Leaper::from_moves(&[(0, 1), (1, 0), (-1, 0)]), &[(1, 7), (6, 7)])]
fn dead_ends_rule_out_a_tour_without_a_search(#[case] piece: Leaper, #[case] walls: &[(i32, i32)]) {
    let grid = Grid::from_fn(8, 8, |at| walls.contains(&(at.x, at.y))).unwrap();
    for finish in [Finish::Anywhere, Finish::AtStart] {
        assert_eq!(Searcher::new(&piece).any_tour(&grid, finish, 0), Ok(None));
    }
}

#[rstest]
#[case(&[(0, 0), (1, 0), (1, 1), (0, 1)], Ok(Finish::Anywhere))]
#[case(&[(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], Ok(Finish::AtStart))]
#[case(&[], Err(NotATour::Empty))]
#[case(&[(0, 0), (1, 1)], Err(NotATour::IllegalMove(Point::new(0, 0), Point::new(1, 1))))]
#[case(&[(0, 0), (1, 0), (0, 0), (0, 1)], Err(NotATour::Repeats(Point::new(0, 0))))]
#[case(&[(0, 0), (1, 0), (1, 1)], Err(NotATour::Misses(Point::new(0, 1))))]
fn a_check_names_the_fault(#[case] walk: &[(i32, i32)], #[case] verdict: Result<Finish, NotATour>) {
    let walk: Vec<_> = walk.iter().copied().map(Point::from).collect();
    assert_eq!(
        Searcher::new(&Leaper::new(0, 1)).check_tour(&Grid::new(2, 2).unwrap(), &walk),
        Ok(verdict)
    );
}

#[test]
fn any_path_finds_a_legal_one_wherever_there_is_a_way() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let from = scene.anywhere(random);
        let to = scene.goal(from, random);
        let path = scene.searcher().any_path(&scene.grid, P::at(from), P::at(to)).unwrap();
        assert_eq!(path.is_some(), scene.world.distance(from, to).is_some());
        path.inspect(|path| {
            scene.world.assert_walk(&cells(path), from, to, u32::try_from(path.len() - 1).unwrap());
        });
    }
    on_every_scene!(check, cases: 20, side: 30);
    // On a long strip the bound falls through several multiples of 64, and it must still go straight.
    let (grid, mut searcher) = (Grid::new(9000, 9).unwrap(), Searcher::new(&Leaper::KNIGHT));
    assert_eq!(searcher.any_path(&grid, (0, 4), (8996, 4)).unwrap().unwrap().len(), 4499);
    assert_eq!(searcher.expanded(), 4498);
}
