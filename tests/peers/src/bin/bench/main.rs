//! Checks that all contenders agree, times them in turns, and prints Markdown tables.
//!
//! Arguments are map files, and the names of the sections to run: by default, all.

#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "the workloads are far inside every range, and checked casts would slow the peers"
)]

mod blockers;
mod board;
mod chess;
mod command;
mod costs;
mod horse;
mod maps;
mod memory;
mod pieces;
mod race;
mod rivals;
mod search;
mod strategies;
mod unbounded;
mod variants;

use std::env;

use maps::Map;

type Section = (&'static str, fn(&[Map]));

const SECTIONS: &[Section] = &[
    ("chess", |_| chess::run()),
    ("blockers", |_| blockers::run()),
    ("command", |_| command::run()),
    ("board", |_| board::run()),
    ("fields", search::fields),
    ("pairs", search::pairs),
    ("threads", search::threads),
    ("costs", costs::run),
    ("unbounded", |_| unbounded::run()),
    ("variants", |_| variants::run()),
    ("memory", |_| memory::run()),
    ("strategies", |_| strategies::run()),
];

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    if let [flag, work] = &args[..]
        && flag == memory::CHILD
    {
        return memory::child(work);
    }
    let (named, paths): (Vec<_>, Vec<_>) =
        args.iter().partition(|arg| SECTIONS.iter().any(|section| section.0 == *arg));
    let mut maps = Vec::from([0, 20, 50].map(|percent| Map::random(1024, percent)));
    maps.extend(paths.into_iter().map(|path| Map::read(path)));
    for &(name, run) in SECTIONS {
        if named.is_empty() || named.iter().any(|arg| *arg == name) {
            println!("\n### {name}\n");
            run(&maps);
        }
    }
}
