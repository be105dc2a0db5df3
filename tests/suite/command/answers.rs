//! What each subcommand prints.

use std::{fmt::Write, io::Read};

use rstest::rstest;

use super::{command, feed, file, run, utf16};
use crate::{
    distance::all_pairs,
    oracle::{Cell, World, leaps, relax},
    sample_pieces::pieces,
    seeded::Random,
};

#[rstest]
#[case("a1 h8", "6")]
#[case("A1 1,1", "4")]
#[case("distance b1 C3 --format=uva", "To get from b1 to c3 takes 1 knight moves.")]
#[case("1,1 h8 --origin 1 --format json", r#"{"from":"1,1","to":"8,8","distance":6}"#)]
#[case("a1 1,1 --board 3x3 --format json", r#"{"from":"a1","to":"b2","distance":null}"#)]
#[case("a1 b2 --block b3 --block c2", "-1")]
#[case("0,0 30,50 --board 100x100 --algorithm iddfs", "28")]
#[case("-1,-1 0,0 --board infinite", "2")]
#[case("0,0 999999999,999999999 --board 1000000000x1000000000", "666666666")]
#[case("2147483648,1 2147483646,2 --board 2147483648x2 --origin 1", "1")]
#[case("a1 e5 --board 5x5 --piece 1,4", "8")]
#[case("a1 b3 --cost 1,2=2", "2")]
#[case("2,0 4,3 --board 9x10 --piece janggi-elephant --block 2,1", "3")]
#[case("a1 b2 --move 1,1:1,0:0,1 --move 0,1 --move 1,0 --block a2", "2")]
#[case("a1 b2 --move 1,1:1,0:0,1 --move 0,1 --move 1,0 --block b1", "2")]
#[case("a1 b3 --cost 1,2=0 --format json", r#"{"from":"a1","to":"b3","cost":0,"cost_text":"0"}"#)]
#[case(
    "a1 b3 --move 1,2 --cost 1,2=9007199254740993 --format json",
    r#"{"from":"a1","to":"b3","cost":9007199254740993,"cost_text":"9007199254740993"}"#
)]
#[case("a1 c3 --move 1,0 --move 0,1 --cost 1,0=7 --cost 0,1=9", "32")]
#[case("a1 c3 --move 1,0 --move 0,1 --cost 1,0=7", "16")]
#[case("0,0,0 0,2,4 --board 1x3x5 --cost 0,1,2=0", "0")]
#[case("b2 a1 --board 9x10 --piece horse --block b2", "-1")]
#[case("b2 a1 --board 9x10 --piece horse --block b2 --block a1 --capture", "4")]
#[case("path a1 d4 --block c2 --block d4 --capture --algorithm bfs", "a1 b3 d4")]
#[case("path a1 d4 --block c2 --block d4 --capture --cost 1,2=3", "a1 b3 d4")]
#[case("a1 d4 --move 1,2 --move 2,1 --block d4 --capture --cost 1,2=3", "4")]
#[case("a1 e5 --piece elephant", "2")]
#[case("a1 e5 --piece elephant --block b2", "-1")]
#[case("b5 b1 --piece shogi-mirrored", "2")]
#[case("path 0,0 3,3 --move 1,2 --move 2,1 --count", "2")]
#[case("a1 a3 --move 0,2:0,1 --move -1,0 --block a2", "-1")]
#[case("within a1 1", "a1 0\nb3 1\nc2 1")]
#[case("within a1 0 --format json", r#"{"square":"a1","distance":0}"#)]
#[case(
    "within 50,50 2 --board 99x99 --count --format json",
    r#"{"from":"50,50","moves":2,"count":41}"#
)]
#[case("within a1 4294967295 --board 3x3 --count", "8")]
#[case("0,0 1000000,370001 --board infinite --piece 2,3", "333335")]
#[case("0,0 1,0 --board infinite --piece camel", "-1")]
#[case("0,0 -4,-2 --board infinite --block -2,-1", "4")]
#[case("0,0 1,1 --board 100000x100000 --piece horse", "4")]
#[case("path 0,0 -2,2 --board infinite --piece king", "0,0 -1,1 -2,2")]
#[case("path 0,0 -2,-4 --board infinite --piece shogi-mirrored --all", "0,0 -1,-2 -2,-4")]
#[case("path 0,0 17,1 --board infinite --count --budget 999999", "23220")]
#[case("within 0,0 3 --board infinite --piece zebra --count", "129")]
#[case("route 0,0 6,4 --board infinite --piece zebra --block 9,9", "2\n0,0 3,2 6,4")]
#[case("tour --board 3x1 --piece king", "a1 b1 c1")]
#[case("tour --board 3x1 --move 1,0 --block 0,0", "1,0 2,0")]
#[case(
    "tour --board 2x1 --piece king --closed --origin 1 --format json",
    r#"{"from":"1,1","closed":true,"moves":2,"tour":["1,1","2,1","1,1"]}"#
)]
#[case("tour b1 --board 2x1 --piece king --closed --format board", "1 | 1 0\n  +----\n    a b")]
#[case(
    "path g1 e5 --algorithm greedy --format json",
    r#"{"from":"g1","to":"e5","moves":2,"path":["g1","f3","e5"]}"#
)]
#[case("path g1 e5", "g1 f3 e5")]
#[case("path d4 d4 --all", "d4")]
#[case("path 0,0 -4,2 --board infinite", "0,0 -2,1 -4,2")]
#[case(
    "path a1 d4 --cost 1,2=3 --block c2 --format json",
    r#"{"from":"a1","to":"d4","cost":4,"cost_text":"4","path":["a1","b3","d4"]}"#
)]
#[case("path a1 h8 --count", "108")]
#[case(
    "path a1 b2 --board 3x3 --count --format json",
    r#"{"from":"a1","to":"b2","count":0,"count_text":"0"}"#
)]
#[case("field 1,1 --origin 1 --board 3x3 --format matrix", "0 3 2\n3 -1 1\n2 1 4")]
#[case("field 0,0,0 --board 3x1x2 --format matrix", "0 -1 -1\n\n-1 -1 1")]
#[case(
    "field a1 --board 3x2 --format json",
    r#"{"from":"a1","width":3,"height":2,"distances":[[0,null,null],[null,null,1]]}"#
)]
#[case("field 0,0,0 --board 3x1x2 --format json", r#"{"from":"0,0,0","width":3,"height":1,"depth":2,"distances":[[[0,null,null]],[[null,null,1]]]}"#)]
#[case("route a1 e3 c2 c2", "2\na1 c2 e3")]
#[case(
    "route 0,0 -2,1 --board infinite --closed --format json",
    r#"{"from":"0,0","moves":2,"order":["-2,1"],"walk":["0,0","-2,1","0,0"]}"#
)]
#[case("table --board 2x1", r#"{"width":2,"height":1,"distances":[[0,null],[null,0]]}"#)]
#[case("stats --board 3x1 --piece king --format json", r#"{"width":3,"height":1,"cells":3,"histogram":[3,4,2],"unreachable":0,"diameter":2,"mean":0.8888888888888888,"invariants":{"reachability":true,"symmetry":true,"colour_parity":true}}"#)]
#[case("stats --format json", r#"{"width":8,"height":8,"cells":64,"histogram":[64,336,1080,1536,900,176,4],"unreachable":0,"diameter":6,"mean":2.833984375,"invariants":{"reachability":true,"zero_diagonal":true,"symmetry":true,"maximum_6":true,"colour_parity":true,"triangle_inequality":true,"board_symmetry":true,"neighbour_condition":true}}"#)]
#[case(
    "path g1 e5 --format json",
    r#"{"from":"g1","to":"e5","distance":2,"path":["g1","f3","e5"]}"#
)]
#[case("--version", concat!("knight ", env!("CARGO_PKG_VERSION")))]
fn answers(#[case] args: &str, #[case] expected: &str) {
    assert_eq!(run(args).answer(), format!("{expected}\n"));
}

