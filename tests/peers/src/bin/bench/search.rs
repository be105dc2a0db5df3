//! Fields and pairs on maps.

use std::{hint::black_box, num::NonZeroUsize};

use knight_distance::{
    board::{Leaper, Point, plane_distance},
    grid::{Field, Searcher},
};
use pathfinding::prelude::{astar, dijkstra_all};

use crate::{
    maps::Map,
    race::{Goal, header, race, row},
};

/// Makes the field from the middle of `map` again and again, in the same memory.
pub fn refill(map: &Map) -> impl FnMut() {
    let (from, mut searcher, mut field) =
        (map.mainland()[0], Searcher::new(&Leaper::KNIGHT), Field::default());
    move || searcher.field_into(&map.grid, from, black_box(&mut field)).unwrap()
}

pub fn fields(maps: &[Map]) {
    header();
    for (i, map) in maps.iter().enumerate() {
        let from = map.mainland()[0];
        let generic =
            || dijkstra_all(&map.index(from), |&at| map.successors(at).map(|next| (next, 1_u32)));
        let (mut moves, mut queue) = (Vec::new(), Vec::new());
        map.queue_bfs(from, &mut moves, &mut queue);
        let (field, parents) =
            (Searcher::new(&Leaper::KNIGHT).field(&map.grid, from).unwrap(), generic());
        for cell in map.grid.cells().filter(|&cell| cell != from) {
            let (ours, index) = (field.distance(cell).unwrap(), map.index(cell));
            assert_eq!(ours, parents.get(&index).map(|parent| parent.1));
            assert_eq!(
                ours,
                Some(u32::from(moves[index as usize])).filter(|&moves| moves < 65_534)
            );
        }

        let [ours, generic, array] =
            race([&mut refill(map), &mut || drop(black_box(generic())), &mut || {
                map.queue_bfs(from, black_box(&mut moves), &mut queue);
            }]);
        let goals = match i {
            0 => [Goal::Faster(50.0), Goal::Faster(2.0)],
            1 | 2 => [Goal::Faster(50.0), Goal::Faster(2.5)],
            _ => [Goal::None, Goal::None],
        };
        row(&map.name, ours, "`pathfinding::dijkstra_all`", generic, &goals[0]);
        row(&map.name, ours, "padded-array queue BFS", array, &goals[1]);
    }
    for (small, percent) in maps.iter().zip([0, 20, 50]) {
        let large = Map::random(3240, percent);
        let [large_time, small_time] = race([&mut refill(&large), &mut refill(small)]);
        row(&large.name, large_time, "1024²", small_time, &Goal::Within(15.0));
    }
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
    for (i, map) in maps.iter().enumerate() {
        let (pairs, mut searcher) = (map.connected_pairs(100), Searcher::new(&Leaper::KNIGHT));
        let mut ours = || {
            pairs
                .iter()
                .map(|&(a, b)| searcher.distance(&map.grid, a, b).unwrap())
                .collect::<Vec<_>>()
        };
        let mut searcher = Searcher::new(&Leaper::KNIGHT);
        let mut by_path =
            |&(a, b)| searcher.path(&map.grid, a, b).unwrap().map(|path| path.len() as u32 - 1);
        let mut paths = || pairs.iter().map(&mut by_path).collect::<Vec<_>>();
        let theirs = || pairs.iter().map(|&pair| crate_astar(map, pair)).collect::<Vec<_>>();
        assert!(ours() == theirs() && paths() == theirs(), "the contenders disagree");
        let [ours, paths, theirs] =
            race([&mut || drop(black_box(ours())), &mut || drop(black_box(paths())), &mut || {
                drop(black_box(theirs()));
            }]);
        let goal = Goal::Faster(if i == 2 || map.name == "den520d" { 10.0 } else { 4.0 });
        row(&format!("{}, `distance`", map.name), ours, "`pathfinding::astar`", theirs, &goal);
        row(&format!("{}, `path`", map.name), paths, "`pathfinding::astar`", theirs, &Goal::None);
    }

    let (map, pairs) = (&maps[1], maps[1].connected_pairs(1000));
    let [mut one, mut two] = [1, 2].map(|threads| {
        let (mut searcher, pairs) = (Searcher::new(&Leaper::KNIGHT), &pairs);
        move || searcher.distances(&map.grid, pairs, NonZeroUsize::new(threads).unwrap()).unwrap()
    });
    assert!(one() == two(), "the thread counts disagree");
    let [one, two] = race([&mut || drop(black_box(one())), &mut || drop(black_box(two()))]);
    row(&format!("{}, 1,000 pairs, 2 threads", map.name), two, "1 thread", one, &Goal::Faster(1.6));
}
