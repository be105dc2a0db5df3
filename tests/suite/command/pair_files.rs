//! Pair files, however they are saved.

use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use rstest::rstest;

use super::{command, feed, file, run, utf16};
use crate::{
    seeded::{Random, check},
    styles::pairs::PairFile,
};

#[rstest]
#[case("e2 e4\na1 h8\nb1 c3\n")]
#[case("E2 E4\r\nA1 H8\r\nB1 C3")]
#[case("e2,e4\ra1;h8\rb1\tc3\r")]
#[case("e2e4\na1h8\nb1c3\n\n\n")]
#[case("e2-e4\r\na1-h8\r\nb1 - c3\r\n")]
#[case("\"e2\",\"e4\"\n,\n\"\",\"\"\n\"a1\",\"h8\",\n;;\n b1 ,\u{a0}c3 ")]
#[case("e2\ne4\n\na1\nh8\nb1 c3\n")]
#[case("\n3\ne2 e4\na1 h8\nb1 c3\n")]
#[case("Ne2 Ne4\nNa1-h8\nb1 Nc3\n")]
#[case("(4,1) (4,3)\n[0,0] [7,7]\n[[1, 0], [2, 2]]\n")]
#[case("4.0,1.0,4.00,3.\n0.000,0E+00,7.000000000000000000e+00,+7\n1 0 2 2\n")]
#[case("4 1 4 3\n\"0,0\",\"7,7\"\n1;0\n2;2\n")]
#[case("e2 -> e4\na1->h8\nb1 → c3\n")]
#[case("4,1 -> 4,3\n0,0->7,7\n(1, 0) → (2, 2)\n")]
#[case("('e2', 'e4')\n['a1', 'h8'],\n'b1' -> 'c3'\n")]
#[case("('4,1', '4,3')\n'0','0','7','7'\n'1 0 2 2'\n")]
fn every_spelling_and_encoding_reads_the_same(#[case] text: &str) {
    let marked = format!("\u{feff}{text}").into_bytes();
    for bytes in [text.into(), marked, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]
    {
        assert_eq!(feed("distance", &bytes).answer(), "2\n6\n1\n");
    }
}

#[rstest]
#[case("from,to")]
#[case("x1,y1,x2,y2")]
#[case("X1;X2")]
#[case("UVa439 knight moves, 2026-12-25")]
#[case("sep=;")]
#[case("V1,V2")]
#[case("--------")]
#[case("Moves from A to B")]
#[case("Round 1 of 2")]
#[case("version 1")]
fn a_title_is_skipped_with_a_note(#[case] title: &str) {
    let note = format!("line 1: {title:?}: skipped");
    feed("distance", format!("{title}\n1\ne2 e4\n").as_bytes()).assert_ends(0, "2\n", &note);
}

