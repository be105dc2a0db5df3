//! Paths and ranges on which moves have a price.

use alloc::vec::Vec;

use super::prices::Source;
use crate::grid::{
    error::Error,
    map::cell::Cell,
    memory,
    search::{
        best_first::{self, Aim, Outcome, Prices, Sources},
        cost_layers,
        query::GridQuery,
        strategy::{self, Strategy},
    },
    tiles::{store::Tiles, word::Word},
};

/// A path and its cost.
type Found<P> = Option<(Vec<P>, u64)>;

/// The bands to flood in turn, each as a share of the cost that is expected over the bound.
const QUARTERS_OF_EXCESS: [u64; 2] = [5, 10];

/// Decides when aiming at the goal has stopped paying. The cells that a search covers grow with the
/// square of the moves that it has gained, and a flood over all of them costs about as much as
/// aiming at one cell for each two of that square.
fn is_worth_aiming(visited: u64, gained: u64, bound: u64) -> bool {
    /// Enough to get clear of the start, and round the last obstacles.
    const PER_MOVE: u64 = 8;
    visited <= gained * gained / 2 + PER_MOVE * (bound + 1)
}

pub fn cheapest_path<P: Cell>(
    query: &mut GridQuery<'_, P>,
    ends: (P, P),
    mut costs: impl Source<P>,
) -> Result<Found<P>, Error> {
    let (from, goal) = query.check(ends)?;
    costs.check_size(query.grid())?;
    if !query.graph.may_reach(from, goal) {
        return Ok(None);
    }
    let least = costs.terrain().map_or(0, |terrain| terrain.least_on(query.grid()).into());
    if least > 0 {
        let (aim, bound) = (Aim { goal, least }, u64::from(query.graph.lower_bound(from, goal)));
        let (mut visited, mut gained, mut estimate) = (0, 0, 0);
        let visit = |_, spent, left: u32| {
            (visited, gained) = (visited + 1, bound.saturating_sub(left.into()).max(gained));
            estimate = spent + least * u64::from(left);
            Ok(left > 0 && is_worth_aiming(visited, gained, bound))
        };
        match best_first::search(query, [(from, 0)], &mut costs, Some(aim), u64::MAX, visit)? {
            Outcome::Stopped(cost) if gained == bound => return with_path(query, cost),
            Outcome::Stopped(_) => {}
            Outcome::Exhausted | Outcome::OverBudget => return Ok(None),
        }
        // The rest of the way probably costs as much over the bound, a move, as this part has.
        let excess = (estimate - least * bound + least) * bound / gained.max(1);
        for quarters in QUARTERS_OF_EXCESS.into_iter().filter(|_| P::DIMENSIONS == 2) {
            if let found @ Some(_) =
                by_flooding(query, &costs, ends, least * bound + excess * quarters / 4, Some(aim))?
            {
                return Ok(found);
            }
        }
    }

    // Asking first whether there is a way costs far less than pricing every cell to find none.
    if strategy::distance(query, Strategy::Auto, ends)?.is_none() {
        return Ok(None);
    } else if costs.terrain().is_some() {
        return by_flooding(query, &costs, ends, u64::MAX, None);
    }
    match best_first::search(query, [(from, 0)], &mut costs, None, u64::MAX, |cell, _, _| {
        Ok(cell != goal)
    })? {
        Outcome::Stopped(cost) => with_path(query, cost),
        Outcome::OverBudget if reaches(query, [(from, 0)], &mut costs, |cell| cell == goal)? => {
            Err(Error::CostOverflow)
        }
        _ => Ok(None),
    }
}

/// The cheapest path on a terrain, if it costs at most `budget`.
fn by_flooding<P: Cell>(
    query: &mut GridQuery<'_, P>,
    costs: &impl Source<P>,
    (from, goal): (P, P),
    budget: u64,
    aim: Option<Aim<P>>,
) -> Result<Found<P>, Error> {
    let (Some(terrain), Word { index, bits }) = (costs.terrain(), query.tiles.word(goal)) else {
        return Ok(None);
    };
    let lacks_goal = |layer: &[Word], _| {
        Ok(!layer.iter().any(|word| word.index == index && word.bits & bits != 0))
    };
    let cost = cost_layers::flood(query, terrain, from, budget, aim, lacks_goal)?;
    cost.map(|cost| Ok((cost_layers::retrace(query, terrain, goal, cost)?, cost))).transpose()
}

fn with_path<P: Cell>(query: &GridQuery<'_, P>, cost: u64) -> Result<Found<P>, Error> {
    let mut path = Vec::new();
    best_first::retrace(query, &mut path)?;
    Ok(Some((path, cost)))
}

/// Whether the allowed moves lead to a cell that is `wanted`, at any cost. This tells a cost that
/// overflows from no way.
pub fn reaches<P: Cell>(
    query: &mut GridQuery<'_, P>,
    sources: impl Sources<P>,
    prices: &mut impl Prices<P>,
    wanted: impl Fn(P) -> bool,
) -> Result<bool, Error> {
    let free = &mut |from, to| prices.price(from, to).map(|_| 0);
    let outcome =
        best_first::search(query, sources, free, None, u64::MAX, |cell, _, _| Ok(!wanted(cell)))?;
    Ok(outcome != Outcome::Exhausted)
}

pub fn within_cost<P: Cell>(
    query: &mut GridQuery<'_, P>,
    from: P,
    budget: u64,
    mut costs: impl Source<P>,
) -> Result<Vec<(P, u64)>, Error> {
    let (from, mut cells) = (query.grid().shape.check(from)?, Vec::new());
    costs.check_size(query.grid())?;
    if let Some(terrain) = costs.terrain() {
        let shape = query.grid().shape;
        cost_layers::flood(query, terrain, from, budget, None, |layer, cost| {
            for word in layer {
                cells.try_reserve(64)?;
                word.numbers().for_each(|number| cells.push((shape.cell(number), cost)));
            }
            Ok(true)
        })?;
        return Ok(cells);
    }
    best_first::search(query, [(from, 0)], &mut costs, None, budget, |cell, cost, _| {
        memory::push(&mut cells, (cell, cost)).map(|()| true)
    })?;
    Ok(cells)
}
