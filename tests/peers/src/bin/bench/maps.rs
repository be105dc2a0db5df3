//! A map in two forms: a `Grid` for this crate, and the quickest array for its peers.

use std::{fs, path::Path};

use knight_distance::{
    board::Point,
    grid::{Grid, Searcher},
};

use crate::{
    pieces::{Knight, LEAPS, Piece},
    race::Random,
    rivals::QueueSearch,
};

pub const UNSEEN: u16 = u16::MAX;
pub const WALL: u16 = u16::MAX - 1;

pub struct Map {
    pub name: String,
    pub grid: Grid,
    /// `UNSEEN` or `WALL`, with three walls all round, so that no move needs a bounds check.
    pub cells: Vec<u16>,
    pub stride: i32,
}

pub fn random_grid(side: u32, percent: u32) -> Grid {
    let mut random = Random::new();
    Grid::from_fn(side, side, |_| random.below(100) < percent).unwrap()
}

impl Map {
    fn new(name: String, grid: Grid) -> Map {
        let stride = grid.width() as i32 + 6;
        let cell = |i: i32| {
            if grid.is_blocked((i % stride - 3, i / stride - 3)) == Ok(false) {
                UNSEEN
            } else {
                WALL
            }
        };
        let cells = (0..stride * (grid.height() as i32 + 6)).map(cell).collect();
        Map { name, grid, cells, stride }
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
        ((point.y + 3) * self.stride + point.x + 3) as u32
    }

    pub fn point(&self, index: u32) -> Point {
        Point::new(index as i32 % self.stride - 3, index as i32 / self.stride - 3)
    }

    /// How far each move of a piece goes in the array, and how far its leg is. Spare ones are 0.
    #[inline]
    pub fn offsets<P: Piece>(&self) -> [(i32, i32); 8] {
        let offset =
            |&(dx, dy): &(i32, i32)| (dy * self.stride + dx, dy / 2 * self.stride + dx / 2);
        std::array::from_fn(|i| P::MOVES.get(i).map_or((0, 0), offset))
    }

    /// The open cells one knight's move from `at`.
    #[inline]
    pub fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> {
        let ends = LEAPS.iter().map(move |&(dx, dy)| Point::new(at.x + dx, at.y + dy));
        ends.filter(|&next| self.cells[self.index(next) as usize] != WALL)
    }

    /// The cells that one near the middle reaches, if they are at least a third of the open ones.
    /// That one is the first.
    pub fn mainland<P: Piece>(&self) -> Option<Vec<Point>> {
        let mut open: Vec<_> =
            self.grid.cells().filter(|&cell| self.grid.is_blocked(cell) == Ok(false)).collect();
        let (width, height) = (self.grid.width() as i32, self.grid.height() as i32);
        open.sort_by_key(|cell| (cell.x - width / 2).abs() + (cell.y - height / 2).abs());
        let mut search = QueueSearch::default();
        open.iter().take(100).find(|&&from| {
            search.field::<P, true>(self, from);
            3 * search.queue.len() >= open.len()
        })?;
        Some(search.queue.iter().map(|&index| self.point(index)).collect())
    }

    pub fn middle(&self) -> Point {
        self.mainland::<Knight>().expect("the knight gets round the map")[0]
    }

    pub fn connected_pairs<P: Piece>(&self, count: usize) -> Option<Vec<(Point, Point)>> {
        let (cells, mut random, mut searcher) =
            (self.mainland::<P>()?, Random::new(), Searcher::new(&P::LEAPER));
        let mut cell = || cells[random.below(cells.len() as u32) as usize];
        // The horse cannot always go back the way that it came.
        let has_way =
            |&(a, b): &(Point, Point)| searcher.distance(&self.grid, a, b).unwrap().is_some();
        Some(std::iter::repeat_with(|| (cell(), cell())).filter(has_way).take(count).collect())
    }

    /// Short queries must be many, or the processor learns their branches. Long ones may be `few`.
    pub fn enough(&self, few: usize) -> usize {
        (few << 20).div_ceil(self.cells.len()).clamp(few, 1000)
    }
}
