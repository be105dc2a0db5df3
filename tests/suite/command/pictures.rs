//! Boards and SVG, and the memory that any picture takes.

use std::collections::BTreeMap;

use super::{file, run};
use crate::oracle::{World, leaps};

#[test]
fn a_board_is_labelled_and_has_no_colour_in_a_pipe() {
    let field = "3 | 6 1 4\n2 | 3 - #\n1 | 0 5 2\n  +------\n    a b c\n";
    assert_eq!(run("field a1 --board 3x3 --block c2").answer(), field);
    let path = "3 | . 1 .\n2 | . . #\n1 | 0 . 2\n  +------\n    a b c\n";
    assert_eq!(run("path a1 c1 --board 3x3 --block c2 --format board").answer(), path);
}

#[test]
fn a_map_is_drawn_as_its_file_shows_it() {
    file("drawn.map", "..#\n...\n");
    assert_eq!(
        run("field 0,0 --map drawn.map").answer(),
        "0 | 0 - #\n1 | - - 1\n  +------\n    0 1 2\n"
    );
}

type Painted<'a> = BTreeMap<(i32, i32), &'a str>;

/// The topmost colour on each `(column, row)`, and the legend's text for each colour.
fn paint(svg: &str) -> (Painted<'_>, BTreeMap<&str, &str>) {
    let (mut cells, mut legend) = (BTreeMap::new(), BTreeMap::new());
    for line in svg.lines() {
        let value = |name: &str| line.split(&format!(" {name}=\"")).last()?.split('"').next();
        // A swatch may have a line over it, which stands for a shade or for stripes.
        let colour = match line {
            _ if line.contains("stroke-opacity") => "shade",
            _ if line.starts_with("<path") || line.contains("<line") => value("stroke").unwrap(),
            _ => value("fill").unwrap(),
        };
        if line.starts_with("<path") {
            let (mut x, mut y) = (0, 0);
            for run in value("d").unwrap().split('m').skip(1) {
                let numbers: Vec<i32> =
                    run.split([' ', 'h']).map(|number| number.parse().unwrap()).collect();
                (x, y) = (x + numbers[0] + numbers[2], y + numbers[1]);
                cells.extend((x - numbers[2]..x).map(|column| ((column, y), colour)));
            }
        } else if line.starts_with("<rect x=") {
            legend.insert(colour, line.trim_end_matches("</text>").rsplit('>').next().unwrap());
        }
    }
    (cells, legend)
}

/// Whether a line of the legend, such as `4` or `3 to 5`, covers so many moves.
fn holds(text: &str, moves: u32) -> bool {
    let (first, last) = text.split_once(" to ").unwrap_or((text, text));
    (first.parse().unwrap()..=last.parse().unwrap()).contains(&moves)
}

#[test]
fn the_svg_gives_each_cell_the_colour_that_its_legend_says() {
    let world = World { walls: [[1, 2, 0], [30, 1, 0]].into(), ..World::knight(60, 3) };
    let svg = run("path 0,0 59,1 --board 60x3 --block 1,2 --block 30,1 --format svg").answer();
    let ((cells, legend), distances) = (paint(&svg), world.distances([0; 3]));
    for cell in world.cells() {
        let text = cells.get(&(cell[0], 2 - cell[1])).map(|colour| legend[colour]);
        match distances.get(&cell) {
            Some(&moves) => assert!(holds(text.unwrap(), moves), "{cell:?}"),
            None => assert_eq!(text, world.walls.contains(&cell).then_some("wall")),
        }
    }
    let moves = distances[&[59, 1, 0]];
    let line = svg.lines().find(|line| line.starts_with("<polyline")).unwrap();
    assert_eq!(line.matches(',').count(), moves as usize + 1);
    assert!(svg.contains(&format!(">{moves}</text>\n")) && svg.ends_with("</svg>\n"));
}

#[test]
fn the_svg_of_a_large_board_is_small() {
    assert!(run("path 0,0 511,511 --board 512x512 --format svg").answer().len() < 100_000);
}

/// A camel keeps to one colour, so each block has cells that it cannot reach. A knight reaches all.
#[rstest::rstest]
#[case(3)]
#[case(2)]
fn a_block_shows_its_fewest_moves_any_wall_and_any_gap(#[case] leap: i32) {
    let walls = [[301, 1, 0], [400, 2, 0], [400, 3, 0], [401, 2, 0], [401, 3, 0]];
    let world = World { walls: walls.into(), moves: leaps(1, leap), ..World::knight(600, 6) };
    let blocks = walls.map(|[x, y, _]| format!("--block {x},{y}")).join(" ");
    let svg =
        run(&format!("field 0,0 --board 600x6 --piece 1,{leap} {blocks} --format svg")).answer();
    let is_stripe = |line: &&str| line.starts_with("<path") && line.contains("stroke-width");
    let unstriped = svg.lines().filter(|line| !is_stripe(line)).collect::<Vec<_>>().join("\n");
    let ((painted, legend), (under, _)) = (paint(&svg), paint(&unstriped));
    let distances = world.distances([0; 3]);
    for place @ (column, row) in (0..300).flat_map(|column| (0..3).map(move |row| (column, row))) {
        let cells = [0, 1, 2, 3].map(|i| [2 * column + i % 2, 5 - 2 * row - i / 2, 0]);
        let (text, reached) =
            (legend[painted[&place]], cells.iter().filter_map(|it| distances.get(it)));
        match cells.iter().filter(|cell| walls.contains(cell)).count() {
            0 => {
                assert_eq!(text == "striped: partly reached", reached.clone().count() < 4);
                assert!(holds(legend[under[&place]], *reached.min().unwrap()));
            }
            4 => assert_eq!(text, "wall"),
            _ => assert_eq!(text, "shaded: some walls"),
        }
    }
    // SVG 1.1 has no colours with an opacity of their own.
    assert!(svg.contains("Blocks of 2×2 cells") && !svg.contains("rgba"));
}