#[rstest]
#[case("a9 h8\ne2 e4\n", "", "line 1: \"a9 h8\": a9 is off the 8x8 board; expected a1 to h8")]
#[case("e2e9\ne2 e4\n", "", "line 1: \"e2e9\"")]
#[case("x1 h8\ne2 e4\n", "", "line 1")]
#[case("e2 e\ne2 e4\n", "", "line 1: \"e2 e\": expected two squares")]
#[case("0 0 1\n0 0 1 2\n", "", "line 1: \"0 0 1\": expected two squares")]
#[case("0 0 1 2.5\n0 0 1 2\n", "", "line 1: \"0 0 1 2.5\": 2.5 is not a whole number")]
#[case("0 0 8 0\n", "", "8,0 is off the 8x8 board; expected X from 0 to 7")]
#[case("0 0 0 99999999999999999999\n", "", "expected Y from 0 to 7")]
#[case(
    "e2 e4\r\ne2 e4\r\n\r\nfrom to\r\ne2 e4\r\n",
    "2\n2\n",
    "line 4: \"from to\": expected two squares"
)]
#[case("e2 e4\ne2 e4 e5\n", "2\n", "line 2")]
#[case("e2 e4\ne2 e0\ne2 e4\n", "2\n", "line 2")]
#[case("e2 e4\n0 0-1 2\n", "2\n", "line 2")]
#[case("e2,e4\na1,\nh8,\n", "2\n", "line 2: \"a1,\": a cell of this row is empty")]
#[case("\"\";\"a1\"\nh8\n", "", "a cell of this row is empty")]
#[case("1,,,2\n3,,,4\n", "", "a cell of this row is empty")]
#[case("0\t0\t\t\n\t\t7\t7\n", "", "a cell of this row is empty")]
#[case("e2 e4\n7\n", "2\n", "line 2")]
#[case("e2 e4\na1\n", "2\n", "line 2: a1 stands alone")]
#[case("a1\ne2 e4\n", "", "line 2: \"e2 e4\": expected one square, to go with the one on line 1")]
#[case("2\ne2 e4\n", "2\n", "line 1 gives the count of pairs as 2, but the input has 1")]
#[case("2\ne2 e4\ne2 e4\na1 h8\na1 h8\n", "2\n2\n", "line 4: \"a1 h8\": expected no more pairs")]
#[case("3\ne2 e4\ne2 e4\ne2 e4\ne2 e4\ne2 e4\ne2 e4\n", "2\n2\n2\n", "line 5")]
#[case("99999999999999999999999\ne2 e4\n", "", "line 1")]
#[case("from\tto\ne2\t\ng1\t\n", "", "line 2: \"e2\\t\": a cell of this row is empty")]
#[case("\te2\n\tg1\n", "", "a cell of this row is empty")]
#[case("0,0\t\n7,7\t\n", "", "a cell of this row is empty")]
#[case("id,from,to\n1,,h8\n2,a1,\n", "", "line 2: \"1,,h8\": a cell of this row is empty")]
#[case("id,x1,y1,x2,y2\n1,0,0,7\n", "", "this row has 4 cells, and the header has 5")]
#[case("note,from,to\nfine,a1,h8\nb1,c3,a1,h8\n", "6\n", "this row has 4 cells")]
#[case("name,x1,y1,x2,y2\nfirst of all,NA,NA,7,7\n", "", "line 2")]
#[case("to,from\n0,0\n7,7\n", "", "not what the header names")]
#[case(
    "from,to,note\na1,b3,\"open\nb1,c3,x\n",
    "",
    "the quote that opens on line 2 is never closed"
)]
#[case(
    "from,to,note\na1,b3,\"open\nb1,c3,\"x\"\n",
    "",
    "the quote that opens on line 2 is never closed"
)]
#[case("y1,x1,y2\n0,0,7,7\n", "", "cannot tell which column is which")]
#[case("1,a1,h8\n", "", "other columns need a header")]
#[case("NA,NA,7,7\n0,0,7,7\n", "", "line 1")]
#[case("O O 7 7\n0,0,7,7\n", "", "line 1")]
#[case("Kg1 Kf2\na1 h8\n", "", "line 1")]
#[case("е2 е4\na1 h8\n", "", "line 1: \"е2 е4\": 'е' is not a Latin letter")]
#[case("0 0 1.000 2\n", "", "1.000 may have a decimal point or a thousands separator")]
#[case("version 1\n0\ta.map\t9\t8\t0\t0\t7\t7\t9.9\n", "", "which is 9x8, and the board is 8x8")]
#[case("no pairs here\n", "", "no line holds a pair")]
#[case("e\x002\0 \0e\x004\0", "", "byte-order mark")]
#[case("id,start,stop\n1,a1,h8\n2,e2,e4\n", "", "--columns")]
#[case("square,other,id\na1,h8,1\ne2,e4,2\n", "", "--columns")]
#[case("x1\ty1\tx2\ty2\tw\n1\t0\t0\t7\t7\t3\n", "", "--columns")]
#[case("note,x1,y1,x2,y2,w\nsee 1,2,0,0,7,7,3\n", "", "--columns")]
#[case("note,a,b,c,d\nthe first of all my tries,0,0,7,7\n,0,0,1,2\n", "", "--columns")]
#[case("end,,start,\nx,y,x,y\n0,0,7,7\n", "", "--columns")]
#[case("x1,x2,a,b\n0,7,0,7\n", "", "--columns")]
#[case("\"\",\"V1\",\"V2\"\n\"1\",\"a1\",\"h8\"\n", "", "--columns")]
#[case("p1,p2\na1,h8\n", "", "--columns")]
#[case("e2 to e4\na1 h8\n", "", "line 1")]
#[case("0 -> 7, 0 -> 7\n", "", "line 1")]
#[case("a1 -> h8\na1 ->\nh8\n", "6\n", "line 2")]
#[case("a1 -> b3 -> c5\n", "", "line 1")]
#[case("a1 -> i9\n", "", "i9 is off the 8x8 board")]
#[case("0 0 1'2\n", "", "line 1")]
#[case("1,'0,2,3\n", "", "line 1")]
#[case("1' 2' 3' 4'\n", "", "line 1")]
#[case("id,from,to\n1,'0,0','7,7'\n", "", "in double quotes")]
#[case("'a1',''\n'h8',''\n", "", "a cell of this row is empty")]
#[case("from e2 to e4\na1 h8\n", "", "line 1")]
#[case("4,1 to 4,3\n0,0 7,7\n", "", "line 1")]
#[case("id,from,to\n1,a1,h8\n#2,e2,e4\n", "6\n", "only some rows start with #")]
#[case("x1,y1,x2,y2\n#DIV/0!,0,7,7\n1,2,5,0\n", "", "line 2")]
#[case("a1,h8\n#N/A,e4\n", "6\n", "line 2")]
#[case("from,to\n####,h8\ne2,e4\n", "", "line 2")]
#[case("a1\th8\n####\te4\n", "6\n", "line 2")]
#[case(",x,y,weight\n0,1,2,5\n1,3,3,1\n", "", "--columns")]
#[case(
    "x,y,hp,team\n1,2,7,1\n",
    "",
    "--columns, such as _,from,to or x1,x2,y1,y2. For a list of targets, give --from"
)]
#[case("x y w h\n1 2 7 1\n", "", "--from")]
#[case("id,hp,unit_x,unit_y\n1,2,7,1\n", "", "--from")]
#[case("start,end,source\na1,h8,book\n", "", "--columns")]
#[case("\"from\" \"to\"\n\"1\" \"a1\" \"h8\"\n", "", "--columns")]
#[case("  from  to\n0   a1  h8\n", "", "--columns")]
fn any_other_line_is_an_error(#[case] text: &str, #[case] before: &str, #[case] message: &str) {
    feed("distance", text.as_bytes()).assert_ends(2, before, message);
}

