//! A status line on standard error, once work has lasted a second and only on a terminal.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

const TICKS_A_SECOND: u32 = 10;
const ERASE: &str = "\r\x1b[K";

struct State {
    /// False while the command waits for someone else.
    busy: bool,
    /// The time spent busy since the terminal last showed something else.
    ticks: u32,
    /// How many of what are done, and of how many.
    count: Option<(u64, Option<u64>, &'static str)>,
}

static STATE: Mutex<State> = Mutex::new(State { busy: true, ticks: 0, count: None });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start() {
    if super::escapes::stderr_shows_progress() {
        // With no thread there is no status line, and the work goes on all the same.
        drop(thread::Builder::new().spawn(|| {
            loop {
                thread::sleep(Duration::from_secs(1) / TICKS_A_SECOND);
                tick();
            }
        }));
    }
}

fn tick() {
    let mut state = state();
    state.ticks += u32::from(state.busy);
    if state.busy && state.ticks >= TICKS_A_SECOND {
        let count = match state.count {
            Some((done, Some(total), what)) => {
                format!(", {done} of {total} {what}{}", time_left(state.ticks, done, total))
            }
            Some((done, None, what)) => format!(", {done} {what}"),
            None => String::new(),
        };
        let line = format!("{ERASE}knight: working for {} s{count}", state.ticks / TICKS_A_SECOND);
        drop(io::stderr().write_all(line.as_bytes()));
    }
}

/// Takes the work that is left to go as fast as the work that is done.
fn time_left(ticks: u32, done: u64, total: u64) -> String {
    match (u64::from(ticks) * total.saturating_sub(done))
        .checked_div(done * u64::from(TICKS_A_SECOND))
    {
        Some(seconds @ ..120) => format!(", about {seconds} s left"),
        Some(seconds) => format!(", about {} min left", seconds / 60),
        None => String::new(),
    }
}

pub fn report(done: u64, total: Option<u64>, what: &'static str) {
    state().count = Some((done, total, what));
}

/// Erases the line, and keeps it away.
pub fn stop() {
    let mut state = state();
    if state.ticks >= TICKS_A_SECOND {
        drop(io::stderr().write_all(ERASE.as_bytes()));
    }
    (state.busy, state.ticks) = (false, 0);
}

/// Runs a read or a write, which is not work. If it uses the terminal, the line gives way.
pub fn aside<T>(uses_terminal: bool, io: impl FnOnce() -> T) -> T {
    let was_busy = std::mem::replace(&mut state().busy, false);
    if uses_terminal {
        stop();
    }
    let result = io();
    state().busy = was_busy;
    result
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_time_left_follows_the_pace_so_far() {
        let left = [0, 1, 50].map(|done| super::time_left(30, done, 101));
        assert_eq!(left, ["", ", about 5 min left", ", about 3 s left"]);
    }
}
