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
//! unit gains even after walking to `u`. That rules out nearly all. For the others a search goes
//! back from `u` towards the unit, through just the cells that the move makes cheaper.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use crate::grid::{
    error::Error,
    graph::{
        board::OnGrid,
        moves::Moves,
        rules::{Graph, GridGraph},
    },
    map::{
        cell::{Cell, shifted},
        grid::Grid,
        shape::positions,
    },
    search::{context::Buffers, walled_in::Watch},
    tiles::{exits, store::Tiles},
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

/// The cheapest way from the wall `unit`, if it costs less than the `usual` that the `field` gives.
pub fn shortcut<P: Cell>(
    (grid, moves): (&Grid<P>, &Moves),
    field: &mut impl Standing<P>,
    unit: P,
    usual: Option<u128>,
    buffers: &mut Buffers,
) -> Result<Option<Shortcut<P>>, Error> {
    let graph = Graph::new(OnGrid::capturing(grid, unit, unit), moves)?;
    let mut search = Search { graph, field, unit, to_beat: usual.unwrap_or(u128::MAX) };
    let mut best = None;
    for (from, to) in graph.moves_over(unit) {
        let Some(onwards) = search.field.onwards(to) else { continue };
        let is_legal = || {
            let step = graph.steps().iter().find(|step| shifted(from, step.to) == to);
            grid.is_open(from) && step.is_some_and(|step| graph.leap(from, step).is_some())
        };
        let Some(first) = search.step_back((from, to), onwards.into(), is_legal)? else { continue };
        // A unit that cannot move at all needs no search.
        if graph.successors(unit).next().is_none() {
            break;
        }
        if let Some(found) = search.back_to_unit(first, buffers)? {
            (best, search.to_beat) = (Some(found), found.cost);
        }
    }
    Ok(best)
}

/// A cell from which a way leads on through `next`. The least `estimate` is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting<P> {
    /// The `cost`, and the least that the unit pays to get here.
    estimate: u128,
    cost: u128,
    cell: P,
    next: P,
}

struct Search<'a, P, Field> {
    /// In it the unit's cell is empty.
    graph: GridGraph<'a, P, true>,
    field: &'a mut Field,
    unit: P,
    /// The cost of the unit's best way so far.
    to_beat: u128,
}

impl<P: Cell, Field: Standing<P>> Search<'_, P, Field> {
    /// A* from the start of a move over the unit's cell.
    fn back_to_unit(
        &mut self,
        first: Waiting<P>,
        buffers: &mut Buffers,
    ) -> Result<Option<Shortcut<P>>, Error> {
        let Buffers { forward, backward, arrivals, expanded, .. } = buffers;
        let (backwards, mut tiles) = (self.graph.reversed(), self.graph.board);
        // This notices a unit that is shut in, however many cells the move makes cheaper.
        let mut watch = Watch::new(backwards, (first.cell, self.unit));
        let (mut waiting, mut first) = (BinaryHeap::new(), Some(Reverse(first)));
        forward.seen.reset(tiles.size())?;
        while let Some(Reverse(Waiting { cost, cell, next, .. })) =
            first.take().or_else(|| waiting.pop())
        {
            if cell == self.unit {
                return Ok(Some(Shortcut { cost, next }));
            }
            if forward.seen.insert(tiles.word(cell)) == 0 {
                continue;
            }
            if watch.finds_no_way(&mut tiles, backward, arrivals)? {
                break;
            }
            *expanded += 1;
            for step in positions(tiles.exits(backwards, cell, forward.seen.words())) {
                let before = shifted(cell, exits::offset(backwards, step));
                if let Some(entry) = self.step_back((before, cell), cost, || true)? {
                    waiting.try_reserve(1)?;
                    waiting.push(Reverse(entry));
                }
            }
        }
        Ok(None)
    }

    /// The start of a move whose end costs `onwards`, if the move makes it cheaper than the field
    /// says, and may serve the unit. The price is asked only if the move `is_legal`.
    #[inline]
    fn step_back(
        &mut self,
        (cell, next): (P, P),
        onwards: u128,
        is_legal: impl FnOnce() -> bool,
    ) -> Result<Option<Waiting<P>>, Error> {
        let least = u128::from(self.field.least());
        let lowest = onwards + least;
        if lowest >= self.to_beat {
            return Ok(None);
        }
        let standing = self.field.onwards(cell).map_or(u128::MAX, u128::from);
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
        let gains = cost < standing && cost + approach < self.to_beat;
        Ok(gains.then_some(Waiting { estimate: cost + approach, cost, cell, next }))
    }
}
