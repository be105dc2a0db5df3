//! Fields and cached paths on maps that change.

use std::num::NonZeroUsize;

use knight_distance::{
    board::Leaper,
    grid::{Grid, PathCache, Searcher},
};

use super::{Place, Scene, cells, on_every_scene};
use crate::{oracle::Cell, seeded::Random};

/// Sets or clears a wall, half the time at or around `near`, where it matters most.
fn edit<P: Place>(scene: &mut Scene<P>, near: Cell, random: &mut Random) -> (P, bool) {
    let close = [0, 1, 2]
        .map(|axis| (near[axis] + random.below(5) - 2).clamp(0, scene.world.size[axis] - 1));
    let choices = [
        near,
        close,
        close,
        scene.anywhere(random),
        scene.anywhere(random),
        scene.anywhere(random),
    ];
    let cell = random.pick(&choices);
    let blocked = if random.below(8) == 0 {
        random.below(2) == 0
    } else {
        !scene.world.walls.contains(&cell)
    };
    if blocked {
        scene.world.walls.insert(cell);
    } else {
        scene.world.walls.remove(&cell);
    }
    scene.grid.set_blocked(P::at(cell), blocked).unwrap();
    (P::at(cell), blocked)
}

#[test]
fn a_repaired_field_is_exact_after_every_edit() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let (origin, mut searcher) = (scene.anywhere(random), scene.searcher());
        let mut from = searcher.live_field(&scene.grid, P::at(origin)).unwrap();
        let mut towards = searcher.field_towards(&scene.grid, P::at(origin)).unwrap();
        for _ in 0..25 {
            let (point, blocked) = edit(scene, origin, random);
            from.set_blocked(point, blocked).unwrap();
            towards.set_blocked(point, blocked).unwrap();
            assert_eq!((from.grid(), towards.grid()), (&scene.grid, &scene.grid));
            let expected = scene.world.distances(origin);
            let fresh = searcher.field_towards(&scene.grid, P::at(origin)).unwrap();
            for point in scene.grid.cells() {
                assert_eq!(from.distance(point), Ok(expected.get(&point.cell()).copied()));
                assert_eq!(towards.distance(point), fresh.distance(point));
            }
        }
    }
    on_every_scene!(check, cases: 25, side: 24);

    // Distances that cross several multiples of 64, where a field starts new pages.
    for (seed, (piece, world)) in (0..).zip(crate::sample_pieces::pieces(420, 4)) {
        check(&mut Scene { piece, grid: Grid::new(420, 4).unwrap(), world }, &mut Random(seed));
    }
}

#[test]
fn the_cache_never_returns_a_stale_path() {
    fn check<P: Place>(scene: &mut Scene<P>, random: &mut Random) {
        let mut cache = PathCache::new(scene.searcher(), scene.grid.clone(), NonZeroUsize::MAX);
        let from = scene.anywhere(random);
        let goals = [0; 6].map(|_| scene.goal(from, random));
        for _ in 0..20 {
            let expected = scene.world.distances(from);
            for to in goals {
                let path = cache.path(P::at(from), P::at(to)).unwrap();
                assert_eq!(path.is_some(), expected.contains_key(&to));
                if let Some(path) = path {
                    scene.world.assert_walk(&cells(path), from, to, expected[&to]);
                }
            }
            let near = random.pick(&[from, goals[0]]);
            let (point, blocked) = edit(scene, near, random);
            cache.set_blocked(point, blocked).unwrap();
        }
    }
    on_every_scene!(check, cases: 40, side: 14);
}

fn cache(capacity: usize) -> PathCache {
    let grid = Grid::from_fn(40, 40, |p| [(2, 1), (30, 30)].contains(&(p.x, p.y))).unwrap();
    PathCache::new(Searcher::new(&Leaper::KNIGHT), grid, capacity.try_into().unwrap())
}

#[test]
fn the_cache_keeps_what_an_edit_cannot_affect() {
    let mut cache = cache(9);
    assert_eq!(cache.path((0, 0), (4, 2)).unwrap().unwrap().len(), 5);
    for (point, blocked) in [((30, 30), false), ((0, 0), true), ((0, 1), true), ((0, 1), false)] {
        cache.set_blocked(point, blocked).unwrap();
        assert!(cache.contains((0, 0), (4, 2)), "{point:?}");
    }
    // The path never touched this wall, but is no longer the shortest without it.
    cache.set_blocked((2, 1), false).unwrap();
    assert_eq!(cache.path((0, 0), (4, 2)).unwrap().unwrap().len(), 3);
}

#[test]
fn a_full_cache_drops_the_least_recently_used() {
    let mut cache = cache(2);
    for x in [5, 6, 5, 7] {
        cache.path((0, 0), (x, 5)).unwrap();
    }
    assert!(cache.path((0, 0), (40, 0)).is_err());
    assert_eq!([5, 6, 7].map(|x| cache.contains((0, 0), (x, 5))), [true, false, true]);
}
