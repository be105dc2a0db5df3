//! What the compiler says of a wrong table in a `const` item.

use std::{env, fs, path::Path, process::Command};

const PROGRAM: &str = "
    use knight_distance::{DISTANCES, board::{self, Invariants, Leaper, Table}, invariants};

    const fn changed<const N: usize>(mut table: [[u8; N]; N], from: usize, to: usize) -> [[u8; N]; N] {
        table[from][to] = 1;
        table
    }
    const _: () = invariants::assert_exact(&changed(DISTANCES, 0, 12));

    const HORSE: Invariants<9, 10> = Invariants::new(&Leaper::XIANGQI_HORSE);
    const MOVES: [[u8; 90]; 90] = Table::<9, 10>::new(&Leaper::XIANGQI_HORSE).to_array();
    const _: () = HORSE.assert_exact(&changed(MOVES, 39, 1));

    const RING: [u128; 3] = [0b010, 0b100, 0b001];
    const _: () = board::assert_distances(&RING, &changed(board::distances(&RING), 1, 0));
";

#[test]
fn the_error_names_the_two_cells_and_the_right_value() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wrong_tables");
    let manifest = format!(
        "[package]\nname = 'wrong'\nedition = '2024'\n[workspace]\n[dependencies]\n\
         knight-distance = {{ path = '{}', default-features = false }}\n",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/lib.rs"), PROGRAM).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline", "--target-dir", "target"]).current_dir(folder);
    let errors = String::from_utf8(cargo.output().unwrap().stderr).unwrap();
    for message in [
        "from a1 to e2: the entry is 1, and should be 3",
        "from (3, 4) to (1, 0): the entry is 1, and should be 2",
        "the entry from cell 1 to cell 0 is 1, and should be 2",
    ] {
        assert!(errors.contains(message), "{errors}");
    }
}
