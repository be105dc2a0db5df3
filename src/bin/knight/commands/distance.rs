//! `knight distance`.

use std::{io::Write, path::Path};

use crate::{
    args::Format,
    board::Place,
    engine::Engine,
    failure::{Failure, Result},
    input::Pairs,
    output::{Or, Output},
    progress,
};

/// Answers the pairs of a file or of standard input as they come.
pub fn stream<P: Place>(engine: &mut Engine<'_, P>, out: &mut Output) -> Result {
    let path = engine.options.input.as_deref().filter(|&path| path != Path::new("-"));
    let name = |failure: Failure| match path {
        Some(path) => failure.at(format_args!("--input {}", path.display())),
        None => failure,
    };
    let mut pairs = Pairs::open(path, engine.board).map_err(name)?;
    // A search may be slow, so its answers go out in small shares.
    let share = if engine.grid.is_some() { 256 * engine.options.threads.get() } else { usize::MAX };
    let (mut batch, mut done) = (Vec::new(), 0);
    loop {
        batch.clear();
        let more = pairs.read(&mut batch);
        engine.spelling = pairs.spelling();
        for share in batch.chunks(share) {
            progress::report(done, None, "pairs answered");
            answer(engine, share, out)?;
            out.flush()?;
            done += share.len() as u64;
        }
        if !more.map_err(name)? {
            return Ok(());
        }
    }
}

pub fn answer<P: Place>(engine: &mut Engine<'_, P>, pairs: &[(P, P)], out: &mut Output) -> Result {
    let mut answers = Vec::with_capacity(pairs.len());
    let result = engine.distances(pairs, &mut answers);
    let spell = |&(from, to): &(P, P)| (engine.spelling.of(from), engine.spelling.of(to));
    let key = if engine.options.costs.is_empty() { "distance" } else { "cost" };
    let format = engine.options.format;
    for ((from, to), &answer) in pairs.iter().map(spell).zip(&answers) {
        // `write!` takes longer than all other work on a pair, so the usual answers avoid it.
        let digit = answer.filter(|&moves| moves < 10).map(|moves| b'0' + moves.to_le_bytes()[0]);
        match (format, digit) {
            (Format::Uva, _) => match from.two_bytes().zip(to.two_bytes()).zip(digit) {
                Some(((from, to), digit)) => {
                    let mut line = *b"To get from __ to __ takes _ knight moves.\n";
                    [line[12], line[13]] = from;
                    [line[18], line[19]] = to;
                    line[27] = digit;
                    out.write_all(&line)?;
                }
                None => writeln!(
                    out,
                    "To get from {from} to {to} takes {} knight moves.",
                    Or(answer, "-1")
                )?,
            },
            (Format::Json, _) => {
                writeln!(out, r#"{{"from":"{from}","to":"{to}","{key}":{}}}"#, Or(answer, "null"))?;
            }
            (_, Some(digit)) => out.write_all(&[digit, b'\n'])?,
            (_, None) => writeln!(out, "{}", Or(answer, "-1"))?,
        }
    }
    result.map_err(|failure| {
        let (from, to) = spell(&pairs[answers.len()]);
        failure.at(format_args!("from {from} to {to}"))
    })
}
