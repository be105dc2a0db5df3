//! Every way to get a distance, side by side. Times are for one query.

use std::hint::black_box;

use knight_distance::{
    board::{Leaper, Point},
    grid::{Searcher, Strategy},
};

use crate::{
    board::CHESS,
    maps::Map,
    pieces::Knight,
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
        "| Board | BFS | Bidirectional | A* | Iterative deepening | Auto | Table | Greedy, and its excess |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for (side, percent) in [(8, 0), (100, 0), (100, 20), (100, 50)] {
        let map = &Map::random(side, percent);
        let pairs = &map.connected_pairs::<Knight>(PAIRS).unwrap();
        // No `Table` of 100×100 compiles, so there the same 100 MB are filled at run time.
        let (mut searcher, mut entries) = (Searcher::new(&Leaper::KNIGHT), Vec::new());
        for from in map.grid.cells() {
            let field = searcher.field(&map.grid, from).unwrap();
            entries.extend(
                map.grid
                    .cells()
                    .map(|to| field.distance(to).unwrap().map_or(255, |moves| moves as u8)),
            );
        }
        let table = |&(a, b): &(Point, Point)| match side {
            8 => CHESS.distance(a, b).unwrap().map(u32::from),
            _ => Some(entries[(((a.y * 100 + a.x) * 100 + b.y) * 100 + b.x) as usize].into()),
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
        let mut length = |&(a, b): &(Point, Point)| {
            searcher.any_path(&map.grid, a, b).unwrap().unwrap().len() as u32 - 1
        };
        let excess = f64::from(pairs.iter().map(&mut length).sum::<u32>())
            / f64::from(pairs.iter().filter_map(table).sum::<u32>())
            - 1.0;
        let greedy = &mut || _ = black_box(pairs.iter().map(&mut length).sum::<u32>());
        let mut times = race([first, second, third, fourth, fifth, look_up, greedy])
            .map(|all| time(all / PAIRS as f64));
        times[6] = format!("{}; {:.1}% longer", times[6], 100.0 * excess);
        if spent > 0 {
            times[3] = format!("{}; gave up on {spent}", times[3]);
        }
        println!("| {} | {} |", map.name, times.join(" | "));
    }
}