#[rstest]
#[case("", "start,stop\na1,h8\ne2,e4\n")]
#[case("", "End game\na1 h8\ne2 e4\n")]
#[case("", "knight_x,knight_y,target_x,target_y\n0,0,7,7\n1,2,5,0\n")]
#[case("", "x,y,u,v\n0,0,7,7\n1,2,5,0\n")]
#[case("", "xa,xb,ya,yb\n0,7,0,7\n1,5,2,0\n")]
#[case("", "row_x,col_x,row_y,col_y\n0,0,7,7\n2,1,0,5\n")]
#[case("", "####\na1 h8\n### more\ne2 e4\n")]
#[case("", "start_pos_x,end_pos_x,start_pos_y,end_pos_y\n0,7,0,7\n1,5,2,0\n")]
#[case("", "note,x1,y1,x2,y2,best\n\"a line\nwall at 3,4\",0,0,7,7,6\n,1,2,5,0,2\n")]
#[case("", "\"my\nnote\",to,from\nto,h8,a1\n\"\n\n# no\",e4,e2\n")]
#[case("", "# x1 y1 x2 y2\n0 0 7 7\n1 2 5 0\n")]
#[case("", "# x1,x2,y1,y2\n0 7 0 7\n1 5 2 0\n")]
#[case("", "# from to\n1 a1 h8\n2 e2 e4\n")]
#[case("", "start,,end,\nx,y,x,y\n0,0,7,7\n1,2,5,0\n")]
#[case("", "# b1 c3\na1 h8\n# more, \"open\n #b1 c3\ne2 e4\n")]
#[case("", "id,from,to\n1,a1,h8\n# 2,b1,c3\n#more\n3,e2,e4\n")]
#[case("", "#,from,to\n#1,a1,h8\n#2,e2,e4\n")]
#[case("", "id,note,from,to\n1,(see above,a1,h8\n2,(see, below),e2,e4\n")]
#[case("", "id,x,y\n1,0,0\n2,7,7\n3,1,2\n4,5,0\n")]
#[case("--from a1", "Distances from a1\nid,to\n1,h8\n2,a3\n")]
#[case("--columns _,from,to", "\"\",\"V1\",\"V2\"\n\"1\",\"a1\",\"h8\"\n\"2\",\"e2\",\"e4\"\n")]
#[case("--columns from,to", "p1,p2\na1,h8\ne2,e4\n")]
#[case("--columns x1,x2,y1,y2", "x1,y1,x2,y2\n0,7,0,7\n1,5,2,0\n")]
#[case("--columns _,x1,y1,x2,y2", ",0,1,2,3\n0,0,0,7,7\n1,1,2,5,0\n")]
#[case("--columns _,x1,y1,x2,y2,_", "x1\ty1\tx2\ty2\tw\n1\t0\t0\t7\t7\t3\n2\t1\t2\t5\t0\t3\n")]
#[case("--columns _,to,from", "a; b,h8,a1\n,e4,e2\n")]
#[case("--columns x1,y1,x2,y2", "x,y,far,high\n0,0,7,7\n1,2,5,0\n")]
#[case("--from 0,0", "x,y,hp,team\n7,7,7,1\n0,2,3,3\n")]
#[case("--columns from,to,_", "start,end,source\na1,h8,book\ne2,e4,web\n")]
#[case("--columns _,from,to", "\"from\" \"to\"\n\"1\" \"a1\" \"h8\"\n\"2\" \"e2\" \"e4\"\n")]
#[case("--columns _,from,to", "  from  to\n0   a1  h8\n1   e2  e4\n")]
fn no_cell_is_lost_or_misplaced(#[case] options: &str, #[case] text: &str) {
    feed(&format!("distance {options}"), text.as_bytes()).assert_ends(0, "6\n2\n", "");
}

