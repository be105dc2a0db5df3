//! Map text.

use knight_distance::grid::{Grid, MapReader};
use rstest::rstest;

use crate::{
    seeded::{Random, check},
    styles::map::MapFile,
};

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
fn every_format_gives_the_same_map(#[case] text: &str) {
    let walls = [(2, 0), (0, 1), (2, 1)];
    assert_eq!(text.parse(), Ok(Grid::from_fn(3, 2, |p| walls.contains(&(p.x, p.y))).unwrap()));
}

#[rstest]
#[case("", "line 1, column 1: the map has no rows")]
#[case("...\n..", "line 2, column 3: this row has 2 cells, but the first row has 3")]
#[case("0 0\r\n0 0 0", "line 2, column 5: this row has too many cells")]
#[case("..\r\r.é", "line 3, column 2: unknown character 'é'")]
#[case("..\n.1", "line 2, column 2: unknown character '1'")]
#[case("0 2", "line 1, column 3: unknown character '2'")]
#[case("T.", "line 1, column 1: unknown character 'T'")]
#[case("0,,1", "line 1, column 4: the cell before this one is empty")]
#[case(",0,1", "line 1, column 2: the cell before this one is empty")]
#[case("01 10\n0110", "line 1, column 4: either all cells of a row are separated, or none")]
#[case("10 10\n0110", "line 1, column 1: this line gives the size as 10 by 10, but the map has 4")]
#[case("0\t\t1\t0\n0\t0\t\t1\n0\t0\t0\t\n", "line 1, column 4: the cell before this one is empty")]
#[case("0\t1\t\n\t0\t1", "line 2, column 2: the cell before this one is empty")]
#[case("\t0\t1\n0\t1\t", "line 2, column 1: the first row starts with an empty cell")]
#[case("0,0,0\n,,\n0,0,0", "line 3, column 1: the row before this one is empty")]
#[case("0\t0\n\t\n0\t0", "line 3, column 1: the row before this one is empty")]
#[case("[[0,0],[0]]", "line 1, column 10: this row has 1 cells")]
#[case("[[0,,1]]", "line 1, column 6: the cell before this one is empty")]
#[case("[[0,10]]", "line 1, column 6: either all cells")]
#[case("[[0,0],[0,1]", "line 2, column 1: the brackets")]
#[case("type octile\nheight 1\nmap\n.", "line 3, column 1: expected the header")]
#[case("type octile\nheight -1", "line 2, column 8: expected the header")]
#[case("type octile\nheight 1\nwidth 1", "line 4, column 1: expected the header")]
#[case("type octile\nheight 0", "line 2, column 8: a grid has sides of 1 to 65536")]
#[case("type octile\nheight 99999999999", "line 2, column 8: a grid has sides")]
#[case("type octile\nheight 65536\nwidth 65536", "line 3, column 7: a grid has sides")]
#[case(
    "type octile\nheight 1\nwidth 3\nmap\n..",
    "line 5, column 3: this row has 2 cells, but the header says 3"
)]
#[case("type octile\nheight 1\nwidth 1\nmap\n.\n.", "line 6, column 1: too many rows")]
#[case(
    "type octile\nheight 2\nwidth 1\nmap\n.",
    "line 6, column 1: the map ends after 1 of the header's 2 rows"
)]
#[case("type octile\nheight 1\nwidth 1\nmap\n#", "line 5, column 1: unknown character '#'")]
#[case("0 0 1; 1 0 1", "line 1, column 8: either all cells")]
#[case("0,0\t0,0\t1,0", "line 1, column 4: either all cells")]
fn an_error_has_a_line_and_a_column(#[case] text: &str, #[case] message: &str) {
    let error = text.parse::<Grid>().unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[rstest]
#[case("*", "K.*\n..H\n", "..#\n...")]
#[case("*", "K.* \n..H  \n\n", "..#\n...")]
#[case("02", "1 1 0\n3 2 4\n", "..#\n.#.")]
#[case("02", "1,1,0\n3,2,4\n", "..#\n.#.")]
#[case("02", "2 3\n1 1 0\n3 2 4\n", "..#\n.#.")]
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
#[case("1", "0,1,2,3\n2,0,0,0", ".#..\n....")]
#[case("3", "0,1,2,3\n0,0,0,0", "...#\n....")]
#[case("1", "4 2\n0,1,2,3\n0,0,0,0", ".#..\n....")]
#[case(" ", " oo \noooo\n", "#..#\n....")]
#[case("#", "[\"## #\", \"   #\"]", "##.#\n...#")]
fn named_walls_read_any_characters(#[case] walls: &str, #[case] text: &str, #[case] plain: &str) {
    assert_eq!(MapReader::with_walls(walls).read(text), plain.parse());
}

#[rstest]
#[case("2 2\n1 2\n2 1", "line 1, column 1: this line may be the size or a row")]
#[case("1 02 0\n1 2 0", "line 1, column 4: either all cells")]
#[case("  \nwidth 44\nheight 1\nmap\n", "line 2, column 3: this row has too many cells")]
#[case("222\n2\n222", "this row has 1 cells")]
#[case("2.2\n\n222", "line 3, column 1: the row before this one is empty")]
#[case("\t\t2\t\n\t\t\t2\n", "line 2, column 4: the cell before this one is empty")]
#[case("2\t\t\n2\t\t\n", "only walls and empty cells")]
#[case("0,0;2,0\n0,0;0,0", "either all cells")]
#[case("V1,V2\n0,2", "numbers and a word that is no wall")]
#[case("\n0,1,2,3,4\n0,0,2,0,0", "line 2, column 1: this line may be a heading")]
#[case("A\tB\tC\tD\n0\t99\t2\t0", "line 1, column 1: this line may be a heading")]
#[case("{0,0,2},\n{0,0,0},", "separated numbers among other characters")]
#[case("(0, -1, 2)", "separated numbers among other characters")]
#[case("grid = [[0,2],[0,0]]", "separated numbers among other characters")]
#[case("0|0|2", "separated numbers among other characters")]
#[case("0,2\nNA,0", "numbers and a word that is no wall")]
fn named_walls_do_not_guess(#[case] text: &str, #[case] message: &str) {
    let error = MapReader::with_walls("2").read(text).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn walls_that_name_both_a_cell_and_its_characters_are_refused() {
    let error = MapReader::with_walls("12").read("0,12\n0,1").unwrap_err().to_string();
    assert!(error.starts_with("line 2, column 3") && error.contains("`12,` or `1,2`"), "{error}");
}

#[test]
fn a_map_in_any_style_is_read_rightly_or_refused() {
    fn property(seed: u64) {
        let map = MapFile::new(&mut Random(seed));
        let reader = map.walls.map_or_else(MapReader::new, MapReader::with_walls);
        match reader.read(&map.text) {
            Ok(grid) => assert_eq!(grid.to_string(), map.truth, "{map:?}"),
            Err(error) => assert!(!map.is_clear, "{map:?}: {error}"),
        }
    }
    check(20_000, property as fn(u64));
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
        for result in [text.parse(), MapReader::with_walls("#1").read(text)] {
            match result {
                Ok(grid) => assert!(grid.cells().count() <= text.len()),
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
