//! Distances and paths between two cells.

use std::collections::{BTreeSet, HashSet};

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Event, Grid, Searcher, Strategy},
};
use rstest::rstest;

use super::{Place, Scene, cells, on_every_scene};
use crate::{oracle::World, published, seeded::Random};

const STRATEGIES: [Strategy; 5] = [
    Strategy::Auto,
    Strategy::BreadthFirst,
    Strategy::Bidirectional,
    Strategy::AStar,
    Strategy::IterativeDeepening { budget: 3000 },
];

#[test]
fn every_strategy_matches_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let mut searcher = scene.searcher();
        for _ in 0..3 {
            let from = scene.anywhere(random);
            let to = scene.goal(from, random);
            let (a, b, moves) = (P::at(from), P::at(to), scene.world.distance(from, to));
            for strategy in STRATEGIES {
                searcher = searcher.with_strategy(strategy);
                let distance = searcher.distance(&scene.grid, a, b);
                if distance == Err(Error::BudgetSpent) {
                    assert_eq!((strategy, searcher.expanded()), (STRATEGIES[4], 3000));
                    continue;
                }
                assert_eq!(distance, Ok(moves), "{strategy:?} {a} {b} {:?}", scene.world);
                let path = searcher.path(&scene.grid, a, b).unwrap();
                assert_eq!(path.is_some(), moves.is_some());
                if let Some((path, moves)) = path.zip(moves) {
                    scene.world.assert_walk(&cells(&path), from, to, moves);
                }
            }
        }
    }
    on_every_scene!(check, cases: 80, side: 45);
    // Only far goals make the default strategy search in a band.
    on_every_scene!(check, cases: 8, side: 130);
}

#[test]
fn every_strategy_captures_as_the_oracle_does() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let from = scene.anywhere(random);
        if random.below(4) > 0 {
            scene.world.walls.insert(from);
            scene.grid.set_blocked(P::at(from), true).unwrap();
        }
        let found = scene.world.captures(from);
        let most = random.pick(&[0, 1, 2, 5, u32::MAX]);
        let range = scene.searcher().within_capturing(&scene.grid, P::at(from), most).unwrap();
        assert!(range.is_sorted_by_key(|entry| entry.1));
        let mut range: Vec<_> = range.into_iter().map(|(at, moves)| (at.cell(), moves)).collect();
        range.sort_unstable();
        assert!(range.into_iter().eq(found.clone().into_iter().filter(|entry| entry.1 <= most)));

        let mut reached: Vec<_> = found.keys().copied().collect();
        let far = random.pick(&reached);
        reached.sort_by_key(|cell| (0..3).map(|axis| (cell[axis] - from[axis]).abs()).sum::<i32>());
        // Only for goals close by can it matter that the piece has left its cell.
        for to in reached.into_iter().take(4).chain([far, scene.anywhere(random)]) {
            for strategy in STRATEGIES {
                let mut searcher = scene.searcher().with_strategy(strategy);
                let distance = searcher.distance_capturing(&scene.grid, P::at(from), P::at(to));
                if distance != Err(Error::BudgetSpent) {
                    assert_eq!(
                        distance,
                        Ok(found.get(&to).copied()),
                        "{strategy:?} {from:?} {to:?}"
                    );
                    let path =
                        searcher.path_capturing(&scene.grid, P::at(from), P::at(to)).unwrap();
                    assert_eq!(path.is_some(), found.contains_key(&to));
                    path.inspect(|path| {
                        scene.world.assert_capture(&cells(path), from, to, found[&to]);
                    });
                }
            }
        }
    }
    on_every_scene!(check, cases: 40, side: 20);
    on_every_scene!(check, cases: 2, side: 130);
}

#[test]
fn a_clone_of_a_searcher_has_its_piece_and_strategy() {
    let mut camel = Searcher::new(&Leaper::CAMEL).with_strategy(Strategy::BreadthFirst);
    let (grid, mut clone) = (Grid::new(9, 9).unwrap(), camel.clone());
    for searcher in [&mut camel, &mut clone] {
        assert_eq!(searcher.distance(&grid, (0, 0), (6, 2)), Ok(Some(2)));
        assert_eq!(searcher.expanded(), 1 + 2);
    }
}

