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
#[case("3 3\n0,1,2\n0,1,0\n0,0,0\n", &["--walls", "1"], ".#./.#./...", "line 1: skipped the size")]
#[case("type octile\nheight 2\nwidth 2\nmap\n.@\n..\n", &[], ".#/..", "line 1: skipped a Moving AI header")]
#[case("```\n.#\n..\n```\n", &[], ".#/..", "line 1: skipped a Markdown fence")]
#[case("Level one\n..#\n...\n", &[], "..#/...", "line 1: skipped a title")]
#[case("Level one,,\n0,0,1\n0,0,0\n", &[], "..#/...", "line 1: skipped a title")]
#[case("sep=;\n0;0;1\n0;0;0\n", &[], "..#/...", "line 1: skipped the line that names the separator")]
#[case("sep=;\n.;#;.\n.;.;.\n", &["--walls", "#"], ".#./...", "line 1: skipped the line that names the separator")]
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
#[case(b"('.', '#')\n('.', '.')\n", &["--walls", "#"], "keep only the list of rows")]
#[case(br##"{"grid": [[".","#"],[".","."]]}"##, &["--walls", "#"], "keep only the list of rows")]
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

#[rstest]
#[case(",,,,\n.#..\n..,.\n", "#", "..../.#../....")]
#[case("#  #  #\n#  .  #\n#  #  #\n", "#", "###/#.#/###")]
#[case("gr gr wa\ngr wa gr\n", "wa", "..#/.#.")]
#[case("0123456789012\n..#..........\n.....#.......\n", "#", "..#........../.....#.......")]
#[case(
    "0 1 2 3 4 5 6 7 8 9 0 1\n. . # . . . . . . . . .\n. . . . . . . . . . . #\n",
    "#",
    "..#........./...........#"
)]
#[case("5 . #\n4 . .\n3 . .\n2 . .\n1 # .\n", "#", ".#/../../../#.")]
#[case("  a b\n2 . #\n1 . .\n", "#", ".#/..")]
#[case("```\n..#\n...\n```\n", "#", "..#/...")]
#[case("My map:\n```text\n..#\n...\n```\n\n", "#", "..#/...")]
#[case("sep=|\n0|0|1\n0|0|0\n", "1", "..#/...")]
#[case("SEP=,\n0,0,1\n0,0,0\n", "1", "..#/...")]
#[case("; 1\n\n#####\n#@$.#\n#####\n", "#", "#####/#...#/#####")]
#[case("; Level 1\n\n#####\n#@$.#\n#####\n", "#", "#####/#...#/#####")]
#[case("MAZE\n\n#####\n#@$.#\n#####\n", "#", "#####/#...#/#####")]
#[case("# 2 4\n0 1 0 0\n0 0 0 0\n", "1", ".#../....")]
#[case("2 5 1\n2 1 1\n", "-1", ".../...")]
#[case("Dungeon\n=======\n..#\n...\n", "#", "..#/...")]
#[case("5 x 2\n..#..\n.....\n", "#", "..#../.....")]
#[case("3X2\n..#\n...\n", "#", "..#/...")]
#[case("Height map\n0 0 1\n0 0 0\n", "1", "..#/...")]
#[case("  \"..#\",\n  \"...\"\n", "#", "..#/...")]
#[case(" E#\nE #\nE #\n", "#", "..#/..#/..#")]
#[case("E#S##S E\nE#S  E  \n   S # S\n", "#", ".#.##.../.#....../.....#..")]
#[case("     \n  #E \nE   E\n", "#", "...../..#../.....")]
#[case("E SS \n##S  \n E#S \n", "#", "...../##.../..#..")]
#[case("#@ # \n#  # \n", "#", "#..#/#..#")]
#[case("FALSE  TRUE\nTRUE  FALSE\n", "FALSE", "#./.#")]
#[case("..# \n... \n", "#", "..#/...")]
#[case("### \n#.# \n", "#", "###/#.#")]
#[case("S  \n # \n#  \n", "#", ".../.#./#..")]
#[case("..#\n\n...\n\n#..\n", "#", "..#/.../#..")]
#[case("t1,t2,t3\nt2,t2,t1\n", "t3", "..#/...")]
#[case("0,1,2\n0,1,2\n0,1,2\n", "2", "..#/..#/..#")]
fn what_is_sure_is_read(#[case] text: &str, #[case] walls: &str, #[case] expected: &str) {
    assert_eq!(board(text, &["--walls", walls]), expected);
}

