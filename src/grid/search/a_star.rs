//! A*: best-first search in which every move costs 1, steered by the piece's lower bound.

use super::{
    best_first::{self, Aim, Outcome, Prices, Sources, unit_moves},
    query::{PathOut, Query},
};
use crate::grid::{error::Error, tiles::store::Tiles};

struct OneEach;

impl<P> Prices<P> for OneEach {
    const ON_LANDING: bool = true;

    #[inline]
    fn price(&mut self, _: P, _: P) -> Option<u64> {
        Some(1)
    }
}

pub enum Attempt {
    /// The distance, or `None` if there is no way.
    Settled(Option<u32>),
    /// The search was stopped when it had shown that the distance is at least this.
    AtLeast(u32),
}

/// Each source comes with the moves taken to reach it. `goes_on` sees the moves and the bound of
/// each cell before it is expanded, and may stop the search.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (sources, goal): (impl Sources<T::Cell>, T::Cell),
    mut goes_on: impl FnMut(u32, u32) -> bool,
    path: PathOut<'_, T>,
) -> Result<Attempt, Error> {
    let mut last_bound = 0;
    let visit = |_, spent, bound| {
        last_bound = bound;
        Ok(bound > 0 && goes_on(unit_moves(spent), bound))
    };
    let aim = Some(Aim { goal, least: 1 });
    let Outcome::Stopped(cost) =
        best_first::search(query, sources, &mut OneEach, aim, u64::MAX, visit)?
    else {
        return Ok(Attempt::Settled(None));
    };
    // Only the goal has a bound of 0.
    if last_bound > 0 {
        return Ok(Attempt::AtLeast(unit_moves(cost) + last_bound));
    }
    if let Some(path) = path {
        path.try_reserve_exact(unit_moves(cost) as usize + 1)?;
        best_first::retrace(query, path)?;
    }
    Ok(Attempt::Settled(Some(unit_moves(cost))))
}
