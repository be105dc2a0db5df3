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
    // Each leg is a move and then a cell that it passes over.
    let lamed = |mut world: World, legs: &[[i32; 4]]| {
        for &[dx, dy, x, y] in legs {
            world.legs.entry([dx, dy, 0]).or_default().push([x, y, 0]);
        }
        world
    };
    let legged = |moves: &[(i32, i32)], legs: &[[i32; 4]]| {
        let world = lamed(listed(moves), legs);
        let piece = world.legs.iter().fold(Leaper::from_moves(moves), |piece, (to, legs)| {
            let legs: Vec<_> = legs.iter().map(|leg| (leg[0], leg[1])).collect();
            piece.with_legs((to[0], to[1]), &legs)
        });
        (piece, world)
    };
    // The images of some legs under every rotation and reflection.
    let all_round = |legs: &[[i32; 4]]| -> Vec<_> {
        let swapped = legs.iter().flat_map(|&[a, b, c, d]| [[a, b, c, d], [b, a, d, c]]);
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        swapped.flat_map(|[a, b, c, d]| signs.map(|(s, t)| [s * a, t * b, s * c, t * d])).collect()
    };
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
        (Leaper::XIANGQI_ELEPHANT, lamed(world(leaps(2, 2)), &all_round(&[[2, 2, 1, 1]]))),
        legged(&lopsided, &[[3, 0, 2, 0], [-1, 1, 0, 1], [4, -3, 1, -3], [0, -8, 0, -4]]),
        // A leg may lie beyond the next tile although its move does not.
        legged(&[(8, 8), (-1, 0), (0, -1), (-2, 1)], &[[8, 8, 7, 0], [-2, 1, -1, 1]]),
        (
            Leaper::JANGGI_ELEPHANT,
            lamed(world(leaps(2, 3)), &all_round(&[[2, 3, 0, 1], [2, 3, 1, 2]])),
        ),
        // The king that cuts no corner.
        legged(Leaper::KING.moves(), &all_round(&[[1, 1, 1, 0]])),
        legged(&long, &[[-9, 0, -1, 0], [-9, 0, -8, 0], [-2, -17, -1, -9]]),
    ]
}