#[test]
fn spaces_and_empty_cells_are_floor_where_there_is_no_other() {
    assert_eq!(board("#####\n#   #\n#####\n", &[]), "#####/#...#/#####");
    let sheet = ",a,b,c,d\n5,X,X,,\n4,X,,,\n3,,,,\n2,,,,\n1,X,,,\n";
    assert_eq!(board(sheet, &["--open", ""]), "##../#.../..../..../#...");
}

/// The message has the `cause`, and advises the option `way_out`, which gives the true board.
#[rstest]
#[case(
    "#key#\n#   #\n###  \n",
    "#",
    "line 1, column 1: this line may be a row",
    "--skip 0",
    "#...#/#...#/###.."
)]
#[case(
    "key.#\n..#..\n.,...\n",
    "#",
    "line 1, column 1: this line may be a row",
    "--skip 0",
    "....#/..#../....."
)]
#[case(
    "spawn,grass,grass\nbridge,rock,grass\ndoor,grass,grass\n",
    "rock",
    "may be an index",
    "--skip 0",
    ".../.#./..."
)]
#[case(
    "north,grass,grass\nmiddle,rock,grass\nsouth,grass,grass\n",
    "rock",
    "may be an index",
    "--skip 0,1",
    "../#./.."
)]
#[case(
    "start,grass,goal\nfloor,wall,floor\nfloor,floor,floor\n",
    "wall",
    "may be a row",
    "--skip 0",
    ".../.#./..."
)]
#[case("10 . #\n20 . .\n30 . .\n", "#", "may be an index", "--skip 0,1", ".#/../..")]
#[case("0,1,2\n2,1,0\n0,0,0\n", "1", "may be a row", "--skip 1", ".#./...")]
#[case("id,0,1,2\n0,0,1,0\n1,0,0,0\n2,0,0,0\n", "1", "may be a row", "--skip 1,1", ".#./.../...")]
#[case(
    "...\n..#\n\n...\n...\n",
    "#",
    "line 3, column 1: this blank line may part two maps",
    "--skip 0",
    ".../..#/.../..."
)]
#[case(" 1 ###\n 2 #.#\n 3 ###\n", "#", "row numbers", "--skip 0,3", "###/#.#/###")]
#[case("   123\n 1 ###\n 2 #.#\n 3 ###\n", "#", "row numbers", "--skip 1,3", "###/#.#/###")]
#[case(
    "Maze\n#..#\n....\n",
    "#",
    "line 1, column 1: this line may be a row",
    "--skip 1",
    "#..#/...."
)]
#[case(
    "```\nMaze\n#..#\n....\n```\n",
    "#",
    "line 2, column 1: this line may be a row",
    "--skip 2",
    "#..#/...."
)]
#[case(
    "sep=|\n0|1|2\n0|0|1\n0|0|0\n",
    "1",
    "line 2, column 1: this line may be a row",
    "--skip 2",
    "..#/..."
)]
#[case(
    "#..#\n....\nexit\n",
    "#",
    "line 3, column 1: this line may be a row",
    "--skip 0",
    "#..#/..../...."
)]
#[case(
    "#..#\n....\n    \n",
    "#",
    "line 3, column 1: this line may be a row",
    "--skip 0",
    "#..#/..../...."
)]
#[case(
    "Level 1\n'Easy'\n######\n#@  .#\n######\n",
    "#",
    "line 2, column 1: this line may be a row",
    "--skip 2",
    "######/#....#/######"
)]
#[case(
    "=====\n..#\n...\n",
    "#",
    "line 1, column 1: this line is neither a title nor a row",
    "--skip 1",
    "..#/..."
)]
#[case(
    "Dungeon\n---\n..#\n...\n",
    "#",
    "line 2, column 1: this line may be a row",
    "--skip 2",
    "..#/..."
)]
#[case("    ..#\n    ...\n", "#", "indented or quoted", "--skip 0,4", "..#/...")]
#[case("  ###\n  # #\n  ###\n", "#", "indented or quoted", "--skip 0,2", "###/#.#/###")]
#[case("\t..#\n\t...\n", "#", "indented or quoted", "--skip 0,1", "..#/...")]
#[case("> ..#\n> ...\n", "#", "indented or quoted", "--skip 0,2", "..#/...")]
#[case(
    "..#\n...\n012\n",
    "#",
    "line 3, column 1: this line may be a row",
    "--skip 0",
    "..#/.../..."
)]
#[case(". # 3\n. . 2\n# . 1\n", "#", "the last column", "--skip 0", ".#./.../#..")]
#[case("'.#'\n'..'\n'#.'\n", "#", "the last column", "--skip 0", "..#./..../.#..")]
#[case("   \n..#\n...\n", "#", "line 1, column 1: this line may be a row", "--skip 1", "..#/...")]
#[case("# 4 3\n0 1 0\n0 0 0\n0 0 1\n0 0 0\n", "1", "may be a row", "--skip 1", ".#./.../..#/...")]
#[case(
    "     [,1] [,2]\n[1,]    0    1\n[2,]    0    0\n",
    "1",
    "R prints a matrix",
    "--skip 1,1",
    ".#/.."
)]
#[case("2 2\n1 2\n2 1\n", "1", "may be a row", "--skip 1", "#./.#")]
#[case("0|0|1\n0|0|0\n", "1", "this | may be a cell or a separator", "--separator '|'", "..#/...")]
#[case(
    "wall|floor\nfloor|wall\n",
    "wall",
    "this | may be a cell or a separator",
    "--separator '|'",
    "#./.#"
)]
#[case(
    "S # \n # E\n",
    "#",
    "the spaces may be cells or separators",
    "--separator none",
    "..#./.#.."
)]
#[case(".,#\n#..\n", "#", "\"#..\" is no cell", "--separator none", "..#/#..")]
fn the_way_out_of_a_doubt_gives_the_true_board(
    #[case] text: &str,
    #[case] walls: &str,
    #[case] cause: &str,
    #[case] way_out: &str,
    #[case] expected: &str,
) {
    assert_way_out(text, &["--walls", walls], (cause, way_out), expected);
}

