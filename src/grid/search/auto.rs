//! The default strategy: cheap guesses first, each of which either is exact or gives way.

use super::{
    a_star,
    best_first::{Outcome, unit_moves},
    meet::{self, Reach},
    query::{Ends, PathOut, Query},
};
use crate::grid::{error::Error, map::cell::Cell, tiles::store::Tiles};

/// Nearer ends than this leave too little outside a band to repay the trimming.
const SHORTEST_BAND: u32 = 32;

/// The detours that the bands allow in turn, as one move in so many and a few more. The first
/// fits scattered walls, and the second crowded maps and large obstacles.
const DETOURS: [(u32, u32); 2] = [(24, 4), (4, 8)];

#[inline]
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    match query.graph.closed_form(ends.0, ends.1) {
        Some(known) if path.is_none() => Ok(known),
        _ => by_searching(query, ends, path),
    }
}

fn by_searching<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    mut path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    let least = query.graph.lower_bound(ends.0, ends.1);
    let mut patience = Patience::new(least);
    match a_star::search(query, ends, |bound| patience.lasts(bound), path.as_deref_mut())? {
        Outcome::Found(cost) => return Ok(Some(unit_moves(cost))),
        Outcome::Unreachable => return Ok(None),
        Outcome::Unknown => {}
    }
    // A word of a 3D board is no compact block, so it has no bound to trim it by.
    if least >= SHORTEST_BAND && T::Cell::DIMENSIONS == 2 {
        for (one_in, more) in DETOURS {
            let band = Reach::Band(least + least / one_in + more);
            if let Some(moves) = meet::search(query, ends, band, path.as_deref_mut())? {
                return Ok(Some(moves));
            }
        }
    }
    meet::search(query, ends, Reach::BothWays, path)
}

/// Decides when A* has stopped gaining on the goal. A cell costs it as much as dozens cost the
/// flood, so it goes on only while it runs nearly straight. This also bounds its memory.
struct Patience {
    closest: u32,
    /// The expansions left before giving up.
    credit: u32,
}

impl Patience {
    /// Enough to step round a wall next to the start or the goal.
    const AT_START: u32 = 8;
    /// Enough to back out of the short dead ends among scattered walls.
    const PER_MOVE_GAINED: u32 = 5;

    fn new(bound: u32) -> Patience {
        Patience { closest: bound, credit: bound + Patience::AT_START }
    }

    #[inline]
    fn lasts(&mut self, bound: u32) -> bool {
        if bound < self.closest {
            self.closest = bound;
            self.credit += Patience::PER_MOVE_GAINED;
        }
        self.credit -= 1;
        self.credit > 0
    }
}