#[rstest]
#[case("--columns from,stop", "a1,h8\n", "--columns: expected names")]
#[case("--columns x1,y1,x2", "0,0,7\n", "--columns: expected names")]
#[case("--columns from,to --from a1", "h8\n", "--from gives the start")]
#[case("--columns from,to", "a9,h9\ne2,e4\n", "a9 is off the 8x8 board")]
#[case("--columns _,from,to", "1,NA,NA\n2,e2,e4\n", "line 1")]
#[case("--columns _,from,to", "1,a1,h8,c3\n", "more cells than --columns names: 4 for 3")]
fn bad_columns_are_refused(#[case] options: &str, #[case] text: &str, #[case] message: &str) {
    feed(&format!("distance {options}"), text.as_bytes()).assert_ends(2, "", message);
}

#[rstest]
#[case("a,b,c,d", "x1,y1,x2,y2")]
#[case("# no names", "x1,y1,x2,y2")]
#[case("xa,xb,ya,yb", "x1,x2,y1,y2")]
#[case("goal_x,goal_y,knight_x,knight_y", "x2,y2,x1,y1")]
fn a_note_gives_the_order_that_was_taken(#[case] title: &str, #[case] order: &str) {
    let run = feed("distance", format!("{title}\n3,3,3,3\n").as_bytes());
    run.assert_ends(0, "0\n", &format!("line 2: read as {order};"));
}

