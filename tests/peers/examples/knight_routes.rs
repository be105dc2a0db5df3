//! For each knight of the side to move, the best target and a safe route to it.
//!
//! `cargo run --example knight_routes -- "FEN"`

use std::process::ExitCode;

use cozy_chess::{Board, Piece, get_pawn_attacks};
use knight_distance::{Path, SquareSet, path_capturing};
use peers::{set_from_cozy, square_from_cozy};

/// The king is no target: it cannot be taken.
const VALUES: [(Piece, i32); 5] =
    [(Piece::Pawn, 1), (Piece::Knight, 3), (Piece::Bishop, 3), (Piece::Rook, 5), (Piece::Queen, 9)];

/// For each knight, its targets by score, the best first. A score is the value of the piece on
/// the target less the moves to get there.
fn report(board: &Board) -> Vec<String> {
    let (us, them) = (board.side_to_move(), !board.side_to_move());
    let pawns = board.colored_pieces(them, Piece::Pawn).into_iter();
    let unsafe_squares =
        pawns.fold(SquareSet::EMPTY, |set, pawn| set | set_from_cozy(get_pawn_attacks(pawn, them)));
    // No route passes through a piece of either side. The knight may be taken on an unsafe square,
    // so it passes through none of those either, and takes nothing there.
    let blocked = set_from_cozy(board.occupied()) | unsafe_squares;

    let mut lines = Vec::new();
    for knight in board.colored_pieces(us, Piece::Knight).into_iter().map(square_from_cozy) {
        let mut scored: Vec<(i32, Path)> = Vec::new();
        for (piece, value) in VALUES {
            let targets =
                (set_from_cozy(board.colored_pieces(them, piece)) - unsafe_squares).iter();
            let paths = targets.filter_map(|target| path_capturing(knight, target, blocked));
            scored.extend(paths.map(|path| (value - i32::from(path.moves()), path)));
        }
        scored.sort_by_key(|(score, path)| (-score, path.moves()));
        let list: Vec<_> = scored
            .iter()
            .map(|(score, path)| format!("{} {score:+}", path[path.len() - 1]))
            .collect();
        lines.push(match scored.first() {
            Some((_, best)) => {
                let route: Vec<_> = best.iter().map(ToString::to_string).collect();
                format!("{knight}: best route {}; scores {}", route.join(" "), list.join(", "))
            }
            None => format!("{knight}: no safe route to a target"),
        });
    }
    lines
}

fn main() -> ExitCode {
    let fen = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let Ok(board) = fen.parse::<Board>() else {
        eprintln!("expected a FEN, such as \"3qk3/8/3p4/8/8/8/3P4/1N2K1N1 w - - 0 1\"");
        return ExitCode::from(2);
    };
    let lines = report(&board);
    println!(
        "{}",
        if lines.is_empty() {
            "the side to move has no knight".to_owned()
        } else {
            lines.join("\n")
        }
    );
    ExitCode::SUCCESS
}

#[test]
fn the_route_goes_round_own_pieces_and_pawn_attacks() {
    // The rook is two moves away by b3 or c2. With a pawn on c2, only b3 is left.
    let free = report(&"7k/8/8/8/3r4/8/2P5/N6K w - - 0 1".parse().unwrap());
    assert_eq!(free, ["a1: best route a1 b3 d4; scores d4 +3"]);
    // The pawn on a4 attacks b3.
    let shut_in = report(&"7k/8/8/8/p2r4/8/2P5/N6K w - - 0 1".parse().unwrap());
    assert_eq!(shut_in, ["a1: no safe route to a target"]);
}

#[test]
fn no_route_passes_through_an_enemy_piece() {
    // The bishop on b3 and the pawn on c2 close both ways to the rook.
    let lines = report(&"7k/8/8/8/3r4/1b6/2P5/N6K w - - 0 1".parse().unwrap());
    assert_eq!(lines, ["a1: best route a1 b3; scores b3 +2"]);
}
