//! Searches on terrain that costs 1 to 9 to land on.

use knight_distance::{board::Leaper, grid::Searcher};
use pathfinding::prelude::dijkstra;

use crate::{
    maps::Map,
    race::{Random, header, race_on, row},
    rivals::Buckets,
};

/// A cost for each of the map's cells: 1 to 9 on `percent` of them, and 1 on the others.
fn costs(map: &Map, percent: u32) -> Vec<u8> {
    let mut random = Random::new();
    let cost = |_| if random.below(100) < percent { 1 + random.below(9) as u8 } else { 1 };
    map.cells.iter().map(cost).collect()
}

pub fn run(maps: &[Map]) {
    header();
    for (percent, share) in [(100, "every cell"), (10, "a tenth")] {
        for map in maps {
            paths(map, &costs(map, percent), &format!("{}, {share}", map.name));
        }
    }
}

fn paths(map: &Map, costs: &[u8], work: &str) {
    let mut searcher = Searcher::new(&Leaper::KNIGHT);
    let [mut plain, mut bounded] = [0; 2].map(|_| Buckets::new(map, costs));
    let cost = |_, to| u64::from(costs[map.index(to) as usize]);
    let successors =
        |&at: &u32| map.successors(at).map(|next| (next, u32::from(costs[next as usize])));
    let [ours, plain, bounded, generic] = race_on(
        &map.connected_pairs(if map.grid.width() > 512 { 5 } else { 100 }),
        [
            &mut |&(a, b)| searcher.cheapest_path(&map.grid, a, b, cost).unwrap().unwrap().1,
            &mut |&(a, b)| plain.path(a, b).1,
            &mut |&(a, b)| bounded.bounded_path(a, b).1,
            &mut |&(a, b)| {
                dijkstra(&map.index(a), successors, |&at| at == map.index(b)).unwrap().1.into()
            },
        ],
    );
    row(work, ours, "buckets", plain);
    row(work, ours, "buckets with the bound", bounded);
    row(work, ours, "`pathfinding::dijkstra`", generic);
}
