//! The searches that a good engine author writes by hand for one piece. Each works on an array
//! padded with walls, reuses its buffers, and has no bounds check in its inner loop.

use knight_distance::board::{Point, plane_distance};

use std::marker::PhantomData;

use crate::{
    maps::{Map, UNSEEN, WALL},
    pieces::{Knight, LEAPS, Piece},
};

/// A breadth-first search that ends with a plain array of 16-bit distances.
#[derive(Default)]
pub struct QueueSearch {
    pub moves: Vec<u16>,
    /// The cells that were reached, nearest first.
    pub queue: Vec<u32>,
}

impl QueueSearch {
    /// Which inner loop is faster depends on the map, so the benchmark times both.
    pub fn field<P: Piece, const BRANCHES: bool>(&mut self, map: &Map, from: Point) {
        assert_eq!(map.grid.is_blocked(from), Ok(false));
        self.moves.clone_from(&map.cells);
        self.moves[map.index(from) as usize] = 0;
        self.queue.clear();
        self.queue.reserve(self.moves.len());
        self.queue.push(map.index(from));
        let (cells, slots, offsets) =
            (self.moves.as_mut_ptr(), self.queue.as_mut_ptr(), map.offsets::<P>());
        let (mut head, mut tail) = (0, 1);
        // SAFETY: only open cells are queued, each once, and the padding is as wide as a move.
        unsafe {
            while head < tail {
                let at = *slots.add(head);
                head += 1;
                let then = *cells.add(at as usize) + 1;
                for &(offset, leg) in &offsets[..P::MOVES.len()] {
                    let next = at.wrapping_add_signed(offset);
                    let old = *cells.add(next as usize);
                    let new = (old == UNSEEN)
                        & (!P::HAS_LEGS
                            || *cells.add(at.wrapping_add_signed(leg) as usize) != WALL);
                    if !BRANCHES || new {
                        *cells.add(next as usize) = std::hint::select_unpredictable(new, then, old);
                        *slots.add(tail) = next;
                        tail += usize::from(new);
                    }
                }
            }
            self.queue.set_len(tail);
        }
    }
}

/// The least cost so far of each cell, under a stamp, so that no search has to clear the array.
///
/// An entry is the stamp less the cost. Stamps rise, so one comparison tells that a cell is new or
/// has been improved. Walls hold the largest number, and never pass.
struct Stamped {
    entries: Vec<u32>,
    stamp: u32,
}

impl Stamped {
    /// More than any path of the benchmark costs.
    const STEP: u32 = 1 << 16;

    fn new(map: &Map) -> Stamped {
        let entries = map.cells.iter().map(|&cell| if cell == WALL { u32::MAX } else { 0 });
        Stamped { entries: entries.collect(), stamp: 0 }
    }

    fn start(&mut self, map: &Map, from: Point) {
        assert_eq!(map.grid.is_blocked(from), Ok(false));
        if self.stamp > u32::MAX - 2 * Stamped::STEP {
            *self = Stamped::new(map);
        }
        self.stamp += Stamped::STEP;
        self.entries[map.index(from) as usize] = self.stamp;
    }

    /// Walks back from `to` through the cells that account for its cost.
    fn path(&self, map: &Map, to: Point, cost: impl Fn(u32) -> u32) -> Vec<Point> {
        let (mut at, mut point, offsets) =
            (map.index(to), to, map.offsets::<Knight>().map(|it| it.0));
        let mut path = Vec::with_capacity((self.stamp - self.entries[at as usize]) as usize + 1);
        path.push(to);
        while self.entries[at as usize] != self.stamp {
            let wanted = self.entries[at as usize] + cost(at);
            let fits =
                |&offset: &i32| self.entries[at.wrapping_add_signed(offset) as usize] == wanted;
            let i = offsets.iter().position(fits).unwrap();
            at = at.wrapping_add_signed(offsets[i]);
            point = Point::new(point.x + LEAPS[i].0, point.y + LEAPS[i].1);
            path.push(point);
        }
        path.reverse();
        path
    }
}

/// A cell with its entry at the time when it was queued.
#[derive(Clone, Copy)]
struct Node {
    x: u16,
    y: u16,
    entry: u32,
}

impl Node {
    fn new(point: Point, entry: u32) -> Node {
        Node { x: point.x as u16, y: point.y as u16, entry }
    }