#[track_caller]
fn assert_way_out(text: &str, names: &[&str], (cause, way_out): (&str, &str), expected: &str) {
    let run = field("0,0", text.as_bytes(), names);
    run.assert_ends(2, "", cause);
    let message = run.err.replace('\n', " ");
    assert!(message.contains(&format!("{way_out} ")) && !message.contains("--walls"), "{run:?}");
    let (option, value) = way_out.split_once(' ').unwrap();
    assert_eq!(board(text, &[names, &[option, value.trim_matches('\'')]].concat()), expected);
}

#[rstest]
#[case("0,0,100\n0,0,0\n", "\"100\" is no cell", &["--walls", "100"], "..#/...")]
#[case("###exit##\n#.......#\n", "unknown character 'e'", &["--walls", "#"], "###....##/#.......#")]
#[case("#####\n#@ .#\n", "unknown character ' '", &["--walls", "#"], "#####/#...#")]
#[case("0,0,1\n0,,0\n", "--open ,0", &["--open", ",0"], "..#/...")]
#[case("X,,\n,X,\n", "a cell is empty", &["--open", ""], "#../.#.")]
fn the_advice_to_name_cells_gives_the_true_board(
    #[case] text: &str,
    #[case] cause: &str,
    #[case] options: &[&str],
    #[case] expected: &str,
) {
    let run = field("0,0", text.as_bytes(), &[]);
    run.assert_ends(2, "", cause);
    assert!(run.err.contains(options[0]), "{run:?}");
    assert_eq!(board(text, options), expected);
}

