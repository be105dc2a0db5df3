//! The first look at two ends on a board with no edges, where they may be too far apart to walk.

use super::{
    meet::{self, Reach},
    query::Query,
};
use crate::{
    board::Point,
    grid::{error::Error, graph::board::Board, limits::MAX_CELLS, tiles::hashed::Hashed},
};

/// Ends that are nearer than this are searched at once.
const FAR_APART: u32 = 1 << 12;

/// These layers around each end cost about as much as walking `FAR_APART` moves.
const LAYERS: u32 = 32;

/// True if there is no way, because a wall shuts one end in or the piece cannot get there. Finding
/// that first keeps a walk towards a sealed goal from spending the budget.
pub fn is_cut_off<B: Board<Cell = Point>>(
    query: &mut Query<'_, Hashed<'_, B>>,
    ends @ (from, to): (Point, Point),
) -> Result<bool, Error> {
    let bound = query.graph.lower_bound(from, to);
    if !query.graph.may_reach(from, to) {
        return Ok(true);
    } else if bound < FAR_APART {
        return Ok(false);
    }
    // If no path fits the budget, all of the budget goes into looking for a sealed end.
    let is_hopeless = u64::from(bound) > query.tiles.budget.min(MAX_CELLS.into());
    query.check(ends)?;
    meet::grow(
        query,
        ends,
        if is_hopeless { Reach::BothWays } else { Reach::Layers(LAYERS) },
        false,
    )?;
    Ok(query.buffers.forward.front().is_empty() || query.buffers.backward.front().is_empty())
}
