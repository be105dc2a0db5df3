//! Breadth-first search outwards from some cells, a whole layer at a time.

use super::query::{Buffers, Query};
use crate::grid::{
    error::Error,
    tiles::{store::Tiles, wave::Wave},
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