#[test]
fn the_count_of_expansions_starts_again_even_for_a_query_that_fails() {
    let (grid, mut searcher) = (Grid::new(9, 9).unwrap(), Searcher::new(&Leaper::CAMEL));
    assert!(searcher.path(&grid, (0, 0), (6, 2)).is_ok() && searcher.expanded() > 0);
    assert!(searcher.path_capturing(&grid, (0, 0), (9, 2)).is_err() && searcher.expanded() == 0);
}

#[test]
fn the_default_strategy_is_exact_for_detours_of_every_length() {
    // A thick wall that grows from one edge pushes the path out of each band in turn.
    for (piece, mut world) in crate::sample_pieces::pieces(141, 60).into_iter().take(6) {
        let (mut grid, mut searcher) = (Grid::new(141, 60).unwrap(), Searcher::new(&piece));
        for y in 0..60 {
            for x in 20..24 {
                grid.set_blocked((x, y), true).unwrap();
                world.walls.insert([x, y, 0]);
            }
            if y % 3 == 2 {
                let path = searcher.path(&grid, (0, 0), (140, 2)).unwrap().map(|path| cells(&path));
                match world.distance([0; 3], [140, 2, 0]) {
                    Some(moves) => world.assert_walk(&path.unwrap(), [0; 3], [140, 2, 0], moves),
                    None => assert_eq!(path, None),
                }
            }
        }
    }
}

#[test]
fn iterative_deepening_finds_every_detour_on_a_small_map() {
    let grid: Grid = "..#..\n#.#.#\n..#..\n.##.#".parse().unwrap();
    let walls = grid.cells().filter(|&p| grid.is_blocked(p).unwrap()).map(Place::cell).collect();
    let world = World { walls, ..World::knight(5, 4) };
    let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(STRATEGIES[4]);
    for from in grid.cells() {
        for to in grid.cells() {
            assert_eq!(
                searcher.distance(&grid, from, to),
                Ok(world.distance(from.cell(), to.cell()))
            );
        }
    }
}

#[test]
fn all_paths_and_their_count_match_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let from = scene.anywhere(random);
        let to = scene.goal(from, random);
        let (moves, count) = scene.world.search(from).get(&to).copied().unwrap_or((0, Some(0)));
        let mut searcher = scene.searcher();
        assert_eq!(searcher.path_count(&scene.grid, P::at(from), P::at(to)).ok(), count);
        let paths = searcher.paths(&scene.grid, P::at(from), P::at(to)).unwrap();
        let paths: Vec<_> = paths.take(200).collect();
        assert_eq!(paths.len() as u128, count.unwrap().min(200));
        assert_eq!(paths.iter().collect::<HashSet<_>>().len(), paths.len());
        for path in paths {
            scene.world.assert_walk(&cells(&path), from, to, moves);
        }
    }
    on_every_scene!(check, cases: 80, side: 28);
}

#[test]
fn corner_to_corner_counts_are_the_published_ones() {
    let mut searcher = Searcher::new(&Leaper::KNIGHT);
    for (last, count) in (0_i32..).zip(published::CORNER_PATHS) {
        let grid = Grid::new(last.unsigned_abs() + 1, last.unsigned_abs() + 1).unwrap();
        assert_eq!(searcher.path_count(&grid, (0, 0), (last, last)), Ok(count));
    }
}

#[rstest]
#[case::past_u64(86, true)]
#[case::within_u128(196, true)]
#[case::past_u128(197, false)]
fn only_a_count_that_overflows_is_an_error(#[case] side: i32, #[case] fits: bool) {
    let count = World::knight(side, side).search([0; 3])[&[side - 1, side - 1, 0]].1;
    assert_eq!(count.is_some(), fits);
    let grid = Grid::new(side.unsigned_abs(), side.unsigned_abs()).unwrap();
    let found = Searcher::new(&Leaper::KNIGHT).path_count(&grid, (0, 0), (side - 1, side - 1));
    assert_eq!(found, count.ok_or(Error::CountOverflow));
}

#[test]
fn walled_in_ends_have_no_way() {
    let (inside, outside) = (Point::new(0, 0), Point::new(300, 300));
    let grid = Grid::from_fn(301, 301, |p| [(1, 2), (2, 1)].contains(&(p.x, p.y))).unwrap();
    for strategy in &STRATEGIES[..4] {
        let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(*strategy);
        assert_eq!(searcher.distance(&grid, inside, outside), Ok(None));
        assert_eq!(searcher.distance(&grid, outside, inside), Ok(None));
    }
    let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(STRATEGIES[4]);
    assert_eq!(searcher.distance(&grid, inside, outside), Ok(None));
    assert_eq!(searcher.distance(&grid, outside, inside), Err(Error::BudgetSpent));
}