#[test]
fn pairs_in_any_style_are_read_rightly_or_refused() {
    fn property(seed: u64) {
        let file = PairFile::new(&mut Random(seed));
        let run = feed(&format!("distance --format uva {}", file.columns), file.text.as_bytes());
        let is_refused = run.code == 2 && !file.is_clear && file.truth.starts_with(&run.out);
        assert!(is_refused || (run.code == 0 && run.out == file.truth), "{file:?} {run:?}");
    }
    check(2000, property as fn(u64));
}

#[test]
fn a_large_array_may_stand_on_one_line() {
    let row = format!("[{}1]", "0, ".repeat(899));
    let text = format!("[{}]", vec![row; 900].join(", "));
    assert_eq!(feed("within 898,899 1 --count --map -", text.as_bytes()).answer(), "3\n");
    let endless = "0, ".repeat(1 << 20);
    feed("0,0 1,1 --map -", endless.as_bytes()).assert_ends(2, "", "longer than the limit");
}

/// The shogi knight goes from a1 to b3, and neither back nor to c2, so any wrong order shows.
#[rstest]
#[case("to,from\nb3,a1\n")]
#[case("Goal;Start\n1,2;0,0\n")]
#[case("x1,x2,y1,y2\n0,1,0,2\n")]
#[case("x1 y1 x0 y0\n1  2  0  0\n")]
#[case("r1,c1,r2,c2\n0,0,2,1\n")]
#[case("start_row\tstart col\tgoalRow\tGoal Column\n0\t0\t2\t1\n")]
#[case("from,to,note\n0,0,1,2\n")]
#[case("from,to,note\na1,b3,\"first,\n\nb1,c3,second\n\"\n")]
#[case("gx,gy,sx,sy\n1,2,0,0\n")]
#[case("row,column\n0,0\n2,1\n")]
#[case("id,from,to,note\n1,a1,b3,long, and 5\" wide :(\n")]
#[case("note,row,to_square,from_square\n\"see e4, \"\"d4\"\", c4\",7,(1,2),\"0,0\"\n")]
#[case("\"\",\"from\",\"to\"\n\"1\",\"a1\",\"b3\"\n")]
#[case(
    "Report\n\nname,x1,y1,x2,y2,remark\n1\nthe first of all my tries,0,0,1,2,a long remark\n,,,,,\n"
)]
#[case("version 1\n0\tmy arena.map\t8\t8\t0\t0\t1\t2\t2.4\n")]
#[case("version 1.0\n0 arena.map 8 8 0 0 1 2 2.4\n")]
fn a_header_says_which_column_is_which(#[case] text: &str) {
    feed("distance --piece shogi", text.as_bytes()).assert_ends(0, "1\n", "skipped as a header");
}

#[rstest]
#[case("--board 26x26", "x1,y1\n0,0\n7,7\n", "3\n6\n")]
#[case("--board 26x26", "V1,V2\n", "3\n")]
#[case("", "0,1,2,3\n0,0,7,7\n", "4\n6\n")]
fn a_first_pair_that_may_be_a_header_gets_a_note(
    #[case] options: &str,
    #[case] text: &str,
    #[case] out: &str,
) {
    feed(&format!("distance {options}"), text.as_bytes()).assert_ends(0, out, "read as squares");
}

#[rstest]
fn from_makes_each_line_one_target(
    #[values("", "--board 99x99", "--board infinite", "--block d4,h1", "--algorithm bfs")] options: &str,
) {
    let args = format!("distance --from (0,0) {options}");
    assert_eq!(feed(&args, b"1, 2\n7, 7\n").answer(), "1\n6\n");
    feed(&args, b"1 2\n0 0 7 7\n").assert_ends(2, "1\n", "since --from gives the start");
}

