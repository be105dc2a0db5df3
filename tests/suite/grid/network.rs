//! The oracle for large maps. It lists the moves of a [`World`] once, so that its many searches
//! can run on plain arrays. Like the oracle, it shares no code with `src`.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::oracle::{Cell, World};

/// The price of the move between two cells, or `None` if it is forbidden.
pub type Price<'a> = &'a dyn Fn(Cell, Cell) -> Option<u64>;

pub const EACH_MOVE_ONE: Price<'static> = &|_, _| Some(1);

/// A cost for each cell, in the order of [`World::cells`].
pub type Answers = Vec<Option<u64>>;

#[derive(Clone)]
pub struct Network {
    pub world: World,
    pub cells: Vec<Cell>,
    is_wall: Vec<bool>,
    /// For each cell, the numbers of the cells that it attacks.
    ends: Vec<Vec<usize>>,
}

impl Network {
    pub fn new(world: World) -> Network {
        let cells = world.cells();
        let is_wall = cells.iter().map(|cell| world.walls.contains(cell)).collect();
        let mut network = Network { world, cells, is_wall, ends: Vec::new() };
        network.ends = network.cells.iter().map(|&cell| network.attacks(cell)).collect();
        network
    }

    pub fn number(&self, [x, y, z]: Cell) -> usize {
        let [width, height, _] = self.world.size;
        usize::try_from((z * height + y) * width + x).unwrap()
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.is_wall[self.number(cell)]
    }

    fn attacks(&self, cell: Cell) -> Vec<usize> {
        self.world.attacks(cell).into_iter().map(|end| self.number(end)).collect()
    }

    /// Whether `from` attacks `to`, which may be a wall.
    pub fn has_move(&self, from: Cell, to: Cell) -> bool {
        self.ends[self.number(from)].contains(&self.number(to))
    }

    /// Sets or clears a wall. Only the moves that may have it as a leg are listed again.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        if is_wall {
            self.world.walls.insert(cell);
        } else {
            self.world.walls.remove(&cell);
        }
        let number = self.number(cell);
        self.is_wall[number] = is_wall;
        let beside = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]];
        for leg in self.world.legs.values().flatten().chain(&beside) {
            let start = [0, 1, 2].map(|axis| cell[axis] - leg[axis]);
            if (0..3).all(|axis| (0..self.world.size[axis]).contains(&start[axis])) {
                let number = self.number(start);
                self.ends[number] = self.attacks(start);
            }
        }
    }

    /// Dijkstra's algorithm along `lists`. It reaches walls, but leaves one only if it is a source.
    fn spread(&self, sources: &[Cell], lists: &[Vec<usize>], price: Price<'_>) -> Answers {
        let mut best = vec![None; self.cells.len()];
        let mut waiting: BinaryHeap<_> =
            sources.iter().map(|&cell| Reverse((0, self.number(cell)))).collect();
        for &source in sources {
            best[self.number(source)] = Some(0);
        }
        while let Some(Reverse((cost, at))) = waiting.pop() {
            if best[at] != Some(cost) {
                continue;
            }
            for &next in &lists[at] {
                let Some(price) = price(self.cells[at], self.cells[next]) else { continue };
                if best[next].is_none_or(|old| cost + price < old) {
                    best[next] = Some(cost + price);
                    if !self.is_wall[next] {
                        waiting.push(Reverse((cost + price, next)));
                    }
                }
            }
        }
        best
    }

    /// The cost from the nearest of `sources`, where a last move may land on a wall.
    pub fn captures_from(&self, sources: &[Cell], price: Price<'_>) -> Answers {
        self.spread(sources, &self.ends, price)
    }

    /// The cost from the nearest of `sources`.
    pub fn costs_from(&self, sources: &[Cell], price: Price<'_>) -> Answers {
        let mut costs = self.captures_from(sources, price);
        self.world.walls.iter().for_each(|&wall| costs[self.number(wall)] = None);
        for &source in sources {
            costs[self.number(source)] = Some(0);
        }
        costs
    }

    /// The cost to the nearest of `goals`, with every wall in place.
    pub fn costs_to(&self, goals: &[Cell], captures: bool, price: Price<'_>) -> Answers {
        let mut starts = vec![Vec::new(); self.cells.len()];
        for (start, ends) in self.ends.iter().enumerate() {
            for &end in ends {
                starts[end].push(start);
            }
        }
        let mut sources = goals.to_vec();
        sources.retain(|&goal| captures || !self.is_wall(goal));
        let mut costs = self.spread(&sources, &starts, &|to, from| price(from, to));
        for &goal in goals {
            costs[self.number(goal)] = Some(0);
        }
        costs
    }

    /// The number of shortest paths to `to`, given the `moves` from one start, or `None` if it
    /// passes `u128`.
    pub fn path_count(&self, moves: &Answers, to: Cell) -> Option<u128> {
        let Some(length) = moves[self.number(to)] else { return Some(0) };
        let numbered = moves.iter().enumerate();
        let mut order: Vec<_> = numbered.filter_map(|(at, &moves)| Some((moves?, at))).collect();
        order.retain(|entry| entry.0 <= length);
        order.sort_unstable();
        let mut counts = vec![Some(0_u128); moves.len()];
        counts[order[0].1] = Some(1);
        for (so_far, at) in order {
            for &next in self.ends[at].iter().filter(|&&next| moves[next] == Some(so_far + 1)) {
                counts[next] = counts[next].zip(counts[at]).and_then(|(a, b)| a.checked_add(b));
            }
        }
        counts[self.number(to)]
    }

    /// What `ask` finds once the piece has left `cell`.
    pub fn without<T>(&mut self, cell: Cell, ask: impl FnOnce(&Network) -> T) -> T {
        let was_wall = self.is_wall(cell);
        self.set_wall(cell, false);
        let answer = ask(self);
        self.set_wall(cell, was_wall);
        answer
    }

    /// The cost of `walk`. It fails unless all moves are legal, but the last may land on a wall.
    #[track_caller]
    pub fn cost_of(&self, walk: &[Cell], price: Price<'_>) -> u64 {
        assert!(!walk.iter().skip(1).rev().skip(1).any(|&cell| self.is_wall(cell)), "{walk:?}");
        let cost = |step: &[Cell]| {
            assert!(self.has_move(step[0], step[1]), "illegal move {step:?}");
            price(step[0], step[1]).expect("the move is allowed")
        };
        walk.windows(2).map(cost).sum()
    }
}
