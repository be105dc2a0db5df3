//! Checking a tour.

use core::fmt;

use crate::{
    board::Point,
    grid::{
        error::Error, map::cell::Cell, routes::plan::Finish, search::context::GridQuery,
        tiles::store::Tiles,
    },
};

/// Why a walk is no tour. See [`Searcher::check_tour`](crate::grid::Searcher::check_tour).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotATour<P = Point> {
    /// The walk has no cell.
    Empty,
    /// The piece cannot move from the first of these cells to the second.
    IllegalMove(P, P),
    /// The walk lands on this cell a second time.
    Repeats(P),
    /// The walk never lands on this open cell.
    Misses(P),
}

impl<P: fmt::Display> fmt::Display for NotATour<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NotATour::Empty => f.write_str("the walk is empty"),
            NotATour::IllegalMove(from, to) => write!(f, "there is no move from {from} to {to}"),
            NotATour::Repeats(cell) => write!(f, "the walk visits {cell} twice"),
            NotATour::Misses(cell) => write!(f, "the walk misses {cell}"),
        }
    }
}

impl<P: fmt::Debug + fmt::Display> core::error::Error for NotATour<P> {}

pub fn check<P: Cell>(
    query: &mut GridQuery<'_, P>,
    walk: &[P],
) -> Result<Result<Finish, NotATour<P>>, Error> {
    let (grid, graph) = (query.grid(), query.graph);
    walk.iter().try_for_each(|&cell| grid.shape.check::<P>(cell).map(drop))?;
    let (visits, finish) = match walk {
        [] => return Ok(Err(NotATour::Empty)),
        [first, rest @ ..] if rest.last() == Some(first) => (rest, Finish::AtStart),
        _ => (walk, Finish::Anywhere),
    };
    let (tiles, seen) = (&query.tiles, &mut query.buffers.forward.seen);
    seen.reset(tiles.size())?;
    let illegal = walk
        .windows(2)
        .find(|step| !graph.is_move(step[0], step[1]))
        .map(|step| NotATour::IllegalMove(step[0], step[1]));
    let fault = illegal
        .or_else(|| {
            visits
                .iter()
                .copied()
                .find(|&cell| seen.insert(tiles.word(cell)) == 0)
                .map(NotATour::Repeats)
        })
        .or_else(|| {
            grid.open_cells().find(|&cell| seen.common(tiles.word(cell)) == 0).map(NotATour::Misses)
        });
    Ok(fault.map_or(Ok(finish), Err))
}
