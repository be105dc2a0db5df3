//! Fields, ranges and statistics.

use std::{collections::BTreeMap, ops::ControlFlow};

use knight_distance::{
    board::Leaper,
    grid::{Field, Grid, Searcher},
};

use super::{Place, Scene, on_every_scene};
use crate::{published, seeded::Random};

#[test]
fn fields_and_ranges_match_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (grid, mut searcher, mut field) = (&scene.grid, scene.searcher(), Field::default());
        let sources = [0; 2].map(|_| scene.anywhere(random));
        let expected = sources.map(|source| scene.world.distances(source));
        for (source, expected) in sources.iter().zip(&expected) {
            searcher.field_into(grid, P::at(*source), &mut field).unwrap();
            for cell in scene.world.cells() {
                assert_eq!(field.distance(P::at(cell)), Ok(expected.get(&cell).copied()));
            }
            let moves = random.pick(&[0, 1, 2, 5, u32::MAX]);
            let range = searcher.within(grid, P::at(*source), moves).unwrap();
            assert!(range.is_sorted_by_key(|entry| entry.1));
            let mut range: Vec<_> =
                range.iter().map(|&(point, moves)| (point.cell(), moves)).collect();
            range.sort_unstable();
            assert!(
                range.into_iter().eq(expected.clone().into_iter().filter(|entry| entry.1 <= moves))
            );
        }
        let field = searcher.field_from_many(grid, [0, 1, 0].map(|i| P::at(sources[i]))).unwrap();
        for cell in scene.world.cells() {
            let nearest = expected.iter().filter_map(|found| found.get(&cell).copied()).min();
            assert_eq!(field.distance(P::at(cell)), Ok(nearest));
        }
    }
    on_every_scene!(check, cases: 40, side: 45);
    on_every_scene!(check, cases: 3, side: 130);
}

#[test]
fn a_field_towards_a_goal_steers_every_cell_there() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let goal = scene.anywhere(random);
        let field = scene.searcher().field_towards(&scene.grid, P::at(goal)).unwrap();
        for cell in scene.world.cells() {
            let moves = scene.world.distance(cell, goal);
            assert_eq!(field.distance(P::at(cell)), Ok(moves));
            let walk = std::iter::successors(Some(P::at(cell)), |&at| field.next_step(at).unwrap());
            let walk: Vec<_> = walk.map(P::cell).collect();
            match moves {
                Some(moves) => scene.world.assert_walk(&walk, cell, goal, moves),
                None => assert_eq!(walk, [cell]),
            }
        }
    }
    on_every_scene!(check, cases: 15, side: 12);
}

#[test]
fn tables_layers_and_copies_of_live_fields_match_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (grid, cells, mut searcher) = (&scene.grid, scene.world.cells(), scene.searcher());
        let row = |from| {
            let found = scene.world.distances(from);
            cells.iter().map(|to| *found.get(to).unwrap_or(&u32::MAX)).collect::<Vec<_>>()
        };
        let table: Vec<_> = cells.iter().map(|&from| row(from)).collect();
        assert_eq!(searcher.table(grid).unwrap(), table.concat());

        let (cell, mut found) = (scene.anywhere(random), BTreeMap::new());
        let visited = searcher.layers(grid, P::at(cell), |layer| {
            assert_eq!(layer.cells().count(), layer.cell_count() as usize);
            found.extend(layer.cells().map(|at| (at.cell(), layer.moves())));
            ControlFlow::Continue(())
        });
        assert_eq!((visited, found), (Ok(()), scene.world.distances(cell)));

        let mut moves = vec![7; cells.len()];
        searcher.live_field(grid, P::at(cell)).unwrap().copy_to(&mut moves).unwrap();
        assert_eq!(moves, row(cell));
        searcher.field_towards(grid, P::at(cell)).unwrap().copy_to(&mut moves).unwrap();
        let column = cells.iter().position(|&it| it == cell).unwrap();
        let towards = |(from, row): (_, &Vec<u32>)| {
            if scene.world.walls.contains(from) { u32::MAX } else { row[column] }
        };
        assert!(moves.into_iter().eq(cells.iter().zip(&table).map(towards)));
    }
    on_every_scene!(check, cases: 8, side: 12);
}