#[rstest]
#[case("path a1 b2 --board 3x3", "", "there is no path from a1 to b2")]
#[case("path a1 b2 --block b2 --all", "", "there is no path from a1 to b2")]
#[case(
    "path a1 b2 --board 3x3 --format json",
    "{\"from\":\"a1\",\"to\":\"b2\",\"distance\":null,\"path\":null}\n",
    "no path"
)]
#[case("tour b1 --board 5x5", "", "there is no tour from b1")]
#[case(
    "tour b1 --board 5x5 --format json",
    "{\"from\":\"b1\",\"closed\":false,\"moves\":null,\"tour\":null}\n",
    "no tour"
)]
#[case("tour --board 4x9 --closed", "", "there is no closed tour")]
#[case("route a1 c2 b2 --board 3x3", "", "the target b2 cannot be reached")]
#[case("route b1 c3 --piece shogi --closed", "", "no way back from the target c3")]
#[case("route b1 a3 c3 --piece shogi", "", "neither of the targets a3 and c3")]
fn no_way_is_exit_1(#[case] args: &str, #[case] out: &str, #[case] message: &str) {
    run(args).assert_ends(1, out, message);
}

#[test]
fn all_pairs_match_the_oracle_in_the_judges_format() {
    let (mut input, mut expected) = (String::new(), String::new());
    // Enough copies to cross several buffers.
    for (a, b, moves) in all_pairs().repeat(7) {
        writeln!(input, "{a} {b}").unwrap();
        writeln!(expected, "To get from {a} to {b} takes {moves} knight moves.").unwrap();
    }
    assert!(feed("distance --format uva", input.as_bytes()).answer() == expected);
}

