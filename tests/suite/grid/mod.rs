//! Maps with walls, flat and 3D. Each check is written once and run on both.

mod changing;
mod costs;
mod effort;
mod fields;
mod large;
mod limits;
mod network;
mod routes;
mod search;
mod shortcuts;
mod styled_text;
mod text;
mod tours;
mod unbounded;
mod units;

use knight_distance::{
    board::{Leaper, Point},
    grid::{self, Grid, Point3, Searcher},
};

use crate::{
    oracle::{Cell, World},
    pieces,
    seeded::Random,
};

/// Converts between the library's cells and the oracle's.
trait Place: grid::Cell {
    fn at(cell: Cell) -> Self;
    fn cell(self) -> Cell;
}

impl Place for Point {
    fn at(cell: Cell) -> Point {
        pieces::point(cell)
    }

    fn cell(self) -> Cell {
        pieces::cell(self)
    }
}

impl Place for Point3 {
    fn at(cell: Cell) -> Point3 {
        cell.into()
    }

    fn cell(self) -> Cell {
        [self.x, self.y, self.z]
    }
}

fn cells<P: Place>(points: &[P]) -> Vec<Cell> {
    points.iter().map(|point| point.cell()).collect()
}

/// Bits that look random, and depend only on the arguments.
fn noise(salt: u64, cells: &[Cell]) -> u64 {
    Random(
        cells
            .iter()
            .flatten()
            .fold(salt, |key, c| (key ^ u64::from(c.unsigned_abs())).rotate_left(9)),
    )
    .bits()
}

/// One map, as the library and as the oracle see it.
struct Scene<P> {
    piece: Leaper,
    grid: Grid<P>,
    world: World,
}

impl<P: Place> Scene<P> {
    fn searcher(&self) -> Searcher {
        Searcher::new(&self.piece)
    }

    /// Any cell, walls included.
    fn anywhere(&self, random: &mut Random) -> Cell {
        self.world.size.map(|side| random.below(side))
    }

    /// Mostly a cell that `from` can reach, since few can be on a crowded map.
    fn goal(&self, from: Cell, random: &mut Random) -> Cell {
        let reached: Vec<_> = self.world.distances(from).into_keys().collect();
        if random.below(4) == 0 { self.anywhere(random) } else { random.pick(&reached) }
    }
}

impl Scene<Point> {
    fn flat(piece: &Leaper, world: World) -> Self {
        let [width, height, _] = world.size.map(i32::unsigned_abs);
        let grid = Grid::from_fn(width, height, |point| world.walls.contains(&point.cell()));
        Scene { piece: *piece, grid: grid.unwrap(), world }
    }
}

fn scatter_walls(world: &mut World, random: &mut Random) {
    let percent = random.pick(&[0, 3, 10, 20, 35, 50, 70]);
    world.walls = world.cells().into_iter().filter(|_| random.below(100) < percent).collect();
}

/// A random map for each piece, with sides of at most `longest`.
fn flat_scenes(random: &mut Random, longest: i32) -> Vec<Scene<Point>> {
    let mut side = || {
        let sides = [1, 8, 1 + random.below(longest), longest - random.below(8), longest / 2];
        random.pick(&sides)
    };
    let (width, height) = (side(), side());
    let scene = |(piece, mut world): (Leaper, World)| {
        scatter_walls(&mut world, random);
        Scene::flat(&piece, world)
    };
    crate::sample_pieces::pieces(width, height).into_iter().map(scene).collect()
}

/// A small board for the horse or the janggi elephant, on which a unit often gains by leaving its cell.
fn legged_scene(random: &mut Random) -> Scene<Point> {
    let (width, height) = (random.pick(&[8, 9, 17]), random.pick(&[5, 10]));
    let is_chosen =
        |piece: &Leaper| [Leaper::XIANGQI_HORSE, Leaper::JANGGI_ELEPHANT].contains(piece);
    let mut pieces = crate::sample_pieces::pieces(width, height);
    pieces.retain(|(piece, _)| is_chosen(piece));
    let (piece, mut world) = random.pick(&pieces);
    let percent = random.pick(&[5, 10, 20]);
    world.walls = world.cells().into_iter().filter(|_| random.below(100) < percent).collect();
    Scene::flat(&piece, world)
}

fn solid_scene(random: &mut Random, longest: i32) -> Scene<Point3> {
    let mut world = World::knight_3d([0; 3].map(|_| 1 + random.below(longest)));
    scatter_walls(&mut world, random);
    let [width, height, depth] = world.size.map(i32::unsigned_abs);
    let grid = Grid::from_fn_3d(width, height, depth, |point| world.walls.contains(&point.cell()));
    Scene { piece: Leaper::KNIGHT, grid: grid.unwrap(), world }
}

/// Runs a generic check on seeded maps of every piece, and in 3D.
macro_rules! on_every_scene {
    ($check:ident, cases: $cases:expr, side: $side:expr) => {{
        fn property(seed: u64) {
            let random = &mut crate::seeded::Random(seed);
            for mut scene in super::flat_scenes(random, $side) {
                $check(&mut scene, random);
            }
            $check(&mut super::solid_scene(random, $side / 5 + 2), random);
        }
        crate::seeded::check($cases, property as fn(u64));
    }};
}
use on_every_scene;
