//! Tables as source code, compiled and run.

use std::{env, process::Command};

use rstest::rstest;

use super::{file, run};

#[rstest]
#[case::chess("", 63, 6)]
#[case::no_way("--board 3x3", 4, 255)]
#[case::wide_entries("--board 257x1 --piece king", 256, 256)]
fn a_rust_table_compiles_as_it_is(#[case] board: &str, #[case] to: usize, #[case] moves: u32) {
    let check = format!("\nconst _: () = assert!(MY_PIECE_DISTANCES[0][{to}] == {moves});\n");
    let rust = file(
        &format!("table{to}.rs"),
        run(&format!("table --format rust --name my_piece {board}")).answer() + &check,
    );
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "-o"]);
    assert!(rustc.arg(rust.with_extension("rmeta")).arg(&rust).status().unwrap().success());
}

/// Compiles some files as C or as C++, with no warning, and runs the program.
#[cfg(unix)]
fn assert_runs(name: &str, standard: &str, sources: &[&str]) {
    let (compiler, language) = if standard.contains("++") { ("c++", "c++") } else { ("cc", "c") };
    let files: Vec<_> = (0..)
        .zip(sources)
        .map(|(i, text)| file(&format!("{name}{standard}_{i}.c"), text))
        .collect();
    let (mut build, program) = (Command::new(compiler), files[0].with_extension("out"));
    build.args(["-Wall", "-Wextra", "-Wconversion", "-Werror", "-pedantic", "-x", language]);
    build.arg(format!("-std={standard}")).args(&files).arg("-o").arg(&program);
    assert!(build.status().expect("this needs a C and a C++ compiler").success());
    assert!(Command::new(program).status().unwrap().success());
}

#[cfg(unix)]
#[rstest]
#[case::chess("", "uint8_t KNIGHT_DISTANCES[64][64]", 63, 6)]
#[case::wide_entries("--board 257x1 --piece king", "uint16_t KNIGHT_DISTANCES[257][257]", 256, 256)]
fn a_c_file_links_with_another(
    #[case] board: &str,
    #[case] array: &str,
    #[case] to: usize,
    #[case] moves: u32,
    #[values("c99", "c++17")] standard: &str,
) {
    let main = format!(
        "#include <stdint.h>\nextern const {array};\nint main(void) {{ return KNIGHT_DISTANCES[0][{to}] != {moves}; }}\n"
    );
    assert_runs(
        &format!("linked{to}"),
        standard,
        &[&run(&format!("table --format c {board}")).answer(), &main],
    );
}

#[cfg(unix)]
#[rstest]
fn two_headers_stand_side_by_side_in_two_files(#[values("c99", "c++11", "c++17")] standard: &str) {
    file(&format!("knight{standard}.h"), run("table --format h").answer());
    file(&format!("tiny{standard}.h"), run("table --format h --name tiny --board 3x3").answer());
    let includes =
        format!("#include \"knight{standard}.h\"\n#include \"tiny{standard}.h\"\n").repeat(2);
    let other = format!("{includes}int other(int to) {{ return knight_distance(0, to); }}\n");
    let main = format!(
        "{includes}int other(int to);
        #ifdef __cplusplus
        static_assert(knight_distance(0, 63) == 6 && tiny_distance(0, 8) == 4, \"\");
        #endif
        int main(void) {{ return other(9) != 4 || tiny_distance(0, 4) != TINY_UNREACHABLE; }}\n"
    );
    assert_runs("included", standard, &[&main, &other, &includes]);
}

#[rstest]
#[case(255, "uint8_t")]
#[case(256, "uint16_t")]
fn a_distance_is_never_the_mark_for_no_way(#[case] width: u32, #[case] entry: &str) {
    assert!(
        run(&format!("table --format c --piece king --board {width}x1")).answer().contains(entry)
    );
}