#[rstest::rstest]
#[case("field e4 --piece camel --board 9x7", "Moves from e4 on 9×7 (piece camel)")]
#[case("path a1 b3", "From a1 to b3 on 8×8 (piece knight), moves: 1")]
#[case("path a1 b3 --cost 1,2=2", "From a1 to b3 on 8×8 (piece knight), moves: 1, cost: 2")]
#[case("tour a1 --board 5x5", "A tour from a1 on 5×5 (piece knight), moves: 24")]
#[case("tour e4 --closed", "A closed tour from e4 on 8×8 (piece knight), moves: 64")]
fn the_title_says_what_is_drawn(#[case] args: &str, #[case] title: &str) {
    let svg = run(&format!("{args} --format svg")).answer();
    assert!(svg.contains(&format!(">{title}</text>")), "{svg}");
    assert!(svg.contains(if args.contains("closed") { ">start and end<" } else { ">start<" }));
    assert_eq!(svg.contains(">goal</text>"), args.starts_with("path"));
}

#[test]
fn a_large_tour_draws_only_its_last_moves() {
    let svg = run("tour --board 100x100 --format svg").answer();
    let line = svg.lines().find(|line| line.starts_with("<polyline")).unwrap();
    assert_eq!(line.matches(',').count(), 201);
    assert!(svg.contains("the last 200 moves"));
}

#[test]
fn a_thin_board_is_stretched() {
    assert!(run("field 0,0 --board 65536x16 --format svg").answer().contains("scale(2 40)"));
}

#[test]
fn a_board_gives_its_cost_in_a_note() {
    let outcome = run("path a1 b3 --board 3x3 --cost 1,2=2 --format board");
    assert_eq!(outcome.err, "knight: this path costs 2\n");
    assert!(outcome.out.starts_with("3 | . 1 .\n"));
}

/// `script` gives the command a terminal.
#[rstest::rstest]
#[case("TERM=xterm", true)]
#[case("TERM=dumb", false)]
#[case("TERM=xterm NO_COLOR=1", false)]
#[cfg(target_os = "linux")]
fn only_a_terminal_that_shows_colour_gets_any(#[case] variables: &str, #[case] coloured: bool) {
    let line = format!("env -u NO_COLOR {variables} '{}' field a1", env!("CARGO_BIN_EXE_knight"));
    let Ok(output) =
        std::process::Command::new("script").args(["-qec", &line, "/dev/null"]).output()
    else {
        assert!(std::env::var_os("CI").is_none(), "`script`, from util-linux, is missing");
        return;
    };
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("a b c d e f g h"), "{text}");
    assert_eq!(text.contains('\x1b'), coloured);
}

#[test]
fn the_picture_in_the_manual_is_current() {
    file("moat.map", include_str!("../../sample/moat.map"));
    let svg = run("path 2,17 24,10 --map moat.map --format svg").answer();
    assert!(svg.lines().eq(include_str!("../../sample/moat.svg").lines()));
}

/// The cap starts where the command can just draw a small page, and rises until the large one fits.
#[rstest::rstest]
#[cfg(target_os = "linux")]
fn a_picture_that_does_not_fit_in_memory_is_an_error(
    #[values(
        "tour --board 400x400 --format html",
        "field 0,0 --board 400x400 --format html",
        "path 0,0 399,399 --board 400x400 --algorithm bfs --format html",
        "table --board 32x32 --format html",
        "field 0,0 --board 512x512 --format svg"
    )]
    args: &str,
) {
    let capped = |kilobytes: u32, args: &str| {
        let mut shell = std::process::Command::new("sh");
        let line = format!(r#"ulimit -v {kilobytes}; exec "$0" "$@""#);
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_knight")]);
        super::with_arguments(shell, args).output().unwrap()
    };
    let mut caps = (2_000..100_000).step_by(400);
    caps.find(|&cap| capped(cap, "table --format html").status.success()).unwrap();
    let mut refusals = 0;
    for output in caps.map(|cap| capped(cap, args)).take_while(|output| !output.status.success()) {
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &*message), (Some(2), "knight: out of memory\n"));
        refusals += 1;
    }
    assert!((1..200).contains(&refusals), "{refusals}");
}
