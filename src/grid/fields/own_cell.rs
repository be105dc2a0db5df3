//! What a unit with legs gains by leaving its cell empty.
//!
//! A field is made with every wall in place. But under the capturing rule a unit's own cell blocks
//! no leg once it has left, so the few moves over that cell are open to that one unit.
//!
//! ```text
//!   . . v      H is a horse. Its cell is the leg of the move from u to v,
//!   u H .      so the field does not know that move.
//! ```
//!
//! Such a move matters only if it makes `u` cheaper than the field says, and by so much that the
//! unit gains even after walking to `u`. That rules out nearly all. For the others, Dijkstra's
//! algorithm runs from both ends. One side starts at the unit, and so learns at once if leaving is
//! dear or forbidden. The other goes back from those moves, through just the cells that they make
//! cheaper. The sides take turns, so the smaller of the two parts bounds the work.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use crate::{
    board::Point,
    grid::{
        error::Error,
        graph::{
            board::OnGrid,
            moves::Moves,
            rules::{Graph, GridGraph},
        },
        map::{
            cell::{Cell, flat, shifted},
            grid::Grid,
        },
        tiles::directory::{Directory, Entry, NONE},
    },
};

/// A field that was made with every wall in place, and the prices that it was made by.
pub trait Standing<P> {
    /// The cost from `cell` to a goal, or `None` if there is no way or no move may land there.
    fn onwards(&self, cell: P) -> Option<u64>;

    /// The price of a legal move, or `None` if it is forbidden.
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error>;

    /// No price is less.
    fn least(&self) -> u64;
}

/// A way from the unit to a goal.
#[derive(Clone, Copy)]
pub struct Shortcut<P> {
    pub cost: u128,
    pub next: P,
}

/// The two sides of the search.
const FROM_UNIT: usize = 0;
const TO_GOAL: usize = 1;

/// The cost of a cell for a side that has not reached it. No way costs as much.
const UNREACHED: u128 = u128::MAX;

/// What the search knows of a cell.
struct Label<P> {
    cell: P,
    /// For each side, the cost of its best way so far.
    costs: [u128; 2],
    /// Where the unit goes first on its way here.
    first_step: P,
}

/// Only pieces on flat boards have legs.
impl<P: Cell> Entry for Label<P> {
    const SIDE: u32 = 1;

    #[inline]
    fn corner(&self) -> Point {
        flat(self.cell)
    }
}

/// The memory of the search, which grows with the cells that it reaches and not with the board.
pub struct Scratch<P> {
    labels: Directory<Label<P>>,
    /// For each side, the indices of the labels that wait, each under its cost.
    waiting: [BinaryHeap<Reverse<(u128, u32)>>; 2],
    /// How many cells all searches in this memory have expanded.
    pub expanded: u64,
}

impl<P> Default for Scratch<P> {
    fn default() -> Self {
        Scratch { labels: Directory::default(), waiting: Default::default(), expanded: 0 }
    }
}

/// The cheapest way from the wall `unit`, if it costs less than the `usual` that the `field` gives.
pub fn shortcut<P: Cell>(
    (grid, moves): (&Grid<P>, &Moves),
    field: &mut impl Standing<P>,
    unit: P,
    usual: Option<u128>,
    scratch: &mut Scratch<P>,
) -> Result<Option<Shortcut<P>>, Error> {
    let graph = Graph::new(OnGrid::capturing(grid, unit, unit), moves)?;
    let to_beat = usual.unwrap_or(UNREACHED);
    let mut search = Search { graph, field, scratch, unit, to_beat, best: None };
    let mut has_begun = false;
    for (from, to) in graph.moves_over(unit) {
        let Some(onwards) = search.field.onwards(to) else { continue };
        let is_legal = || {
            let step = graph.steps().iter().find(|step| shifted(from, step.to) == to);
            grid.is_open(from) && step.is_some_and(|step| graph.leap(from, step).is_some())
        };
        let Some(cost) = search.step_back((from, to), onwards.into(), is_legal)? else { continue };
        // Most walls have no such move, and should not pay for clearing the memory.
        if !has_begun {
            search.begin()?;
            has_begun = true;
        }
        search.reach(TO_GOAL, from, cost, unit)?;
    }
    if has_begun {
        search.run()?;
    }
    Ok(search.best)
}

struct Search<'a, P, Field> {
    /// In it the unit's cell is empty.
    graph: GridGraph<'a, P, true>,
    field: &'a mut Field,
    scratch: &'a mut Scratch<P>,
    unit: P,
    /// The cost of the unit's best way so far, and that way if it is a shortcut.
    to_beat: u128,
    best: Option<Shortcut<P>>,
}

