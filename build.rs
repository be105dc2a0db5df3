//! Runs a breadth-first search from each of the 64 squares and writes the tables that
//! `src/chess/table.rs` includes.

use std::{collections::VecDeque, env, error::Error, fs, path::PathBuf};

const UNSEEN: u8 = u8::MAX;

fn is_knight_move(a: usize, b: usize) -> bool {
    (a % 8).abs_diff(b % 8) * (a / 8).abs_diff(b / 8) == 2
}

/// The distance, and the number of shortest paths, from `start` to every square.
fn search(start: usize) -> ([u8; 64], [u8; 64]) {
    let (mut distances, mut counts) = ([UNSEEN; 64], [0_u8; 64]);
    (distances[start], counts[start]) = (0, 1);
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for to in (0..64).filter(|&to| is_knight_move(from, to)) {
            if distances[to] == UNSEEN {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
            if distances[to] == distances[from] + 1 {
                counts[to] = counts[to].checked_add(counts[from]).expect("a path count fits u8");
            }
        }
    }
    (distances, counts)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (distances, counts): (Vec<_>, Vec<_>) = (0..64).map(search).unzip();
    let symmetric = (0..64).all(|a| (0..64).all(|b| distances[a][b] == distances[b][a]));
    assert!(symmetric, "the distance table is not symmetric");
    assert_eq!(distances.iter().flatten().max(), Some(&6), "the largest distance is not 6");

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out.join("distances.rs"), format!("{distances:?}"))?;
    fs::write(out.join("path_counts.rs"), format!("{counts:?}"))?;

    // The portable batch kernel beats the table only when the compiler vectorises it.
    println!("cargo::rustc-check-cfg=cfg(optimised_for_speed)");
    // Build systems other than Cargo may not say how they optimise.
    if matches!(env::var("OPT_LEVEL").as_deref(), Ok("2" | "3")) {
        println!("cargo::rustc-cfg=optimised_for_speed");
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
