//! Noticing an end that is walled in, which a search from the other end would never see.

use super::{
    breadth_first::{self, Growth},
    context::Query,
};
use crate::{
    board::Point,
    grid::{
        error::{Error, MAX_CELLS},
        graph::{board::Board, rules::Graph},
        tiles::{hashed::Hashed, sets::Arrivals, store::Tiles, wave::Wave},
    },
};

/// A look from the goal may flood one cell for every `SHARE` cells that the search has expanded.
const SHARE: u64 = 16;

/// Counts the expansions of a search. Each time they have grown fourfold, it floods backwards from
/// the goal for a while. So a walled-in goal costs in proportion to its room, and not to the map.
pub struct Watch<'a, B: Board> {
    graph: Graph<'a, B>,
    ends: (B::Cell, B::Cell),
    count: u64,
    next_look: u64,
}

impl<'a, B: Board> Watch<'a, B> {
    #[inline]
    pub fn new(graph: Graph<'a, B>, ends: (B::Cell, B::Cell)) -> Self {
        let next_look = 256 + 4 * u64::from(graph.lower_bound(ends.0, ends.1));
        Watch { graph, ends, count: 0, next_look }
    }

    /// To be called at each expansion.
    #[inline]
    pub fn finds_no_way<T: Tiles<Board = B, Cell = B::Cell>>(
        &mut self,
        tiles: &mut T,
        wave: &mut Wave,
        arrivals: &mut Arrivals,
    ) -> Result<bool, Error> {
        self.count += 1;
        if self.count < self.next_look {
            return Ok(false);
        }
        self.next_look *= 4;
        look(tiles, self.graph, self.ends, self.count / SHARE, wave, arrivals)
    }
}

#[cold]
fn look<T: Tiles>(
    tiles: &mut T,
    graph: Graph<'_, T::Board>,
    (from, goal): (T::Cell, T::Cell),
    most: u64,
    wave: &mut Wave,
    arrivals: &mut Arrivals,
) -> Result<bool, Error> {
    let mut flooded = 0;
    wave.start(tiles.size(), false)?;
    wave.add_source(tiles.word(goal))?;
    while flooded < most && !wave.front().is_empty() {
        flooded += wave.advance(tiles, [graph.reversed()], arrivals)?;
    }
    // The start may be a wall, where no backward move ends.
    let leads_there = |next| wave.seen.common(tiles.word(next)) != 0;
    Ok(wave.front().is_empty() && !graph.successors(from).any(leads_there))
}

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
    breadth_first::grow(
        query,
        ends,
        if is_hopeless { Growth::BothWays } else { Growth::Layers(LAYERS) },
        false,
    )?;
    Ok(query.buffers.forward.front().is_empty() || query.buffers.backward.front().is_empty())
}
