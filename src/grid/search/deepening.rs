//! Iterative deepening with a lower bound. It remembers nothing but the path that it is on.

use super::{
    context::{Buffers, Ends, PathOut, Query},
    event::Event,
};
use crate::grid::{error::Error, graph::board::Board, memory, tiles::store::Tiles};

/// The distance, found in at most `budget` expansions.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, to): Ends<T>,
    budget: u64,
    path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    debug_assert!(from != to);
    let Query {
        graph,
        tiles,
        buffers: Buffers { forward, descent: trail, expanded, .. },
        observer,
    } = query;
    let (least, most_expanded) = (graph.lower_bound(from, to), expanded.saturating_add(budget));
    let mut next_limit = Some(least);
    let on_path = &mut forward.seen;
    on_path.reset(tiles.size())?;
    // A pass that cuts off no path has tried them all.
    while let Some(limit) = next_limit.take() {
        trail.clear();
        memory::push(trail, (tiles.pack(from), 0))?;
        on_path.insert(tiles.word(from));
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
                    observer(Event::Expansion { cell, moves, bound: graph.lower_bound(cell, to) });
                }
            }
            let Some(step) = graph.steps().get(i) else {
                trail.pop();
                on_path.remove(tiles.word(cell));
                moves = moves.saturating_sub(1);
                continue;
            };
            let Some(next) = graph.leap(cell, step).filter(|&next| graph.board.is_open(next))
            else {
                continue;
            };
            if on_path.common(tiles.word(next)) != 0 {
                continue;
            }
            let total = moves + 1 + graph.lower_bound(next, to);
            if total > limit {
                next_limit = Some(next_limit.map_or(total, |lowest| total.min(lowest)));
                continue;
            }
            memory::push(trail, (tiles.pack(next), 0))?;
            on_path.insert(tiles.word(next));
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
