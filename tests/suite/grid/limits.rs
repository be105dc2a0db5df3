//! The sizes at which a search changes its way, where they are too large for random maps. Each map
//! here is so regular that its answers follow from its shape.

use std::collections::BTreeSet;

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Finish, Grid, PlaneSearcher, Searcher, Strategy, Terrain},
};
use rstest::rstest;

use super::{Place, cells};
use crate::oracle::{World, distances_by, leaps};

const FOUR_WAY: Leaper = Leaper::new(0, 1);

/// A* keeps an array for up to 5 million cells. Far ends need more at once, and near ends once the
/// corridor has led out of several windows.
#[rstest]
fn a_detour_is_found_on_a_map_too_large_for_an_array(
    #[values((2399, 2399), (0, 9))] to: (i32, i32),
) {
    let is_corridor = |x, y| (y < 3 || (7..10).contains(&y) || x > 2396) && x >= 0 && y >= 0;
    let is_open = |x, y| x < 2400 && y < 2400 && is_corridor(x, y);
    let steps = [leaps(0, 1), leaps(1, 1)].concat();
    let found = distances_by([0; 3], |[x, y, _]| {
        let ends = steps.iter().map(|step| [x + step[0], y + step[1], 0]);
        ends.filter(|end| is_open(end[0], end[1])).collect()
    });
    let (moves, grid) =
        (found[&[to.0, to.1, 0]], Grid::from_fn(2400, 2400, |at| !is_open(at.x, at.y)));
    let (grid, mut king) = (grid.unwrap(), Searcher::new(&Leaper::KING));
    let threes = Terrain::from_fn(&grid, |_| 3).unwrap();
    let (path, cost) = king.cheapest_path_by(&grid, (0, 0), to, &threes).unwrap().unwrap();
    assert_eq!((path.len() - 1, cost), (moves as usize, 3 * u64::from(moves)));
    for strategy in [Strategy::Auto, Strategy::AStar] {
        let path = king.clone().with_strategy(strategy).path(&grid, (0, 0), to).unwrap().unwrap();
        assert!(path.iter().map(|at| found[&at.cell()]).eq(0..=moves));
    }
}

/// A* has room for costs to 67 million, and each side of a search by buckets for half as much. A
/// cheap cell on the way makes the least cost a rare one, and so chooses the buckets.
#[rstest]
fn a_path_on_a_terrain_is_exact_beyond_the_costs_that_fit_its_search(#[values(255, 1)] second: u8) {
    // A serpentine of five rows, each joined to the next at one end.
    let is_wall = |at: Point| at.y % 2 == 1 && at.x != if at.y % 4 == 1 { 65_535 } else { 0 };
    let grid = Grid::from_fn(65_536, 9, is_wall).unwrap();
    let terrain = Terrain::from_fn(&grid, |at| if at == Point::new(1, 0) { second } else { 255 });
    let found =
        Searcher::new(&FOUR_WAY).cheapest_path_by(&grid, (0, 0), (65_535, 8), &terrain.unwrap());
    let ((path, cost), moves) = (found.unwrap().unwrap(), 5 * 65_535 + 8);
    assert_eq!((path.len() as u64, cost), (moves + 1, 255 * (moves - 1) + u64::from(second)));
}

/// The ways of a shogi knight fill a diamond. Its side corners are the first and the last of their
/// bucket, which takes several batches.
#[rstest]
fn a_path_of_a_piece_with_few_moves_passes_the_one_cheap_cell(#[values(0, 1100)] x: i32) {
    let (grid, cheap) = (Grid::new(1101, 2201).unwrap(), Point::new(x, 1100));
    let terrain = Terrain::from_fn(&grid, |at| if at == cheap { 1 } else { 2 }).unwrap();
    let mut searcher = Searcher::new(&Leaper::SHOGI_KNIGHT);
    let found = searcher.cheapest_path_by(&grid, (550, 0), (550, 2200), &terrain);
    let (path, cost) = found.unwrap().unwrap();
    assert_eq!((path[550], cost), (cheap, 2 * 1100 - 1));
}

/// No cell within 128 of the goal is open, so trying those around it gives way to a whole flood.
#[test]
fn the_closest_cell_is_found_far_from_the_goal() {
    let is_wall = |at: Point| (151..560).contains(&at.x) && (140..560).contains(&at.y);
    let grid = Grid::from_fn(700, 700, is_wall).unwrap();
    let path = Searcher::new(&Leaper::KING).path_to_closest(&grid, (0, 350), (350, 350)).unwrap();
    assert_eq!((path.len(), path[150]), (151, Point::new(150, 350)));
}

/// Above 65,536 cells, a search for a tour is begun only if its budget can cover them.
#[test]
fn a_tour_of_a_large_map_is_searched_for() {
    let (grid, mut king) = (Grid::new(260, 260).unwrap(), Searcher::new(&Leaper::KING));
    let tour = cells(&king.tour(&grid, (0, 0), Finish::Anywhere, 10_000_000).unwrap().unwrap());
    let world = World { moves: [leaps(0, 1), leaps(1, 1)].concat(), ..World::knight(260, 260) };
    world.assert_walk(&tour, [0; 3], tour[tour.len() - 1], 260 * 260 - 1);
    assert_eq!(BTreeSet::from_iter(tour).len(), 260 * 260);
}

/// The map is high enough for two stripes, and its layers grow thick enough for a thread each.
#[test]
#[cfg(feature = "std")]
fn a_field_with_thick_layers_is_exact_on_threads() {
    let (grid, mut field) =
        (Grid::new(1300, 3400).unwrap(), knight_distance::grid::Field::default());
    let (mut king, threads) = (Searcher::new(&Leaper::KING), 2.try_into().unwrap());
    king.field_into_with_threads(&grid, (650, 1690), &mut field, threads).unwrap();
    let mut moves = vec![0; 1300 * 3400];
    field.copy_to(&mut moves).unwrap();
    let expected = grid.cells().map(|at| at.x.abs_diff(650).max(at.y.abs_diff(1690)));
    assert!(moves.into_iter().eq(expected));
}

/// Each of these moves ends in a new tile of 64 cells, and a search has numbers for 2²⁸ cells.
#[test]
fn a_search_of_the_plane_ends_when_its_cells_have_no_more_numbers() {
    let mut searcher = PlaneSearcher::new(&Leaper::from_moves(&[(8, 0)])).with_budget(u64::MAX);
    let found = searcher.count_within(&|_: Point| false, (0, 0), 1 << 22);
    assert_eq!(found, Err(Error::OutOfMemory));
    assert_eq!(searcher.count_within(&|_: Point| false, (0, 0), 9), Ok(10));
}
