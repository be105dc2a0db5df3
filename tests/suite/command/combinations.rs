//! Which options work with each subcommand and with each other, and which are refused.

use rstest::rstest;

use super::{feed, file};

/// Each option, with the subcommands that take it.
const OPTIONS: &[(&str, &str)] = &[
    ("--board 5x6", "distance pairs path paths field within route tour stats table"),
    ("--board infinite", "distance pairs path paths within route"),
    ("--board 4x4x4", "distance pairs path paths field within route tour stats table"),
    ("--map NAME.map", "distance pairs path paths field within route tour stats table"),
    ("--piece horse", "distance pairs path paths field within route tour stats table"),
    ("--move 1,2 --move -1,-2", "distance pairs path paths field within route tour stats table"),
    ("--block SQUARE", "distance pairs path paths field within route tour stats table"),
    ("--origin 1", "distance pairs path paths field within route tour"),
    ("--input -", "pairs paths"),
    ("--from START", "pairs paths"),
    ("--columns NAMES", "pairs paths"),
    ("--walls #", ""),
    ("--open .", ""),
    ("--threads 2", "pairs field stats"),
    ("--algorithm iddfs", "distance pairs path paths"),
    ("--algorithm greedy", "path paths"),
    ("--budget 99999", "tour"),
    ("--cost MOVE=2", "distance pairs path paths"),
    ("--trace", "distance pairs path paths field"),
    ("--all", "path paths"),
    ("--count", "path paths within"),
    ("--capture", "distance pairs path paths"),
    ("--name horse", ""),
    ("--closed", "route tour"),
    ("--format plain", "distance pairs path paths within route tour stats"),
    ("--format json", "distance pairs path paths field within route tour stats table"),
    ("--format uva", "distance pairs"),
    ("--format board", "path field tour"),
    ("--format svg", "path field tour"),
    ("--format html", "path field tour table"),
    ("--format matrix", "field"),
    ("--format h", "table"),
    ("--format rust", "table"),
];

/// Each option, with the starts of the later ones that it excludes. Two values of one option
/// exclude each other too. Every other two that a subcommand takes must work together.
const REFUSED: &[(&str, &[&str])] = &[
    ("--board 5x6", &["--map"]),
    (
        "--board infinite",
        &[
            "--map",
            "--algorithm",
            "--cost",
            "--trace",
            "--format board",
            "--format svg",
            "--format html",
        ],
    ),
    ("--board 4x4x4", &["--map", "--piece", "--move", "--format svg", "--format html"]),
    ("--piece horse", &["--move"]),
    ("--threads 2", &["--cost", "--trace", "--capture", "--format html"]),
    ("--algorithm iddfs", &["--cost", "--all", "--count"]),
    (
        "--algorithm greedy",
        &["--cost", "--all", "--count", "--trace", "--capture", "--format html"],
    ),
    ("--cost MOVE=2", &["--trace", "--all", "--count", "--format uva", "--format html"]),
    ("--trace", &["--all", "--count", "--capture", "--format html"]),
    ("--capture", &["--format html"]),
    ("--all", &["--count", "--format board", "--format svg", "--capture", "--format html"]),
    ("--count", &["--format board", "--format svg", "--capture", "--format html"]),
];

fn is_refused(earlier: &str, later: &str) -> bool {
    let mut listed = REFUSED.iter().filter(|row| row.0 == earlier).flat_map(|row| row.1);
    earlier.split(' ').next() == later.split(' ').next()
        || listed.any(|start| later.starts_with(start))
}

/// Whether the options work together. If they do not, the refusal must name one of them.
fn works(name: &str, options: &[&str]) -> bool {
    let z = if options.contains(&"--board 4x4x4") { ",1" } else { "" };
    let (from, to) = (format!("1,1{z}"), format!("2,3{z}"));
    let start = match name {
        "pairs" => "distance".to_owned(),
        "paths" => "path".to_owned(),
        "field" | "tour" => format!("{name} {from}"),
        "within" => format!("within {from} 2"),
        "stats" | "table" => name.to_owned(),
        _ => format!("{name} {from} {to}"),
    };
    let rest = options
        .join(" ")
        .replace("NAMES", if options.contains(&"--from START") { "to" } else { "from,to" })
        .replace("NAME", name)
        .replace("START", &from)
        .replace("SQUARE", &format!("3,3{z}"))
        .replace("MOVE", &format!("1,2{}", z.replace('1', "0")));
    let input = if rest.contains("--from") { format!("{to}\n") } else { format!("{from} {to}\n") };
    let run = feed(&format!("{start} {rest}"), input.as_bytes());
    let has_no_tour = run.code == 1 && name == "tour";
    let named = options.iter().any(|option| run.err.contains(option.split(' ').next().unwrap()))
        || run.err.contains("infinite");
    assert!(
        if run.code == 0 { !run.out.is_empty() } else { has_no_tour || (run.code == 2 && named) },
        "{start} {rest}: {run:?}"
    );
    run.code != 2
}

#[rstest]
fn every_option_and_every_two_work_or_are_refused_by_name(
    #[values(
        "distance", "pairs", "path", "paths", "field", "within", "route", "tour", "stats", "table"
    )]
    name: &str,
) {
    file(&format!("{name}.map"), ".....\n".repeat(5));
    let mut taken = Vec::new();
    for &(option, names) in OPTIONS {
        let expected = names.split(' ').any(|taker| taker == name);
        assert_eq!(works(name, &[option]), expected, "{name} {option}");
        if expected {
            for &earlier in &taken {
                let expected = !is_refused(earlier, option);
                assert_eq!(works(name, &[earlier, option]), expected, "{name} {earlier} {option}");
            }
            taken.push(option);
        }
    }
}
