//! Searches on terrain that costs 1 to 9 to land on.

use std::hint::black_box;

use knight_distance::{
    board::Leaper,
    grid::{Searcher, Terrain},
};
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
    for map in maps {
        ranges(map, &costs(map, 100));
    }
    others(&maps[1], &costs(&maps[1], 100));
}

fn terrain(map: &Map, costs: &[u8]) -> Terrain {
    Terrain::from_fn(&map.grid, |cell| costs[map.index(cell) as usize]).unwrap()
}

fn paths(map: &Map, costs: &[u8], work: &str) {
    let (mut searcher, terrain) = (Searcher::new(&Leaper::KNIGHT), terrain(map, costs));
    let [mut plain, mut bounded] = [0; 2].map(|_| Buckets::new(map, costs));
    let [ours, plain, bounded] = race_on(
        &map.connected_pairs(if map.grid.width() > 512 { 10 } else { 100 }),
        [
            &mut |&(a, b)| searcher.cheapest_path_by(&map.grid, a, b, &terrain).unwrap().unwrap().1,
            &mut |&(a, b)| plain.path(a, b).1,
            &mut |&(a, b)| bounded.bounded_path(a, b).1,
        ],
    );
    row(work, ours, "buckets", plain);
    row(work, ours, "buckets with the bound", bounded);
}

fn ranges(map: &Map, costs: &[u8]) {
    const BUDGET: u32 = 12;
    let (mut searcher, terrain) = (Searcher::new(&Leaper::KNIGHT), terrain(map, costs));
    let (mut buckets, mut cells) = (Buckets::new(map, costs), Vec::new());
    let [ours, theirs] = race_on(
        &map.connected_pairs(100),
        [
            &mut |&(from, _)| {
                searcher.within_cost(&map.grid, from, BUDGET.into(), &terrain).unwrap().len()
            },
            &mut |&(from, _)| {
                cells.clear();
                buckets.spread(from, BUDGET, |at, cost| {
                    cells.push((map.point(at), cost));
                    true
                });
                black_box(&cells).len()
            },
        ],
    );
    row(&format!("{}, 100 ranges of cost 12", map.name), ours, "buckets", theirs);
}

/// Prices from a closure, and the field of costs.
fn others(map: &Map, costs: &[u8]) {
    let (mut searcher, mut buckets) = (Searcher::new(&Leaper::KNIGHT), Buckets::new(map, costs));
    let cost = |_, to| u64::from(costs[map.index(to) as usize]);
    let successors =
        |&at: &u32| map.successors(at).map(|next| (next, u32::from(costs[next as usize])));
    let [ours, plain, generic] = race_on(
        &map.connected_pairs(5),
        [
            &mut |&(a, b)| searcher.cheapest_path(&map.grid, a, b, cost).unwrap().unwrap().1,
            &mut |&(a, b)| buckets.path(a, b).1,
            &mut |&(a, b)| {
                dijkstra(&map.index(a), successors, |&at| at == map.index(b)).unwrap().1.into()
            },
        ],
    );
    let work = format!("{}, every cell, 5 paths by a closure", map.name);
    row(&work, ours, "buckets", plain);
    row(&work, ours, "`pathfinding::dijkstra`", generic);

    // The way back costs the same but for its two ends, so the rival can search from the goal.
    let terrain = terrain(map, costs);
    let [ours, theirs] = race_on(
        &map.connected_pairs(1),
        [
            &mut |&(goal, b)| {
                searcher
                    .cost_field_towards(&map.grid, [goal], &terrain)
                    .unwrap()
                    .cost(b)
                    .unwrap()
                    .unwrap()
            },
            &mut |&(goal, b)| {
                buckets.spread(goal, 5000, |_, _| true);
                buckets.cost(b) + cost(b, goal) - cost(goal, b)
            },
        ],
    );
    row(
        &format!("{}, every cell, a cost field", map.name),
        ours,
        "buckets, with no next steps",
        theirs,
    );
}