#[rstest]
#[case("[[[0,0],[0,1]],[[0,0],[1,0]]]", "a list of layers")]
#[case("[[0,0],[0,1]]\n\n[[0,0],[1,0]]", "more than one list of rows")]
#[case("[ ][X][ ]\n[ ][ ][ ]\n", "the brackets do not make one list of rows")]
#[case("[.][X][.]\n[.][.][.]\n", "the brackets do not make one list of rows")]
#[case("{\n \"maze\": [\n  [0,0,1],\n  [0,0,0]\n ]\n}\n", "keep only the list of rows")]
#[case("{\"walls\": [[0,1],[1,1]]}", "keep only the list of rows")]
#[case("grid = [[0,1],[0,0]]", "keep only the list of rows")]
#[case("grid = [\n  [0,1],\n  [0,0],\n]", "keep only the list of rows")]
#[case("array([[0,1],[0,0]])", "keep only the list of rows")]
#[case("int maze[2][2] = {\n{0,1},\n{0,0}};", "keep only the list of rows")]
#[case("{0,1},\n{0,0},", "keep only the list of rows")]
#[case("((0,1),(0,0))", "keep only the list of rows")]
#[case("     [,1] [,2]\n[1,]    0    1\n[2,]    0    0\n", "R prints a matrix")]
#[case("...\n...\n\n...\n...\n", "line 3, column 1: this blank line may part two maps")]
#[case("###\n# #\n\n###\n", "line 3, column 1: this blank line may part two maps")]
#[case("```\n..\n..\n", "is never closed")]
#[case("```\n..\n```\n..\n", "line 4, column 1: this text follows the fence")]
fn what_is_no_one_map_is_refused_for_its_true_cause(
    #[case] text: &str,
    #[case] cause: &str,
    #[values(&[][..], &["--walls", "1,X,#"])] options: &[&str],
) {
    let run = field("0,0", text.as_bytes(), options);
    run.assert_ends(2, "", cause);
    assert!(!run.err.contains("--walls"), "{run:?}");
}

#[rstest]
#[case("wp -- bp\n-- -- --\n")]
#[case("--,--,--\nwp,--,bp\n")]
fn a_bad_cell_is_no_reason_to_read_characters(#[case] text: &str) {
    field("0,0", text.as_bytes(), &["--walls", "wp,bp"]).assert_ends(2, "", "\"--\" is no cell");
}

/// The message has the `cause` and advises `way_out`, with which the command reads the true board.
#[rstest]
#[case(
    "0:0:1\n0:0:0\n1:0:0\n",
    "this : may be a cell or a separator",
    "--separator ':'",
    "..#/.../#.."
)]
#[case("0:1\n0:0\n1:0\n", "this : may be a cell or a separator", "--separator ':'", ".#/../#.")]
#[case(
    ",Unnamed: 0,0,1,2\n0,0,0,0,0\n1,1,0,0,0\n2,2,0,0,1\n",
    "a second index",
    "--skip 1,2",
    ".../.../..#"
)]
#[case(
    "\"\",\"X\",\"V1\",\"V2\"\n\"1\",1,0,1\n\"2\",2,0,0\n",
    "a second index",
    "--skip 1,2",
    ".#/.."
)]
#[case(
    ",Unnamed: 0.1,Unnamed: 0,0,1\n0,0,0,0,1\n1,1,1,0,0\n",
    "a second index",
    "--skip 1,3",
    ".#/.."
)]
#[case(
    ",Unnamed: 0.3,Unnamed: 0.2,Unnamed: 0.1,Unnamed: 0,0,1\n0,0,0,0,0,0,1\n1,1,1,1,1,0,0\n",
    "a second index",
    "--skip 1,5",
    ".#/.."
)]
#[case(
    "0,0,0,1\n1,1,0,0\n2,2,0,0\n3,3,0,0\n4,4,1,0\n",
    "a second index",
    "--skip 0,2",
    ".#/../../../#."
)]
#[case(
    "3\n4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n",
    "line 2, column 1: the lines as far as this one are no rows",
    "--skip 2",
    "..../..#./...."
)]
#[case("P1\n4 3\n0000\n0010\n0000\n", "no rows of the map below", "--skip 2", "..../..#./....")]
#[case(
    "3 4\n1 1\n2 3\n0,0,0,0\n0,0,1,0\n0,0,0,0\n",
    "no rows of the map below",
    "--skip 3",
    "..../..#./...."
)]
#[case(
    "1\n0 0 0\n0 0 1\n",
    "gives the size as 1 by 1, but the map is 3 by 2",
    "--skip 1",
    ".../..#"
)]
fn the_way_out_works_for_a_map_of_digits_with_names_or_without(
    #[case] text: &str,
    #[case] cause: &str,
    #[case] way_out: &str,
    #[case] expected: &str,
    #[values(&[][..], &["--walls", "1"])] names: &[&str],
) {
    assert_way_out(text, names, (cause, way_out), expected);
}

