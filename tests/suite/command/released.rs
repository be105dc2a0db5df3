//! Today's command against that of the last release, which `tests/released/run` builds and names.

use std::{
    collections::BTreeMap,
    env,
    fmt::Write,
    process::Command,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use super::{Run, feed, file, finish, with_arguments};
use crate::{
    seeded::{Random, check},
    styles::{
        map::{Duty, MapFile},
        pairs::PairFile,
    },
};

fn released(args: &str, input: &str) -> Run {
    let path = env::var_os("KNIGHT_TEST_RELEASE").expect("the path of a release's command");
    finish(with_arguments(Command::new(path), args), input.as_bytes())
}

/// Compares the two wherever the release printed the `truth`, and counts those cases.
fn compare(args: &str, input: &str, truth: &str, compared: &AtomicU32) {
    let old = released(args, input);
    if old.code == 0 && old.out == truth {
        let new = feed(args, input.as_bytes());
        assert!(new.code == 0 && new.out == truth, "{args} {input:?} {new:?}");
        compared.fetch_add(1, Relaxed);
    }
}

#[test]
#[ignore = "needs the command of a release"]
fn pair_files_that_were_read_are_read_alike() {
    static COMPARED: AtomicU32 = AtomicU32::new(0);
    fn property(seed: u64) {
        let file = PairFile::new(&mut Random(seed));
        // Only these styles are in the manual.
        if file.is_clear {
            let args = format!("distance --format uva {}", file.columns);
            compare(&args, &file.text, &file.truth, &COMPARED);
        }
    }
    check(1500, property as fn(u64));
    assert!(COMPARED.load(Relaxed) > 100);
}

#[test]
#[ignore = "needs the command of a release"]
fn maps_that_were_read_are_read_alike() {
    static COMPARED: AtomicU32 = AtomicU32::new(0);
    fn property(seed: u64) {
        let map = MapFile::new(&mut Random(seed));
        // A field shows every wall, and the plain text is read alike by every release.
        let args = "field 1,1 --map released.map";
        file("released.map", &map.truth);
        let truth = released(args, "").out;
        file("released.map", &map.text);
        // The styles that may be in doubt are in the changelog.
        if map.duty == Duty::Read {
            let option = |flag, names: Option<&str>| {
                names.map(|it| format!(" {flag}={it}")).unwrap_or_default()
            };
            let names = option("--open", map.names.open) + &option("--walls", map.names.walls);
            compare(&format!("{args}{names}"), "", &truth, &COMPARED);
        }
    }
    check(2000, property as fn(u64));
    assert!(COMPARED.load(Relaxed) > 50);
}

/// A random command line, which may well be refused.
fn invocation(random: &mut Random) -> String {
    let boards = [
        ("", 8),
        ("--board 5x6", 5),
        ("--board 20x23", 20),
        ("--board 4x4x4", 4),
        ("--board infinite", 30),
    ];
    let (board, side) = random.pick(&boards);
    let is_lettered = board.is_empty() && random.below(2) == 0;
    let square = |random: &mut Random| match [(); 3].map(|()| random.below(side)) {
        [_, y, _] if is_lettered => format!("{}{}", random.pick(&["a", "c", "e", "h"]), y + 1),
        [x, y, z] if side == 4 => format!("{x},{y},{z}"),
        [x, y, _] => format!("{x},{y}"),
    };
    let [a, b, c] = [(); 3].map(|()| square(random));
    let searches = [
        "",
        "",
        "--algorithm bfs",
        "--algorithm astar",
        "--algorithm bidirectional",
        "--capture",
        "--cost 1,2=5 --cost 2,1=0",
    ];
    let (mut args, options, formats): (_, &[_], &[_]) = match random.below(10) {
        0 | 1 => (format!("distance {a} {b}"), &searches, &["plain", "uva", "json"]),
        2 | 3 => (format!("path {a} {b}"), &searches, &["plain", "json", "board", "svg"]),
        4 if side < 9 => (format!("path {a} {b}"), &["--all", "--count"], &["plain", "json"]),
        4 | 5 => (format!("field {a}"), &["", "--threads 2"], &["board", "matrix", "json", "svg"]),
        6 => (format!("within {a} 3"), &["", "--count"], &["plain", "json"]),
        7 => (format!("route {a} {b} {c}"), &["", "--closed"], &["plain", "json"]),
        8 => (format!("tour {a} --budget 20000"), &["", "--closed"], &["plain", "json"]),
        _ if random.below(2) == 0 => ("stats".to_owned(), &[""], &["plain", "json"]),
        _ => ("table".to_owned(), &["", "--name mine"], &["json", "c", "h", "rust"]),
    };
    let pieces = [
        "",
        "",
        "",
        "--piece zebra",
        "--piece horse",
        "--piece king",
        "--piece shogi",
        "--piece 1,4",
        "--move 1,2:0,1 --move -1,0",
    ];
    write!(
        args,
        " {board} {} {} --format {}",
        random.pick(&pieces),
        random.pick(options),
        random.pick(formats)
    )
    .unwrap();
    for _ in 0..random.pick(&[0, 1, side]) {
        write!(args, " --block {}", square(random)).unwrap();
    }
    args
}

/// The keys and values of one line of JSON. Its strings are squares and names, with no brackets.
fn members(line: &str) -> BTreeMap<&str, &str> {
    let (mut depth, mut is_quoted) = (0, false);
    let ends_a_member = |symbol| {
        is_quoted ^= symbol == '"';
        depth += i32::from("[{".contains(symbol)) - i32::from("]}".contains(symbol));
        symbol == ',' && depth == 0 && !is_quoted
    };
    line[1..line.len() - 1].split(ends_a_member).map(|it| it.split_once(':').unwrap()).collect()
}

/// What two equally short walks share. With costs, their lengths may differ too.
fn outline<'a>(
    squares: impl Iterator<Item = &'a str>,
    args: &str,
) -> (usize, [Option<&'a str>; 2]) {
    let squares: Vec<_> = squares.collect();
    let last = squares.last().filter(|_| args.starts_with("path"));
    (
        if args.contains("--cost") { 0 } else { squares.len() },
        [squares.first(), last].map(Option::<&&str>::copied),
    )
}

fn is_alike(old: &str, new: &str, args: &str) -> bool {
    let is_walk = ["path", "route", "tour"].iter().any(|name| args.starts_with(name))
        && !args.contains("--count");
    if args.contains("json") && old.starts_with('{') {
        let new = members(new);
        members(old).into_iter().all(|(key, old)| {
            match (key.trim_matches([' ', '"']), new.get(key)) {
                ("path" | "walk" | "tour", Some(new)) => {
                    outline(old.split("\",\""), args) == outline(new.split("\",\""), args)
                }
                ("order", Some(new)) => old.len() == new.len(),
                (_, new) => new == Some(&old),
            }
        })
    } else if is_walk {
        outline(old.split(' '), args) == outline(new.split(' '), args)
    } else {
        old == new
    }
}

#[test]
#[ignore = "needs the command of a release"]
fn what_was_answered_is_answered_alike() {
    static COMPARED: AtomicU32 = AtomicU32::new(0);
    fn property(seed: u64) {
        let args = invocation(&mut Random(seed));
        let old = released(&args, "");
        if old.code == 2 {
            return;
        }
        let new = feed(&args, b"");
        let is_picture =
            args.contains("svg") || (args.starts_with("path") && args.contains("format board"));
        let [olds, news] = [&old, &new].map(|run| run.out.lines().collect::<Vec<_>>());
        let are_alike = olds.len() == news.len()
            && olds.iter().zip(news).all(|(old, new)| is_alike(old, new, &args));
        assert!(old.code == new.code && (is_picture || are_alike), "{args}\n{old:?}\n{new:?}");
        COMPARED.fetch_add(1, Relaxed);
    }
    check(2000, property as fn(u64));
    assert!(COMPARED.load(Relaxed) > 500);
}
