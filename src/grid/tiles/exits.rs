//! The moves from one cell, as the bits of a word.
//!
//! For most pieces bit `i` is step number `i`. The flat knight's moves are instead *drawn* on a
//! tile of their own, with the knight in column 4 and row 4. A few masks then find those that are
//! free, or that lead towards a goal, with no loop over the moves.

use crate::{
    Square, attacks,
    grid::{
        graph::{board::Board, rules::Graph},
        map::{
            cell::{Offset, flat, shifted},
            shape::{first_columns, positions},
        },
    },
};

const AROUND: u64 = attacks(Square::E5).0;

/// The move that the bit at `position` stands for.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "a position is below 64")]
pub fn offset<B: Board>(graph: Graph<'_, B>, position: u32) -> Offset {
    if graph.is_flat_knight() {
        [(position % 8) as i32 - 4, (position / 8) as i32 - 4, 0]
    } else {
        graph.steps()[position as usize].to
    }
}

/// The moves of the knight on bit `bit` of a tile that end on a bit of `free`. `block` is the 2×2
/// tiles of the other colour around it, row by row.
///
/// With the stagger, the tile that they are drawn on starts at `bit` of the block's first tile.
#[inline]
pub fn of_knight(bit: u32, block: [u32; 4], free: impl Fn(usize) -> u64) -> u64 {
    let tile = |i: usize| free(block[i] as usize);
    let (later_rows, first_columns) = (u64::MAX << (bit / 8 * 8), first_columns(bit % 8));
    let column = |upper: u64, lower: u64| (upper & later_rows) | (lower & !later_rows);
    // Rotating by `bit` takes the first columns to the row before, so they start a row later.
    let mixed = (column(tile(0), tile(2)) & !first_columns)
        | (column(tile(1), tile(3)) & first_columns).rotate_left(8);
    mixed.rotate_right(bit) & AROUND
}

/// The directions in which a knight's gain is limited: to 2 along the first two, and 3 along the
/// diagonals.
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// For each direction, then its opposite, the moves that gain at least −3, −2… 4 along it.
const GAINING: [[[u64; 8]; 2]; 4] = {
    let (mut table, mut entry) = ([[[0; 8]; 2]; 4], 0_u16);
    while entry < 64 * 64 {
        let (direction, opposite, least, position) =
            (entry / 1024, entry / 512 % 2, entry / 64 % 8, entry % 64);
        let (x, y) = DIRECTIONS[direction as usize];
        let gain = x * (position as i32 % 8 - 4) + y * (position as i32 / 8 - 4);
        if (if opposite == 1 { -gain } else { gain }) >= least as i32 - 3 {
            table[direction as usize][opposite as usize][least as usize] |= 1 << position;
        }
        entry += 1;
    }
    table
};

/// From this many moves on, the knight's distance has no exceptions to its limits of gain.
const REGULAR_FROM: u32 = 4;

/// Those of `exits` after which the lower bound to `goal` is at most `most`. For the knight, `most`
/// must be one less than the bound from `from`.
#[inline]
pub fn nearer<B: Board>(
    graph: Graph<'_, B>,
    mut exits: u64,
    (from, goal): (B::Cell, B::Cell),
    most: u32,
) -> u64 {
    if graph.is_flat_knight() {
        let (dx, dy) = flat(from).way_to(flat(goal));
        for (((x, y), gaining), limit) in DIRECTIONS.into_iter().zip(&GAINING).zip([2, 2, 3, 3]) {
            let along = i64::from(x) * dx + i64::from(y) * dy;
            let needed = along.abs() - limit * i64::from(most);
            #[expect(clippy::cast_sign_loss, reason = "it is clamped")]
            let column = (needed + 3).clamp(0, 7) as usize;
            exits &= gaining[usize::from(along < 0)][column];
        }
        if most >= REGULAR_FROM {
            return exits;
        }
    }
    let is_nearer =
        |position| graph.moves.bound.is_at_most(shifted(from, offset(graph, position)), goal, most);
    positions(exits).fold(0, |bits, position| bits | (u64::from(is_nearer(position)) << position))
}

/// The position of the move to try first on the way to `goal`.
///
/// The knight's goes two cells along the longer axis and one along the other. That steers it to
/// where the goal lies along an axis or a diagonal, and there it has the most ways round a wall.
#[inline]
pub fn favourite<B: Board>(graph: Graph<'_, B>, (from, goal): (B::Cell, B::Cell)) -> u32 {
    if !graph.is_flat_knight() {
        return 63;
    }
    let (dx, dy) = flat(from).way_to(flat(goal));
    let is_wide = u32::from(dx.abs() > dy.abs());
    let toward = |length: i64, cells: u32| if length < 0 { 4 - cells } else { 4 + cells };
    8 * toward(dy, 2 - is_wide) + toward(dx, 1 + is_wide)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Leaper, Point},
        grid::{
            graph::moves::Moves,
            map::{cell::Cell, grid::Grid},
        },
        oracle::World,
    };

    #[test]
    fn the_nearer_moves_of_the_knight_are_those_that_lower_its_distance() {
        let (grid, moves, goal) =
            (Grid::new(1, 1).unwrap(), Moves::new(&Leaper::KNIGHT), Point::new(30, 30));
        let (graph, found) =
            (Graph::on(&grid, &moves).unwrap(), World::knight(61, 61).distances([30, 30, 0]));
        for (&cell, &left) in found
            .iter()
            .filter(|(cell, left)| **left > 0 && cell[..2].iter().all(|c| (4..57).contains(c)))
        {
            let from = Point::from_coordinates(cell);
            let lowers = |&position: &u32| {
                found[&shifted(from, offset(graph, position)).coordinates()] < left
            };
            assert!(
                positions(nearer(graph, AROUND, (from, goal), left - 1))
                    .eq(positions(AROUND).filter(lowers)),
                "{from}"
            );
        }
    }
}