#[test]
fn path_reads_pairs_too() {
    let run = feed("path --board 3x3", b"a1 b3\na1 b2\nc1 c1\nb2 a1\n");
    run.assert_ends(1, "a1 b3\n-1\nc1\n-1\n", "no path from a1 to b2, nor for 1 more");
    assert_eq!(feed("path --count --from a1", b"h8\nb3\n").answer(), "108\n1\n");
}

#[test]
fn a_map_may_come_on_standard_input() {
    assert_eq!(feed("0,0 2,1 --map - --walls *", b"K.*\n..H\n").answer(), "1\n");
    feed("0,0 2,1 --map -", b"K.*\n..H\n").assert_ends(2, "", "name the walls with --walls");
}

#[test]
fn a_quote_that_stays_open_past_the_longest_line_is_named() {
    let text = format!("id,from,to\n\"{}", "\n".repeat(70_000));
    feed("distance", text.as_bytes()).assert_ends(2, "", "the quote that opens on line 2 is never");
}

#[rstest]
#[case("distance", "2 in all: 1 of its starts and 1 of its goals")]
#[case("path --count --board infinite", "2 in all: 1 of its starts and 1 of its goals")]
#[case("distance --capture", "")]
fn squares_on_walls_are_counted_in_a_note(#[case] args: &str, #[case] note: &str) {
    let run = feed(&format!("{args} --block 1,2"), b"1 2 3 3\n0 0 1 2\n0 0 2 1\n");
    assert!(run.code == 0 && run.err.contains(note), "{run:?}");
    assert_eq!(run.err.contains("--columns"), !note.is_empty());
}

#[test]
fn a_line_may_have_64_kib_and_no_more() {
    let padded = |length: usize| format!("e2 e4\na1{}h8\n", " ".repeat(length - 4));
    assert_eq!(feed("distance", padded(65_536).as_bytes()).answer(), "2\n6\n");
    feed("distance", padded(65_537).as_bytes()).assert_ends(
        2,
        "2\n",
        "line 2 is longer than the limit of 64 KiB",
    );
}

#[test]
fn output_follows_the_first_square() {
    let out =
        feed("distance --format uva --board 26x12 --origin 1", b"z12 x11\n1 1 2 3\n").answer();
    assert_eq!(
        out,
        "To get from z12 to x11 takes 1 knight moves.\nTo get from a1 to b3 takes 1 knight moves.\n"
    );
}

#[test]
fn an_input_file_is_read_or_named() {
    file("pairs.csv", "e2,e4\n");
    assert_eq!(run("distance --input pairs.csv").answer(), "2\n");
    assert_eq!(run("distance").answer(), "");
    run("distance --input missing.csv").assert_ends(2, "", "--input missing.csv: ");
}

#[rstest]
fn each_answer_comes_before_the_next_pair_is_sent(#[values("\n", "\r", "\r\n")] end: &str) {
    let mut child = command("distance").spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (text, answer) in [("Title \u{1f434}\ne2 e4", "2"), ("a1 h8", "6")] {
        let text = format!("{text}{end}");
        // Byte by byte, so that characters and line ends get split between reads.
        for byte in text.into_bytes() {
            stdin.write_all(&[byte]).unwrap();
            thread::sleep(Duration::from_millis(1));
        }
        // The limit only turns a hang into a failure.
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("Title \u{1f434}")
    );
}

