//! Every way to get a distance, side by side. Times are for one query.

use std::hint::black_box;

use knight_distance::{
    board::{Leaper, Point},
    grid::{Field, Searcher, Strategy},
};

use crate::{
    board::CHESS,
    maps::Map,
    race::{race, time},
};

const PAIRS: usize = 1000;
const STRATEGIES: [Strategy; 5] = [
    Strategy::BreadthFirst,
    Strategy::Bidirectional,
    Strategy::AStar,
    Strategy::IterativeDeepening { budget: 10_000 },
    Strategy::Auto,
];

pub fn run() {
    println!(
        "| Board | BFS | Bidirectional | A* | Iterative deepening | Auto | Table |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (side, percent) in [(8, 0), (100, 0), (100, 20)] {
        let map = &Map::random(side, percent);
        let pairs = &map.connected_pairs(PAIRS);
        // No `Table` of 100×100 compiles, so there the table is one stored field for each cell.
        let mut searcher = Searcher::new(&Leaper::KNIGHT);
        let fields: Vec<Field> =
            map.grid.cells().map(|from| searcher.field(&map.grid, from).unwrap()).collect();
        let table = |&(a, b): &(Point, Point)| match side {
            8 => CHESS.distance(a, b).unwrap().map(u32::from),
            _ => fields[(a.y * 100 + a.x) as usize].distance(b).unwrap(),
        };

        let mut spent = 0;
        let mut turns = STRATEGIES.map(|strategy| {
            let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(strategy);
            for pair in pairs {
                match searcher.distance(&map.grid, pair.0, pair.1) {
                    Ok(moves) => assert_eq!(moves, table(pair), "the contenders disagree"),
                    Err(_) => spent += 1,
                }
            }
            move || {
                for &(a, b) in pairs {
                    _ = black_box(searcher.distance(&map.grid, a, b));
                }
            }
        });
        let [first, second, third, fourth, fifth] = turns.each_mut();
        let look_up = &mut || black_box(pairs).iter().for_each(|pair| _ = black_box(table(pair)));
        let mut times = race([first, second, third, fourth, fifth, look_up])
            .map(|all| time(all / PAIRS as f64));
        if spent > 0 {
            times[3] = format!("{}; gave up on {spent}", times[3]);
        }
        println!("| {} | {} |", map.name, times.join(" | "));
    }
}