#[rstest]
#[case("1\n3 4\n....\n..#.\n....\n", "--skip 2", "..../..#./....")]
#[case("1 1\n2 3\n....\n..#.\n....\n", "--skip 2", "..../..#./....")]
#[case("1\n3 3\n...\n.#.\n...\n", "--skip 2", ".../.#./...")]
#[case("```\n1\n2 4\n#..#\n....\n```\n", "--skip 3", "#..#/....")]
fn the_lines_of_a_judge_are_to_be_skipped(
    #[case] text: &str,
    #[case] way_out: &str,
    #[case] expected: &str,
    #[values(&[][..], &["--walls", "#"])] names: &[&str],
) {
    assert_way_out(text, names, ("", way_out), expected);
}

#[test]
fn the_lines_around_a_map_are_found_beyond_those_that_the_guess_sees() {
    let (rows, expected) = ("..#.\n".repeat(100), ["..#."; 100].join("/"));
    for names in [&[][..], &["--walls", "#"]] {
        assert_way_out(&format!("1\n100 4\n{rows}"), names, ("", "--skip 2"), &expected);
        assert_way_out(&format!("1\n{rows}"), names, ("gives the size", "--skip 1"), &expected);
        let run = field("0,0", format!("100 4\n{rows}0 0 2 2\n").as_bytes(), names);
        run.assert_ends(2, "", "line 102, column 1: this line is no row of the map above it");
    }
}

#[rstest]
#[case("3 3\n...\n.#.\n...\n0 0 2 2\n", 5)]
#[case("2\n2 3\n...\n.#.\n2 3\n#..\n...\n", 5)]
#[case("1\n3 3\n...\n.#.\n...\n2\n0 0 2 2\n0 1 2 1\n", 6)]
#[case("2 . . #\n1 . . .\n  a b c\n", 3)]
#[case(" 2 . . #\n 1 . . .\n   a b c\n", 3)]
#[case("..#\n...\nthe end\n", 3)]
fn what_stands_below_the_map_is_to_be_removed(
    #[case] text: &str,
    #[case] line: u32,
    #[values(&[][..], &["--walls", "#"])] names: &[&str],
) {
    let run = field("0,0", text.as_bytes(), names);
    run.assert_ends(2, "", &format!("line {line}, column 1: "));
    assert!(run.err.contains("remove what stands below") && !run.err.contains(". "), "{run:?}");
}

/// To skip these lines would lose a row.
#[rstest]
#[case("S..\n...\n..#\n", "--walls")]
#[case("..\n...\n..#\n", "this row has 3 cells, but the map is 2 wide")]
#[case("..#\n..\n...\n...\n", "this row has 2 cells")]
#[case("0 0 1\n0 0\n0 0 0\n0 0 0\n", "this row has 2 cells")]
#[case("0 0 1\n0 0 0\n0 0\n0 0 0\n", "this row has 2 cells")]
#[case("..#\n...\nTTT\n", "--walls")]
#[case("0 0 1\n0 0 1 0\n0 1 0 0\n0 0 0 0\n", "this row has 4 cells")]
#[case("001\n0010\n0100\n0000\n", "this row has 4 cells")]
#[case(&("0010\n".repeat(40) + "001\n0010\n"), "line 41, column 4: this row has 3 cells")]
#[case("1\n3 4\nS...\n..#.\n...E\n", "line 3, column 1: unknown character 'S'")]
fn a_row_with_a_fault_is_still_a_row(#[case] text: &str, #[case] message: &str) {
    let run = field("0,0", text.as_bytes(), &[]);
    run.assert_ends(2, "", message);
    assert!(!run.err.contains("--skip"), "{run:?}");
}

/// Without its size, such a file would be read with the query as a row, or with a row missing.
#[rstest]
#[case("3 4\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 2 2\n")]
#[case("3 4\n0 0 2 2\n0 0 0 0\n0 0 1 0\n0 0 0 0\n")]
#[case("3 4\n0 0 0 0\n0 1 0 0\n")]
fn a_size_that_has_the_width_right_is_not_to_be_skipped(#[case] text: &str) {
    let run = field("0,0", text.as_bytes(), &["--walls", "1"]);
    run.assert_ends(2, "", "this gives the size as 3 by 4");
    assert!(!run.err.contains("--skip"), "{run:?}");
}

