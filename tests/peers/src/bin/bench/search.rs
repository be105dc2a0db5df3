//! Fields and pairs on maps.

use std::{hint::black_box, num::NonZeroUsize};

use knight_distance::{
    board::{Leaper, Point, plane_distance},
    grid::{Field, Grid, Searcher, Strategy},
};
use pathfinding::prelude::astar;

use crate::{
    maps::{Map, WALL, random_grid},
    pieces::{FourWay, Horse, King, Knight, Piece, Zebra},
    race::{header, header_of_maps, race, race_on, row, row_of_maps},
    rivals::{QueueSearch, Ring, TwoStacks},
};

/// Makes the field from the middle of `map` again and again, in the same memory.
pub fn refill(map: &Map) -> impl FnMut() {
    let (from, mut searcher, mut field) =
        (map.middle(), Searcher::new(&Leaper::KNIGHT), Field::default());
    move || searcher.field_into(&map.grid, from, black_box(&mut field)).unwrap()
}

/// The whole job is the field and its copy into an array. Some callers ask for only a few cells.
fn field<P: Piece>(map: &Map, copies: bool) -> Option<[f64; 2]> {
    let (starts, mut searcher) =
        (map.connected_pairs::<P>(map.enough(1))?, Searcher::new(&P::LEAPER));
    let (mut field, mut moves) = (Field::default(), vec![0; map.grid.cells().count()]);
    let (mut branching, mut straight) = <(QueueSearch, QueueSearch)>::default();
    let at = |search: &QueueSearch, to| Some(search.moves[map.index(to) as usize].into());
    let [ours, branches, no_branch] = race_on(
        &starts,
        [
            &mut |&(from, to)| {
                searcher.field_into(&map.grid, from, &mut field).unwrap();
                if copies {
                    field.copy_to(black_box(&mut moves)).unwrap();
                }
                field.distance(to).unwrap()
            },
            &mut |&(from, to)| {
                branching.field::<P, true>(map, from);
                at(&branching, to)
            },
            &mut |&(from, to)| {
                straight.field::<P, false>(map, from);
                at(&straight, to)
            },
        ],
    );
    let agrees = |(cell, &moves): (Point, &u32)| {
        at(&straight, cell).min(Some(WALL.into())) == Some(moves.min(WALL.into()))
    };
    assert!(!copies || map.grid.cells().zip(&moves).all(agrees), "the contenders disagree");
    Some([ours, branches.min(no_branch)].map(|all| all / starts.len() as f64))
}

pub fn fields(maps: &[Map]) {
    fn into_an_array<P: Piece>(maps: &[Map]) {
        row_of_maps(maps, P::NAME, "queue BFS", |map| field::<P>(map, true));
    }
    header_of_maps(maps);
    into_an_array::<Knight>(maps);
    row_of_maps(maps, "knight, the `Field` alone", "queue BFS", |map| field::<Knight>(map, false));
    into_an_array::<Horse>(maps);
    into_an_array::<Zebra>(maps);
    into_an_array::<King>(maps);
    into_an_array::<FourWay>(maps);
}