/// The map is high enough for two stripes, and the start is near their border.
#[test]
#[cfg(feature = "std")]
fn a_field_on_threads_matches_the_oracle() {
    let mut world = crate::oracle::World::knight(40, 3400);
    world.walls =
        world.cells().into_iter().filter(|[x, y, _]| (x * x + x * y + y) % 7 == 0).collect();
    let grid = Grid::from_fn(40, 3400, |at| world.walls.contains(&at.cell())).unwrap();
    let (mut field, threads) = (Field::default(), 2.try_into().unwrap());
    let mut searcher = Searcher::new(&Leaper::KNIGHT);
    searcher.field_into_with_threads(&grid, (5, 1690), &mut field, threads).unwrap();
    let found: BTreeMap<_, _> = field.reached().map(|(at, moves)| (at.cell(), moves)).collect();
    assert!(found == world.distances([5, 1690, 0]));
}

#[test]
fn stats_match_the_oracle() {
    fn check<P: Place>(scene: &mut Scene<P>, _: &mut Random) {
        let mut open = scene.world.cells();
        open.retain(|cell| !scene.world.walls.contains(cell));
        let all: BTreeMap<_, _> =
            open.iter().map(|&from| (from, scene.world.distances(from))).collect();
        let pairs = all
            .iter()
            .flat_map(|(from, row)| row.iter().map(move |(to, &moves)| (from, to, moves)));
        let mut histogram = Vec::new();
        for (_, _, moves) in pairs.clone() {
            histogram.resize(histogram.len().max(moves as usize + 1), 0);
            histogram[moves as usize] += 1;
        }
        let mut reports = Vec::new();
        let stats = scene.searcher().stats_with_progress(&scene.grid, |done, of| {
            reports.push((done as usize, of as usize));
        });
        let stats = stats.unwrap();
        // The knight's empty flat board takes one pass, and no flood.
        let is_one_pass =
            P::DIMENSIONS == 2 && scene.piece == Leaper::KNIGHT && scene.world.walls.is_empty();
        let work = if is_one_pass { 1 } else { open.len() };
        assert!(reports.into_iter().eq((1..=work).map(|done| (done, work))));
        assert_eq!(stats.histogram, histogram);
        assert_eq!(stats.unreachable, (open.len().pow(2) - pairs.clone().count()) as u64);
        assert_eq!(
            stats.symmetric,
            pairs.clone().all(|(a, b, moves)| all[b].get(a) == Some(&moves))
        );
        let colours = |a: &[i32], b: &[i32]| a.iter().chain(b).sum::<i32>().unsigned_abs();
        assert_eq!(
            stats.colour_parity,
            pairs.clone().all(|(a, b, moves)| (colours(a, b) + moves) % 2 == 0)
        );
    }
    on_every_scene!(check, cases: 10, side: 10);
}

fn rings<P: Place>(piece: &Leaper, grid: &Grid<P>, centre: [i32; 3], count: usize) -> Vec<usize> {
    let mut rings = vec![0; count];
    let moves = u32::try_from(count).unwrap() - 1;
    for (_, moves) in Searcher::new(piece).within(grid, P::at(centre), moves).unwrap() {
        rings[moves as usize] += 1;
    }
    rings
}

#[test]
fn rings_have_the_published_sizes() {
    let (plane, space) = (Grid::new(301, 301).unwrap(), Grid::new_3d(21, 21, 21).unwrap());
    assert_eq!(rings(&Leaper::KNIGHT, &plane, [150, 150, 0], 43), published::KNIGHT_RINGS);
    assert_eq!(rings(&Leaper::ZEBRA, &plane, [150, 150, 0], 46), published::ZEBRA_RINGS);
    assert_eq!(rings(&Leaper::KNIGHT, &space, [10; 3], 6), [1, 24, 200, 562, 1088, 1820]);
}
