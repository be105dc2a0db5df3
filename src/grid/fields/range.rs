//! Distances as plain lists: the cells near one cell, and the table of all pairs.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    graph::{board::Board, rules::Graph},
    map::cell::Cell,
    memory,
    search::{
        breadth_first::flood,
        context::{GridQuery, Query},
    },
    tiles::store::Tiles,
};

pub fn within<T: Tiles>(
    query: &mut Query<'_, T>,
    from: T::Cell,
    moves: u32,
) -> Result<Vec<(T::Cell, u32)>, Error> {
    let mut cells = Vec::new();
    flood(query, [from], |wave, tiles| {
        let layer = tiles.cells(wave.front());
        memory::extend(&mut cells, layer.map(|cell| (cell, wave.moves)))?;
        Ok(wave.moves < moves)
    })?;
    Ok(cells)
}

/// [`within`], and the walls that a last move can end on.
pub fn within_capturing<T: Tiles>(
    query: &mut Query<'_, T>,
    from: T::Cell,
    moves: u32,
) -> Result<Vec<(T::Cell, u32)>, Error> {
    let mut cells = within(query, from, moves)?;
    let inner = cells.partition_point(|&(_, so_far)| so_far < moves);
    let captures = captures(query.graph, &cells[..inner], |_, _, so_far| Ok(Some(so_far + 1)))?;
    memory::extend(&mut cells, captures)?;
    cells.sort_unstable_by_key(|&(cell, moves)| (moves, cell));
    Ok(cells)
}

/// The walls that one more move from `cells` can end on, each with its least measure. `after` gives
/// the measure after a move from that before it, or `None` to leave the move out.
pub fn captures<B: Board, Measure: Copy + Ord>(
    graph: Graph<'_, B>,
    cells: &[(B::Cell, Measure)],
    mut after: impl FnMut(B::Cell, B::Cell, Measure) -> Result<Option<Measure>, Error>,
) -> Result<Vec<(B::Cell, Measure)>, Error> {
    let mut walls = Vec::new();
    for &(cell, so_far) in cells {
        for wall in graph.leaps(cell).filter(|&end| !graph.board.is_open(end)) {
            memory::extend(&mut walls, after(cell, wall, so_far)?.map(|total| (wall, total)))?;
        }
    }
    walls.sort_unstable();
    walls.dedup_by_key(|entry| entry.0);
    Ok(walls)
}

/// The length of what [`within`] lists.
pub fn count<T: Tiles>(query: &mut Query<'_, T>, from: T::Cell, moves: u32) -> Result<u64, Error> {
    let mut count = 0;
    flood(query, [from], |wave, _| {
        count += u64::from(wave.front_cells());
        Ok(wave.moves < moves)
    })?;
    Ok(count)
}

pub fn table<P: Cell>(query: &mut GridQuery<'_, P>) -> Result<Vec<u32>, Error> {
    let shape = query.grid().shape;
    let cells = shape.len() as usize;
    let mut table = memory::filled(cells.checked_mul(cells).ok_or(Error::OutOfMemory)?, u32::MAX)?;
    for (from, row) in shape.cells().zip(table.chunks_mut(cells)) {
        flood(query, [from], |wave, tiles| {
            for cell in tiles.cells(wave.front()) {
                row[shape.row_major(cell) as usize] = wave.moves;
            }
            Ok(true)
        })?;
    }
    Ok(table)
}