#[test]
fn arbitrary_bytes_never_crash_a_reader() {
    fn property(noise: Vec<u8>, seed: u64) {
        let random = &mut Random(seed);
        let pieces: [&[u8]; 14] = [
            b"\xff\xfe",
            b"\xfe\xff",
            b"\xef\xbb",
            b"\xd8",
            b"e2",
            b"h8",
            b"-",
            b"1",
            b"0",
            b" ",
            b"\n",
            b"\r",
            b".",
            "é".as_bytes(),
        ];
        let mut bytes: Vec<u8> =
            (0..random.below(12)).flat_map(|_| random.pick(&pieces)).copied().collect();
        bytes.extend(noise.into_iter().take(random.pick(&[0, 0, 3, 99])));
        file("noise.map", &bytes);
        for run in [feed("distance", &bytes), run("0,0 0,0 --map noise.map")] {
            assert!(
                run.code == 0 || (run.code == 2 && run.err.contains("line")),
                "{bytes:?} {run:?}"
            );
        }
    }
    check(150, property as fn(Vec<u8>, u64));
}

#[rstest]
#[case("", "id,from,to\n#1,a9,h8\n#2,a1,h8\n", "line 2: \"#1,a9,h8\": a9 is off the 8x8 board")]
#[case("", "id,from,to\n#A7,a9,h8\n#A8,a1,h8\n", "a9 is off the 8x8 board")]
#[case("", "id,from,to\n#1,,h8\n#2,a1,h8\n", "a cell of this row is empty")]
#[case("", "id,from,to\n#1,a1\n#2,a1,h8\n", "this row has 2 cells")]
#[case("--columns _,x1,y1,x2,y2", "#1 0 0 7 8\n#2 0 0 7 7\n", "7,8 is off the 8x8 board")]
fn a_bad_first_row_with_an_id_is_no_comment(
    #[case] options: &str,
    #[case] text: &str,
    #[case] message: &str,
) {
    feed(&format!("distance {options}"), text.as_bytes()).assert_ends(2, "", message);
}

#[rstest]
#[case("", ",0,1,2,3\n0,0,0,7,7\n1,0,0,1,2\n")]
#[case("", "\"\";\"0\";\"1\";\"2\";\"3\"\n\n0;0;0;7;7\n1;0;0;1;2\n")]
#[case("", "   0  1  2  3\n0  0  0  7  7\n1  0  0  1  2\n")]
#[case("", "\u{feff}\t0\t1\n0\ta1\th8\n1\ta1\tb3\n")]
#[case("--from 0,0", ",0,1\n0,7,7\n1,1,2\n")]
fn a_numbered_header_above_an_index_is_not_answered(#[case] options: &str, #[case] text: &str) {
    feed(&format!("distance {options}"), text.as_bytes()).assert_ends(
        0,
        "6\n1\n",
        "skipped as a header",
    );
}

#[rstest]
#[case(",0,1,2,3\n,0,0,7,7\n", "4\n6\n")]
#[case(" 0 1 2 3\n", "4\n")]
fn a_numbered_line_above_no_index_is_a_pair(#[case] text: &str, #[case] answers: &str) {
    feed("distance", text.as_bytes()).assert_ends(0, answers, "read as squares");
}

#[rstest]
#[case("```\na1 h8\na1 b3\n```\n")]
#[case("```csv\nid,to,from\n1,h8,a1\n2,b3,a1\n```\n\n")]
#[case("```\n2\n0 0 7 7\n0 0 1 2\n```")]
fn pairs_in_a_markdown_fence_are_read(#[case] text: &str) {
    feed("distance", text.as_bytes()).assert_ends(0, "6\n1\n", "line 1");
}

#[rstest]
#[case("1,a1\n", "this row has fewer cells than --columns names: 2 of 3")]
#[case("1,a1,h8,e4\n", "this row has more cells than --columns names: 4 for 3")]
fn a_row_that_does_not_fit_the_given_columns_blames_no_header(
    #[case] text: &str,
    #[case] cause: &str,
) {
    let run = feed("distance --columns _,from,to", text.as_bytes());
    run.assert_ends(2, "", cause);
    assert!(!run.err.contains("header"), "{run:?}");
}
