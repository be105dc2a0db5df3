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
    let legged = |moves: &[(i32, i32)], legs: &[[i32; 4]]| {
        let with_leg = |piece: Leaper, &[dx, dy, x, y]: &[i32; 4]| piece.with_leg((dx, dy), (x, y));
        let by_move = legs.iter().map(|&[dx, dy, x, y]| ([dx, dy, 0], [x, y, 0])).collect();
        (
            legs.iter().fold(Leaper::from_moves(moves), with_leg),
            World { legs: by_move, ..listed(moves) },
        )
    };
    let halfway = leaps(2, 2).into_iter().map(|to| (to, to.map(|length| length / 2))).collect();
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
        (Leaper::XIANGQI_ELEPHANT, World { legs: halfway, ..world(leaps(2, 2)) }),
        legged(&lopsided, &[[3, 0, 2, 0], [-1, 1, 0, 1], [4, -3, 1, -3], [0, -8, 0, -4]]),
        // A leg may lie beyond the next tile although its move does not.
        legged(&[(8, 8), (-1, 0), (0, -1), (-2, 1)], &[[8, 8, 7, 0], [-2, 1, -1, 1]]),
    ]
}