impl<P: Cell, Field: Standing<P>> Search<'_, P, Field> {
    fn begin(&mut self) -> Result<(), Error> {
        self.scratch.labels.reset()?;
        self.scratch.waiting.iter_mut().for_each(BinaryHeap::clear);
        self.reach(FROM_UNIT, self.unit, 0, self.unit)
    }

    /// The unit has the first turn, so the sides meet on a cell after it, which has a first step.
    fn run(&mut self) -> Result<(), Error> {
        for side in [FROM_UNIT, TO_GOAL].into_iter().cycle() {
            let [Some(from_unit), Some(to_goal)] = [FROM_UNIT, TO_GOAL].map(|it| self.least(it))
            else {
                break;
            };
            // A way on which the sides have not met yet costs at least this.
            if from_unit + to_goal >= self.to_beat {
                break;
            }
            let Some(Reverse((cost, index))) = self.scratch.waiting[side].pop() else { break };
            let Label { cell, costs, first_step } = self.scratch.labels.entries[index as usize];
            // A cell waits again each time that it gets cheaper, and only the last of those counts.
            if cost > costs[side] {
                continue;
            }
            self.scratch.expanded += 1;
            if side == FROM_UNIT {
                self.go_on(cell, cost, first_step)?;
            } else {
                self.go_back(cell, cost)?;
            }
        }
        Ok(())
    }

    /// No cell that waits on this side costs less.
    fn least(&self, side: usize) -> Option<u128> {
        self.scratch.waiting[side].peek().map(|Reverse((cost, _))| *cost)
    }

    /// Whether `side` has reached `cell` so cheaply that no move from a cell of `cost` is worth pricing.
    fn is_settled(&self, side: usize, cell: P, cost: u128) -> bool {
        let labels = &self.scratch.labels;
        let label = labels.entries.get(labels.find(flat(cell)) as usize);
        label.is_some_and(|label| label.costs[side] <= cost + u128::from(self.field.least()))
    }

    fn go_on(&mut self, cell: P, cost: u128, first_step: P) -> Result<(), Error> {
        for next in self.graph.successors(cell) {
            if self.is_settled(FROM_UNIT, next, cost) {
                continue;
            }
            if let Some(price) = self.field.price(cell, next)? {
                let first_step = if cell == self.unit { next } else { first_step };
                self.reach(FROM_UNIT, next, cost + u128::from(price), first_step)?;
            }
        }
        Ok(())
    }

    fn go_back(&mut self, cell: P, cost: u128) -> Result<(), Error> {
        for before in self.graph.reversed().successors(cell) {
            // The other side has made the unit's own moves.
            if before == self.unit || self.is_settled(TO_GOAL, before, cost) {
                continue;
            }
            if let Some(cost) = self.step_back((before, cell), cost, || true)? {
                self.reach(TO_GOAL, before, cost, self.unit)?;
            }
        }
        Ok(())
    }

    /// Offers `side` a way to `cell`. Only for the unit's side does the `first_step` count.
    fn reach(&mut self, side: usize, cell: P, cost: u128, first_step: P) -> Result<(), Error> {
        let Scratch { labels, waiting, .. } = &mut *self.scratch;
        let index = match labels.find(flat(cell)) {
            NONE => labels.add(Label { cell, costs: [UNREACHED; 2], first_step })?,
            index => index,
        };
        let label = &mut labels.entries[index as usize];
        if cost >= label.costs[side] {
            return Ok(());
        }
        label.costs[side] = cost;
        if side == FROM_UNIT {
            label.first_step = first_step;
        }
        let total = label.costs[FROM_UNIT].saturating_add(label.costs[TO_GOAL]);
        if total < self.to_beat {
            self.to_beat = total;
            self.best = Some(Shortcut { cost: total, next: label.first_step });
        }
        waiting[side].try_reserve(1)?;
        waiting[side].push(Reverse((cost, index)));
        Ok(())
    }

    /// The cost from the start of a move whose end costs `onwards`, if that is less than the field
    /// says, and may serve the unit. The price is asked only if the move `is_legal`.
    #[inline]
    fn step_back(
        &mut self,
        (cell, next): (P, P),
        onwards: u128,
        is_legal: impl FnOnce() -> bool,
    ) -> Result<Option<u128>, Error> {
        let least = u128::from(self.field.least());
        let lowest = onwards + least;
        if lowest >= self.to_beat {
            return Ok(None);
        }
        let standing = self.field.onwards(cell).map_or(UNREACHED, u128::from);
        if lowest >= standing {
            return Ok(None);
        }
        // The unit pays at least this to get to the cell.
        let approach =
            if least > 0 { least * u128::from(self.graph.lower_bound(self.unit, cell)) } else { 0 };
        if lowest + approach >= self.to_beat
            || !is_legal()
            || !self.graph.may_reach(self.unit, cell)
        {
            return Ok(None);
        }
        let Some(price) = self.field.price(cell, next)? else { return Ok(None) };
        let cost = onwards + u128::from(price);
        Ok((cost < standing && cost + approach < self.to_beat).then_some(cost))
    }
}
