//! Hands a query between two cells to the search that the caller chose.

use alloc::vec::Vec;

use super::{
    a_star_on_array::{self, Outcome},
    a_star_on_bits, auto,
    breadth_first::{self, Growth},
    context::{Attempt, Ends, PathOut, Query},
    deepening,
    event::Event,
};
use crate::grid::{error::Error, memory, tiles::store::Tiles};

/// How a [`Searcher`](crate::grid::Searcher) finds a distance or a path. All strategies give
/// the same distances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Tries these in turn, and stops at the first that is sure of its answer:
    ///
    /// 1. The closed form, for the knight on an empty flat board.
    /// 2. A walk straight to the goal. For the king and the four-way step it keeps within a cell of
    ///    the line between the ends, if that is open.
    /// 3. A*. It runs to its end for a piece that steps only to the next cells, on up to 5 million
    ///    of them. For others it runs while it gains on the goal.
    /// 4. For far ends, a few layers around each, joined by A*.
    /// 5. For far ends, a bidirectional search in up to three ever wider bands between them.
    /// 6. A bidirectional search everywhere.
    ///
    /// Where most ways lead round large obstacles, the bands fail, and `Bidirectional` is quicker.
    #[default]
    Auto,
    /// Layer by layer from the start.
    BreadthFirst,
    /// Layer by layer from both ends. Best in mazes and among many walls.
    Bidirectional,
    /// Best first, with a lower bound. Best in open country.
    AStar,
    /// Depth first with a rising limit. It needs memory only for the path and a bit a cell, but
    /// detours and unreachable goals take exponential time.
    IterativeDeepening {
        /// The most cells to expand in one query, after which it is [`Error::BudgetSpent`].
        budget: u64,
    },
}

#[inline]
pub fn distance<T: Tiles>(
    strategy: Strategy,
    query: &mut Query<'_, T>,
    ends: Ends<T>,
) -> Result<Option<u32>, Error> {
    search(strategy, query, ends, None)
}

pub fn path<T: Tiles>(
    strategy: Strategy,
    query: &mut Query<'_, T>,
    ends: Ends<T>,
) -> Result<Option<Vec<T::Cell>>, Error> {
    let mut path = Vec::new();
    Ok(search(strategy, query, ends, Some(&mut path))?.map(|_| path))
}

pub fn traced_path<T: Tiles>(
    strategy: Strategy,
    Query { graph, tiles, buffers, .. }: Query<'_, T>,
    ends: Ends<T>,
    mut report: impl FnMut(Event<'_, T::Cell>),
) -> Result<Option<Vec<T::Cell>>, Error> {
    // A bridge's A* counts its moves from the latest forward layer, and the caller from the start.
    let mut moves_before = 0;
    let observer = &mut |mut event: Event<'_, T::Cell>| {
        match &mut event {
            Event::Stage(_) => moves_before = 0,
            Event::Layer(layer) if !layer.is_backward() => moves_before = layer.moves(),
            Event::Expansion { moves, .. } => *moves += moves_before,
            _ => {}
        }
        report(event);
    };
    path(strategy, &mut Query { graph, tiles, buffers, observer: Some(observer) }, ends)
}

#[inline]
fn search<T: Tiles>(
    strategy: Strategy,
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    let (from, to) = query.check(ends)?;
    if from == to {
        path.map_or(Ok(()), |path| memory::push(path, from))?;
        return Ok(Some(0));
    }
    if !query.graph.may_reach(from, to) {
        return Ok(None);
    }
    match strategy {
        Strategy::Auto => auto::search(query, ends, path),
        Strategy::BreadthFirst => breadth_first::search(query, ends, Growth::Forward, path),
        Strategy::Bidirectional => breadth_first::search(query, ends, Growth::BothWays, path),
        Strategy::AStar => by_a_star(query, ends, path),
        Strategy::IterativeDeepening { budget } => deepening::search(query, ends, budget, path),
    }
}

/// The knight finds all its moves from a cell with a few masks, and gains nothing from an array.
fn by_a_star<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    mut path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    if query.graph.moves.bound.longest == 1 {
        if let Outcome::Settled(moves) =
            a_star_on_array::search(query, ends, (|_| 1, 1), path.as_deref_mut())?
        {
            return Ok(moves);
        }
    }
    match a_star_on_bits::search(query, ([ends.0], ends.1), |_, _| true, path)? {
        Attempt::Settled(moves) => Ok(moves),
        Attempt::AtLeast(_) => unreachable!("nothing stops this search"),
    }
}
