//! Searches on terrain that costs 1 to 9 to land on.

use std::hint::black_box;

use knight_distance::{
    board::{Leaper, Point},
    grid::{AtLeast, Searcher, Terrain},
};

use crate::{
    maps::Map,
    pieces::{FourWay, King, Knight, Piece},
    race::{Random, header_of_maps, race_on, row_of_maps},
    rivals::Buckets,
};

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    EveryCell,
    /// The other cells cost 1.
    ATenth,
    /// Each patch of 8×8 cells has one cost.
    Patches,
}

/// The costs, indexed like the map's cells and as a terrain.
fn costs(map: &Map, ground: Ground) -> (Vec<u8>, Terrain) {
    let (mut random, percent) = (Random::new(), if ground == Ground::ATenth { 10 } else { 100 });
    let cost = |_| if random.below(100) < percent { 1 + random.below(9) as u8 } else { 1 };
    let mut costs: Vec<_> = map.cells.iter().map(cost).collect();
    for cell in map.grid.cells().filter(|_| ground == Ground::Patches) {
        let corner = Point::new(cell.x / 8 * 8, cell.y / 8 * 8);
        costs[map.index(cell) as usize] = costs[map.index(corner) as usize];
    }
    let terrain = Terrain::from_fn(&map.grid, |cell| costs[map.index(cell) as usize]).unwrap();
    (costs, terrain)
}

pub fn run(maps: &[Map]) {
    header_of_maps(maps);
    let grounds = [
        (Ground::EveryCell, "every cell"),
        (Ground::ATenth, "a tenth"),
        (Ground::Patches, "patches"),
    ];
    for (ground, name) in grounds {
        row_of_maps(maps, &format!("cheapest path, {name}"), "the better buckets", |map| {
            paths(map, ground)
        });
    }
    for (ground, name) in &grounds[..2] {
        let work = format!("the same by `AtLeast`, {name}");
        row_of_maps(maps, &work, "a `Terrain`", |map| by_closure(map, *ground));
    }
    row_of_maps(maps, "cost field", "buckets", field);
    ranges::<Knight>(maps);
    ranges::<King>(maps);
    ranges::<FourWay>(maps);
}

fn paths(map: &Map, ground: Ground) -> Option<[f64; 2]> {
    let (mut searcher, (costs, terrain)) = (Searcher::new(&Leaper::KNIGHT), costs(map, ground));
    let [mut unsteered, mut steered] = [0; 2].map(|_| Buckets::new(map, &costs));
    let pairs = map.connected_pairs::<Knight>(map.enough(12))?;
    let [ours, unsteered, steered] = race_on(
        &pairs,
        [
            &mut |&(a, b)| searcher.cheapest_path_by(&map.grid, a, b, &terrain).unwrap().unwrap().1,
            &mut |&(a, b)| unsteered.path(a, b).1,
            &mut |&(a, b)| steered.bounded_path(a, b).1,
        ],
    );
    Some([ours, unsteered.min(steered)].map(|all| all / pairs.len() as f64))
}

fn by_closure(map: &Map, ground: Ground) -> Option<[f64; 2]> {
    let [mut first, mut second] = [0; 2].map(|_| Searcher::new(&Leaper::KNIGHT));
    let ((costs, terrain), grid) = (costs(map, ground), &map.grid);
    let pairs = map.connected_pairs::<Knight>(map.enough(12))?;
    let closure = AtLeast(1, |_, to| Some(costs[map.index(to) as usize].into()));
    let times = race_on(
        &pairs,
        [
            &mut |&(a, b)| first.cheapest_path_by(grid, a, b, closure).unwrap().unwrap().1,
            &mut |&(a, b)| second.cheapest_path_by(grid, a, b, &terrain).unwrap().unwrap().1,
        ],
    );
    Some(times.map(|all| all / pairs.len() as f64))
}

fn field(map: &Map) -> Option<[f64; 2]> {
    let (mut searcher, (costs, terrain)) =
        (Searcher::new(&Leaper::KNIGHT), costs(map, Ground::EveryCell));
    let (mut buckets, pairs) =
        (Buckets::new(map, &costs), map.connected_pairs::<Knight>(map.enough(1))?);
    let times = race_on(
        &pairs,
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
                black_box(buckets.field::<Knight>(goal)).0[map.index(b) as usize].into()
            },
        ],
    );
    Some(times.map(|all| all / pairs.len() as f64))
}

fn ranges<P: Piece>(maps: &[Map]) {
    const BUDGET: u32 = 12;
    row_of_maps(maps, &format!("range of cost {BUDGET}, {}", P::NAME), "buckets", |map| {
        let (mut searcher, (costs, terrain)) =
            (Searcher::new(&P::LEAPER), costs(map, Ground::EveryCell));
        let (mut buckets, mut scratch) = (Buckets::new(map, &costs), Vec::new());
        let times = race_on(
            &map.connected_pairs::<Knight>(2000)?,
            [
                &mut |&(from, _)| {
                    searcher.within_cost(&map.grid, from, BUDGET.into(), &terrain).unwrap().len()
                },
                &mut |&(from, _)| black_box(buckets.range::<P>(from, BUDGET, &mut scratch)).len(),
            ],
        );
        Some(times.map(|all| all / 2000.0))
    });
}