#[test]
fn stats_gives_the_known_facts() {
    let out = run("stats").answer();
    assert!(out.contains("distance 5: 176\npairs at distance 6: 4\n"), "{out}");
    assert!(out.contains("diameter: 6\nmean: 2.834 (11608/4096)\n"), "{out}");
    assert_eq!(out.matches(": holds\n").count(), 8);
    assert!(run("stats --piece horse --block d4").answer().contains("symmetry: fails"));
}

fn walk(line: &str) -> Vec<Cell> {
    let cell = |text: &str| {
        let mut numbers = text.split(',').map(|number| number.parse().unwrap());
        [0; 3].map(|_| numbers.next().unwrap_or(0))
    };
    line.split(' ').map(cell).collect()
}

#[rstest]
#[case("knight", leaps(1, 2))]
#[case("horse", leaps(1, 2))]
#[case("camel", leaps(1, 3))]
#[case("zebra", leaps(2, 3))]
#[case("giraffe", leaps(1, 4))]
#[case("king", [leaps(0, 1), leaps(1, 1)].concat())]
#[case("shogi", vec![[1, 2, 0], [-1, 2, 0]])]
fn each_piece_on_a_map_matches_the_oracle(#[case] piece: &str, #[case] moves: Vec<Cell>) {
    let rows =
        [".....#...", "..#......", "....#..#.", ".#.......", "......#..", "...#.....", "........#"];
    let mut world = World { moves, lame: piece == "horse", ..World::knight(9, 7) };
    world.walls = world
        .cells()
        .into_iter()
        .zip(rows.concat().chars())
        .filter(|cell| cell.1 == '#')
        .map(|cell| cell.0)
        .collect();
    world.walls.insert([8, 0, 0]);
    file(&format!("{piece}.map"), utf16(&rows.join("\r\n"), u16::to_le_bytes));
    let board = format!("--map {piece}.map --block 8,0 --piece {piece}");

    let (found, mut input, mut expected) = (world.search([1, 0, 0]), String::new(), String::new());
    for cell in world.cells() {
        writeln!(input, "1 0 {} {}", cell[0], cell[1]).unwrap();
        writeln!(expected, "{}", found.get(&cell).map_or(-1, |found| i64::from(found.0))).unwrap();
    }
    for how in ["--threads 3", "--algorithm bfs", "--algorithm bidirectional", "--algorithm astar"]
    {
        feed(&format!("distance {board} {how}"), input.as_bytes())
            .assert_ends(0, &expected, "on walls");
    }
    assert_eq!(
        run(&format!("field 1,0 {board} --format matrix")).answer().replace(' ', "\n"),
        expected
    );

    let (&goal, &(moves, count)) = found.iter().max_by_key(|entry| entry.1.1).unwrap();
    let paths = run(&format!("path 1,0 {},{} {board} --all", goal[0], goal[1])).answer();
    assert_eq!(Some(paths.lines().count() as u128), count);
    paths.lines().for_each(|line| world.assert_walk(&walk(line), [1, 0, 0], goal, moves));
}

#[test]
fn paths_and_routes_in_3d_match_the_oracle() {
    let world = World { walls: [[1, 2, 0]].into(), ..World::knight_3d([4, 3, 5]) };
    let moves = world.distance([0; 3], [3, 2, 4]).unwrap();
    let path = run("path 0,0,0 3,2,4 --board 4x3x5 --block 1,2,0").answer();
    world.assert_walk(&walk(path.trim_end()), [0; 3], [3, 2, 4], moves);
    let route = run("route 0,0,0 3,2,4 --board 4x3x5 --block 1,2,0 --closed").answer();
    let (total, cells) = route.trim_end().split_once('\n').unwrap();
    assert_eq!(total.parse(), Ok(2 * moves));
    world.assert_walk(&walk(cells), [0; 3], [0; 3], 2 * moves);
    assert_eq!(
        feed("distance --board 4x3x5 --block 1,2,0", b"0 0 0 3 2 4").answer(),
        format!("{moves}\n")
    );
}

