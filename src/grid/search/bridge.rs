//! A search for far ends whose only detours are near the ends themselves.
//!
//! A wall at the goal is the worst case for A*: it has to rule out every straight path, and those
//! fill the area between the ends. So this floods a few layers around each end first. Every path
//! crosses both outer layers, so the least bound between them is a bound for the whole, and one
//! that knows the walls at the ends. If A* joins the two layers in that many moves, it is done.
//!
//! ```text
//!      . - .                               . - .
//!    /       \                           /   #   \
//!   |  from   u . . . . . . . . . . . . v  # to   |
//!    \       /        the bridge         \   #   /
//!      ` - '                               ` - '
//! ```

use alloc::vec::Vec;
use core::mem::take;

use super::{
    a_star_on_bits::{self, Patience},
    breadth_first::{self, Growth},
    context::{Attempt, Ends, PathOut, Query},
};
use crate::grid::{error::Error, map::cell::Cell, memory, tiles::store::Tiles};

/// How many cells of the goal's layer to aim at in turn. Walls may shield any one of them.
const TRIES: usize = 3;

pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, to): Ends<T>,
    layers: u32,
    mut path: PathOut<'_, T>,
) -> Result<Attempt, Error> {
    if let Some(moves) =
        breadth_first::search(query, (from, to), Growth::Layers(layers), path.as_deref_mut())?
    {
        return Ok(Attempt::Settled(Some(moves)));
    }
    let mut ranks = take(&mut query.buffers.ranks);
    let attempt = join(query, (from, to), layers, &mut ranks, path);
    query.buffers.ranks = ranks;
    attempt
}

fn join<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, to): Ends<T>,
    layers: u32,
    [near, far]: &mut [Vec<(u32, [i32; 3])>; 2],
    mut path: PathOut<'_, T>,
) -> Result<Attempt, Error> {
    let (graph, cell) = (query.graph, T::Cell::from_coordinates);
    for (wave, ranked, other_end) in
        [(&query.buffers.forward, &mut *near, to), (&query.buffers.backward, &mut *far, from)]
    {
        let cells = query.tiles.cells(wave.front());
        ranked.clear();
        memory::extend(
            ranked,
            cells.map(|cell| (graph.lower_bound(cell, other_end), cell.coordinates())),
        )?;
        ranked.sort_unstable_by_key(|entry| entry.0);
    }
    if near.is_empty() || far.is_empty() {
        return Ok(Attempt::Settled(None));
    }

    // Each `v` is within `layers` moves of the goal, so `u` is at least its own bound less `layers`
    // from it, and likewise the other way. The lists are sorted, so most pairs can be skipped.
    let mut gap = u32::MAX;
    for &(bound, u) in &*near {
        for &(other, v) in &*far {
            if bound.max(other).saturating_sub(layers) >= gap {
                break;
            }
            query.tiles.spend(1)?;
            gap = gap.min(graph.lower_bound(cell(u), cell(v)));
        }
    }
    let (least, mut tries) = (gap + 2 * layers, 0);
    let may_fit = |ranked: &&(u32, _)| ranked.0.saturating_sub(layers) <= gap;
    for v in far.iter().take_while(may_fit).map(|v| cell(v.1)) {
        let fitting = near
            .iter()
            .take_while(may_fit)
            .map(|u| cell(u.1))
            .filter(|&u| graph.lower_bound(u, v) == gap);
        query.tiles.spend(near.partition_point(|u| may_fit(&u)) as u64)?;
        if fitting.clone().next().is_none() {
            continue;
        }
        let mut patience = Patience::new(gap);
        let goes_on = |moves, bound| moves + bound == gap && patience.lasts(bound);
        match a_star_on_bits::search(query, (fitting, v), goes_on, path.as_deref_mut())? {
            Attempt::Settled(Some(moves)) if moves == gap => {
                path.map_or(Ok(()), |path| breadth_first::extend_to_ends(query, path))?;
                return Ok(Attempt::Settled(Some(least)));
            }
            _ => path.iter_mut().for_each(|path| path.clear()),
        }
        tries += 1;
        // A search that got stuck short of halfway was not stopped by the walls around `v`.
        if tries == TRIES || patience.closest > gap / 2 {
            break;
        }
    }
    Ok(Attempt::AtLeast(least))
}
