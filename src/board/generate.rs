//! All-pairs breadth-first search for [`Table`](super::Table), shaped for the compiler's
//! interpreter, where every call and every turn of a loop counts towards a limit.
//!
//! It searches backwards from 128 goals at once: each cell holds one bit a goal.

use super::{Leaper, Point};

pub(super) const UNREACHABLE: u8 = u8::MAX;

/// Indexed by row, then column.
pub(super) type Cells<T, const W: usize, const H: usize> = [[T; W]; H];

/// The `(x, y)` of the cells that have a move to one cell, and their number.
type Origins = ([(usize, usize); Leaper::MAX_MOVES], usize);

/// The 128 powers of two leave different remainders by this prime. So a remainder names a bit,
/// without the two calls that `trailing_zeros` takes.
const PRIME: u128 = 131;

/// Whether each cell is among `walls`.
pub(super) const fn walls<const W: usize, const H: usize>(
    mut walls: &[Point],
) -> Cells<bool, W, H> {
    assert!(W > 0 && H > 0, "a side of a table is 0");
    let mut is_wall = [[false; W]; H];
    while let [wall, rest @ ..] = walls {
        let Ok((x, y)) = wall.on::<W, H>() else { panic!("a wall is off the board") };
        is_wall[y][x] = true;
        walls = rest;
    }
    is_wall
}

/// Where a move from the cell `(x, y)` ends, unless that is off the board, or it or a leg is a wall.
pub(super) const fn leap<const W: usize, const H: usize>(
    walls: &Cells<bool, W, H>,
    (x, y): (usize, usize),
    (dx, dy): (i32, i32),
    mut legs: &[(i32, i32)],
) -> Option<(usize, usize)> {
    let end = (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize));
    let mut cell = end;
    while cell.0 < W && cell.1 < H && !walls[cell.1][cell.0] {
        let &[(dx, dy), ref rest @ ..] = legs else { return Some(end) };
        legs = rest;
        cell = (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize));
    }
    None
}

pub(super) const fn entries<const W: usize, const H: usize>(
    piece: &Leaper,
    walls: &Cells<bool, W, H>,
) -> Cells<Cells<u8, W, H>, W, H> {
    let origins = origins(piece, walls);
    let mut entries = [[[[UNREACHABLE; W]; H]; W]; H];
    let mut first_goal = 0;
    while first_goal < W * H {
        search(&mut entries, &origins, first_goal);
        first_goal += 128;
    }
    entries
}

const fn origins<const W: usize, const H: usize>(
    piece: &Leaper,
    walls: &Cells<bool, W, H>,
) -> Cells<Origins, W, H> {
    let mut origins = [[([(0, 0); Leaper::MAX_MOVES], 0); W]; H];
    let mut moves = piece.moves();
    while let &[(dx, dy), ref rest @ ..] = moves {
        let legs = piece.legs((dx, dy));
        let mut cell = 0;
        while cell < W * H {
            let (x, y) = (cell % W, cell / W);
            if let Some((to_x, to_y)) = leap(walls, (x, y), (dx, dy), legs) {
                let (list, count) = &mut origins[to_y][to_x];
                list[*count] = (x, y);
                *count += 1;
            }
            cell += 1;
        }
        moves = rest;
    }
    origins
}

/// Fills in the distances to the 128 goals from cell number `first_goal` on.
const fn search<const W: usize, const H: usize>(
    entries: &mut Cells<Cells<u8, W, H>, W, H>,
    origins: &Cells<Origins, W, H>,
    first_goal: usize,
) {
    let mut goals = [(0, 0); PRIME as usize];
    let mut arriving = [[0_u128; W]; H];
    let mut cell = first_goal;
    while cell < W * H && cell < first_goal + 128 {
        let bit = 1 << (cell - first_goal);
        goals[(bit % PRIME) as usize] = (cell % W, cell / W);
        arriving[cell / W][cell % W] = bit;
        cell += 1;
    }

    let mut seen = [[0_u128; W]; H];
    let (mut moves, mut growing) = (0, true);
    while growing {
        let layer = arriving;
        (arriving, growing) = ([[0; W]; H], false);
        let mut cell = 0;
        while cell < W * H {
            let (x, y) = (cell % W, cell / W);
            cell += 1;
            let mut new = layer[y][x] & !seen[y][x];
            if new == 0 {
                continue;
            }
            assert!(moves != UNREACHABLE, "a distance is over 254, the most that a table holds");
            growing = true;
            seen[y][x] |= new;
            let (ref list, mut left) = origins[y][x];
            while left != 0 {
                left -= 1;
                let (from_x, from_y) = list[left];
                arriving[from_y][from_x] |= new;
            }
            let row = &mut entries[y][x];
            while new != 0 {
                let rest = new & (new - 1);
                let (to_x, to_y) = goals[((new ^ rest) % PRIME) as usize];
                row[to_y][to_x] = moves;
                new = rest;
            }
        }
        moves = moves.saturating_add(1);
    }
}
