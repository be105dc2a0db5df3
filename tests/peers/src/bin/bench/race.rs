//! Timing, random inputs and table rows.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use crate::maps::Map;

/// The least time of each contender, in seconds. They take turns, so a slow spell of the machine
/// falls on all of them.
pub fn race<const N: usize>(mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let (start, mut best, mut rounds) = (Instant::now(), [f64::INFINITY; N], 0);
    while rounds < 7 || start.elapsed() < Duration::from_millis(700) {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            // Short work is repeated, so that the clock's own cost vanishes and caches are warm.
            let repeats = (1e-3 / *best).max(1.0) as u32;
            let turn = Instant::now();
            (0..repeats).for_each(|_| contender());
            *best = best.min(turn.elapsed().as_secs_f64() / f64::from(repeats));
        }
        rounds += 1;
    }
    best
}

/// The time that each contender takes for all `queries`, once their answers have proved the same.
pub fn race_on<Q, T: PartialEq, const N: usize>(
    queries: &[Q],
    mut contenders: [&mut dyn FnMut(&Q) -> T; N],
) -> [f64; N] {
    let answers =
        contenders.each_mut().map(|answer| queries.iter().map(answer).collect::<Vec<_>>());
    assert!(answers.iter().all(|other| *other == answers[0]), "the contenders disagree");
    let mut turns = contenders
        .map(|answer| move || queries.iter().for_each(|query| drop(black_box(answer(query)))));
    race(turns.each_mut().map(|turn| turn as &mut dyn FnMut()))
}

fn rounded(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", rounded(seconds / scale))
}

pub fn header() {
    println!("| Work | Time | Against | Its time | Speed |\n|---|--:|---|--:|--:|");
}

/// The last column is the rival's time over ours, so under 1 we are the slower.
pub fn row(work: &str, ours: f64, against: &str, theirs: f64) {
    let speed = rounded(theirs / ours);
    println!("| {work} | {} | {against} | {} | {speed}× |", time(ours), time(theirs));
}

/// Starts a table with a column for each map.
pub fn header_of_maps(maps: &[Map]) {
    let names: Vec<_> = maps.iter().map(|map| map.name.trim_end_matches(" walls")).collect();
    println!("| Work | Against | {} | Time on the second |", names.join(" | "));
    println!("|---|---|{}", "--:|".repeat(maps.len() + 1));
}

/// A row of that table. `race` gives our time for one query and the rival's, unless the piece
/// cannot get round the map.
pub fn row_of_maps(
    maps: &[Map],
    work: &str,
    against: &str,
    race: impl FnMut(&Map) -> Option<[f64; 2]>,
) {
    let times: Vec<_> = maps.iter().map(race).collect();
    let speed = |times: &Option<[f64; 2]>| {
        times.map_or("–".to_owned(), |[ours, theirs]| rounded(theirs / ours) + "×")
    };
    let speeds: Vec<_> = times.iter().map(speed).collect();
    let ours = times[1].map_or("–".to_owned(), |times| time(times[0]));
    println!("| {work} | {against} | {} | {ours} |", speeds.join(" | "));
}

/// A xorshift generator, so that every run has the same inputs.
pub struct Random(u64);

impl Random {
    pub fn new() -> Random {
        Random(0x2545_f491_4f6c_dd1d)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }
}
