//! The reference for every test: a plain breadth-first search that shares no code with `src`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// `[x, y, z]`. Flat boards have one layer.
pub type Cell = [i32; 3];

#[derive(Clone, Debug)]
pub struct World {
    pub size: Cell,
    pub moves: Vec<Cell>,
    /// Whether a wall next to the piece, along the longer axis of a move, stops that move.
    pub lame: bool,
    pub walls: BTreeSet<Cell>,
}

/// The eight images of `(a, b)`, some of which may coincide.
pub fn leaps(a: i32, b: i32) -> Vec<Cell> {
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let all = signs.iter().flat_map(|(s, t)| [[s * a, t * b, 0], [s * b, t * a, 0]]);
    all.collect::<BTreeSet<_>>().into_iter().collect()
}

impl World {
    pub fn knight(width: i32, height: i32) -> World {
        World { size: [width, height, 1], moves: leaps(1, 2), lame: false, walls: BTreeSet::new() }
    }

    #[cfg(feature = "alloc")]
    pub fn knight_3d(size: Cell) -> World {
        let moves = leaps(1, 2).into_iter().flat_map(|[a, b, _]| [[a, b, 0], [a, 0, b], [0, a, b]]);
        World { size, moves: moves.collect(), lame: false, walls: BTreeSet::new() }
    }

    /// Every cell, `x` fastest.
    pub fn cells(&self) -> Vec<Cell> {
        let [width, height, depth] = self.size;
        let cell = |i: i32| [i % width, i / width % height, i / width / height];
        (0..width * height * depth).map(cell).collect()
    }

    pub fn successors(&self, [x, y, z]: Cell) -> Vec<Cell> {
        let mut found = Vec::new();
        for &[dx, dy, dz] in &self.moves {
            let to = [x + dx, y + dy, z + dz];
            let leg =
                if dx.abs() > dy.abs() { [x + dx.signum(), y, z] } else { [x, y + dy.signum(), z] };
            let on_board = (0..3).all(|axis| (0..self.size[axis]).contains(&to[axis]));
            if on_board && !self.walls.contains(&to) && !(self.lame && self.walls.contains(&leg)) {
                found.push(to);
            }
        }
        found
    }

    /// The distance and the number of shortest paths to every cell that can be reached.
    /// A count is `None` when it passes `u128`.
    pub fn search(&self, start: Cell) -> BTreeMap<Cell, (u32, Option<u128>)> {
        let mut found = BTreeMap::from([(start, (0, Some(1_u128)))]);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            let (moves, ways) = found[&cell];
            for next in self.successors(cell) {
                let entry = found.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    (moves + 1, Some(0))
                });
                if entry.0 == moves + 1 {
                    entry.1 = entry.1.zip(ways).and_then(|(a, b)| a.checked_add(b));
                }
            }
        }
        found
    }

    pub fn distances(&self, start: Cell) -> BTreeMap<Cell, u32> {
        self.search(start).into_iter().map(|(cell, (moves, _))| (cell, moves)).collect()
    }

    #[cfg(feature = "alloc")]
    pub fn distance(&self, from: Cell, to: Cell) -> Option<u32> {
        self.search(from).get(&to).map(|found| found.0)
    }

    /// Fails unless `walk` leads from `from` to `to` in exactly `moves` legal moves.
    #[track_caller]
    pub fn assert_walk(&self, walk: &[Cell], from: Cell, to: Cell, moves: u32) {
        assert_eq!((walk.first(), walk.last()), (Some(&from), Some(&to)), "{walk:?}");
        assert_eq!(walk.len(), moves as usize + 1, "{walk:?}");
        for step in walk.windows(2) {
            assert!(self.successors(step[0]).contains(&step[1]), "illegal move {step:?}");
        }
    }
}
