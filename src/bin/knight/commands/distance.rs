//! `knight distance`.

use std::{
    io::Write,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use knight_distance::grid::Cell;

use super::pairs::Queries;
use crate::{
    backend::setup::Setup,
    failure::Result,
    render::answers,
    request::types::{Ends, Method},
    terminal::progress,
};

/// The pairs that each thread gets before the first answers are written.
const FIRST_SHARE: usize = 64;

/// Shares double while they take less than this. So slow answers come out early, and quick ones
/// are not held up by writing them or by starting threads.
const SHARE_TIME: Duration = Duration::from_millis(50);

pub fn run<P: Cell>(
    setup: Setup<'_, P>,
    ends: &Ends,
    threads: NonZeroUsize,
    method: &Method,
    out: &mut impl Write,
) -> Result {
    let (queries, format, mut backend) =
        (Queries::open(ends, &setup)?, setup.request.format, setup.backend()?);
    let shares_a_start = matches!(ends, Ends::Read { from: Some(_), .. });
    let (mut found, mut done, mut share) = (Vec::new(), 0, FIRST_SHARE * threads.get());
    queries.for_each(&mut backend, |backend, mut rest, spelling| {
        while !rest.is_empty() {
            let ((pairs, later), start) = (rest.split_at(share.min(rest.len())), Instant::now());
            progress::report(done, None, "pairs answered");
            found.clear();
            let result = if shares_a_start {
                backend.fan_out(pairs, method, threads, spelling, &mut found)
            } else {
                backend.distances(pairs, method, threads, spelling, &mut found)
            };
            answers::write(format, spelling, method.measure(), pairs, &found, out)?;
            out.flush()?;
            result.map_err(|failure| {
                let (from, to) = pairs[found.len()];
                failure.at(format_args!("from {} to {}", spelling.of(from), spelling.of(to)))
            })?;
            (rest, done) = (later, done + pairs.len() as u64);
            if start.elapsed() < SHARE_TIME {
                share = share.max(2 * pairs.len());
            }
        }
        Ok(())
    })
}
