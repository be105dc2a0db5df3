//! Compile-time tables and closed forms: 4,096 random queries. Times are for one query.

use std::hint::black_box;

use knight_distance::{
    board::{Leaper, Point, Rectangle, Table},
    distance,
};

use crate::{
    chess::{QUERIES, answer_all, compare, square, time_each},
    race::{Random, header, row},
};

pub static CHESS: Table<8, 8> = Table::new(&Leaper::KNIGHT);
static XIANGQI: Table<9, 10> = Table::new(&Leaper::XIANGQI_HORSE);

fn points(random: &mut Random, width: u32, height: u32) -> [Vec<Point>; 2] {
    let mut point = |_| Point::new(random.below(width) as i32, random.below(height) as i32);
    [0; 2].map(|_| (0..QUERIES).map(&mut point).collect())
}

pub fn run() {
    let random = &mut Random::new();
    let (from, to): (Vec<_>, Vec<_>) =
        (0..QUERIES).map(|_| (square(random), square(random))).unzip();
    let [horse_from, horse_to] = points(random, 9, 10);
    let plain = |out: &mut [u8]| answer_all(&from, &to, out, distance);
    let horse = |out: &mut [u8]| {
        answer_all(&horse_from, &horse_to, out, |a, b| {
            XIANGQI.distance(a, b).unwrap().unwrap_or(255)
        });
    };
    header();
    let squares = |out: &mut [u8]| {
        answer_all(&from, &to, out, |a, b| {
            CHESS.distance(a.into(), b.into()).unwrap().unwrap_or(255)
        });
    };
    let [theirs, ours] = compare([&plain, &squares]);
    row("`Table<8, 8>::distance`, squares", ours, "`distance`", theirs);
    let [theirs, ours] = time_each([&plain, &horse]);
    row("`Table<9, 10>::distance`, points", ours, "`distance`", theirs);

    crate::horse::run(random);

    let [small, huge] = [100, 1_000_000_000].map(|side| {
        let ([from, to], board) = (points(random, side, side), Rectangle::new(side, side).unwrap());
        move |out: &mut [Option<u32>]| {
            let board = black_box(board);
            answer_all(&from, &to, out, |a, b| board.distance(a, b).unwrap());
        }
    });
    let [small, huge] = time_each([&small, &huge]);
    row("`Rectangle::distance`, side 10⁹", huge, "side 100", small);
}
