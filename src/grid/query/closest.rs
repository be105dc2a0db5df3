//! Getting as near as possible to a goal that cannot be reached.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    map::cell::Cell,
    search::{
        layers::flood,
        query::GridQuery,
        strategy::{self, Strategy},
    },
    tiles::store::Tiles,
};

fn squared_gap<P: Cell>(a: P, b: P) -> u64 {
    a.coordinates()
        .into_iter()
        .zip(b.coordinates())
        .map(|(a, b)| u64::from(a.abs_diff(b)).pow(2))
        .sum()
}

pub fn path_to_closest<P: Cell>(
    query: &mut GridQuery<'_, P>,
    strategy: Strategy,
    (from, to): (P, P),
) -> Result<Vec<P>, Error> {
    if let Some(path) = strategy::path(query, strategy, (from, to))? {
        return Ok(path);
    }
    let mut best = (squared_gap(from, to), 0, from);
    flood(query, [from], |wave, tiles| {
        let cells = tiles.cells(wave.front());
        best = cells.map(|cell| (squared_gap(cell, to), wave.moves, cell)).fold(best, Ord::min);
        // No cell is closer than one that touches the goal.
        Ok(best.0 > 1)
    })?;
    Ok(strategy::path(query, strategy, (from, best.2))?.expect("the flood has found a way"))
}
