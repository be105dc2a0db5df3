//! The cheapest guess of all: a walk on which every move lowers the bound, with no way back.

use super::{
    context::{Ends, PathOut, Query},
    event::Event,
};
use crate::grid::{
    error::Error,
    graph::{board::Board, moves::Step, rules::Graph},
    map::cell::flat,
    tiles::{exits, store::Tiles},
};

/// The distance, if the walk gets to the goal. It is then as short as the bound, and so shortest.
#[inline]
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    let (graph, (from, goal)) = (query.graph, ends);
    let (dx, dy) = flat(from).way_to(flat(goal));
    // How far a cell is to one side of the line between the ends, times that line's length.
    let aside = |cell| {
        let (x, y) = flat(from).way_to(flat(cell));
        x * dy - y * dx
    };
    if let Some([first, second]) = steps_along(graph, (dx, dy)) {
        // A king has moves to spare, and would swing aside if it took just any.
        let [one, other] =
            [first, second].map(|step| i64::from(step.to[0]) * dy - i64::from(step.to[1]) * dx);
        let favourite = |cell| {
            let is_nearer = (aside(cell) + one).abs() <= (aside(cell) + other).abs();
            graph.leap(cell, if is_nearer { first } else { second })
        };
        return walk(query, ends, favourite, Some(&|cell| aside(cell).unsigned_abs()), path);
    }
    let favourite = |cell| {
        let position = graph.is_flat_knight().then(|| exits::favourite(graph, (cell, goal)))?;
        graph.board.step(cell, exits::offset(graph, position))
    };
    walk(query, ends, favourite, None, path)
}

/// For a piece that steps only to the next cells, the two steps that a straight line is drawn with.
#[inline]
fn steps_along<B: Board>(graph: Graph<'_, B>, (dx, dy): (i64, i64)) -> Option<[&Step; 2]> {
    let step = |x, y| graph.steps().iter().find(|step| step.to == [x, y, 0]);
    let [x, y] = [dx, dy].map(|length| if length < 0 { -1 } else { 1 });
    let [long, short] = if dx.abs() >= dy.abs() { [(x, 0), (0, y)] } else { [(0, y), (x, 0)] };
    (graph.moves.bound.longest == 1)
        .then(|| Some([step(long.0, long.1)?, step(x, y).or(step(short.0, short.1))?]))?
}

/// Takes the `favourite` move if it leads on, and otherwise the first or the best by `rank` that does.
#[inline]
fn walk<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, goal): Ends<T>,
    favourite: impl Fn(T::Cell) -> Option<T::Cell>,
    rank: Option<&dyn Fn(T::Cell) -> u64>,
    mut path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    let Query { graph, tiles, buffers, observer, .. } = query;
    let (graph, length, mut cell) = (*graph, graph.lower_bound(from, goal), from);
    if let Some(path) = &mut path {
        path.try_reserve_exact(length as usize + 1)?;
        path.push(from);
    }
    for left in (0..length).rev() {
        buffers.expanded += 1;
        tiles.spend(1)?;
        if let Some(observer) = observer {
            observer(Event::Expansion { cell, moves: length - left - 1, bound: left + 1 });
        }
        let leads_on = |&next: &T::Cell| {
            graph.moves.bound.is_at_most(next, goal, left) && graph.board.is_open(next)
        };
        let other = || match (graph.leaps(cell).filter(leads_on), rank) {
            (nexts, Some(rank)) => nexts.min_by_key(|&next| rank(next)),
            (mut nexts, None) => nexts.next(),
        };
        let Some(next) = favourite(cell).filter(leads_on).or_else(other) else {
            if let Some(path) = path {
                path.clear();
            }
            return Ok(None);
        };
        cell = next;
        if let Some(path) = &mut path {
            path.push(cell);
        }
    }
    Ok(Some(length))
}
