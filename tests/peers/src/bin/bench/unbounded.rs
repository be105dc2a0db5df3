//! The infinite plane: the closed form of a leaper, and searches with no grid.

use std::hint::black_box;

use knight_distance::{
    board::{Leaper, Plane, Point, plane_distance},
    grid::PlaneSearcher,
};
use pathfinding::prelude::astar;

use crate::{
    chess::{QUERIES, answer_all, time_each},
    pieces::LEAPS,
    race::{Random, header, race, race_on, row, time},
};

/// A wall on a fifth of the cells, by a hash of their coordinates.
fn is_wall(at: Point) -> bool {
    let mixed =
        (u64::from(at.x as u32) << 32 | u64::from(at.y as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 32)).wrapping_mul(0xbf58_476d_1ce4_e5b9) < u64::MAX / 5
}

fn point(random: &mut Random, radius: u32) -> Point {
    let [x, y] =
        [0; 2].map(|_| (i64::from(random.below(2 * radius + 1)) - i64::from(radius)) as i32);
    Point::new(x, y)
}

/// A path between two ends 100,000 cells apart, each in a cup that opens away from the other.
pub fn far_path() {
    let in_cup = |x: i32, y: i32| (-5..9).contains(&x) && y.abs() < 9 && (x > 5 || y.abs() > 5);
    let walls = |at: Point| in_cup(at.x, at.y) || in_cup(100_000 - at.x, at.y - 30_000);
    assert!(
        PlaneSearcher::new(&Leaper::KNIGHT)
            .path(&walls, (0, 0), (100_000, 30_000))
            .unwrap()
            .is_some()
    );
}

pub fn run() {
    header();
    let random = &mut Random::new();
    for (a, b) in [(2, 3), (68, 127)] {
        let [near, far] = [100, 1_000_000_000].map(|radius| {
            let goals: Vec<_> = (0..QUERIES).map(|_| point(random, radius)).collect();
            let plane = Plane::new(&Leaper::new(a, b)).unwrap();
            move |out: &mut [Option<u64>]| {
                answer_all(&goals, &goals, out, |to, _| {
                    black_box(&plane).distance(Point::new(0, 0), to)
                });
            }
        });
        let [near, far] = time_each([&near, &far]);
        row(&format!("`Plane::distance`, ({a}, {b})-leaper, within 10⁹"), far, "within 100", near);
    }

    let mut searcher = PlaneSearcher::new(&Leaper::KNIGHT);
    let pairs = std::iter::repeat_with(|| (point(random, 500), point(random, 500)));
    let pairs: Vec<_> = pairs
        .filter(|&(a, b)| searcher.distance(&is_wall, a, b).unwrap().is_some())
        .take(100)
        .collect();
    // One word hashes faster than two.
    let pack = |at: Point| u64::from(at.x as u32) << 32 | u64::from(at.y as u32);
    let unpack = |packed: u64| Point::new((packed >> 32) as i32, packed as i32);
    let successors = |&at: &u64| {
        let ends =
            LEAPS.into_iter().map(move |(dx, dy)| Point::new(unpack(at).x + dx, unpack(at).y + dy));
        ends.filter(|&next| !is_wall(next)).map(|next| (pack(next), 1))
    };
    let [ours, theirs] = race_on(
        &pairs,
        [&mut |&(a, b)| searcher.path(&is_wall, a, b).unwrap().unwrap().len(), &mut |&(a, b)| {
            astar(&pack(a), successors, |&at| plane_distance(unpack(at), b), |&at| at == pack(b))
                .unwrap()
                .0
                .len()
        }],
    );
    row("100 paths within 1,000 cells, 20% walls", ours, "`pathfinding::astar`", theirs);
    println!(
        "\nA path between two cups of walls 100,000 cells apart takes {}.",
        time(race([&mut far_path])[0])
    );
}
