//! The default strategy: cheap guesses first, each of which either is exact or gives way.

use super::{
    a_star::{self, Attempt},
    bridge,
    meet::{self, Reach},
    patience::Patience,
    query::{Ends, PathOut, Query},
    straight,
};
use crate::grid::{error::Error, map::cell::Cell, tiles::store::Tiles};

/// Nearer ends than this leave too little outside a band to repay the trimming.
const SHORTEST_BAND: u32 = 32;

/// The detours that the bands allow in turn, as one move in so many and a few more. They fit
/// scattered walls, crowded maps, and large obstacles.
const DETOURS: [(u32, u32); 3] = [(40, 2), (9, 2), (4, 8)];

/// The layers around each end that a bridge joins. They are enough to get clear of scattered walls.
const BRIDGEHEAD: u32 = 6;

/// Settles what takes little work: by the closed form, by walking straight there, by A* while
/// that runs nearly straight, or by a bridge.
#[inline]
pub fn guess<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    path: PathOut<'_, T>,
) -> Result<Attempt, Error> {
    match query.graph.closed_form(ends.0, ends.1) {
        Some(known) if path.is_none() || known.is_none() => Ok(Attempt::Settled(known)),
        _ => by_walking(query, ends, path),
    }
}

fn by_walking<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    mut path: PathOut<'_, T>,
) -> Result<Attempt, Error> {
    if let Some(moves) = straight::search(query, ends, path.as_deref_mut())? {
        return Ok(Attempt::Settled(Some(moves)));
    }
    let bound = query.graph.lower_bound(ends.0, ends.1);
    let mut patience = Patience::new(bound);
    match a_star::search(
        query,
        ([(ends.0, 0)], ends.1),
        |_, bound| patience.lasts(bound),
        path.as_deref_mut(),
    )? {
        // A search that has got most of the way was probably stopped by the walls at the goal.
        Attempt::AtLeast(_) if bound >= SHORTEST_BAND && patience.closest < bound / 2 => {
            bridge::search(query, ends, BRIDGEHEAD, path)
        }
        attempt => Ok(attempt),
    }
}

#[inline]
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    mut path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    match guess(query, ends, path.as_deref_mut())? {
        Attempt::Settled(moves) => Ok(moves),
        Attempt::AtLeast(least) => by_flooding(query, ends, least, path),
    }
}

fn by_flooding<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    least: u32,
    mut path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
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
