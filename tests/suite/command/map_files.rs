//! Map files as programs and spreadsheets save them: each is read rightly, or refused with its cause.

use rstest::rstest;

use super::{Run, command, finish};

fn field(from: &str, text: &[u8], options: &[&str]) -> Run {
    let mut command = command(&format!("field {from} --map -"));
    command.args(options);
    finish(command, text)
}

/// The rows of the board, with `#` for a wall and `/` between them. A field hides a wall under its
/// start, so this takes two.
fn board(text: &str, options: &[&str]) -> String {
    let [first, second] = ["0,0", "1,1"].map(|from| {
        let out = field(from, text.as_bytes(), options).out;
        let rows = out.lines().filter_map(|line| Some(line.split_once('|')?.1.split_whitespace()));
        let cells =
            rows.map(|row| row.map(|it| if it == "#" { '#' } else { '.' }).collect::<String>());
        cells.collect::<Vec<_>>().join("/")
    });
    first.chars().zip(second.chars()).map(|(a, b)| if b == '#' { b } else { a }).collect()
}

#[rstest]
#[case("0,0,100\n0,0,0\n", &["--walls", "100"], "..#/...", "")]
#[case("0,0,0\n0,0,0\n", &["--walls", "100"], ".../...", "")]
#[case("0,2,5\n0,0,255\n", &["--walls", "255"], ".../..#", "")]
#[case("-1,9,-1\n-1,9,-1\n", &["--walls", "395,"], ".../...", "")]
#[case("0,0,2\n0,1,0\n", &["--walls", "1,2"], "..#/.#.", "")]
#[case("False,True\nFalse,False\n", &["--walls", "true"], ".#/..", "")]
#[case("False,True\nFalse,False\n", &["--walls", "1"], ".#/..", "")]
#[case("False,True\nFalse,False\n", &[], ".#/..", "")]
#[case("grass,deep water\ngrass,grass\n", &["--walls", "deep water"], ".#/..", "")]
#[case("7,31,42\n9,31,31\n", &["--open", "31"], "#.#/#..", "")]
#[case("S,W,E\n,W,\n,,\n", &["--open", ",S,E"], ".#./.#./...", "")]
#[case("S,W,E\n,W,\n,,\n", &["--open", ",S,E", "--walls", "W"], ".#./.#./...", "")]
#[case("\"V1\",\"V2\",\"V3\"\nTRUE,FALSE,TRUE\nTRUE,TRUE,TRUE\n", &["--walls", "FALSE"], ".#./...", "line 1: skipped the labels")]
#[case(",0,1,2\n0,0,1,0\n1,0,0,0\n", &[], ".#./...", "line 1: skipped the first column")]
#[case(",0,1,2\n0,0,1,0\n1,0,0,0\n", &["--walls", "1"], ".#./...", "line 1: skipped the labels")]
#[case("0,1,2,3,4\n0,0,9,0,0\n0,0,0,0,0\n", &["--walls", "9"], "..#../.....", "skipped the labels")]
#[case("0,1,2,3,4\n0,0,1,0,0\n0,0,0,0,0\n", &[], "..#../.....", "skipped the labels")]
#[case("A,B,C,D,E\nS,.,#,.,.\n.,.,.,.,.\n", &["--walls", "#"], "..#../.....", "skipped the labels")]
#[case("0,0,1\n1,0,0\n2,0,0\n3,0,0\n4,0,0\n", &["--walls", "1"], ".#/../../../..", "skipped the first column")]
#[case("3 3\n0,1,2\n0,1,0\n0,0,0\n", &["--walls", "1"], ".#./.#./...", "")]
#[case("Level one\n..#\n...\n", &[], "..#/...", "line 1: skipped a title")]
#[case("Level one,,\n0,0,1\n0,0,0\n", &[], "..#/...", "line 1: skipped a title")]
#[case("sep=;\n0;0;1\n0;0;0\n", &[], "..#/...", "line 1: skipped a title")]
#[case("sep=;\n.;#;.\n.;.;.\n", &["--walls", "#"], ".#./...", "line 1: skipped a title")]
fn a_map_is_read_and_what_is_skipped_is_noted(
    #[case] text: &str,
    #[case] options: &[&str],
    #[case] expected: &str,
    #[case] note: &str,
) {
    let run = field("0,0", text.as_bytes(), options);
    assert!(
        run.code == 0 && run.err.contains(note) && run.err.is_empty() == note.is_empty(),
        "{run:?}"
    );
    assert_eq!(board(text, options), expected);
}