/// Held against one another, these lines would take hours.
#[test]
fn an_error_below_very_many_blank_rows_is_the_parsers_own() {
    let sheet = format!("0,0,1\n0,0,0\n{}0,?,0\n", ",,\n,,\n\t\n\t\n".repeat(200_000));
    field("0,0", sheet.as_bytes(), &[]).assert_ends(2, "", "line 800003");
    let row = ".".repeat(60_000);
    let wide = format!("{}{row}\n{row}\n?{row}\n", " \n".repeat(500_000));
    field("0,0", wide.as_bytes(), &[]).assert_ends(2, "", "unknown character '?'");
}

/// Each `exit` may end the map, but the first row is bad, so that none does.
#[test]
fn a_bad_row_above_many_captions_is_still_blamed() {
    let text = format!("..?\n{}", "...\n..#\n...\nexit\n".repeat(7));
    field("0,0", text.as_bytes(), &[]).assert_ends(2, "", "line 1, column 3: unknown character");
}

#[rstest]
#[case("# n=5\n#....\n.....\n", "#", "--skip 1", "#..../.....")]
#[case("// n=5\n#.....\n......\n", "#", "--skip 1", "#...../......")]
#[case("# Q1\n#...\n....\n", "#", "--skip 1", "#.../....")]
#[case("# PRB\n#   #\n## ##\n", "#", "--skip 1", "#...#/##.##")]
#[case("N,K,R\n0,0,1\n0,0,0\n", "1", "--skip 1", "..#/...")]
#[case("P,Q,R\n.,.,#\n.,.,.\n", "#", "--skip 1", "..#/...")]
#[case("p,0,1\nq,0,0\nr,1,0\n", "1", "--skip 0,1", ".#/../#.")]
fn comments_and_labels_in_the_letters_of_chess_pieces_stay_in_doubt(
    #[case] text: &str,
    #[case] walls: &str,
    #[case] way_out: &str,
    #[case] expected: &str,
) {
    assert_way_out(text, &["--walls", walls], ("", way_out), expected);
}

#[rstest]
fn the_lines_of_a_judge_are_found_above_a_single_row(
    #[values(&[][..], &["--walls", "#"])] names: &[&str],
) {
    field("0,0", b"1\n1 4\n..#.\n", names).assert_ends(2, "", "give --skip 2 ");
}

#[rstest]
#[case("0,00;1,00\n0,00;0,00\n", &[], "\"0,00\" is no cell")]
#[case("0,00;1,00\n0,00;0,00\n", &["--walls", "1"], "\"0,00\" is no cell")]
#[case("0,00;1,00\n0,00;0,00\n", &["--separator", "none"], "\",\" is no cell")]
#[case("0,00;1,00\n0,00;0,00\n", &["--separator", ";"], "\"0,00\" is no cell")]
#[case("[[0 0 ... 0 1]\n [0 0 ... 0 0]]\n", &[], "\"...\" is no cell")]
#[case("[[0 0 ... 0 1]\n [0 0 ... 0 0]]\n", &["--walls", "1"], "\"...\" is no cell")]
#[case("[[0 0 ... 0 1]]\n", &["--walls", "1"], "\"...\" is no cell")]
fn a_bad_cell_is_named_with_no_advice_that_fails(
    #[case] text: &str,
    #[case] options: &[&str],
    #[case] message: &str,
) {
    let run = field("0,0", text.as_bytes(), options);
    run.assert_ends(2, "", message);
    assert!(!run.err.contains("--separator"), "{run:?}");
}

