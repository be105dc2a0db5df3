//! The search for a tour of any piece on any grid: depth first, fewest onward moves first.
//!
//! One early mistake can trap such a search for ages. So it starts again after a number of steps,
//! with some more and with ties broken another way. A try that ends sooner has been exhaustive.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    graph::rules::GridGraph,
    map::cell::{Cell, shifted},
    memory,
};

pub struct Backtrack<'a, P> {
    graph: GridGraph<'a, P>,
    is_closed: bool,
    /// Whether each cell needs two neighbours, as in a closed tour whose moves can all be undone.
    needs_two: bool,
    /// The steps that are left.
    pub budget: u64,
    /// For each cell, row by row.
    states: Vec<State>,
    /// The walk so far, each cell with one bit for each of its steps that is yet to be tried.
    walk: Vec<(P, u32)>,
}

/// The counts are of moves from and to open cells that the walk has not visited.
#[derive(Clone, Copy, Default)]
struct State {
    is_visited: bool,
    ways_in: u8,
    ways_out: u8,
}

impl<'a, P: Cell> Backtrack<'a, P> {
    pub fn new(graph: GridGraph<'a, P>, is_closed: bool, budget: u64) -> Result<Self, Error> {
        let count =
            |graph: GridGraph<'_, P>, cell| graph.successors(cell).fold(0, |count, _| count + 1);
        let state = |cell| State {
            is_visited: false,
            ways_in: count(graph.reversed(), cell),
            ways_out: count(graph, cell),
        };
        Ok(Backtrack {
            graph,
            is_closed,
            needs_two: is_closed && graph.moves.is_undoable(),
            budget,
            states: memory::collect(graph.board.grid.cells().map(state))?,
            walk: Vec::new(),
        })
    }

    /// Drops the starts that dead ends rule out. A search would need ages to see that.
    pub fn sift(&self, starts: &mut Vec<P>) {
        let grid = self.graph.board.grid;
        let is_two_way = self.graph.moves.is_undoable() && grid.open_count() > 2;
        // Whether a cell can only be the first open one of a walk, only its last, or only either.
        let roles = |cell| {
            let State { ways_in, ways_out, .. } = self.state(cell);
            [ways_in == 0, ways_out == 0, is_two_way && ways_in < 2].map(u32::from)
        };
        let add = |[a, b, c]: [u32; 3], [x, y, z]: [u32; 3]| [a + x, b + y, c + z];
        let [firsts, lasts, ends] = grid.open_cells().map(roles).fold([0; 3], add);
        starts.retain(|&start| {
            // From a wall, any cell may be the first open one.
            let [first, _, end] = if grid.is_open(start) { roles(start) } else { [1; 3] };
            if self.is_closed {
                firsts + lasts + ends == 0
            } else {
                firsts <= first && lasts <= 1 && ends <= end + 1
            }
        });
    }

    /// A tour from any of `starts`. Each `seed` finds other tours.
    pub fn run(&mut self, mut starts: Vec<P>, mut seed: u64) -> Result<Option<Vec<P>>, Error> {
        let mut steps = 2 * u64::from(self.graph.board.grid.open_count()) + 2;
        while !starts.is_empty() {
            let mut i = 0;
            while let Some(&start) = starts.get(i) {
                match self.attempt(start, steps, seed)? {
                    Some(true) => {
                        let cells = self.walk.iter().map(|entry| entry.0);
                        return memory::collect(cells.chain(self.is_closed.then_some(start)))
                            .map(Some);
                    }
                    Some(false) => drop(starts.swap_remove(i)),
                    None => i += 1,
                }
                seed += 1;
            }
            // Many short tries beat a few long ones, so the limit doubles only every third round.
            steps = steps.saturating_add(steps / 4 + 1);
        }
        Ok(None)
    }

