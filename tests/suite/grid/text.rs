//! Map text.

use knight_distance::grid::{Grid, MapReader, Separator};
use rstest::rstest;

use crate::seeded::{Random, check};

#[rstest]
#[case("..#\n*.X\n")]
#[case("..@\r\n#.#")]
#[case("\u{feff}..#\r#.#\r")]
#[case("\n. . # \n\n#\t.\t#\n\n")]
#[case("001\n101")]
#[case("0 0 1\n1 0 1")]
#[case(",,\n0,0,1\n\n1,\t0, 1,\n,,")]
#[case("\t0\t0\t1\t\n\t1\t0\t1\t")]
#[case("\t..#\n\t\n#.#")]
#[case("3 2\n..#\n#.#")]
#[case("2,3\n0,0,1\n1,0,1")]
#[case("3x2\n001\n101")]
#[case("[[0,0,1],\n [1,0,1]]\n")]
#[case("[[0, 0, 1], [1, 0, 1]];")]
#[case("[\n [\n  0,\n  0,\n  1\n ],\n [\n  1,\n  0,\n  1\n ]\n]")]
#[case("[[0 0 1]\n [1 0 1]]")]
#[case("[['.', '.', '#'], ['#', '.', '#']]")]
#[case("[\"..#\",\n \"#.#\"]")]
#[case("type octile\nheight 2\nwidth 3\nmap\nE.@\nTEW\n")]
#[case("\"0\";\"0\";\"1\"\n\"1\";\"0\";\"1\"")]
#[case("type octile\nheight 2\nwidth 3\nmap\n.G@\nTSW\n")]
#[case("type octile\r\nwidth 3\r\nheight 2\r\nmap\r\n..O\r\n@.@\r\n\r\n")]
#[case("0.0,0.0,1.0\n1.0,-0.0,1.0\n")]
#[case("0.000e+00 0.000e+00 1.000e+00\n1.000e+00 0.000e+00 1.000e+00\n")]
#[case("[[0. 0. 1.]\n [1. 0. 1.]]")]
#[case("[0 0 1; 1 0 1]")]
#[case("[0 0 1\n 1 0 1]")]
#[case("[0, 0, 1;\n 1, 0, 1];")]
#[case("\"0,0,1\"\n1 0,1")]
#[case("\t0 0 1\n\t1 0 1")]
#[case("Arena\nby the river\ntype octile\nheight 2\nwidth 3\nmap\n..@\n@.@")]
#[case("# Exported: 2021-10-28\n# Source: me\n0,0,1\n1,0,1")]
#[case("My map\n..#\n#.#")]
#[case("Level 1\n3 2\n001\n101")]
#[case("   0  1  2\n0  0  0  1\n1  1  0  1")]
#[case("\"V1\" \"V2\" \"V3\"\n\"1\" 0 0 1\n\"2\" 1 0 1")]
#[case("Unnamed: 0,left,middle,right\nfront,0,0,1\nback,1,0,1")]
#[case("0,1,2\n0,0,1\n1,0,1")]
#[case("[[False False  True]\n [ True False  True]]")]
fn every_format_gives_the_same_map(#[case] text: &str) {
    let walls = [(2, 0), (0, 1), (2, 1)];
    assert_eq!(text.parse(), Ok(Grid::from_fn(3, 2, |p| walls.contains(&(p.x, p.y))).unwrap()));
}

