//! Usage errors, limits and help.

use rstest::rstest;

use super::{feed, file, run};

#[rstest]
#[case("", "expected a command or two squares")]
#[case("dist a1 h8", "\"dist\" is no command or square")]
#[case("a1", "distance takes two squares")]
#[case("route a1", "route takes a start and at least one target")]
#[case("within a1 -1", "MOVES: expected a number from 0")]
#[case("a1 h8 --walls x", "--walls needs --map")]
#[case("a1 h8 --open x", "--open needs --map")]
#[case("stats --board 3x70000", "needs a board of at most 65536 a side, and this one is 3x70000")]
#[case("distance --map -", "the pairs need --input FILE")]
#[case("distance --from a9", "--from: a9 is off")]
#[case("a1 h8 --block b3,4", "--block: \"b3,4\" is not a square or a list")]
#[case("a1 h8 --algorithm greedy", "applies only to path")]
#[case("path a1 h8 --algorithm greedy --trace", "greedy does not combine with --trace")]
#[case("tour --block a1,b1 --budget 9", "raise --budget")]
#[case("table --board 33x32 --format html", "at most 1024 cells")]
#[case("a1 h8 --fast", "unknown option --fast")]
#[case("a1 h8 --board", "--board needs a value")]
#[case("a1 h8 --piece king --piece camel", "--piece is given twice")]
#[case("a1 h8 --format svg", "--format svg: expected plain|uva|json")]
#[case("a1 i1", "i1 is off the 8x8 board; expected a1 to h8")]
#[case("a1 1,2,3", "\"1,2,3\" is not a square; expected e4 or X,Y")]
#[case("0,0 1,1 --origin 1", "0,0 is off the 8x8 board; expected X from 1 to 8")]
#[case("a1 h8 --origin 1", "--origin applies only to X,Y squares")]
#[case("a1 h8 --block a9", "--block: a9 is off")]
#[case("a1 b2 --board 27x8", "a1 needs a 2D board at most 26 wide")]
#[case("0,0 1,1 --board 0x8", "--board 0x8: expected a number from 1 to 2147483648")]
#[case("0,0 1,1 --board 8x99999999999999999999", "from 1 to 2147483648")]
#[case("0,0 2147483648,0 --board infinite", "expected X from -2147483648 to 2147483647")]
#[case(
    "path 2147483647,2147483647 2147483646,2147483646 --board infinite",
    "leaves the coordinates"
)]
#[case("a1 h8 --piece 0,0", "--piece 0,0: a piece cannot move by (0, 0)")]
#[case("a1 h8 --move 1", "--move 1: expected DX,DY")]
#[case("a1 h8 --move 0,0", "--move: a piece cannot move by (0, 0)")]
#[case("a1 h8 --move 1,2:2,0", "--move 1,2: a leg must lie between")]
#[case("a1 h8 --move 2,3:0,1:1,2:1,1", "--move 2,3: a move has at most two legs")]
#[case("a1 h8 --move 1,2:0,1 --move 1,2", "--move 1,2 is given with two different legs")]
#[case("table --format h --name 2x", "--name 2x: expected a name")]
#[case("table --format c --name a*/b", "--name a*/b: expected a name")]
#[case("table --name x", "--name does not combine with --format json")]
#[case("a1 h8 --piece 1,128", "from -127 to 127")]
#[case(
    "0,0 1,1 --board infinite --algorithm bfs",
    "--algorithm needs a board of at most 268435456 cells, and this one is infinite"
)]
#[case("0,0 1,1 --board 20000x20000 --block 2,2 --capture", "--capture needs a board of at most")]
#[case(
    "0,0 999,9 --board infinite --block 2,1 --budget 99",
    "before it could settle this; raise --budget"
)]
#[case("route 0,0 999,9 --board infinite --block 2,1 --budget 99", "raise --budget")]
#[case("a1 h8 --budget 99", "--budget needs --algorithm iddfs")]
#[case("0,0,0 1,1,1 --board 1000x1000x1000", "at most 268435456 cells")]
#[case("route a1 h8 --budget 99", "--budget needs a board that is infinite")]
#[case("field 0,0 --board 5000x5000", "field takes a board of at most 16777216 cells")]
#[case("stats --board infinite", "stats takes a board of at most 262144 cells")]
#[case("table --board 65x64", "table takes a board of at most 4096 cells")]
#[case("path 0,0 299,299 --board 300x300 --count", "over the limit of 2^128 - 1")]
#[case(
    "a1 h8 --algorithm iddfs --budget 3",
    "from a1 to h8: iterative deepening has spent its budget"
)]
#[case("a1 h8 --cost 1,1=2", "--cost 1,1: the piece has no such move")]
#[case("a1 h8 --cost 1,2=2 --cost 1,2=3", "--cost 1,2 is given twice")]
#[case("a1 h8 --cost 1,2=-1", "--cost 1,2=-1: expected a number from 0")]
#[case("a1 e1 --board 5x2 --cost 2,1=18446744073709551615", "the cost is over the limit")]
#[case(
    "route a1 a2 a3 a4 a5 a6 a7 a8 b1 b2 b3 b4 b5 b6 b7 b8 c1 c2 c3 c4 c5 c6",
    "at most 20 different targets"
)]
fn bad_usage_is_exit_2(#[case] args: &str, #[case] message: &str) {
    run(args).assert_ends(2, "", message);
}

#[test]
fn a_bad_map_is_named_with_its_line_and_column() {
    file("ragged.map", "...\r..\r");
    file("fine.map", "...\n...\n");
    run("0,0 1,1 --map ragged.map").assert_ends(2, "", "--map ragged.map: line 2, column 3: ");
    run("0,0 1,1 --map missing.map").assert_ends(2, "", "--map missing.map: ");
    run("a1 c2 --map fine.map").assert_ends(2, "", "a1 is ambiguous on a --map");
}

#[test]
fn every_example_in_the_help_runs() {
    for topic in ["", "distance", "path", "field", "within", "route", "tour", "stats", "table"] {
        let help = run(&format!("{topic} --help")).answer();
        let examples =
            help.split_once("Examples:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
        let ran = examples.map(|line| {
            let args = line.strip_prefix("  knight ").unwrap().split(['<', '>']).next().unwrap();
            assert!(!feed(args, b"e2 e4\n").answer().is_empty(), "{args}");
        });
        assert!(ran.count() >= 2);
    }
}
