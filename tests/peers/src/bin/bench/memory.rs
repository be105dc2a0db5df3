//! Peak resident memory. Each piece of work runs in a process of its own.

use std::{env, fs, process::Command};

use knight_distance::{
    board::{Leaper, Point},
    grid::{Searcher, Strategy},
};

use crate::{maps::random_grid, variants};

pub const CHILD: &str = "--measure-memory";

const WORK: &[&str] = &[
    "distance",
    "distance, bidirectional",
    "path",
    "path, bidirectional",
    "route, 20 targets",
    "no grid, ends 100,000 apart",
];

/// In MiB, from Linux's own account.
pub fn peak(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).expect("this needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

pub fn run() {
    println!("| Work | Peak |\n|---|--:|");
    for work in WORK {
        let output =
            Command::new(env::current_exe().unwrap()).args([CHILD, work]).output().unwrap();
        let peak: f64 =
            String::from_utf8_lossy(&output.stdout).trim().parse().expect("the work succeeds");
        println!("| {work} | {peak:.0} MiB |");
    }
}

pub fn child(work: &str) {
    if work.starts_with("route") {
        variants::route(20);
    } else if work.starts_with("no grid") {
        crate::unbounded::far_path();
    } else {
        let (mut grid, from, to) =
            (random_grid(10_000, 20), Point::new(0, 0), Point::new(9999, 9999));
        // A corner has only two moves, so chance may shut it in.
        for cell in [(0, 0), (1, 2), (9999, 9999), (9998, 9997)] {
            grid.set_blocked(cell, false).unwrap();
        }
        let strategy =
            if work.ends_with("bidirectional") { Strategy::Bidirectional } else { Strategy::Auto };
        let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(strategy);
        if work.starts_with("path") {
            assert!(searcher.path(&grid, from, to).unwrap().is_some());
        } else {
            assert!(searcher.distance(&grid, from, to).unwrap().is_some());
        }
    }
    println!("{}", peak(std::process::id()));
}