#[rstest]
#[case("", "line 1, column 1: the map has no rows")]
#[case("...\n..", "line 2, column 3: this row has 2 cells, but the map is 3 wide")]
#[case("0 0\r\n0 0 0", "line 2, column 6: this row has 3 cells")]
#[case("..\r\r.é", "line 3, column 2: unknown character 'é'")]
#[case("..\n.1", "line 2, column 2: unknown character '1'")]
#[case("0 2", "line 1, column 3: unknown character '2'")]
#[case("T.", "line 1, column 1: unknown character 'T'")]
#[case("S..\n...", "line 1, column 1: unknown character 'S'")]
#[case("TTW..\n.....", "line 1, column 1: unknown character 'T'")]
#[case("NaN,0,0\n0,0,1", "line 1, column 1: unknown character 'N'")]
#[case("0,,1", "line 1, column 3: a cell is empty")]
#[case(",0,1", "line 1, column 1: a cell is empty")]
#[case(",0,0\n0,1,0\n0,0,0", "line 1, column 1: a cell is empty")]
#[case(",0,1\n,0,0", "line 1, column 1: a cell is empty")]
#[case("01 10\n00 10", "line 1, column 1: \"01\" is no cell of this map; separate all")]
#[case("10 10\n0110", "line 1, column 1: this gives the size as 10 by 10, but the map is 4 by 1")]
#[case("0\t0\t1\t0\n0\t0\t\t1\n0\t0\t0\t\n", "line 2, column 5: a cell is empty")]
#[case(
    "0\t1\t\n0\t0\t1",
    "line 2, column 6: this row has 3 cells, but the map is 2 wide; if the empty"
)]
#[case("0\t1\t\n\t0\t1", "line 2, column 1: a cell is empty")]
#[case("\t0\t1\n0\t1\t", "line 1, column 1: a cell is empty")]
#[case("0,0,0\n,,\n0,0,0", "line 3, column 1: the row before this one is empty")]
#[case("0\t0\n\t\n0\t0", "line 3, column 1: the row before this one is empty")]
#[case("[[0,0],[0]]", "line 1, column 10: this row has 1 cells")]
#[case("[[0,,1]]", "line 1, column 5: a cell is empty")]
#[case("[[0,10]]", "line 1, column 5: \"10\" is no cell")]
#[case("[[0,0],[0,1]", "line 2, column 1: the brackets")]
#[case("type octile\nheight 1\nmap\n.", "line 1, column 1: expected the header")]
#[case("type octile\nheight -1\nwidth 1\nmap\n.", "line 1, column 1: expected the header")]
#[case("type octile\nheight 1\nwidth 1", "line 1, column 1: expected the header")]
#[case("type octile\nheight 1\nwidth 65537\nmap\n.", "line 5, column 1: a grid has sides of 1 to")]
#[case("type octile\nheight 1\nwidth 3\nmap\n..", "line 5, column 3: this row has 2 cells")]
#[case(
    "type octile\nheight 1\nwidth 1\nmap\n.\n.",
    "line 1, column 1: this gives the size as 1 by 1"
)]
#[case("type octile\nheight 2\nwidth 1\nmap\n.", "line 1, column 1: this gives the size as 1 by 2")]
#[case("type octile\nheight 1\nwidth 1\nmap\n#", "line 5, column 1: unknown character '#'")]
#[case("0 0 1; 1 0 1", "line 1, column 1: \"0 0 1\" is no cell")]
#[case("0,0\t0,0\t1,0", "line 1, column 3: \"0\\t0\" is no cell")]
fn an_error_has_a_line_and_a_column(#[case] text: &str, #[case] message: &str) {
    let error = text.parse::<Grid>().unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[rstest]
#[case("*", "K.*\n..H\n", "..#\n...")]
#[case("*", "K.* \n..H  \n\n", "..#\n...")]
#[case("0,2", "1 1 0\n3 2 4\n", "..#\n.#.")]
#[case("0,2", "1,1,0\n3,2,4\n", "..#\n.#.")]
#[case("0,2", "2 3\n1 1 0\n3 2 4\n", "..#\n.#.")]
#[case("2", "3 2\n1 1\n", ".#\n..")]
#[case("*", "2 3\n.*\n..\nK.", ".#\n..\n..")]
#[case("*", "****\n*  *\n****\n", "####\n#..#\n####")]
#[case("*", "*  *\n    \n ** ", "#..#\n....\n.##.")]
#[case("█", "█é\n █", "#.\n.#")]
#[case("2", "[[1, 2], [3, 4]]", ".#\n..")]
#[case("@", "type octile\nheight 1\nwidth 3\nmap\nWT@", "..#")]
#[case("1,2", "0,0,2\n0,0,0\n", "..#\n...")]
#[case("1, 2", "0, 0, 2\n0, 0, 0\n", "..#\n...")]
#[case("1", "0.0,0.0,1.0\n0.0,0.0,0.0\n", "..#\n...")]
#[case("1.0", "0 0 1\n0 0 0\n", "..#\n...")]
#[case("5", "-1,5,-1\n5,-1,-1\n", ".#.\n#..")]
#[case("-1", "-1,5,1\n5,-1,1\n", "#..\n.#.")]
#[case("7,42", "7,31,42,\n7,31,31\n", "#.#\n#..")]
#[case("7,42", "7,\n31,\n42\n", "#\n.\n#")]
#[case("42", "7,31,42\n7,31,31\n", "..#\n...")]
#[case("12,", "1,2,12\n0,0,0\n", "..#\n...")]
#[case("2", "1 12 0\n1 2 0", "...\n.#.")]
#[case(
    "2",
    "2 10\n1 2\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1",
    ".#\n..\n..\n..\n..\n..\n..\n..\n..\n.."
)]
#[case("wall", "floor floor wall\nwall floor floor", "..#\n#..")]
#[case("True", "False,False\nTrue,False", "..\n#.")]
#[case("X", "XX XX\nX   X", "##.##\n#...#")]
#[case("#,", "#,.\n..,", "##.\n..#")]
#[case("#", "..,#\n1,2.", "...#\n....")]
#[case("#", "\"..#\",\n  \"#..\",", "..#\n#..")]
#[case("1", "0,1,2,3\n4,5,6,7", ".#..\n....")]
#[case("1", "0,1,2,3,4\n5,6,7,8,9", ".#...\n.....")]
#[case("1", "0,5\n1,6\n2,7\n3,8\n4,9", "..\n#.\n..\n..\n..")]
#[case("1", "5 2\n0,1,2,3,4\n0,0,0,0,0", ".#...\n.....")]
#[case("1", "3 1\n0,1,2\n0,1,0", ".#.")]
#[case("1", "[[0,1,2,3,4],[0,0,0,0,0]]", ".#...\n.....")]
#[case("rock", "sky,sky\nsand,rock", "..\n.#")]
#[case("rock", "sky,sand\nsand,rock", "..\n.#")]
#[case("wall", "pre\u{301},wall\nwall,pre\u{301}", ".#\n#.")]
#[case("wall", "sand\nwall", ".\n#")]
#[case("true", "False\nFalse", ".\n.")]
#[case("7,42", "4,2\n7,4", "..\n#.")]
#[case("xX", ".x\n..", ".#\n..")]
#[case("X", ".x\nX.", "..\n#.")]
#[case("#,", "#,.\n.,#", "#.\n.#")]
#[case("#", "6x2\n#,#,.#\n#.....", "#.#..#\n#.....")]
#[case("", "1,\n,1", ".#\n#.")]
#[case("⬛\u{fe0f}", "⬜\u{fe0f}⬛\u{fe0f}\n⬜\u{fe0f}⬜\u{fe0f}", ".#\n..")]
#[case("#", "My hut\n6x2\n######\n#....#", "######\n#....#")]
#[case("o", "hello\nholes", "....#\n.#...")]
#[case("#", "5 2\n# ...\n .## ", "#....\n..##.")]
#[case("1", "4 2\n0,1,2,3\n0,0,0,0", ".#..\n....")]
#[case(" ", " oo \noooo\n", "#..#\n....")]
#[case("#", "[\"## #\", \"   #\"]", "##.#\n...#")]
fn named_walls_read_any_characters(#[case] walls: &str, #[case] text: &str, #[case] plain: &str) {
    assert_eq!(MapReader::with_walls(walls).read(text), plain.parse());
}