#[test]
fn the_other_colour_is_out_of_a_camels_reach_without_a_search() {
    for strategy in STRATEGIES {
        let mut searcher = Searcher::new(&Leaper::CAMEL).with_strategy(strategy);
        assert_eq!(searcher.distance(&Grid::new(99, 99).unwrap(), (0, 0), (1, 0)), Ok(None));
        assert_eq!(searcher.expanded(), 0);
    }
}

#[test]
fn a_short_query_on_a_huge_map_expands_little() {
    let mut grid = Grid::new(65_536, 512).unwrap();
    grid.set_blocked((0, 0), true).unwrap();
    for strategy in STRATEGIES {
        let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(strategy);
        assert_eq!(searcher.distance(&grid, (65_535, 511), (65_534, 510)), Ok(Some(4)));
        assert!((4..100).contains(&searcher.expanded()), "{strategy:?} {}", searcher.expanded());
    }
}

#[test]
fn a_grid_whose_last_wall_is_cleared_is_empty_again() {
    let (mut grid, mut searcher) = (Grid::new(20, 20).unwrap(), Searcher::new(&Leaper::KNIGHT));
    for blocked in [true, false] {
        grid.set_blocked((5, 5), blocked).unwrap();
        assert_eq!(grid == Grid::new(20, 20).unwrap(), !blocked);
        assert_eq!(searcher.distance(&grid, (0, 0), (19, 19)), Ok(Some(14)));
        assert_eq!(searcher.expanded() > 0, blocked);
    }
}

#[test]
fn one_searcher_serves_grids_of_any_size_in_turn() {
    let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(Strategy::Bidirectional);
    for side in [70, 5, 200, 9, 70] {
        let grid = Grid::new(side, side).unwrap();
        let last = i32::try_from(side).unwrap() - 1;
        let moves = World::knight(last + 1, last + 1).distance([0; 3], [last, last, 0]);
        let path = searcher.path(&grid, (0, 0), (last, last)).unwrap().unwrap();
        assert_eq!(u32::try_from(path.len() - 1).ok(), moves);
        assert_eq!(
            searcher.distance(&Grid::new_3d(3, 3, 3).unwrap(), (0, 0, 0), (1, 1, 1)),
            Ok(None)
        );
    }
}

#[test]
fn a_trace_shows_true_layers_and_every_expansion() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let from = scene.anywhere(random);
        let to = scene.goal(from, random);
        let distances = scene.world.distances(from);
        for strategy in [Strategy::Bidirectional, Strategy::AStar] {
            let (mut searcher, mut expansions) = (scene.searcher().with_strategy(strategy), 0);
            let mut latest = [0; 2];
            let observer = |event: Event<'_, P>| match event {
                Event::Layer(layer) if layer.is_backward() => {
                    latest[1] = layer.cell_count().into();
                    let cell = layer.cells().next().unwrap().cell();
                    assert_eq!(scene.world.distance(cell, to), Some(layer.moves()));
                }
                Event::Layer(layer) => {
                    latest[0] = layer.cell_count().into();
                    let ring = distances.iter().filter(|entry| *entry.1 == layer.moves());
                    let shown: BTreeSet<_> = layer.cells().map(P::cell).collect();
                    assert!(shown.iter().eq(ring.map(|entry| entry.0)));
                    assert_eq!(layer.cell_count() as usize, shown.len());
                }
                Event::Expansion { cell, moves, .. } => {
                    assert_eq!(distances[&cell.cell()], moves);
                    expansions += 1;
                }
                Event::Advance { backward } => expansions += latest[usize::from(backward)],
                _ => unreachable!("only the default strategy has stages"),
            };
            searcher.trace(&scene.grid, P::at(from), P::at(to), observer).unwrap();
            assert_eq!(expansions, searcher.expanded());
        }
    }
    on_every_scene!(check, cases: 15, side: 20);
}