    fn point(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// A* with the exact plane distance. A move raises the estimate by 0 or 2, so two stacks serve as
/// the priority queue.
pub struct TwoStacks {
    best: Stamped,
    stacks: [Vec<Node>; 2],
}

impl TwoStacks {
    pub fn new(map: &Map) -> TwoStacks {
        TwoStacks { best: Stamped::new(map), stacks: Default::default() }
    }

    /// The length of a shortest path. The ends must be connected.
    pub fn distance(&mut self, map: &Map, from: Point, to: Point) -> u32 {
        self.best.start(map, from);
        let ([now, later], entries) = (&mut self.stacks, &mut self.best.entries[..]);
        let offsets = map.offsets::<Knight>();
        now.clear();
        later.clear();
        now.push(Node::new(from, self.best.stamp));
        loop {
            let Some(node) = now.pop() else {
                assert!(!later.is_empty(), "there is no way");
                std::mem::swap(now, later);
                continue;
            };
            let (point, at) = (node.point(), map.index(node.point()));
            if point == to {
                return self.best.stamp - node.entry;
            } else if entries[at as usize] != node.entry {
                continue;
            }
            let (left, entry) = (plane_distance(point, to), node.entry - 1);
            for ((dx, dy), (offset, _)) in LEAPS.into_iter().zip(offsets) {
                // SAFETY: only open cells are queued, and the padding is as wide as a move.
                let held =
                    unsafe { entries.get_unchecked_mut(at.wrapping_add_signed(offset) as usize) };
                if *held < entry {
                    *held = entry;
                    let next = Point::new(point.x + dx, point.y + dy);
                    let stack =
                        if plane_distance(next, to) < left { &mut *now } else { &mut *later };
                    stack.push(Node::new(next, entry));
                }
            }
        }
    }

    pub fn path(&mut self, map: &Map, from: Point, to: Point) -> Vec<Point> {
        self.distance(map, from, to);
        self.best.path(map, to, |_| 1)
    }
}

/// The same for any piece, on a ring of stacks: a move raises the estimate by 0, 1 or 2.
pub struct Ring<P> {
    best: Stamped,
    stacks: [Vec<Node>; 4],
    piece: PhantomData<P>,
}

impl<P: Piece> Ring<P> {
    pub fn new(map: &Map) -> Self {
        Ring { best: Stamped::new(map), stacks: Default::default(), piece: PhantomData }
    }

    /// The length of a shortest path. The ends must be connected.
    pub fn distance(&mut self, map: &Map, from: Point, to: Point) -> u32 {
        self.best.start(map, from);
        let (entries, stamp, offsets) =
            (&mut self.best.entries[..], self.best.stamp, map.offsets::<P>());
        self.stacks.iter_mut().for_each(Vec::clear);
        let mut estimate = P::bound(from, to);
        self.stacks[estimate as usize % 4].push(Node::new(from, stamp));
        loop {
            let Some(node) = self.stacks[estimate as usize % 4].pop() else {
                estimate += 1;
                continue;
            };
            let (point, at, entry) = (node.point(), map.index(node.point()), node.entry - 1);
            if point == to {
                return stamp - node.entry;
            } else if entries[at as usize] != node.entry {
                continue;
            }
            for (&(dx, dy), (offset, leg)) in P::MOVES.iter().zip(offsets) {
                // SAFETY: only open cells are queued, and the padding is as wide as a move.
                let is_free = !P::HAS_LEGS
                    || unsafe { *entries.get_unchecked(at.wrapping_add_signed(leg) as usize) }
                        != u32::MAX;
                // SAFETY: the same.
                let held =
                    unsafe { entries.get_unchecked_mut(at.wrapping_add_signed(offset) as usize) };
                if (*held < entry) & is_free {
                    *held = entry;
                    let next = Point::new(point.x + dx, point.y + dy);
                    self.stacks[(stamp - entry + P::bound(next, to)) as usize % 4]
                        .push(Node::new(next, entry));
                }
            }
        }
    }
}

/// Dijkstra's algorithm on a ring of buckets, for costs of 1 to 9 that are paid on landing.
pub struct Buckets<'a> {
    map: &'a Map,
    /// Indexed like the map's cells.
    costs: &'a [u8],
    best: Stamped,
    plain: [Vec<u32>; 16],
    bounded: [Vec<Node>; 16],
}

impl<'a> Buckets<'a> {
    pub fn new(map: &'a Map, costs: &'a [u8]) -> Self {
        assert_eq!(costs.len(), map.cells.len());
        let (plain, bounded) = Default::default();
        Buckets { map, costs, best: Stamped::new(map), plain, bounded }
    }