    /// Whether there is a tour, or `None` if `steps` did not tell.
    fn attempt(&mut self, start: P, steps: u64, seed: u64) -> Result<Option<bool>, Error> {
        while !self.walk.is_empty() {
            self.retreat();
        }
        let grid = self.graph.board.grid;
        let length = grid.open_count() as usize + usize::from(!grid.is_open(start));
        self.advance(start)?;
        for _ in 0..steps {
            let Some(&(cell, untried)) = self.walk.last() else { return Ok(Some(false)) };
            if self.walk.len() == length && (!self.is_closed || self.graph.is_move(cell, start)) {
                return Ok(Some(true));
            }
            self.budget = self.budget.checked_sub(1).ok_or(Error::BudgetSpent)?;
            let choices = (0..)
                .zip(self.graph.steps())
                .filter(|(i, _)| (untried >> i) & 1 == 1)
                .map(|(i, step)| (i, shifted(cell, step.to)));
            match choices.min_by_key(|&(_, next)| self.rank(next, start, seed)) {
                Some((i, next)) => {
                    let last = self.walk.len() - 1;
                    self.walk[last].1 ^= 1_u32 << i;
                    self.advance(next)?;
                }
                None => self.retreat(),
            }
        }
        Ok(None)
    }

    /// The cell with the fewest onward moves goes first. Ties go away from where the walk should
    /// end, which is the middle or, if it is closed, its start. Every other try adds noise to that.
    fn rank(&self, cell: P, start: P, seed: u64) -> (u8, i64) {
        let shape = self.graph.board.grid.shape;
        let doubled = |cell: P| cell.coordinates().map(|coordinate| 2 * i64::from(coordinate));
        let end = if self.is_closed {
            doubled(start)
        } else {
            [shape.width, shape.height, shape.depth].map(|side| i64::from(side) - 1)
        };
        let gap: i64 = doubled(cell).into_iter().zip(end).map(|(at, end)| (at - end).pow(2)).sum();
        let mixed = (u64::from(shape.row_major(cell)) + 1)
            .wrapping_mul(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let noise =
            i64::from((mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).to_be_bytes()[0]);
        (self.state(cell).ways_out, if seed % 2 == 0 { noise - 16 * gap } else { noise })
    }

    fn state(&self, cell: P) -> State {
        self.states[self.graph.board.grid.shape.row_major(cell) as usize]
    }

    fn mark(&mut self, cell: P, is_visited: bool) {
        let (graph, change) = (self.graph, if is_visited { -1 } else { 1 });
        let index = |cell| graph.board.grid.shape.row_major(cell) as usize;
        self.states[index(cell)].is_visited = is_visited;
        if graph.board.grid.is_open(cell) {
            // Nothing reads the counts of a wall, so it is quicker to change them than to ask.
            for next in graph.leaps(cell) {
                self.states[index(next)].ways_in =
                    self.states[index(next)].ways_in.wrapping_add_signed(change);
            }
            // A closed tour has yet to go back to its start.
            for before in
                graph.reversed().leaps(cell).filter(|_| !self.is_closed || !self.walk.is_empty())
            {
                self.states[index(before)].ways_out =
                    self.states[index(before)].ways_out.wrapping_add_signed(change);
            }
        }
    }

    fn advance(&mut self, cell: P) -> Result<(), Error> {
        self.mark(cell, true);
        let (mut free, mut last_chance) = (0_u32, 0_u32);
        for (i, step) in self.graph.steps().iter().enumerate() {
            let next = self
                .graph
                .leap(cell, step)
                .filter(|&next| self.graph.board.grid.is_open(next))
                .map(|next| self.state(next));
            if let Some(next) = next.filter(|next| !next.is_visited) {
                free |= 1 << i;
                let is_due = next.ways_in == 0 || (self.needs_two && next.ways_out < 2);
                last_chance |= u32::from(is_due) << i;
            }
        }
        // A cell that could not be passed later must come next, and two such cells cannot.
        let start = self.walk.first().map_or(cell, |entry| entry.0);
        let is_stuck =
            last_chance.count_ones() > 1 || (self.is_closed && self.state(start).ways_in == 0);
        memory::push(
            &mut self.walk,
            (
                cell,
                if is_stuck {
                    0
                } else if last_chance != 0 {
                    last_chance
                } else {
                    free
                },
            ),
        )
    }

    fn retreat(&mut self) {
        if let Some((cell, _)) = self.walk.pop() {
            self.mark(cell, false);
        }
    }
}
