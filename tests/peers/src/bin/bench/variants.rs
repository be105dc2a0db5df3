//! Changing maps and routes.

use std::{hint::black_box, time::Instant};

use knight_distance::{
    Square,
    board::{Leaper, Point},
    grid::{Finish, Grid, Searcher},
};

use crate::{
    maps::Map,
    race::{Random, header, race, row, time},
    search::refill,
};

pub fn run() {
    header();
    edits(&Map::random(1024, 20));
    let tour = |side, finish| {
        let grid = Grid::new(side, side).unwrap();
        move || {
            drop(black_box(
                Searcher::new(&Leaper::KNIGHT).tour(&grid, (500, 500), finish, 0).unwrap().unwrap(),
            ));
        }
    };
    let [closed, open] = race([&mut tour(1000, Finish::AtStart), &mut tour(999, Finish::Anywhere)]);
    println!(
        "\nA closed tour of 1000² takes {}, and an open one of 999² {}.",
        time(closed),
        time(open)
    );
    let [sixteen, twenty] = race([&mut || route(16), &mut || route(20)]);
    println!(
        "\nA route on 8×8 takes {} for 16 targets and {} for 20.",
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

fn edits(map: &Map) {
    let (from, mut searcher, mut random) =
        (map.middle(), Searcher::new(&Leaper::KNIGHT), Random::new());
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
    row(&format!("median edit, {}", map.name), times[times.len() / 2], "fresh field", fresh);
    row("worst edit one move from the source", worst, "fresh field", fresh);
}