pub fn threads(maps: &[Map]) {
    header();
    let serpentine =
        Grid::from_fn(256, 4096, |p| p.y % 8 > 5 && (p.x + 8 * (p.y / 8 % 2)) % 256 < 248).unwrap();
    let grids = [
        ("10,000², 20% walls", &random_grid(10_000, 20), (5000, 5000)),
        ("a 256×4096 serpentine", &serpentine, (0, 0)),
    ];
    for (name, grid, from) in grids {
        let [mut one, mut two] = [1, 2].map(|threads| {
            let (mut searcher, mut field) = (Searcher::new(&Leaper::KNIGHT), Field::default());
            move || {
                let threads = NonZeroUsize::new(threads).unwrap();
                searcher.field_into_with_threads(grid, from, &mut field, threads).unwrap();
                (searcher.expanded(), field.distance((100, 4000)))
            }
        });
        let [one, two] = race_on(&[()], [&mut |()| one(), &mut |()| two()]);
        row(&format!("the `Field` of {name}, 2 threads"), two, "1 thread", one);
    }

    let (map, pairs) = (&maps[1], maps[1].connected_pairs::<Knight>(1000).unwrap());
    let [mut one, mut two] = [1, 2].map(|threads| {
        let (mut searcher, pairs) = (Searcher::new(&Leaper::KNIGHT), &pairs);
        move || searcher.distances(&map.grid, pairs, NonZeroUsize::new(threads).unwrap()).unwrap()
    });
    assert!(one() == two(), "the thread counts disagree");
    let [one, two] = race([&mut || drop(black_box(one())), &mut || drop(black_box(two()))]);
    row(&format!("{}, 1,000 pairs, 2 threads", map.name), two, "1 thread", one);
}

fn crate_astar(map: &Map, (from, to): (Point, Point)) -> Option<u32> {
    // One word hashes faster than two.
    let pack = |point: Point| ((point.y << 16) | point.x) as u32;
    let unpack = |packed: u32| Point::new((packed & 0xffff) as i32, (packed >> 16) as i32);
    let successors = |&at: &u32| map.neighbours(unpack(at)).map(|next| (pack(next), 1));
    astar(&pack(from), successors, |&at| plane_distance(unpack(at), to), |&at| at == pack(to))
        .map(|found| found.1)
}

/// The default strategy's distance against `rival`, which is made anew for each map.
fn distances<P: Piece, R>(
    maps: &[Map],
    against: &str,
    new: impl Fn(&Map) -> R,
    rival: impl Fn(&mut R, &Map, Point, Point) -> u32,
) {
    row_of_maps(maps, &format!("`distance`, {}", P::NAME), against, |map| {
        let (pairs, mut searcher, mut state) =
            (map.connected_pairs::<P>(map.enough(100))?, Searcher::new(&P::LEAPER), new(map));
        let times = race_on(
            &pairs,
            [
                &mut |&(a, b)| searcher.distance(&map.grid, a, b).unwrap().unwrap(),
                &mut |&(a, b)| rival(&mut state, map, a, b),
            ],
        );
        Some(times.map(|all| all / pairs.len() as f64))
    });
}

pub fn pairs(maps: &[Map]) {
    fn on_a_ring<P: Piece>(maps: &[Map]) {
        distances::<P, _>(maps, "A* on a ring", Ring::<P>::new, Ring::distance);
    }
    header_of_maps(maps);
    row_of_maps(maps, "`path`, knight", "two-stack A*", |map| {
        let pairs = map.connected_pairs::<Knight>(map.enough(100))?;
        let (mut searcher, mut rival) = (Searcher::new(&Leaper::KNIGHT), TwoStacks::new(map));
        let times = race_on(
            &pairs,
            [
                &mut |&(a, b)| searcher.path(&map.grid, a, b).unwrap().unwrap().len(),
                &mut |&(a, b)| rival.path(map, a, b).len(),
            ],
        );
        Some(times.map(|all| all / pairs.len() as f64))
    });
    distances::<Knight, _>(maps, "two-stack A*", TwoStacks::new, TwoStacks::distance);
    distances::<Knight, _>(
        maps,
        "`pathfinding::astar`",
        |_| (),
        |(), map, a, b| crate_astar(map, (a, b)).unwrap(),
    );
    distances::<Knight, _>(
        maps,
        "`Strategy::Bidirectional`",
        |_| Searcher::new(&Leaper::KNIGHT).with_strategy(Strategy::Bidirectional),
        |searcher, map, a, b| searcher.distance(&map.grid, a, b).unwrap().unwrap(),
    );
    on_a_ring::<Horse>(maps);
    on_a_ring::<Zebra>(maps);
    on_a_ring::<King>(maps);
    on_a_ring::<FourWay>(maps);
}