#[rstest]
#[case("2 2\n1 2\n2 1", "line 1, column 1: this line may be a row or not")]
#[case("1 02 0\n1 2 0", "line 1, column 3: \"02\" is no cell")]
#[case("2.2\n2\n222", "this row has 1 cells")]
#[case(
    "2 2 2\n\n22222",
    "line 2, column 1: this blank line may part two maps, or be a row of spaces"
)]
#[case("\t\t2\t\n\t\t\t2\n", "line 2, column 3: a cell is empty")]
#[case("2\t\t\n2\t\t\n", "only walls and empty cells")]
#[case("0,0;2,0\n0,0;0,0", "\"0,0\" is no cell")]
#[case("V1,0\n0,2", "\"V1\" may be a missing value or a heading")]
#[case("\nA\tB\tC\tD\n0\t99\t2\t0", "line 2, column 1: this line may be a row or not")]
#[case("Level one\n..2......", "line 1, column 1: this line may be a row or not")]
#[case("# level one\n0 2 0", "line 1, column 1: this line may be a row or not")]
#[case("{0,0,2},\n{0,0,0},", "keep only the list of rows")]
#[case("(0, -1, 2)", "keep only the list of rows")]
#[case("grid = [[0,2],[0,0]]", "keep only the list of rows")]
#[case("0 ..\n1 ..\n2 ..\n3 ..\n4 ..", "row numbers")]
#[case("  01\n0 ..\n1 ..\n2 ..\n3 ..\n4 ..", "row numbers")]
#[case("y,0,1,2,3,4\n7,0,0,0,0,0\n0,0,0,0,0,0", "this line may be a row or not")]
#[case(".|.|#", "this | may be a cell or a separator")]
#[case("0|0|2", "this | may be a cell or a separator")]
#[case("| 0 | 2 |\n| 0 | 0 |", "this | may be a cell or a separator")]
#[case("0,2\nNA,0", "line 2, column 1: \"NA\" may be a missing value")]
#[case("true,NA\ntrue,true", "\"NA\" may be a missing value")]
#[case("..2\n.\u{1b}.", "line 2, column 2: this is a control character")]
fn named_walls_do_not_guess(#[case] text: &str, #[case] message: &str) {
    let error = MapReader::with_walls("2").read(text).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[rstest]
#[case("", "# #\n#  ", "#.#\n#..")]
#[case(",S", "S #\n#  ", "..#\n#..")]
#[case(".", "#.T \n~..", "#.#\n#..")]
#[case("", ",,\n,X,\n,,", "...\n.#.\n...")]
#[case("", ",A,B,C\n1,,X,\n2,,,", ".#.\n...")]
#[case("12,13", "12,40\n7,13.0", ".#\n#.")]
#[case("Grass", "GRASS,tree\ngrass,grass", ".#\n..")]
fn with_open_cells_named_all_others_are_walls(
    #[case] open: &str,
    #[case] text: &str,
    #[case] plain: &str,
) {
    assert_eq!(MapReader::with_open(open).read(text), plain.parse());
}

#[test]
fn a_word_above_a_sheet_may_be_a_title_or_a_wall() {
    let read = |text| MapReader::with_open("").read(text);
    assert!(read("Dungeon,,\n,X,").unwrap_err().to_string().contains("may be a row or not"));
    assert_eq!(read("Dungeon,,\n3x1\n,X,"), ".#.".parse());
    assert_eq!(read("3x2\nDungeon,,\n,X,"), "#..\n.#.".parse());
}

/// A file that commit `d9b0f05` or `0e1ebba` read as `board`, and the option that the changelog gives for it.
#[rstest]
#[case("1", "2,1,0\n0,0,0", Step::Skip(0, 0), ".#.\n...")]
#[case("1", "4,3,2,1,0\n0,0,0,0,0", Step::Skip(0, 0), "...#.\n.....")]
#[case("1", "0,1,2\n0,1,2\n0,0,0", Step::Skip(0, 0), ".#.\n.#.\n...")]
#[case("#", "S.E\n.#.", Step::Skip(0, 0), "...\n.#.")]
#[case("#", ".#.\nS.E", Step::Skip(0, 0), ".#.\n...")]
#[case("#", "left,right\n.,#", Step::Skip(1, 0), ".#")]
#[case("#", "7..\n9.#\n4..", Step::Skip(0, 0), "...\n..#\n...")]
#[case("#", ".#.\n123", Step::Skip(0, 0), ".#.\n...")]
#[case("#", "# 4 3\n. . #", Step::Skip(0, 0), "#..\n..#")]
#[case("#", " .#\n ..", Step::Skip(0, 0), "..#\n...")]
#[case("1", "0,1\n0,0\n\n0,0", Step::Skip(0, 0), ".#\n..\n..")]
#[case("1", "3 4\n0210\n1012\n2100\n3001", Step::Skip(2, 0), "#.#.\n.#..\n...#")]
#[case("#", "# #\n# #", Step::Separator(Separator::Spaces), "##\n##")]
#[case("#", ". #  .\n.  . #", Step::Separator(Separator::Spaces), ".#.\n..#")]
#[case("#", "## .. ..\n.. .. ##", Step::Separator(Separator::None), "##......\n......##")]
#[case("#", "# # #\n#   #", Step::Separator(Separator::None), "#.#.#\n#...#")]
#[case("#", "#:.\n.:#", Step::Separator(Separator::None), "#..\n..#")]
#[case("1", "0,00;1,00\n0,00;0,00", Step::Separator(Separator::None), ".....#...\n.........")]
#[case("#", "+-+\n|#|\n+-+", Step::Skip(0, 0), "...\n.#.\n...")]
#[case("#", "..#\n---", Step::Skip(0, 0), "..#\n...")]
#[case("9", ",id,0,1\n0,7,0,9\n1,4,0,0", Step::Skip(1, 1), "..#\n...")]
#[case("9", "0,0,9\n1,1,0\n2,2,0\n3,3,0\n4,4,0", Step::Skip(0, 0), "..#\n...\n...\n...\n...")]
fn each_upgrade_option_gives_the_old_board(
    #[case] walls: &str,
    #[case] text: &str,
    #[case] step: Step,
    #[case] board: &str,
) {
    let reader = MapReader::with_walls(walls);
    assert_ne!(reader.clone().read(text), board.parse(), "this file needs no step");
    let reader = match step {
        Step::Skip(lines, columns) => reader.skipping(lines, columns),
        Step::Separator(separator) => reader.separated_by(separator),
    };
    assert_eq!(reader.read(text), board.parse());
}

enum Step {
    Skip(u64, usize),
    Separator(Separator),
}

/// A file that commit `2e99663` read, with its walls. Then the same after the changelog's step.
#[rstest]
#[case(("12", "0,0,2\n0,1,0"), ("1,2", "0,0,2\n0,1,0"), "..#\n.#.")]
#[case(("12", "1,1\n1,1"), ("1,2", "1,1\n1,1"), "##\n##")]
#[case(("02", "1 1 0\n3 2 4"), ("0,2", "1 1 0\n3 2 4"), "..#\n.#.")]
#[case(("TW", "o,T\nW,o"), ("T,W", "o,T\nW,o"), ".#\n#.")]
#[case(("#X", ".,#\nX,."), ("#,X", ".,#\nX,."), ".#\n#.")]
#[case(("rock water", "mud,rock\nwater,mud"), ("rock,water", "mud,rock\nwater,mud"), ".#\n#.")]
#[case(("#X", "#x\n.."), ("#", "#x\n.."), "#.\n..")]
#[case(("Wall", "Wall,wall\nwall,wall"), ("Wall", "Wall,ruin\nruin,ruin"), "#.\n..")]
#[case(("1", "0,1,2\n0,1,0"), ("1", "3x2\n0,1,2\n0,1,0"), ".#.\n.#.")]
#[case(("1", "0,0\n1,0\n2,0"), ("1", "2x3\n0,0\n1,0\n2,0"), "..\n#.\n..")]
#[case(("1", "0,1,2,3,4\n4,0,0,0,0"), ("1", "5x2\n0,1,2,3,4\n4,0,0,0,0"), ".#...\n.....")]
#[case(("rock", "sky,sun\nmud,rock"), ("rock", "2x2\nsky,sun\nmud,rock"), "..\n.#")]
#[case(("#", "the way\n..#...."), ("#", "7x2\nthe way\n..#...."), ".......\n..#....")]
#[case(("#", "'..,#\n....."), ("#", "5x2\n'..,#\n....."), "....#\n.....")]
#[case(("#,", "#,.\n.,#"), ("#", "##.\n.##"), "##.\n.##")]
#[case(("##", "##,..\n..,##"), ("#", "#,.\n.,#"), "#.\n.#")]
#[case(("1", "1,1,\n1,1"), ("1", "1,1\n1,1"), "##\n##")]
fn each_upgrade_step_gives_the_old_board(
    #[case] old: (&str, &str),
    #[case] new: (&str, &str),
    #[case] board: &str,
) {
    let [old, new] = [old, new].map(|(walls, text)| MapReader::with_walls(walls).read(text));
    assert_eq!(new, board.parse());
    assert_ne!(old, new, "this file needs no step");
}

/// A map of `height` rows, each made from its number.
fn tall(height: u32, row: impl Fn(u32) -> String) -> String {
    (0..height).map(|y| row(y) + "\n").collect()
}

#[test]
fn an_index_must_count_to_the_last_row() {
    let read = |label: fn(u32) -> u32| {
        MapReader::with_walls("999").read(&tall(100, |y| format!("{},0,999", label(y))))
    };
    assert_eq!(read(|y| y), tall(100, |_| ".#".into()).parse());
    assert_eq!(read(|y| 100 - y), tall(100, |_| ".#".into()).parse());
    for label in [|y: u32| y.min(70), |y| 200 - y] {
        assert!(read(label).unwrap_err().to_string().contains("this column may be an index"));
    }
}

#[test]
fn a_thick_wall_does_not_hide_that_spaces_separate_the_cells() {
    let text = tall(100, |y| if y < 99 { "#  #  #" } else { "#  .  #" }.into());
    assert_eq!(MapReader::with_walls("#").read(&text), text.replace(' ', "").parse());
}

#[test]
fn a_fault_is_found_among_more_kinds_of_cell_than_are_kept() {
    let text = |last: &str| tall(3000, |y| format!("w{y}x,w{y}y")) + last;
    let read = |last| MapReader::with_walls("X").skipping(0, 0).read(&text(last));
    assert_eq!(read("X,x").unwrap().to_string().matches('#').count(), 1);
    assert!(read("x,x").unwrap_err().to_string().contains("only in the other letter case"));
    assert!(read("X,NaN").unwrap_err().to_string().contains("may be a missing value"));
    assert!(read("X,12").unwrap_err().to_string().contains("may be a missing value"));
}

#[test]
fn rows_and_columns_end_at_the_limit() {
    assert_eq!(".".repeat(65_536).parse::<Grid>().unwrap().width(), 65_536);
    assert_eq!(".".repeat(65_537).parse::<Grid>().unwrap_err().column(), 65_537);
    assert_eq!(".\n".repeat(65_537).parse::<Grid>().unwrap_err().line(), 65_537);
}

#[test]
fn arbitrary_text_gives_a_map_or_an_error_within_it() {
    fn assert_read(text: &str) {
        let readers = [MapReader::new(), MapReader::with_walls("#,1"), MapReader::with_open(",0")];
        for result in readers.map(|reader| reader.read(text)) {
            match result {
                Ok(grid) => assert!(grid.cells().count() <= text.len() + 1),
                Err(error) => assert!((1..=text.len() + 1).contains(&error.column())),
            }
        }
    }
    fn property(bytes: Vec<u8>, seed: u64) {
        let pieces = [
            "type x\n",
            "height 1\n",
            "width 2\n",
            "map\n",
            "height ",
            "..",
            "#",
            "0",
            "1",
            " ",
            ",",
            "\n",
            "\r",
            "é",
            "[",
            "]",
            "\t",
            "3 2\n",
            "0,1,2",
            "Title",
            "\"",
        ];
        let random = &mut Random(seed);
        assert_read(&(0..random.below(10)).map(|_| random.pick(&pieces)).collect::<String>());
        assert_read(
            &String::from_utf8(bytes)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into()),
        );
    }
    check(20_000, property as fn(Vec<u8>, u64));
}
