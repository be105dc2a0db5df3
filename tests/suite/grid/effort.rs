//! A query costs what its answer needs, as counted by the cells that it expands.

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Finish, Grid, Searcher, Strategy, Terrain},
};
use rstest::rstest;

use crate::seeded::Random;

const FOUR_WAY: Leaper = Leaper::new(0, 1);

/// The cells at these distances from (300, 300), along the longer axis, are walls.
fn walled(rings: std::ops::Range<i32>) -> Grid {
    Grid::from_fn(600, 600, |p| rings.contains(&(p.x - 300).abs().max((p.y - 300).abs()))).unwrap()
}

/// A knight gains 3 a move along the axes together, so no path has fewer than 100 moves.
#[track_caller]
fn assert_steered(grid: &Grid, terrain: &Terrain) {
    let mut searcher = Searcher::new(&Leaper::KNIGHT);
    let found = searcher.cheapest_path_by(grid, (10, 10), (210, 110), terrain).unwrap();
    assert_eq!(found.unwrap().1, 500);
    assert!(searcher.expanded() < 300, "{}", searcher.expanded());
}

#[test]
fn a_terrain_steers_however_its_costs_were_set() {
    let grid = walled(0..1);
    let mut restored = Terrain::from_fn(&grid, |_| 5).unwrap();
    for cost in [0, 5, 1, 5] {
        restored.set_cost((50, 50), cost).unwrap();
    }
    assert_steered(&grid, &restored);

    let mut filled = Terrain::from_fn(&grid, |_| 0).unwrap();
    grid.cells().for_each(|cell| filled.set_cost(cell, 5).unwrap());
    assert_steered(&grid, &filled);

    let free_wall = |cell| if grid.is_blocked(cell).unwrap() { 0 } else { 5 };
    assert_steered(&grid, &Terrain::from_fn(&grid, free_wall).unwrap());
}

#[rstest]
fn a_sealed_goal_costs_no_search_of_the_map(
    #[values(Leaper::KNIGHT, Leaper::KING)] piece: Leaper,
    #[values(1, 9)] spread: i32,
) {
    let (grid, mut searcher) = (&walled(2..5), Searcher::new(&piece));
    let (random, from, to) = (&mut Random(1), (280, 290), (300, 300));
    let terrain =
        &Terrain::from_fn(grid, |_| (1 + random.below(spread)).try_into().unwrap()).unwrap();
    assert_eq!(searcher.cheapest_path_by(grid, from, to, terrain), Ok(None));
    let by_terrain = searcher.expanded();
    assert_eq!(searcher.any_path(grid, from, to), Ok(None));
    let greedy = searcher.expanded();
    assert_eq!(searcher.distance(grid, from, to), Ok(None));
    let counts = [by_terrain, greedy, searcher.expanded()];
    assert!(counts.iter().all(|&count| count < 2000), "{counts:?}");
}

#[rstest]
#[case::solid(0..2, 2, 2000)]
#[case::hollow(3..6, 6, 5000)]
fn the_closest_cell_to_a_building_costs_no_search_of_the_map(
    #[values(Leaper::KNIGHT, Leaper::KING, Leaper::CAMEL)] piece: Leaper,
    #[case] rings: std::ops::Range<i32>,
    #[case] gap: i32,
    #[case] most: u64,
) {
    let (from, mut searcher) = ((294 - gap, 300), Searcher::new(&piece));
    let path = searcher.path_to_closest(&walled(rings), from, (300, 300)).unwrap();
    let last = path[path.len() - 1];
    assert_eq!((last.x - 300).pow(2) + (last.y - 300).pow(2), gap * gap);
    assert!(searcher.expanded() < most, "{}", searcher.expanded());
}

#[test]
fn a_start_that_is_shut_in_costs_only_its_room() {
    let mut searcher = Searcher::new(&Leaper::KING);
    let path = searcher.path_to_closest(&walled(2..3), (300, 300), (0, 0)).unwrap();
    assert_eq!(path, [(300, 300), (299, 299)].map(Point::from));
    assert!(searcher.expanded() < 100, "{}", searcher.expanded());
}

#[test]
fn a_tour_that_cannot_fit_its_budget_is_not_begun() {
    let mut searcher = Searcher::new(&Leaper::KING);
    let found = searcher.any_tour(&walled(0..0), Finish::Anywhere, 1000);
    // Only the flood that looks for cells out of reach has run.
    assert_eq!((found, searcher.expanded()), (Err(Error::BudgetSpent), 600 * 600));
    assert_eq!(searcher.any_tour(&walled(2..3), Finish::Anywhere, 1000), Ok(None));
}

#[rstest]
fn an_open_way_is_walked_straight(#[values(Leaper::KING, FOUR_WAY)] piece: Leaper) {
    let (grid, mut searcher) = (Grid::new(41, 41).unwrap(), Searcher::new(&piece));
    for to in grid.cells() {
        let path = searcher.path(&grid, (20, 20), to).unwrap().unwrap();
        let (dx, dy) = (to.x - 20, to.y - 20);
        // The cross product is the distance from the line, times the line's length.
        let is_near =
            |at: &Point| ((at.x - 20) * dy - (at.y - 20) * dx).pow(2) <= dx * dx + dy * dy;
        assert!(path.iter().all(is_near), "{path:?}");
        assert_eq!(searcher.expanded(), path.len() as u64 - 1);
    }
}

#[test]
fn bands_spare_a_third_of_a_search_among_scattered_walls() {
    let random = &mut Random(2);
    let grid = Grid::from_fn(600, 600, |_| random.below(100) < 30).unwrap();
    let pairs = [0; 30].map(|_| ((10, random.below(600)), (590, random.below(600))));
    let [default, from_both_ends] = [Strategy::Auto, Strategy::Bidirectional].map(|strategy| {
        let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(strategy);
        let search = |&(from, to)| {
            searcher.distance(&grid, from, to).unwrap();
            searcher.expanded()
        };
        pairs.iter().map(search).sum::<u64>()
    });
    assert!(3 * default < 2 * from_both_ends, "{default} {from_both_ends}");
}