#[rstest]
#[case("# # # #\n#     #\n#   # #\n# # # #\n", &[], "both the gap and the floor")]
#[case("# # # #\n#     #\n#   # #\n# # # #\n", &["--walls", "#"], "both the gap and the floor")]
#[case("# # # #\n#     #\n#   # #\n# # # #\n", &["--skip", "0"], "both the gap and the floor")]
#[case(" # # #\n #   #\n # # #\n", &["--walls", "#"], "both the gap and the floor")]
#[case("10 . #\n 9   #\n 8 . .\n", &["--walls", "#"], "both the gap and the floor")]
#[case("#| |#\n | | \n", &["--walls", "#"], "this | may be a cell or a separator")]
#[case("+---+\n|.#.|\n|...|\n+---+\n", &["--walls", "#"], "may be a frame")]
#[case("+---+\n|.#.|\n|...|\n+---+\n", &["--open", "."], "may be a frame")]
#[case(".---.\n|.#.|\n|...|\n'---'\n", &["--walls", "#"], "may be a frame")]
#[case("/---\\\n|.#.|\n|...|\n\\---/\n", &["--walls", "#"], "may be a frame")]
#[case("┌───┐\n│.#.│\n└───┘\n", &["--walls", "#"], "may be a frame")]
#[case("+-+-+\n|.|#|\n+-+-+\n|.|.|\n+-+-+\n", &["--walls", "#"], "may be a frame")]
#[case("+ - - +\n| . # |\n+ - - +\n", &["--walls", "#"], "may be a frame")]
#[case("7 3\n0123456\n# #####\n\n##### #\n", &["--walls", "#"], "or be a row of spaces")]
#[case("..#\n...\n---\n", &["--walls", "#"], "line 3, column 1: this line may be a row or not")]
#[case("\t0\t1\n\t0\t0\n", &["--skip", "0"], "give --skip 0,1 ")]
#[case("Title\n\t\t0\t1\n\t\t0\t0\n", &["--skip", "1"], "give --skip 1,2 ")]
#[case("\t\t1\n\t1\t\t1\n", &["--skip", "0"], "a cell is empty")]
fn gaps_and_frames_are_not_taken_for_the_board(
    #[case] text: &str,
    #[case] options: &[&str],
    #[case] cause: &str,
) {
    field("0,0", text.as_bytes(), options).assert_ends(2, "", cause);
}

#[rstest]
#[case("#####\n     \n#####\n", &[], "#####/...../#####")]
#[case("#####\n#####\n     \n#####\n", &["--skip", "0"], "#####/#####/...../#####")]
#[case("\t1\t0\t0\n\t0\t0\t1\n", &["--separator", "tab", "--skip", "0,1"], "#../..#")]
#[case("\t1\t0\t0\n\t0\t0\t1\n", &["--skip", "0,1"], "#../..#")]
#[case("  #..\n  ..#\n", &["--skip", "0,2"], "#../..#")]
#[case("# # #\n#   #\n", &["--separator", "none"], "#.#.#/#...#")]
#[case("# # #\n#   #\n", &["--open", " "], "#.#.#/#...#")]
#[case("5x2\n# # #\n#   #\n", &[], "#.#.#/#...#")]
#[case("+--+\n|.#|\n+--+\n", &["--walls", "#+-|"], "####/#.##/####")]
#[case("+--+\n|.#|\n+--+\n", &["--walls", "#", "--skip", "0"], "..../..#./....")]
#[case("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n", &["--open", " "], "#####/#...#/###.#/#...#/#####")]
#[case("rnbqkbnr\npppppppp\n........\nPPPPPPPP\nRNBQKBNR\n", &["--open", "."], "########/########/......../########/########")]
#[case("r n b q\np p p p\n. . . .\nP P P P\nR N B Q\n", &["--open", "."], "####/####/..../####/####")]
#[case("r,n,b\np,0,p\n0,0,0\n", &["--open", "0"], "###/#.#/...")]
#[case("001\t\n010\n000\n", &["--walls", "1"], "..#/.#./...")]
#[case("3 2\n\t001\n\t010\n", &["--walls", "1"], "..#/.#.")]
#[case("\t001\n\t010\n", &["--walls", "1", "--skip", "0,1"], "..#/.#.")]
#[case(",-1,0,1\n-1,0,0,1\n0,0,1,0\n1,0,0,0\n", &[], "..#/.#./...")]
#[case("r.bqk\n.....\nR.BQK\n", &["--walls", "R,B,Q,K,r"], "#..../...../#.###")]
fn what_is_stated_or_named_is_the_board(
    #[case] text: &str,
    #[case] options: &[&str],
    #[case] expected: &str,
) {
    assert_eq!(board(text, options), expected);
}

#[test]
fn a_row_of_floor_is_kept_below_a_wall_that_is_thicker_than_the_guess_sees() {
    let text = "###\n".repeat(40) + "   \n###\n";
    assert_eq!(board(&text, &[]), "###/".repeat(40) + ".../###");
}

#[test]
fn a_rank_of_chess_pieces_is_no_title() {
    field("0,0", b"rnbqkbnr\n........\n........\n", &[]).assert_ends(
        2,
        "",
        "unknown character 'r'",
    );
}
