//! Breadth-first search outwards from some cells, a whole layer at a time.

use super::query::{Buffers, Query};
use crate::grid::{
    error::Error,
    graph::board::Board,
    tiles::{store::Tiles, wave::Wave},
};

/// Shows `visit` the wave at each of its layers around `sources`, for as long as that returns true.
pub fn flood<T: Tiles>(
    query: &mut Query<'_, T>,
    sources: impl IntoIterator<Item = T::Cell>,
    mut visit: impl FnMut(&Wave, &T) -> Result<bool, Error>,
) -> Result<(), Error> {
    let Query { graph, tiles, buffers: Buffers { forward: wave, arrivals, expanded, .. }, .. } =
        query;
    wave.start(tiles.size(), false)?;
    for source in sources {
        wave.add_source(tiles.word(graph.board.check(source)?))?;
    }
    while !wave.front().is_empty() && visit(wave, tiles)? {
        *expanded += wave.advance(tiles, [*graph], arrivals)?;
    }
    Ok(())
}
