//! The flood on a terrain: Dijkstra's algorithm, a whole layer of equal cost at a time.
//!
//! All moves to a cell cost the same, so a cell's cost is known as soon as a move reaches it. That
//! lets whole tiles move at once, which takes a third of the time a cell that best-first search
//! does. But it cannot steer towards a goal, only keep to a band.

use alloc::vec::Vec;

use super::{
    best_first::Aim,
    query::{Buffers, GridQuery, Query},
};
use crate::grid::{
    error::Error,
    map::{
        cell::{Cell, flat},
        terrain::Terrain,
    },
    memory,
    tiles::{store::Tiles, word::Word},
};

/// Shows `visit` each layer that costs at most `budget`, for as long as that returns true. Returns
/// the cost of the layer at which it stopped, if it did. With an `aim`, on a flat board, it drops
/// the words from which the goal is out of budget.
pub fn flood<P: Cell>(
    query: &mut GridQuery<'_, P>,
    terrain: &Terrain<P>,
    from: P,
    budget: u64,
    aim: Option<Aim<P>>,
    mut visit: impl FnMut(&[Word], u64) -> Result<bool, Error>,
) -> Result<Option<u64>, Error> {
    let least = u64::from(terrain.least_anywhere());
    let Query { graph, tiles, buffers, .. } = query;
    let Buffers { forward, arrivals, cost_layers: layers, expanded, .. } = buffers;
    forward.start(tiles.size(), false)?;
    forward.add_source(tiles.word(from))?;
    layers.reset(tiles.word(from))?;
    while let Some((layer, cost)) = layers.advance(budget, arrivals, tiles.size())? {
        if !visit(layer, cost)? {
            return Ok(Some(cost));
        }
        *expanded += layer.iter().map(|word| u64::from(word.bits.count_ones())).sum::<u64>();
        if budget - cost < least {
            continue;
        }
        tiles.gather([*graph], layer, arrivals)?;
        forward.take_new(tiles, arrivals)?;
        if let Some(Aim { goal, least }) = aim {
            // The move to these cells costs at least `least` too.
            let left =
                u32::try_from(((budget - cost) / least).saturating_sub(1)).unwrap_or(u32::MAX);
            forward.prune(|word| tiles.may_be_within(graph.moves.bound, word, flat(goal), left));
        }
        for &Word { index, bits } in forward.front() {
            terrain.split(index, bits, |bits, cost| layers.add(Word { index, bits }, cost))?;
        }
    }
    Ok(None)
}

/// The path to `cell`, which is in the layer at which the flood was stopped.
pub fn retrace<P: Cell>(
    query: &mut GridQuery<'_, P>,
    terrain: &Terrain<P>,
    mut cell: P,
    mut cost: u64,
) -> Result<Vec<P>, Error> {
    let Query { graph, tiles, buffers: Buffers { arrivals, cost_layers, .. }, .. } = query;
    let mut path = memory::collect([cell])?;
    for (layer, earlier_cost) in cost_layers.backwards().skip(1) {
        if earlier_cost + u64::from(terrain.get(cell)) == cost {
            tiles.gather([graph.reversed()], &[tiles.word(cell)], arrivals)?;
            if let Some(number) =
                layer.iter().find_map(|&word| arrivals.common(word).numbers().next())
            {
                (cell, cost) = (tiles.cell(number), earlier_cost);
                memory::push(&mut path, cell)?;
            }
        }
    }
    path.reverse();
    Ok(path)
}
