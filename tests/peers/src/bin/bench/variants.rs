//! Costs, changing maps and routes.

use std::{hint::black_box, time::Instant};

use knight_distance::{
    Square,
    board::{Leaper, Point},
    grid::{Finish, Grid, Searcher},
};
use pathfinding::prelude::dijkstra;

use crate::{
    maps::Map,
    race::{Goal, Random, header, race, row, time},
    search::refill,
};

pub fn run() {
    header();
    for percent in [0, 20] {
        costs(&Map::random(1024, percent));
    }
    edits(&Map::random(1024, 20));
    let [sixteen, twenty] = race([&mut || route(16), &mut || route(20)]);
    println!(
        "\nA route on 8×8 takes {} for 16 targets (goal: 20 ms) and {} for 20 (goal: 1 s).",
        time(sixteen),
        time(twenty)
    );
}

pub fn route(targets: usize) {
    let targets = Square::ALL.into_iter().skip(2).step_by(3).take(targets);
    let route = Searcher::new(&Leaper::KNIGHT).route(
        &Grid::new(8, 8).unwrap(),
        Square::A1,
        targets,
        Finish::AtStart,
    );
    black_box(route.unwrap().unwrap());
}

fn costs(map: &Map) {
    let mut random = Random::new();
    let terrain: Vec<u8> =
        (0..=map.index(Point::new(1023, 1023))).map(|_| 1 + random.below(9) as u8).collect();
    let (pairs, mut searcher) = (map.connected_pairs(5), Searcher::new(&Leaper::KNIGHT));
    let mut ours = |&(from, to): &(Point, Point)| {
        let cost = |_, to| u64::from(terrain[map.index(to) as usize]);
        searcher.cheapest_path(&map.grid, from, to, cost).unwrap().unwrap().1
    };
    let theirs = |&(from, to): &(Point, Point)| {
        let successors =
            |&at: &u32| map.successors(at).map(|next| (next, u32::from(terrain[next as usize])));
        u64::from(dijkstra(&map.index(from), successors, |&at| at == map.index(to)).unwrap().1)
    };
    assert!(pairs.iter().all(|pair| ours(pair) == theirs(pair)), "the contenders disagree");
    let [ours, theirs] =
        race([&mut || _ = black_box(pairs.iter().map(&mut ours).sum::<u64>()), &mut || {
            _ = black_box(pairs.iter().map(theirs).sum::<u64>());
        }]);
    row(
        &format!("5 cheapest paths, {}", map.name),
        ours,
        "`pathfinding::dijkstra`",
        theirs,
        &Goal::Faster(3.0),
    );
}

fn edits(map: &Map) {
    let (from, mut searcher, mut random) =
        (map.mainland()[0], Searcher::new(&Leaper::KNIGHT), Random::new());
    let mut field = searcher.live_field(&map.grid, from).unwrap();
    // Each edit is undone and redone, and keeps its best time in either direction.
    let mut toggle = |cell: Point| {
        let mut best = [f64::INFINITY; 2];
        for turn in 0..6 {
            let (blocked, start) = (field.grid().is_blocked(cell).unwrap(), Instant::now());
            field.set_blocked(cell, !blocked).unwrap();
            best[turn % 2] = best[turn % 2].min(start.elapsed().as_secs_f64());
        }
        best
    };
    let near = searcher.within(&Grid::new(1024, 1024).unwrap(), from, 1).unwrap();
    let worst = near[1..].iter().flat_map(|&(cell, _)| toggle(cell)).fold(0.0, f64::max);

    let mut times = Vec::new();
    for _ in 0..2001 {
        let cell = Point::new(random.below(1024) as i32, random.below(1024) as i32);
        let (blocked, start) = (field.grid().is_blocked(cell).unwrap(), Instant::now());
        field.set_blocked(cell, !blocked).unwrap();
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    let fresh = searcher.field(field.grid(), from).unwrap();
    assert!(
        map.grid.cells().all(|cell| fresh.distance(cell) == field.distance(cell)),
        "the repair is wrong"
    );

    let [fresh] = race([&mut refill(map)]);
    row(
        &format!("median edit, {}", map.name),
        times[times.len() / 2],
        "fresh field",
        fresh,
        &Goal::Faster(100.0),
    );
    row("worst edit one move from the source", worst, "fresh field", fresh, &Goal::Within(3.0));
}