#[rstest]
fn pairs_keep_their_answers_once_the_regions_are_known(
    #[values("--threads 2", "--cost 1,2=1", "--piece shogi")] how: &str,
) {
    let row = format!("{0}##{0}\n", ".".repeat(15));
    file(&format!("river{}.map", &how[2..6]), row.repeat(20));
    let walls = (0..20).flat_map(|y| [[15, y, 0], [16, y, 0]]).collect();
    let moves = if how.contains("shogi") { vec![[1, 2, 0], [-1, 2, 0]] } else { leaps(1, 2) };
    let world = World { moves, walls, ..World::knight(32, 20) };
    let (mut input, mut expected) = (String::new(), String::new());
    for from in [[3, 0, 0], [15, 2, 0]] {
        let found = world.distances(from);
        for to in world.cells() {
            writeln!(input, "{} {} {} {}", from[0], from[1], to[0], to[1]).unwrap();
            writeln!(expected, "{}", found.get(&to).map_or(-1, |&moves| i64::from(moves))).unwrap();
        }
    }
    let run = feed(&format!("distance --map river{}.map {how}", &how[2..6]), input.as_bytes());
    assert!(run.code == 0 && run.out == expected);
}

#[test]
fn a_trace_goes_to_standard_error() {
    let layers = run("a1 c2 --trace --algorithm bfs");
    layers.assert_ends(
        0,
        "1\n",
        "layer 0 from the start: a1\nlayer 1 from the start: b3 c2\nexpanded: 1\n",
    );
    run("path a1 c2 --trace --algorithm astar").assert_ends(
        0,
        "a1 c2\n",
        "expand a1: 0 so far, at least 1 to go\n",
    );
    run("field 0,0 --board 3x2 --trace --format matrix").assert_ends(
        0,
        "0 -1 -1\n-1 -1 1\n",
        "layer 1 from the start: 2,1\n",
    );
}

#[rstest]
#[case("path 0,0 2000000000,0 --board infinite")]
#[case("path 0,0 199,199 --board 200x200 --all")]
fn endless_output_starts_at_once_and_ends_quietly_with_its_pipe(#[case] args: &str) {
    let mut child = command(args).spawn().unwrap();
    let mut start = [0; 4];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&start, output.status.code(), output.stderr), (b"0,0 ", Some(0), vec![]));
}

/// The first targets get a search each, and the later ones share one.
#[rstest]
fn answers_from_one_start_match_the_oracle(
    #[values(0, 1, 5, 6, 14, 16)] piece: usize,
    #[values("", "--capture")] capture: &str,
    #[values(true, false)] has_costs: bool,
) {
    let random = &mut Random(piece as u64);
    let (piece, mut world) = pieces(24, 21).swap_remove(piece);
    let from = [11, 2, 0];
    world.walls =
        world.cells().into_iter().filter(|&at| at == from || random.below(8) == 0).collect();
    let mut args = format!("distance --board 24x21 --from 11,2 {capture}");
    for [x, y, _] in &world.walls {
        write!(args, " --block {x},{y}").unwrap();
    }
    let price = |dx: i32, dy: i32| {
        if has_costs { u64::from((3 * dx + dy).rem_euclid(5).unsigned_abs()) } else { 1 }
    };
    for &(dx, dy) in piece.moves() {
        if has_costs {
            write!(args, " --cost {dx},{dy}={}", price(dx, dy)).unwrap();
        }
        write!(args, " --move {dx},{dy}").unwrap();
        piece.legs((dx, dy)).iter().for_each(|(x, y)| write!(args, ":{x},{y}").unwrap());
    }
    let board = if capture.is_empty() { world.clone() } else { world.without(from) };
    let best = relax(&[from], |at| {
        let ends = match capture {
            "" => board.successors(at),
            _ if board.walls.contains(&at) => Vec::new(),
            _ => board.attacks(at),
        };
        ends.into_iter().map(|to| (to, price(to[0] - at[0], to[1] - at[1]))).collect()
    });
    let (mut targets, mut costs) = (String::new(), String::new());
    for to @ [x, y, _] in world.cells() {
        writeln!(targets, "{x},{y}").unwrap();
        writeln!(costs, "{}", best.get(&to).map_or("-1".to_owned(), u128::to_string)).unwrap();
    }
    feed(&args, targets.as_bytes()).assert_ends(0, &costs, "");
}

#[test]
fn a_cost_that_overflows_spoils_only_its_own_target() {
    let args = format!("distance --board 9x1 --from a1 --move 1,0 --cost 1,0={}", u64::MAX / 2);
    let costs = format!("{0}\n{1}\n{0}\n", u64::MAX / 2, u64::MAX - 1);
    feed(&args, b"b1\nc1\nb1\nd1\n").assert_ends(2, &costs, "from a1 to d1: the cost is over");
}
