//! Dijkstra's algorithm for any prices, in three steps that a caller puts into its own loop. With
//! keys that include a lower bound, it is A*.
//!
//! It keeps one bit a cell, and no cost. A cell may wait in the heap several times, and only the
//! first to leave counts.

use super::{
    context::{Buffers, Query},
    queue::Entry,
};
use crate::grid::{
    error::Error,
    map::{cell::shifted, shape::positions},
    tiles::{exits, store::Tiles},
};

/// A cell whose cheapest way is known.
#[derive(Clone, Copy)]
pub struct Settled<P> {
    pub cell: P,
    pub key: u64,
    /// Its node in the trail.
    pub node: u32,
}

pub fn start<T: Tiles>(
    query: &mut Query<'_, T>,
    sources: impl IntoIterator<Item = T::Cell>,
    key: u64,
) -> Result<(), Error> {
    let Query { tiles, buffers: Buffers { forward, heap, trail, .. }, .. } = query;
    forward.seen.reset(tiles.size())?;
    trail.clear();
    heap.reset(key)?;
    sources
        .into_iter()
        .try_for_each(|cell| heap.push(Entry { key, cell: tiles.pack(cell), parent: u32::MAX }))
}

/// The waiting cell with the least key.
#[inline]
pub fn settle<T: Tiles>(query: &mut Query<'_, T>) -> Result<Option<Settled<T::Cell>>, Error> {
    let Query { tiles, buffers: Buffers { forward, heap, trail, .. }, .. } = query;
    while let Some(Entry { key, cell: packed, parent }) = heap.pop()? {
        let cell = tiles.unpack(packed);
        if forward.seen.insert(tiles.word(cell)) != 0 {
            return Ok(Some(Settled { cell, key, node: trail.add(packed, Some(parent))? }));
        }
    }
    Ok(None)
}

/// Lets the end of each move from a settled cell wait, under the key that `key_of` gives it, if any.
#[inline]
pub fn expand<T: Tiles>(
    query: &mut Query<'_, T>,
    Settled { cell, node, .. }: Settled<T::Cell>,
    mut key_of: impl FnMut(T::Cell) -> Result<Option<u64>, Error>,
) -> Result<(), Error> {
    let Query { graph, tiles, buffers: Buffers { forward, heap, expanded, .. }, .. } = query;
    *expanded += 1;
    for position in positions(tiles.exits(*graph, cell, forward.seen.words())) {
        let next = shifted(cell, exits::offset(*graph, position));
        if let Some(key) = key_of(next)? {
            heap.push(Entry { key, cell: tiles.pack(next), parent: node })?;
        }
    }
    Ok(())
}
