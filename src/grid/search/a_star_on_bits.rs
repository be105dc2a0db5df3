//! A* with partial expansion, for moves that each cost 1. It keeps one bit a cell, and so also works
//! on the plane and on the largest grids.
//!
//! A move raises the estimate, which is the moves so far plus the bound, by 0, 1 or 2. At a cell's
//! first turn only the moves that raise it by 0 are made, and the cell is queued again for the
//! others. So cells are reached in the order of their estimates, the first way to each is a
//! shortest, and no cost needs to be kept.

use super::{
    context::{Attempt, Buffers, PathOut, Query},
    event::Event,
    queue::Ring,
};
use crate::grid::{
    error::Error,
    map::{cell::shifted, shape::positions},
    tiles::{exits, store::Tiles},
};

/// All `sources` must be equally far from the goal by the bound. `goes_on` sees the moves and the
/// bound of each cell before it is expanded, and may stop the search.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "an estimate is below 2^31")]
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (sources, goal): (impl IntoIterator<Item = T::Cell, IntoIter: Clone>, T::Cell),
    mut goes_on: impl FnMut(u32, u32) -> bool,
    path: PathOut<'_, T>,
) -> Result<Attempt, Error> {
    let Query { graph, tiles, buffers, observer } = query;
    let (graph, Buffers { forward, stacks, trail, expanded, .. }) = (*graph, &mut **buffers);
    let (seen, sources) = (&mut forward.seen, sources.into_iter());
    let first = sources.clone().next().map_or(0, |source| graph.lower_bound(source, goal));
    seen.reset(tiles.size())?;
    let mut stacks = Ring::new(stacks, first.into())?;
    trail.clear();
    for source in sources {
        seen.insert(tiles.word(source));
        stacks.push(first.into(), (trail.add(tiles.pack(source), None)?, 0))?;
    }

    while let Some((estimate, (node, rise))) = stacks.pop() {
        let cell = tiles.unpack(trail.cell(node));
        let left = graph.lower_bound(cell, goal);
        if rise == 0 {
            let moves = estimate as u32 - left;
            if cell == goal {
                path.map_or(Ok(()), |path| trail.path(tiles, node, moves, path))?;
                return Ok(Attempt::Settled(Some(moves)));
            } else if !goes_on(moves, left) {
                return Ok(Attempt::AtLeast(moves + left));
            }
            *expanded += 1;
            if let Some(observer) = observer {
                observer(Event::Expansion { cell, moves, bound: left });
            }
        }
        if T::GROWS {
            tiles.admit_ends(graph, &[tiles.word(cell)])?;
            seen.grow(tiles.size())?;
        }
        let all = tiles.exits(graph, cell, seen.words());
        let due =
            if rise < 2 { exits::nearer(graph, all, (cell, goal), left + rise - 1) } else { all };
        if due != all {
            let more = if graph.moves.bound.changes_at_every_move() { 2 } else { 1 };
            stacks.push(estimate + u64::from(more), (node, rise + more))?;
        }
        // The newest entry leaves its stack first, so the favourite is turned to the top bit.
        let turn = exits::favourite(graph, (cell, goal)) + 1;
        for position in positions(due.rotate_right(turn)) {
            let next = shifted(cell, exits::offset(graph, (position + turn) % 64));
            seen.insert(tiles.word(next));
            stacks.push(estimate, (trail.add(tiles.pack(next), Some(node))?, 0))?;
        }
    }
    Ok(Attempt::Settled(None))
}

/// Decides when A* has stopped gaining on the goal. A cell costs it as much as dozens cost the
/// flood, so it goes on only while it runs nearly straight. This also bounds its memory.
pub struct Patience {
    pub closest: u32,
    /// The expansions left before giving up.
    credit: u32,
}

impl Patience {
    /// Enough to step round a wall next to the start or the goal.
    const AT_START: u32 = 32;
    /// Enough to back out of the short dead ends among scattered walls.
    const PER_MOVE_GAINED: u32 = 5;

    /// A dead end that takes longer than this to leave is seldom left at all.
    const MOST: u32 = 96;

    pub fn new(bound: u32) -> Patience {
        Patience { closest: bound, credit: Patience::AT_START }
    }

    #[inline]
    pub fn lasts(&mut self, bound: u32) -> bool {
        if bound < self.closest {
            self.closest = bound;
            self.credit = (self.credit + Patience::PER_MOVE_GAINED).min(Patience::MOST);
        }
        self.credit -= 1;
        self.credit > 0
    }
}
