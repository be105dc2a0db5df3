//! A map in two forms: a `Grid` for this crate, and the quickest array for its peers.

use std::{fs, path::Path};

use knight_distance::{board::Point, grid::Grid};

use crate::{race::Random, rivals::QueueSearch};

pub const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
pub const UNSEEN: u16 = u16::MAX;
pub const WALL: u16 = u16::MAX - 1;

pub struct Map {
    pub name: String,
    pub grid: Grid,
    /// `UNSEEN` or `WALL`, with two walls all round, so that no move needs a bounds check.
    pub cells: Vec<u16>,
    pub stride: i32,
    pub offsets: [i32; 8],
}

pub fn random_grid(side: u32, percent: u32) -> Grid {
    let mut random = Random::new();
    Grid::from_fn(side, side, |_| random.below(100) < percent).unwrap()
}

impl Map {
    fn new(name: String, grid: Grid) -> Map {
        let stride = grid.width() as i32 + 4;
        let cell = |i: i32| {
            if grid.is_blocked((i % stride - 2, i / stride - 2)) == Ok(false) {
                UNSEEN
            } else {
                WALL
            }
        };
        let cells = (0..stride * (grid.height() as i32 + 4)).map(cell).collect();
        Map { name, grid, cells, stride, offsets: LEAPS.map(|(dx, dy)| dy * stride + dx) }
    }

    pub fn random(side: u32, percent: u32) -> Map {
        Map::new(format!("{side}², {percent}% walls"), random_grid(side, percent))
    }

    pub fn read(path: &str) -> Map {
        let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Map::new(name, text.parse().unwrap_or_else(|error| panic!("{path}: {error}")))
    }

    pub fn index(&self, point: Point) -> u32 {
        ((point.y + 2) * self.stride + point.x + 2) as u32
    }

    pub fn point(&self, index: u32) -> Point {
        Point::new(index as i32 % self.stride - 2, index as i32 / self.stride - 2)
    }

    /// The open cells one move from the cell `at`.
    #[inline]
    pub fn successors(&self, at: u32) -> impl Iterator<Item = u32> {
        let ends = self.offsets.iter().map(move |&offset| at.wrapping_add_signed(offset));
        ends.filter(|&next| self.cells[next as usize] != WALL)
    }

    /// The same for a search whose heuristic needs coordinates, which a division would slow.
    #[inline]
    pub fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> {
        let ends = LEAPS.iter().map(move |&(dx, dy)| Point::new(at.x + dx, at.y + dy));
        ends.filter(|&next| self.cells[self.index(next) as usize] != WALL)
    }

    /// The cells of a part of the map in which each reaches each, and which has at least half of
    /// the open cells. The first is near the middle.
    pub fn mainland(&self) -> Vec<Point> {
        let mut open: Vec<_> =
            self.grid.cells().filter(|&cell| self.grid.is_blocked(cell) == Ok(false)).collect();
        let (width, height) = (self.grid.width() as i32, self.grid.height() as i32);
        open.sort_by_key(|cell| (cell.x - width / 2).abs() + (cell.y - height / 2).abs());
        let mut search = QueueSearch::default();
        let found = open.iter().any(|&from| {
            search.field::<true>(self, from);
            2 * search.queue.len() >= open.len()
        });
        assert!(found, "{} has no large connected part", self.name);
        search.queue.iter().map(|&index| self.point(index)).collect()
    }

    pub fn connected_pairs(&self, count: usize) -> Vec<(Point, Point)> {
        let (cells, mut random) = (self.mainland(), Random::new());
        let mut cell = || cells[random.below(cells.len() as u32) as usize];
        (0..count).map(|_| (cell(), cell())).collect()
    }
}
