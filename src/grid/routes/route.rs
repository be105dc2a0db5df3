//! Routes through several targets on a grid.

use alloc::vec::Vec;

use super::plan::{self, Finish, NoRoute, Plan};
use crate::{
    board::Point,
    grid::{
        error::{Error, MAX_TARGETS},
        map::cell::Cell,
        memory,
        search::{
            auto,
            breadth_first::flood,
            context::{Attempt, GridQuery},
            strategy::{self, Strategy},
        },
        tiles::store::Tiles,
    },
};

/// A walk that visits some targets in the fewest moves. See
/// [`Searcher::route`](crate::grid::Searcher::route).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<P = Point> {
    plan: Plan<P>,
    walk: Vec<P>,
}

impl<P: Cell> Route<P> {
    /// The number of moves.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.plan.moves()
    }

    /// The targets, each once, in the order of their visits.
    #[must_use]
    pub fn order(&self) -> &[P] {
        self.plan.order()
    }

    /// Every cell of the route, both ends included.
    #[must_use]
    pub fn walk(&self) -> &[P] {
        &self.walk
    }
}

pub fn route<P: Cell>(
    strategy: Strategy,
    query: &mut GridQuery<'_, P>,
    start: P,
    targets: impl IntoIterator<Item = impl Into<P>>,
    finish: Finish,
) -> Result<Result<Route<P>, NoRoute<P>>, Error> {
    let stops = plan::stops(start, targets)?;
    stops.iter().try_for_each(|&stop| query.grid().shape.check::<P>(stop).map(drop))?;

    // Only a closed route goes back to the start, which is the last stop.
    let ends = &stops[..stops.len() - usize::from(finish == Finish::Anywhere)];
    let (mut row, mut row_from) = ([None; MAX_TARGETS + 1], None);
    let distance = |from, to| {
        if row_from.replace(from) != Some(from) {
            row = distances_to(query, from, ends)?;
        }
        Ok(ends.iter().position(|&stop| stop == to).and_then(|i| row[i]))
    };
    let plan = Plan::new(start, stops[..stops.len() - 1].iter().copied(), finish, distance)?;

    let mut walk = memory::collect([start])?;
    for ends in plan.iter().flat_map(Plan::legs) {
        let path = strategy::path(strategy, query, ends)?;
        memory::extend(&mut walk, path.into_iter().flatten().skip(1))?;
    }
    Ok(plan.map(|plan| Route { plan, walk }))
}

/// The distance to each stop. Those that no cheap guess settles share one flood, which ends at the
/// last of them.
fn distances_to<P: Cell>(
    query: &mut GridQuery<'_, P>,
    from: P,
    stops: &[P],
) -> Result<[Option<u32>; MAX_TARGETS + 1], Error> {
    let (mut row, mut missing) = ([None; MAX_TARGETS + 1], Vec::new());
    for (i, &stop) in stops.iter().enumerate() {
        if query.graph.may_reach(from, stop) {
            match auto::guess(query, (from, stop), None)? {
                Attempt::Settled(moves) => row[i] = moves,
                Attempt::AtLeast(_) => memory::push(&mut missing, (i, query.tiles.word(stop)))?,
            }
        }
    }
    if let [(i, _)] = missing[..] {
        row[i] = strategy::distance(Strategy::Auto, query, (from, stops[i]))?;
    } else if !missing.is_empty() {
        flood(query, [from], |wave, _| {
            missing.retain(|&(i, stop)| {
                row[i] = (wave.seen.common(stop) != 0).then_some(wave.moves);
                row[i].is_none()
            });
            Ok(!missing.is_empty())
        })?;
    }
    Ok(row)
}
