//! Breadth-first search, a whole layer at a time: outwards from some cells, or between two.

use alloc::vec::Vec;

use super::{
    context::{Buffers, Ends, PathOut, Query},
    event::{Event, Layer},
};
use crate::grid::{
    error::Error,
    graph::board::Board,
    map::cell::{Cell, flat},
    memory,
    tiles::{sets::Word, store::Tiles, wave::Wave},
};

/// Shows `visit` the wave at each of its layers around `sources`, for as long as that returns true.
pub fn flood<T: Tiles>(
    query: &mut Query<'_, T>,
    sources: impl IntoIterator<Item = T::Cell>,
    mut visit: impl FnMut(&Wave, &T) -> Result<bool, Error>,
) -> Result<(), Error> {
    query.buffers.forward.start(query.tiles.size(), false)?;
    for source in sources {
        let source = query.admit(source)?;
        query.buffers.forward.add_source(query.tiles.word(source))?;
    }
    let Query { graph, tiles, buffers: Buffers { forward: wave, arrivals, expanded, .. }, .. } =
        query;
    while !wave.front().is_empty() && visit(wave, tiles)? {
        *expanded += wave.advance(tiles, [*graph], arrivals)?;
    }
    Ok(())
}

/// A word stays in a wave for several layers, so a band need not be trimmed at each.
const LAYERS_PER_TRIM: u32 = 4;

/// Which waves grow, and how far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    Forward,
    BothWays,
    /// Both, for a path of at most this many moves. Words that no such path can touch are
    /// dropped, which leaves a band between the two ends.
    Band(u32),
    /// The same band, from the start alone.
    ForwardBand(u32),
    /// Both, by this many layers each.
    Layers(u32),
}

/// The distance, or `None` if there is no way as far as `growth` lets the waves go.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    growth: Growth,
    path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    let Some(middle) = grow(query, ends, growth, path.is_some())? else { return Ok(None) };
    if let Some(path) = path {
        memory::push(path, middle)?;
        extend_to_ends(query, path)?;
    }
    Ok(Some(query.buffers.forward.moves + query.buffers.backward.moves))
}

/// Lengthens a path between the latest layers of the two waves, to their sources.
pub fn extend_to_ends<T: Tiles>(
    query: &mut Query<'_, T>,
    path: &mut Vec<T::Cell>,
) -> Result<(), Error> {
    let Query { graph, tiles, buffers: Buffers { forward, backward, arrivals, .. }, .. } = query;
    path.reverse();
    forward.retrace(tiles, *graph, arrivals, path)?;
    path.reverse();
    backward.retrace(tiles, graph.reversed(), arrivals, path)
}

/// Grows the waves until their latest layers share a cell, and returns it.
pub fn grow<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, to): Ends<T>,
    growth: Growth,
    keep_layers: bool,
) -> Result<Option<T::Cell>, Error> {
    debug_assert!(from != to && query.graph.board.is_open(to));
    let Query { graph, tiles, buffers, observer } = query;
    let Buffers { forward, backward, arrivals, expanded, .. } = buffers;
    for (wave, source) in [(&mut *forward, from), (&mut *backward, to)] {
        wave.start(tiles.size(), keep_layers)?;
        wave.add_source(tiles.word(source))?;
    }
    let from_both_ends = !matches!(growth, Growth::Forward | Growth::ForwardBand(_));
    let shape = graph.board.as_grid().map(|grid| grid.shape).unwrap_or_default();
    let mut tell = |event: Event<'_, T::Cell>| observer.as_mut().map(|observer| observer(event));
    tell(Event::Layer(Layer::new(forward, shape, false)));
    if from_both_ends {
        tell(Event::Layer(Layer::new(backward, shape, true)));
    }
    let limit = match growth {
        Growth::Band(limit) | Growth::ForwardBand(limit) => limit,
        Growth::Layers(each) => 2 * each,
        Growth::Forward | Growth::BothWays => u32::MAX,
    };
    // A word of a 3D board is no compact block, so it has no bound to trim it by.
    let is_trimmed =
        matches!(growth, Growth::Band(_) | Growth::ForwardBand(_)) && T::Cell::DIMENSIONS == 2;
    while forward.moves + backward.moves < limit {
        // The first turn is forward: `from` may be a wall, where no backward move can end.
        let goes_back = match growth {
            Growth::Forward | Growth::ForwardBand(_) => false,
            Growth::Layers(_) => backward.moves < forward.moves,
            _ => forward.moves > 0 && backward.front().len() < forward.front().len(),
        };
        let (wave, other, graph, goal) = if goes_back {
            (&mut *backward, &*forward, graph.reversed(), from)
        } else {
            (&mut *forward, &*backward, *graph, to)
        };
        tell(Event::Advance { backward: goes_back });
        *expanded += wave.advance(tiles, [graph], arrivals)?;
        if is_trimmed && wave.moves % LAYERS_PER_TRIM == 0 {
            let (goal, left) = (flat(goal), limit - wave.moves);
            wave.prune(|word| tiles.may_be_within(graph.moves.bound, word, goal, left));
        }
        if wave.front().is_empty() {
            break;
        }
        tell(Event::Layer(Layer::new(wave, shape, goes_back)));
        let shared = |&word: &Word| Word { bits: other.seen.common(word), ..word }.numbers().next();
        if let Some(number) = wave.front().iter().find_map(shared) {
            return Ok(Some(tiles.cell(number)));
        }
    }
    Ok(None)
}
