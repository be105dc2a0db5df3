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
    /// Other legs, by move.
    pub legs: BTreeMap<Cell, Vec<Cell>>,
    pub walls: BTreeSet<Cell>,
}

/// The eight images of `(a, b)`, some of which may coincide.
pub fn leaps(a: i32, b: i32) -> Vec<Cell> {
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let all = signs.iter().flat_map(|(s, t)| [[s * a, t * b, 0], [s * b, t * a, 0]]);
    all.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The fewest moves to every cell that can be reached, on a board of any shape.
pub fn distances_by(start: Cell, moves: impl Fn(Cell) -> Vec<Cell>) -> BTreeMap<Cell, u32> {
    let (mut found, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
    while let Some((cell, so_far)) = queue.pop_front() {
        for next in moves(cell) {
            found.entry(next).or_insert_with(|| {
                queue.push_back((next, so_far + 1));
                so_far + 1
            });
        }
    }
    found
}

/// Bellman and Ford's relaxation, in numbers too wide to overflow. `moves` gives the ends and prices
/// of the moves from a cell.
#[cfg(feature = "alloc")]
pub fn relax(sources: &[Cell], moves: impl Fn(Cell) -> Vec<(Cell, u64)>) -> BTreeMap<Cell, u128> {
    let mut best: BTreeMap<_, _> = sources.iter().map(|&cell| (cell, 0)).collect();
    let mut changed: VecDeque<_> = sources.iter().copied().collect();
    while let Some(cell) = changed.pop_front() {
        for (next, price) in moves(cell) {
            let total = best[&cell] + u128::from(price);
            if best.get(&next).is_none_or(|&old| total < old) {
                best.insert(next, total);
                changed.push_back(next);
            }
        }
    }
    best
}

impl World {
    pub fn knight(width: i32, height: i32) -> World {
        World {
            size: [width, height, 1],
            moves: leaps(1, 2),
            lame: false,
            legs: BTreeMap::new(),
            walls: BTreeSet::new(),
        }
    }

    #[cfg(feature = "alloc")]
    pub fn knight_3d(size: Cell) -> World {
        let moves = leaps(1, 2).into_iter().flat_map(|[a, b, _]| [[a, b, 0], [a, 0, b], [0, a, b]]);
        World { size, moves: moves.collect(), ..World::knight(1, 1) }
    }

    /// Every cell, `x` fastest.
    pub fn cells(&self) -> Vec<Cell> {
        let [width, height, depth] = self.size;
        let cell = |i: i32| [i % width, i / width % height, i / width / height];
        (0..width * height * depth).map(cell).collect()
    }

    /// The ends of the moves whose legs are free, walls included.
    pub fn attacks(&self, [x, y, z]: Cell) -> Vec<Cell> {
        let mut found = Vec::new();
        for &[dx, dy, dz] in &self.moves {
            let to = [x + dx, y + dy, z + dz];
            let along = if dx.abs() > dy.abs() { [dx.signum(), 0, 0] } else { [0, dy.signum(), 0] };
            let listed = self.legs.get(&[dx, dy, dz]).into_iter().flatten();
            let mut legs = listed.chain(self.lame.then_some(&along));
            let on_board = (0..3).all(|axis| (0..self.size[axis]).contains(&to[axis]));
            if on_board && !legs.any(|leg| self.walls.contains(&[x + leg[0], y + leg[1], z])) {
                found.push(to);
            }
        }
        found
    }

    pub fn successors(&self, cell: Cell) -> Vec<Cell> {
        self.attacks(cell).into_iter().filter(|to| !self.walls.contains(to)).collect()
    }

    /// The legal moves, where those `prey` that are walls may be landed on too.
    #[cfg(feature = "alloc")]
    pub fn successors_taking(&self, cell: Cell, prey: &[Cell]) -> Vec<Cell> {
        let may_land = |to: &Cell| !self.walls.contains(to) || prey.contains(to);
        self.attacks(cell).into_iter().filter(may_land).collect()
    }

    #[cfg(feature = "alloc")]
    pub fn has_legs(&self) -> bool {
        self.lame || !self.legs.is_empty()
    }

    /// The fewest moves from `start` to any of `prey`, with every wall in place.
    #[cfg(feature = "alloc")]
    pub fn moves_to_prey(&self, start: Cell, prey: &[Cell]) -> Option<u32> {
        let found = distances_by(start, |cell| self.successors_taking(cell, prey));
        prey.iter().filter_map(|cell| found.get(cell)).min().copied()
    }

    /// The same world once the piece has left `cell`.
    pub fn without(&self, cell: Cell) -> World {
        let mut world = self.clone();
        world.walls.remove(&cell);
        world
    }

    /// The distances under the capturing rule: a walk over empty cells, and then any move.
    pub fn captures(&self, start: Cell) -> BTreeMap<Cell, u32> {
        self.captures_via(start, |_| true)
    }

    /// The same, where the walk goes on only from cells that are safe.
    pub fn captures_via(&self, start: Cell, is_safe: impl Fn(Cell) -> bool) -> BTreeMap<Cell, u32> {
        let world = self.without(start);
        let goes_on = |cell| cell == start || (is_safe(cell) && !world.walls.contains(&cell));
        distances_by(start, |cell| if goes_on(cell) { world.attacks(cell) } else { Vec::new() })
    }

    /// [`assert_walk`](World::assert_walk) under the capturing rule.
    #[track_caller]
    pub fn assert_capture(&self, walk: &[Cell], from: Cell, to: Cell, moves: u32) {
        if let [before @ .., last_but_one, last] = walk {
            let world = self.without(from);
            world.assert_walk(&walk[..=before.len()], from, *last_but_one, moves - 1);
            assert!(*last == to && world.attacks(*last_but_one).contains(&to), "{walk:?}");
        } else {
            self.assert_walk(walk, from, to, moves);
        }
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
