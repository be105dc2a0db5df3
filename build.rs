//! Runs a breadth-first search from each of the 64 squares and writes the tables that
//! `src/chess/table.rs` includes.

use std::{collections::VecDeque, env, error::Error, fs, path::PathBuf, process::Command};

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
    set_cfg("optimised_for_speed", matches!(variable("OPT_LEVEL").as_str(), "2" | "3"));
    set_cfg("has_avx512_intrinsics", rust_minor_version().is_some_and(|minor| minor >= 89));
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// Build systems other than Cargo may leave any variable but `OUT_DIR` unset.
fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn set_cfg(name: &str, is_set: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if is_set {
        println!("cargo::rustc-cfg={name}");
    }
}

/// The 85 of Rust 1.85. A nightly compiler may lack what its release has, so it counts one less.
fn rust_minor_version() -> Option<u32> {
    let output = Command::new(variable("RUSTC")).arg("--version").output().ok()?;
    let version = String::from_utf8(output.stdout).ok()?;
    let minor: u32 = version.split('.').nth(1)?.parse().ok()?;
    minor.checked_sub(version.contains("nightly").into())
}
