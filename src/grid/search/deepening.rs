//! Iterative deepening with a lower bound. It remembers nothing but the path that it is on.

use super::query::{Buffers, Ends, PathOut, Query};
use crate::grid::{error::Error, graph::board::Board, memory, tiles::store::Tiles};

/// The distance, found in at most `budget` expansions.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, to): Ends<T>,
    budget: u64,
    path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    debug_assert!(from != to);
    let Query { graph, tiles, buffers: Buffers { trail, expanded, .. }, observer } = query;
    let (least, most_expanded) = (graph.lower_bound(from, to), expanded.saturating_add(budget));
    let mut next_limit = Some(least);
    // A pass that cuts off no path has tried them all.
    while let Some(limit) = next_limit.take() {
        trail.clear();
        memory::push(trail, (tiles.pack(from), 0))?;
        let mut moves = 0;
        while let Some((packed, tried)) = trail.last_mut() {
            let (cell, i) = (tiles.unpack(*packed), *tried as usize);
            *tried += 1;
            if i == 0 {
                if *expanded == most_expanded {
                    return Err(Error::BudgetSpent);
                }
                *expanded += 1;
                if let Some(observer) = observer {
                    observer.expansion(cell, moves, graph.lower_bound(cell, to));
                }
            }
            let Some(step) = graph.steps().get(i) else {
                trail.pop();
                moves = moves.saturating_sub(1);
                continue;
            };
            let Some(next) = graph.leap(cell, step).filter(|&next| graph.board.is_open(next))
            else {
                continue;
            };
            // Coming back to a cell after n moves adds n to the estimate, and the estimate never
            // falls. It has risen by `total - least` in all, so only that many of the latest cells
            // can be the same as `next`.
            let total = moves + 1 + graph.lower_bound(next, to);
            let mut recent = trail.iter().rev().take((total - least) as usize);
            if recent.any(|&(earlier, _)| earlier == tiles.pack(next)) {
                continue;
            }
            if total > limit {
                next_limit = Some(next_limit.map_or(total, |lowest| total.min(lowest)));
                continue;
            }
            memory::push(trail, (tiles.pack(next), 0))?;
            moves += 1;
            if next == to {
                let cells = trail.iter().map(|&(cell, _)| tiles.unpack(cell));
                path.map_or(Ok(()), |path| memory::extend(path, cells))?;
                return Ok(Some(moves));
            }
        }
    }
    Ok(None)
}