/// Walls round a far goal make the default strategy join two layers by A*.
#[test]
fn an_expansion_after_layers_counts_its_moves_from_the_start() {
    let (from, to) = ([5, 10, 0], [185, 10, 0]);
    let walls = [[183, 9, 0], [183, 11, 0], [184, 8, 0], [184, 12, 0]];
    let distances = World { walls: walls.into(), ..World::knight(200, 21) }.distances(from);
    let grid = Grid::from_fn(200, 21, |cell| walls.contains(&cell.cell())).unwrap();
    let (mut has_layers, mut after_layers) = (false, 0);
    let observer = |event: Event<'_, Point>| match event {
        Event::Expansion { cell, moves, .. } => {
            assert_eq!(distances[&cell.cell()], moves);
            after_layers += u32::from(has_layers);
        }
        Event::Stage(_) => has_layers = false,
        _ => has_layers = true,
    };
    Searcher::new(&Leaper::KNIGHT).trace(&grid, Point::at(from), Point::at(to), observer).unwrap();
    assert!(after_layers > 50);
}

#[test]
#[cfg(feature = "std")]
fn threads_give_the_same_results_in_order() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let pairs: Vec<_> = (0..random.below(12))
            .map(|_| (scene.anywhere(random), scene.anywhere(random)))
            .collect();
        let mut expected: Vec<_> =
            pairs.iter().map(|&(a, b)| Ok(scene.world.distance(a, b))).collect();
        let mut pairs: Vec<_> = pairs.iter().map(|&(a, b)| (P::at(a), P::at(b))).collect();
        pairs.insert(0, (P::at([-1, 0, 0]), P::at([0; 3])));
        expected.insert(0, Err(scene.grid.is_blocked(pairs[0].0).unwrap_err()));
        let (mut searcher, mut expanded) = (scene.searcher(), BTreeSet::new());
        for threads in [3, 1, 20] {
            let threads = threads.try_into().unwrap();
            assert_eq!(searcher.distances(&scene.grid, &pairs, threads).as_ref(), Ok(&expected));
            expanded.insert(searcher.expanded());
        }
        assert_eq!(expanded.len(), 1);
    }
    on_every_scene!(check, cases: 5, side: 20);
}

#[rstest]
#[case(0, 5, 1)]
#[case(5, 0, 1)]
#[case(65_537, 1, 1)]
#[case(16_384, 16_385, 1)]
#[case(65_536, 65_536, 65_536)]
#[case(5, 5, 0)]
#[case(u32::MAX, u32::MAX, u32::MAX)]
fn sizes_beyond_the_limits_are_errors(#[case] width: u32, #[case] height: u32, #[case] depth: u32) {
    assert_eq!(Grid::new_3d(width, height, depth), Err(Error::InvalidSize));
    assert!(depth != 1 || Grid::new(width, height) == Err(Error::InvalidSize));
}

#[test]
fn the_largest_grids_work_at_their_far_corner() {
    let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(Strategy::Bidirectional);
    let tall = Grid::new(4096, 65_536).unwrap();
    assert_eq!(searcher.distance(&tall, (4095, 65_535), (4094, 65_534)), Ok(Some(4)));
    let thin = Grid::new_3d(1, 4096, 65_536).unwrap();
    assert_eq!(searcher.distance(&thin, (0, 4095, 65_535), (0, 4094, 65_534)), Ok(Some(4)));
}

#[test]
fn points_off_the_board_and_other_pieces_in_3d_are_errors() {
    let (grid, cube) = (Grid::new(5, 3).unwrap(), Grid::new_3d(2, 2, 2).unwrap());
    let mut searcher = Searcher::new(&Leaper::KNIGHT);
    for (x, y) in [(5, 0), (0, 3), (-1, 0), (i32::MIN, i32::MAX)] {
        let error = Some(Error::OffBoard { x, y, z: None });
        assert_eq!(searcher.distance(&grid, (x, y), (x, y)).err(), error);
        assert_eq!(searcher.path_count(&grid, (0, 0), (x, y)).err(), error);
        assert_eq!(searcher.within(&grid, (x, y), 1).err(), error);
        assert_eq!(searcher.field_from_many(&grid, [(0, 0), (x, y)]).err(), error);
        assert_eq!(searcher.field(&grid, (0, 0)).unwrap().distance((x, y)).err(), error);
        assert_eq!(grid.clone().set_blocked((x, y), true).err(), error);
    }
    let error = Error::OffBoard { x: 0, y: 0, z: Some(2) };
    assert_eq!(searcher.path(&cube, (0, 0, 0), (0, 0, 2)), Err(error));
    let horse = Searcher::new(&Leaper::XIANGQI_HORSE).distance(&cube, (0, 0, 0), (1, 1, 1));
    assert_eq!(horse, Err(Error::UnsupportedPiece));
}
