//! Squares, sets and knight attacks mean the same here as in the chess crates.

use knight_distance::{Square, attacks, board, distance};
use peers::{
    set_from_cozy, set_from_shakmaty, set_to_cozy, set_to_shakmaty, square_from_cozy,
    square_from_shakmaty, square_to_cozy, square_to_shakmaty,
};

#[test]
fn cozy_chess_agrees() {
    for square in Square::ALL {
        let theirs = square_to_cozy(square);
        assert_eq!((theirs.to_string(), square_from_cozy(theirs)), (square.to_string(), square));
        let moves = cozy_chess::get_knight_moves(theirs);
        assert_eq!((set_from_cozy(moves), set_to_cozy(attacks(square))), (attacks(square), moves));
        assert!(moves.into_iter().map(square_from_cozy).eq(attacks(square)));
    }
}

#[test]
fn shakmaty_agrees() {
    for square in Square::ALL {
        let theirs = square_to_shakmaty(square);
        assert_eq!(
            (theirs.to_string(), square_from_shakmaty(theirs)),
            (square.to_string(), square)
        );
        let moves = shakmaty::attacks::knight_attacks(theirs);
        assert_eq!(
            (set_from_shakmaty(moves), set_to_shakmaty(attacks(square))),
            (attacks(square), moves)
        );
        assert!(moves.into_iter().map(square_from_shakmaty).eq(attacks(square)));
    }
}

#[test]
fn the_attacks_of_cozy_chess_give_the_table() {
    let masks = cozy_chess::Square::ALL.map(|from| cozy_chess::get_knight_moves(from).0.into());
    let own = Square::ALL.map(|from| Square::ALL.map(|to| distance(from, to)));
    assert_eq!(board::distances(&masks), own);
}
