//! The default strategy: cheap guesses first, each of which either is exact or gives way.

use super::{
    a_star_on_array::{self, Outcome},
    a_star_on_bits::{self, Patience},
    breadth_first::{self, Growth},
    bridge,
    context::{Attempt, Ends, PathOut, Query},
    straight,
};
use crate::grid::{error::Error, map::cell::Cell, tiles::store::Tiles};

/// If the ends are fewer moves apart than this, a band saves less work than trimming it costs.
const SHORTEST_BAND: u32 = 32;

/// A band `(name, n, more)` allows a detour of `1/n` of the least distance, plus `more` moves. The
/// three fit scattered walls, crowded maps, and large obstacles.
const BANDS: [(&str, u32, u32); 3] =
    [("a narrow band", 40, 2), ("a wider band", 9, 2), ("the widest band", 4, 8)];

/// The layers around each end that the first bridge joins. They are enough to get clear of scattered
/// walls. Each further bridge has twice as many.
const FIRST_LAYERS: u32 = 6;

/// A bridge may have a layer for this many moves between the ends. Wider ones would cost a fair
/// part of a band.
const MOVES_PER_LAYER: u32 = 64;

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
    query.announce("a straight walk");
    if let Some(moves) = straight::search(query, ends, path.as_deref_mut())? {
        return Ok(Attempt::Settled(Some(moves)));
    }
    query.announce("A*");
    // A piece that steps to the next cell leaves few cells in each word, so floods gain it little.
    if query.graph.moves.bound.longest == 1 {
        if let Outcome::Settled(moves) =
            a_star_on_array::search(query, ends, (|_| 1, 1), path.as_deref_mut())?
        {
            return Ok(Attempt::Settled(moves));
        }
    }
    let bound = query.graph.lower_bound(ends.0, ends.1);
    let mut patience = Patience::new(bound);
    let goes_on = |_, bound| patience.lasts(bound);
    let mut attempt =
        a_star_on_bits::search(query, ([ends.0], ends.1), goes_on, path.as_deref_mut())?;
    // A search that has got most of the way was probably stopped by the walls at the goal.
    let came_close = bound >= SHORTEST_BAND && patience.closest < bound / 2;
    let widest = (bound / MOVES_PER_LAYER).max(if came_close { FIRST_LAYERS } else { 0 });
    let mut layers = FIRST_LAYERS;
    while matches!(attempt, Attempt::AtLeast(_)) && layers <= widest {
        query.announce("layers around both ends, joined by A*");
        attempt = bridge::search(query, ends, layers, path.as_deref_mut())?;
        layers *= 2;
    }
    Ok(attempt)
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
    // Bands are not trimmed in 3D.
    if least >= SHORTEST_BAND && T::Cell::DIMENSIONS == 2 {
        for (name, one_in, more) in BANDS {
            query.announce(name);
            let band = Growth::Band(least + least / one_in + more);
            if let Some(moves) = breadth_first::search(query, ends, band, path.as_deref_mut())? {
                return Ok(Some(moves));
            }
        }
    }
    query.announce("a bidirectional search everywhere");
    breadth_first::search(query, ends, Growth::BothWays, path)
}
