//! `knight distance`.

use std::{
    io::Write,
    num::NonZeroUsize,
    path::Path,
    time::{Duration, Instant},
};

use knight_distance::grid::Cell;

use crate::{
    backend::{answer::Backend, setup::Setup},
    failure::{Failure, Result},
    input::pairs::Pairs,
    notation::spelling::Spelling,
    render::answers,
    request::types::{Format, Method},
    terminal::progress,
};

/// The pairs that each thread gets before the first answers are written.
const FIRST_SHARE: usize = 64;

/// Shares double while they take less than this. So slow answers come out early, and quick ones
/// are not held up by writing them or by starting threads.
const SHARE_TIME: Duration = Duration::from_millis(50);

struct Answerer<'a, P> {
    backend: Backend<P>,
    method: &'a Method,
    threads: NonZeroUsize,
    format: Format,
    answers: Vec<Option<u64>>,
}

impl<'a, P: Cell> Answerer<'a, P> {
    fn new(setup: Setup<'_, P>, method: &'a Method, threads: NonZeroUsize) -> Result<Self> {
        let format = setup.request.format;
        Ok(Answerer { backend: setup.backend()?, method, threads, format, answers: Vec::new() })
    }

    fn answer(&mut self, pairs: &[(P, P)], spelling: Spelling, out: &mut impl Write) -> Result {
        self.answers.clear();
        let result =
            self.backend.distances(pairs, self.method, self.threads, spelling, &mut self.answers);
        answers::write(self.format, spelling, self.method.measure(), pairs, &self.answers, out)?;
        result.map_err(|failure| {
            let (from, to) = pairs[self.answers.len()];
            failure.at(format_args!("from {} to {}", spelling.of(from), spelling.of(to)))
        })
    }
}

pub fn one<P: Cell>(
    setup: Setup<'_, P>,
    ends: &[String; 2],
    method: &Method,
    out: &mut impl Write,
) -> Result {
    let (ends, spelling) = (setup.ends(ends)?, setup.spelling());
    Answerer::new(setup, method, NonZeroUsize::MIN)?.answer(&[ends], spelling, out)
}

/// Answers the pairs of a file or of standard input as they come.
pub fn stream<P: Cell>(
    setup: Setup<'_, P>,
    input: Option<&Path>,
    threads: NonZeroUsize,
    method: &Method,
    out: &mut impl Write,
) -> Result {
    let name = |failure: Failure| match input {
        Some(path) => failure.at(format_args!("--input {}", path.display())),
        None => failure,
    };
    let notation = setup.notation;
    let mut answerer = Answerer::new(setup, method, threads)?;
    let mut pairs = Pairs::open(input, notation).map_err(name)?;
    let (mut batch, mut done, mut share) = (Vec::new(), 0, FIRST_SHARE * threads.get());
    loop {
        batch.clear();
        let more = pairs.read(&mut batch);
        let mut rest = &batch[..];
        while !rest.is_empty() {
            let ((now, later), start) = (rest.split_at(share.min(rest.len())), Instant::now());
            progress::report(done, None, "pairs answered");
            answerer.answer(now, pairs.spelling(), out)?;
            out.flush()?;
            (rest, done) = (later, done + now.len() as u64);
            if start.elapsed() < SHARE_TIME {
                share = share.max(2 * now.len());
            }
        }
        if !more.map_err(name)? {
            return Ok(());
        }
    }
}
