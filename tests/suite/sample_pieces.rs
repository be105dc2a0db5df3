//! The pieces that the tests try, and the oracle's own description of each.

use knight_distance::board::Leaper;

use crate::oracle::{World, leaps};

/// Each piece, with an empty board on which the oracle moves as that piece should.
pub fn pieces(width: i32, height: i32) -> Vec<(Leaper, World)> {
    let world = |moves| World { moves, ..World::knight(width, height) };
    let listed = |moves: &[(i32, i32)]| world(moves.iter().map(|&(x, y)| [x, y, 0]).collect());
    // As far as the flood moves a whole tile; `long` goes cell by cell.
    let lopsided = [(3, 0), (-1, 1), (0, -2), (-8, 8), (8, -6), (4, -3), (-1, 4), (0, -8)];
    let sideways = [(1, 0), (-2, 0)];
    let long = [(1, 0), (0, 1), (-9, 0), (-2, -17), (127, -127)];
    vec![
        (Leaper::KNIGHT, world(leaps(1, 2))),
        (Leaper::XIANGQI_HORSE, World { lame: true, ..world(leaps(1, 2)) }),
        (Leaper::CAMEL, world(leaps(1, 3))),
        (Leaper::ZEBRA, world(leaps(2, 3))),
        (Leaper::GIRAFFE, world(leaps(1, 4))),
        (Leaper::KING, world([leaps(0, 1), leaps(1, 1)].concat())),
        (Leaper::SHOGI_KNIGHT, listed(&[(1, 2), (-1, 2)])),
        (Leaper::SHOGI_KNIGHT_MIRRORED, listed(&[(1, -2), (-1, -2)])),
        (Leaper::new(0, 1), world(leaps(0, 1))),
        (Leaper::new(2, 9), world(leaps(2, 9))),
        (Leaper::from_moves(&lopsided), listed(&lopsided)),
        (Leaper::from_moves(&sideways), listed(&sideways)),
        (Leaper::from_moves(&long), listed(&long)),
    ]
}