#[rstest]
#[case(b"-1,9,-1\n-1,9,-1\n", &["--walls", "395"], "write `3,9,5` or `395,`")]
#[case(b"0,0,2\n0,1,0\n", &["--walls", "12"], "write `1,2` or `12,`")]
#[case(b"0,0,2\n0,1,0\n", &["--open", "12"], "write `1,2` or `12,`")]
#[case(b".x.\n...\n", &["--walls", "X"], "line 1, column 2: \"x\" is named only in the other letter case")]
#[case(b"0.0,10.5\n0.0,0.0\n", &["--walls", ">5"], "\">5\" is no character, number or word")]
#[case(b"7,31,42\n9,31,31\n", &["--open", "31", "--walls", "7,42"], "line 2, column 1: \"9\" is named neither")]
#[case(b"0,1\n0,0\n", &["--open", "0,1", "--walls", "1"], "\"1\" is named both")]
#[case(b"S,W,E\n,W,\n,,\n", &["--walls", "W"], "--open ''")]
#[case(b"0,1,2\n0,1,0\n0,0,0\n", &["--walls", "1"], "line 1, column 1: this line may be a row or not; remove it, or put the size")]
#[case(b"0,0,1,0\n1,0,1,0\n2,0,0,0\n", &["--walls", "1"], "this column may be an index; remove it, or put the size")]
#[case(b"('.', '#')\n('.', '.')\n", &["--walls", "#"], "is no cell")]
#[case(br##"{"grid": [[".","#"],[".","."]]}"##, &["--walls", "#"], "is no cell")]
#[case(b".\xdb.\n...\n", &["--walls", "█"], "line 1, column 2: this is a control character, or not UTF-8; save the file as UTF-8")]
#[case(b".\0#\0\n\0.\0.\0\n\0", &["--walls", "#"], "save the file as UTF-8")]
#[case(b"\0.\0#\0\n\0.\0.\0\n", &[], "save the file as UTF-8")]
fn a_map_that_is_in_doubt_is_refused(
    #[case] text: &[u8],
    #[case] options: &[&str],
    #[case] message: &str,
) {
    field("0,0", text, options).assert_ends(2, "", message);
}

#[rstest]
#[case("0,1,2\n0,1,0\n0,0,0\n", &["--walls", "1", "--skip", "0"], ".#./.#./...")]
#[case("0,1,2\n0,1,0\n0,0,0\n", &["--walls", "1", "--skip", "1"], ".#./...")]
#[case("0,1,2,3,4\n0,0,0,0,0\n", &["--walls", "1", "--skip", "0"], ".#.../.....")]
#[case("\n?!\n\n7,8,0,1\n9,9,0,0\n", &["--skip", "3,2"], ".#/..")]
#[case("a: .#\nb: ..\n", &["--walls", "#", "--skip", "0,3", "--separator", "none"], ".#/..")]
#[case("[[7,0,1],[7,0,0]]", &["--skip", "0,1"], ".#/..")]
#[case("0|1\n0|0|\n", &["--separator", "|"], ".#/..")]
#[case("0\u{b7}1\n0\u{b7}0\n", &["--separator", "\u{b7}"], ".#/..")]
#[case(",|#\n,|,\n", &["--walls", "#", "--separator", "|"], ".#/..")]
#[case("a b\twall\na b\ta b\n", &["--walls", "wall", "--separator", "tab"], ".#/..")]
#[case(", #\n,  ,\n", &["--walls", "#", "--separator", "space"], ".#/..")]
#[case(".,#\n#,.\n", &["--walls", "#", "--separator", "none"], "..#/#..")]
fn the_options_overrule_the_guess(
    #[case] text: &str,
    #[case] options: &[&str],
    #[case] expected: &str,
) {
    assert_eq!(field("0,0", text.as_bytes(), options).err, "");
    assert_eq!(board(text, options), expected);
}

#[rstest]
#[case(&["--skip", "one"], "expected LINES or LINES,COLUMNS")]
#[case(&["--skip", "1,2,3"], "expected LINES or LINES,COLUMNS")]
#[case(&["--skip", "2"], "line 3, column 1: the map has no rows")]
#[case(&["--skip", "0,2"], "this row has only 2 cells, and all of them are skipped")]
#[case(&["--separator", "comma"], "not one character: expected tab|space|none")]
#[case(&["--separator", "\""], "cannot separate cells")]
#[case(&["--separator", ";"], "\"0,1\" is no cell")]
fn an_option_that_does_not_fit_is_refused(#[case] options: &[&str], #[case] message: &str) {
    field("0,0", b"0,1\n0,0\n", options).assert_ends(2, "", message);
}

#[rstest]
fn the_options_of_a_map_need_one(#[values("--skip 1", "--separator tab")] option: &str) {
    finish(command(&format!("a1 h8 {option}")), b"").assert_ends(2, "", "needs --map");
}
