//! Tables made from attack masks, on boards that no other type can describe.

use knight_distance::board::{check_distances, distances};

use crate::oracle::{Cell, distances_by, leaps};

/// Compares the table for `cells`, numbered in that order, with the oracle, and changes each entry.
fn assert_board<const N: usize>(cells: &[Cell], moves: impl Fn(Cell) -> Vec<Cell>) {
    assert_eq!(cells.len(), N);
    let moves = |at| moves(at).into_iter().filter(|to| cells.contains(to)).collect::<Vec<_>>();
    let bit = |cell| 1_u128 << cells.iter().position(|&at| at == cell).unwrap();
    let attacks: [u128; N] =
        std::array::from_fn(|i| moves(cells[i]).into_iter().fold(0, |mask, to| mask | bit(to)));
    let mut table = distances(&attacks);
    for (row, &from) in table.iter().zip(cells) {
        let found = distances_by(from, moves);
        let expected = cells.iter().map(|to| found.get(to).copied().unwrap_or(255));
        assert!(row.iter().copied().map(u32::from).eq(expected), "from {from:?}");
    }
    assert_eq!(check_distances(&attacks, &table), Ok(()));
    for (from, to) in (0..N * N).map(|i| (i / N, i % N)) {
        let exact = table[from][to];
        table[from][to] = exact.wrapping_add([1, 255, 254 - exact % 200][(from + to) % 3]);
        let wrong = check_distances(&attacks, &table).unwrap_err();
        assert_eq!((wrong.from, wrong.to), (from, to));
        let values = format!("is {}, and should be {exact}", table[from][to]);
        assert!(wrong.to_string().ends_with(&values), "{wrong}");
        table[from][to] = exact;
    }
}

/// File by file, as some engines number their cells.
fn rectangle(width: i32, height: i32) -> Vec<Cell> {
    (0..width * height).map(|i| [i / height, i % height, 0]).collect()
}

fn by(moves: &[Cell], [x, y, _]: Cell) -> impl Iterator<Item = Cell> {
    moves.iter().map(move |[dx, dy, _]| [x + dx, y + dy, 0])
}

#[test]
fn the_knight_on_a_torus() {
    let wrapped = |[x, y, _]: Cell| [x.rem_euclid(8), y.rem_euclid(7), 0];
    assert_board::<56>(&rectangle(8, 7), |from| by(&leaps(1, 2), from).map(wrapped).collect());
}

#[test]
fn the_elephant_at_its_river() {
    assert_board::<90>(&rectangle(9, 10), |from| {
        by(&leaps(2, 2), from).filter(|to| (to[1] < 5) == (from[1] < 5)).collect()
    });
}

#[test]
fn the_knight_of_hexagonal_chess() {
    let cells = rectangle(11, 11).into_iter().filter(|[q, r, _]| (5..=15).contains(&(q + r)));
    let half = [[1, 2], [2, 1], [3, -1], [3, -2], [2, -3], [1, -3]];
    let moves: Vec<_> = half.into_iter().flat_map(|[q, r]| [[q, r, 0], [-q, -r, 0]]).collect();
    assert_board::<91>(&cells.collect::<Vec<_>>(), |from| by(&moves, from).collect());
}

#[test]
fn a_piece_that_only_steps_on_through_all_128_cells() {
    assert_board::<128>(&rectangle(128, 1), |from| by(&[[1, 0, 0]], from).collect());
}

#[test]
fn the_largest_board_fits_in_a_constant() {
    const ALL_TO_ALL: [u128; 128] = [u128::MAX; 128];
    static MOVES: [[u8; 128]; 128] = distances(&ALL_TO_ALL);
    const { assert!(check_distances(&ALL_TO_ALL, &MOVES).is_ok()) };
    assert_eq!((MOVES[127][127], MOVES[127][0]), (0, 1));
}

#[test]
fn the_check_names_a_move_past_the_last_cell() {
    let wrong = check_distances(&[0b10, 0b10_0001], &[[0, 1], [1, 0]]).unwrap_err();
    assert_eq!(wrong.to_string(), "a move leads from cell 1 to 5, which is past the last cell");
}

#[test]
#[should_panic(expected = "a move leads to a cell past the last")]
fn no_table_is_made_of_a_move_past_the_last_cell() {
    _ = distances(&[0b10, 0b100]);
}