    /// Shows `visit` each cell with its cost, cheapest first, until that returns false or the next
    /// cell would cost more than `budget`. A cell's cost is final when it is first seen, since all
    /// moves to it cost the same, so no cell is queued twice. `reach` gets each new cell, with the
    /// cost of the cell before it and the move between them.
    #[inline]
    fn spread<P: Piece>(
        &mut self,
        from: Point,
        budget: u32,
        mut visit: impl FnMut(u32, u32) -> bool,
        mut reach: impl FnMut(u32, u32, usize),
    ) {
        self.best.start(self.map, from);
        let (entries, stamp, offsets) =
            (&mut self.best.entries[..], self.best.stamp, self.map.offsets::<P>());
        self.plain.iter_mut().for_each(Vec::clear);
        self.plain[0].push(self.map.index(from));
        for spent in 0..=budget {
            if spent % 64 == 63 && self.plain.iter().all(Vec::is_empty) {
                return;
            }
            let mut bucket = std::mem::take(&mut self.plain[spent as usize % 16]);
            for &at in &bucket {
                if !visit(at, spent) {
                    self.plain[spent as usize % 16] = bucket;
                    return;
                }
                for (i, &(offset, _)) in offsets[..P::MOVES.len()].iter().enumerate() {
                    let next = at.wrapping_add_signed(offset);
                    // SAFETY: only open cells are queued, and the padding is as wide as a move.
                    let held = unsafe { entries.get_unchecked_mut(next as usize) };
                    if *held <= stamp - Stamped::STEP {
                        // SAFETY: `costs` is as long as `entries`.
                        let total =
                            spent + u32::from(unsafe { *self.costs.get_unchecked(next as usize) });
                        *held = stamp - total;
                        self.plain[total as usize % 16].push(next);
                        reach(next, spent, i);
                    }
                }
            }
            bucket.clear();
            self.plain[spent as usize % 16] = bucket;
        }
    }

    /// The cheapest path and its cost. The ends must be connected.
    pub fn path(&mut self, from: Point, to: Point) -> (Vec<Point>, u64) {
        let goal = self.map.index(to);
        self.spread::<Knight>(from, Stamped::STEP - 10, |at, _| at != goal, |_, _, _| {});
        self.found(to)
    }

    /// The same, with the plane distance times the least cost, which is 1, as a lower bound.
    pub fn bounded_path(&mut self, from: Point, to: Point) -> (Vec<Point>, u64) {
        self.best.start(self.map, from);
        let (entries, stamp, map) = (&mut self.best.entries[..], self.best.stamp, self.map);
        self.bounded.iter_mut().for_each(Vec::clear);
        let offsets = map.offsets::<Knight>();
        let mut estimate = plane_distance(from, to);
        self.bounded[estimate as usize % 16].push(Node::new(from, stamp));
        loop {
            let Some(node) = self.bounded[estimate as usize % 16].pop() else {
                estimate += 1;
                continue;
            };
            let (point, at) = (node.point(), map.index(node.point()));
            if point == to {
                return self.found(to);
            } else if entries[at as usize] != node.entry {
                continue;
            }
            for ((dx, dy), (offset, _)) in LEAPS.into_iter().zip(offsets) {
                let next = at.wrapping_add_signed(offset) as usize;
                // SAFETY: as in `spread`.
                let (held, cost) =
                    unsafe { (entries.get_unchecked_mut(next), *self.costs.get_unchecked(next)) };
                let entry = node.entry - u32::from(cost);
                if *held < entry {
                    *held = entry;
                    let next = Point::new(point.x + dx, point.y + dy);
                    let estimate = stamp - entry + plane_distance(next, to);
                    self.bounded[estimate as usize % 16].push(Node::new(next, entry));
                }
            }
        }
    }

    /// The cells that cost at most `budget`. Gathering them in `scratch` spares the answer its growth.
    pub fn range<P: Piece>(
        &mut self,
        from: Point,
        budget: u32,
        scratch: &mut Vec<(Point, u64)>,
    ) -> Vec<(Point, u64)> {
        let map = self.map;
        scratch.clear();
        self.spread::<P>(
            from,
            budget,
            |at, cost| {
                scratch.push((map.point(at), cost.into()));
                true
            },
            |_, _, _| {},
        );
        scratch.clone()
    }

    /// For each cell, the cost of its way to `goal`, and the move that leads from the next cell to it.
    pub fn field<P: Piece>(&mut self, goal: Point) -> (Vec<u32>, Vec<u8>) {
        let (mut costs, mut steps) = (vec![u32::MAX; self.costs.len()], vec![0; self.costs.len()]);
        let at = self.map.index(goal) as usize;
        let landing = u32::from(self.costs[at]);
        costs[at] = 0;
        self.spread::<P>(
            goal,
            Stamped::STEP - 10,
            |_, _| true,
            |at, cost, step| {
                (costs[at as usize], steps[at as usize]) = (cost + landing, step as u8);
            },
        );
        (costs, steps)
    }

    fn cost(&self, to: Point) -> u64 {
        (self.best.stamp - self.best.entries[self.map.index(to) as usize]).into()
    }

    fn found(&self, to: Point) -> (Vec<Point>, u64) {
        (self.best.path(self.map, to, |at| self.costs[at as usize].into()), self.cost(to))
    }
}
