//! Getting as near as possible to a goal that cannot be reached.
//!
//! There are two ways to find that cell: to flood all that the start can reach, or to try the cells
//! around the goal, the closest first. Either can be far quicker, so they take turns.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    map::{
        cell::{Cell, shifted},
        shape::Shape,
    },
    memory,
    search::{
        breadth_first::flood,
        context::GridQuery,
        strategy::{self, Strategy},
    },
    tiles::store::Tiles,
};

/// The most cells around the goal to try. Beyond that a flood is as quick.
const MOST_TRIED: u64 = 1 << 19;

fn squared_gap<P: Cell>(a: P, b: P) -> u64 {
    let (a, b) = (a.coordinates(), b.coordinates());
    (0..3).map(|axis| u64::from(a[axis].abs_diff(b[axis])).pow(2)).sum()
}

/// A search that fails leaves `backward` holding cells that lead to its goal, and so are out of reach.
/// What any other search has left there must be forgotten.
fn forget_backward_wave<P: Cell>(query: &mut GridQuery<'_, P>) -> Result<(), Error> {
    query.buffers.backward.seen.reset(0)
}

pub fn path_to_closest<P: Cell>(
    strategy: Strategy,
    query: &mut GridQuery<'_, P>,
    ends: (P, P),
) -> Result<Vec<P>, Error> {
    forget_backward_wave(query)?;
    if let Some(path) = strategy::path(strategy, query, ends)? {
        return Ok(path);
    }
    let mut radius = 2;
    let closest = loop {
        let side = 2 * radius + 1;
        let square = Shape::new(side, side, if P::DIMENSIONS == 3 { side } else { 1 })?;
        let cells = u64::from(square.len());
        let most = if cells > MOST_TRIED { u64::MAX } else { cells.max(query.buffers.expanded) };
        if let Some(cell) = by_flooding(query, ends, most)? {
            break cell;
        } else if let Some(cell) = by_trying(query, ends, square)? {
            break cell;
        }
        radius *= 4;
    };
    Ok(strategy::path(strategy, query, (ends.0, closest))?.expect("a search has found a way"))
}

/// `None` if the start reaches more than `most` cells.
fn by_flooding<P: Cell>(
    query: &mut GridQuery<'_, P>,
    (from, to): (P, P),
    most: u64,
) -> Result<Option<P>, Error> {
    let (mut best, mut reached) = ((squared_gap(from, to), 0, from), 0);
    flood(query, [from], |wave, tiles| {
        let cells = tiles.cells(wave.front());
        best = cells.map(|cell| (squared_gap(cell, to), wave.moves, cell)).fold(best, Ord::min);
        reached += u64::from(wave.front_cells());
        // No cell is closer than one that touches the goal.
        Ok(best.0 > 1 && reached <= most)
    })?;
    Ok((best.0 <= 1 || reached <= most).then_some(best.2))
}

/// Tries the largest disc or ball in a `square` around the goal. `None` if none of it can be
/// reached, or if the failed searches have expanded more cells than it has.
fn by_trying<P: Cell>(
    query: &mut GridQuery<'_, P>,
    (from, to): (P, P),
    square: Shape,
) -> Result<Option<P>, Error> {
    // The backward wave is empty or that of a failed search, whose cells need no search of their own.
    let may_reach = |query: &GridQuery<'_, P>, cell| {
        query.grid().shape.contains(cell)
            && query.graph.may_reach(from, cell)
            && query.buffers.backward.seen.common(query.tiles.word(cell)) == 0
    };
    let radius = square.width / 2;
    let corner = to.coordinates().map(|at| at.saturating_sub_unsigned(radius));
    let cells = square.cells().map(|cell| shifted(cell, corner));
    let ranked = cells.map(|cell| (squared_gap(cell, to), cell));
    let mut ranked = memory::collect(
        ranked.filter(|&(gap, cell)| gap <= u64::from(radius).pow(2) && may_reach(query, cell)),
    )?;
    ranked.sort_unstable();

    let limit = query.buffers.expanded + u64::from(square.len());
    for equally_close in ranked.chunk_by(|a, b| a.0 == b.0) {
        let mut best = None;
        for &(_, cell) in equally_close {
            if may_reach(query, cell) {
                if let Some(moves) = strategy::distance(Strategy::Auto, query, (from, cell))? {
                    best = best.into_iter().chain([(moves, cell)]).min();
                    forget_backward_wave(query)?;
                }
            }
        }
        if best.is_some() || query.buffers.expanded > limit {
            return Ok(best.map(|(_, cell)| cell));
        }
    }
    Ok(None)
}
