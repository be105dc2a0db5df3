//! Fields and pairs on maps.

use std::{hint::black_box, num::NonZeroUsize};

use knight_distance::{
    board::{Leaper, Point, plane_distance},
    grid::{Field, Searcher},
};
use pathfinding::prelude::{astar, dijkstra_all};

use crate::{
    maps::{Map, WALL, random_grid},
    race::{header, race, race_on, row},
    rivals::{QueueSearch, TwoStacks},
};

/// Makes the field from the middle of `map` again and again, in the same memory.
pub fn refill(map: &Map) -> impl FnMut() {
    let (from, mut searcher, mut field) =
        (map.mainland()[0], Searcher::new(&Leaper::KNIGHT), Field::default());
    move || searcher.field_into(&map.grid, from, black_box(&mut field)).unwrap()
}

pub fn fields(maps: &[Map]) {
    header();
    for map in maps {
        let (from, mut searcher) = (map.mainland()[0], Searcher::new(&Leaper::KNIGHT));
        let (mut field, mut moves) = (Field::default(), vec![0; map.grid.cells().count()]);
        let mut ours = |moves: &mut [u32]| {
            searcher.field_into(&map.grid, from, &mut field).unwrap();
            field.copy_to(moves).unwrap();
        };
        let generic =
            || dijkstra_all(&map.index(from), |&at| map.successors(at).map(|next| (next, 1_u32)));
        let (mut branching, mut straight) = <(QueueSearch, QueueSearch)>::default();

        ours(&mut moves);
        branching.field::<true>(map, from);
        straight.field::<false>(map, from);
        let parents = generic();
        assert!(branching.moves == straight.moves, "the contenders disagree");
        for (cell, &moves) in map.grid.cells().zip(&moves).filter(|entry| entry.0 != from) {
            let index = map.index(cell);
            assert_eq!(moves, parents.get(&index).map_or(u32::MAX, |parent| parent.1));
            assert_eq!(moves.min(WALL.into()), straight.moves[index as usize].min(WALL).into());
        }

        let [ours, alone, generic, branching, straight] = race([
            &mut || ours(black_box(&mut moves)),
            &mut refill(map),
            &mut || drop(black_box(generic())),
            &mut || black_box(&mut branching).field::<true>(map, from),
            &mut || black_box(&mut straight).field::<false>(map, from),
        ]);
        let (work, queue) = (format!("{}, into an array", map.name), branching.min(straight));
        row(&work, ours, "queue BFS", queue);
        row(&work, ours, "`pathfinding::dijkstra_all`", generic);
        row(&format!("{}, the `Field` alone", map.name), alone, "queue BFS", queue);
    }
    for (small, percent) in maps.iter().zip([0, 20, 50]) {
        let large = Map::random(3240, percent);
        let [large_time, small_time] = race([&mut refill(&large), &mut refill(small)]);
        row(&format!("{}, the `Field` alone", large.name), large_time, "1024²", small_time);
    }

    let huge = &random_grid(10_000, 20);
    let [mut one, mut two] = [1, 2].map(|threads| {
        let (mut searcher, mut field) = (Searcher::new(&Leaper::KNIGHT), Field::default());
        move || {
            let threads = NonZeroUsize::new(threads).unwrap();
            searcher.field_into_with_threads(huge, (5000, 5000), &mut field, threads).unwrap();
            (searcher.expanded(), field.distance((9000, 100)))
        }
    });
    let [one, two] = race_on(&[()], [&mut |()| one(), &mut |()| two()]);
    row("10,000², 20% walls, the `Field` alone, 2 threads", two, "1 thread", one);
}

fn crate_astar(map: &Map, (from, to): (Point, Point)) -> Option<u32> {
    // One word hashes faster than two.
    let pack = |point: Point| ((point.y << 16) | point.x) as u32;
    let unpack = |packed: u32| Point::new((packed & 0xffff) as i32, (packed >> 16) as i32);
    let successors = |&at: &u32| map.neighbours(unpack(at)).map(|next| (pack(next), 1));
    astar(&pack(from), successors, |&at| plane_distance(unpack(at), to), |&at| at == pack(to))
        .map(|found| found.1)
}

pub fn pairs(maps: &[Map]) {
    header();
    for map in maps {
        let (pairs, grid) = (map.connected_pairs(100), &map.grid);
        let [mut counter, mut walker] = [0; 2].map(|_| Searcher::new(&Leaper::KNIGHT));
        let [mut hand_counter, mut hand_walker] = [0; 2].map(|_| TwoStacks::new(map));
        let moves = |path: Vec<Point>| path.len() as u32 - 1;
        let [distance, path, hand_distance, hand_path, generic] = race_on(
            &pairs,
            [
                &mut |&(a, b)| counter.distance(grid, a, b).unwrap().unwrap(),
                &mut |&(a, b)| moves(walker.path(grid, a, b).unwrap().unwrap()),
                &mut |&(a, b)| hand_counter.distance(map, a, b),
                &mut |&(a, b)| moves(hand_walker.path(map, a, b)),
                &mut |&pair| crate_astar(map, pair).unwrap(),
            ],
        );
        row(&format!("{}, `path`", map.name), path, "two-stack A*", hand_path);
        row(&format!("{}, `path`", map.name), path, "`pathfinding::astar`", generic);
        row(&format!("{}, `distance`", map.name), distance, "two-stack A*", hand_distance);
    }

    let (map, pairs) = (&maps[1], maps[1].connected_pairs(1000));
    let [mut one, mut two] = [1, 2].map(|threads| {
        let (mut searcher, pairs) = (Searcher::new(&Leaper::KNIGHT), &pairs);
        move || searcher.distances(&map.grid, pairs, NonZeroUsize::new(threads).unwrap()).unwrap()
    });
    assert!(one() == two(), "the thread counts disagree");
    let [one, two] = race([&mut || drop(black_box(one())), &mut || drop(black_box(two()))]);
    row(&format!("{}, 1,000 pairs, 2 threads", map.name), two, "1 thread", one);
}
