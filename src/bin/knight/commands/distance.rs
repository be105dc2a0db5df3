//! `knight distance`.

use std::{io::Write, path::Path};

use super::json_measure;
use crate::{
    backend::Engine,
    failure::{Failure, Result},
    input::Pairs,
    notation::{Place, Spelling},
    request::Format,
    terminal::output::{Or, Output},
    terminal::progress,
};

/// Answers the pairs of a file or of standard input as they come.
pub fn stream<P: Place>(engine: &mut Engine<'_, P>, out: &mut Output) -> Result {
    let path = engine.options.input.as_deref().filter(|&path| path != Path::new("-"));
    let name = |failure: Failure| match path {
        Some(path) => failure.at(format_args!("--input {}", path.display())),
        None => failure,
    };
    let mut pairs = Pairs::open(path, engine.board).map_err(name)?;
    // Shares keep the buffers in cache, and let the answers of slow searches out early.
    let share = if engine.grid.is_some() { 256 * engine.options.threads.get() } else { 2048 };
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
    let (format, spelling) = (engine.options.format, engine.spelling);
    let key = json_measure(engine.options);
    if let Some(text) = fixed_width_text(format, spelling, pairs, &answers) {
        out.write_all(&text)?;
    } else {
        for (&(from, to), &answer) in pairs.iter().zip(&answers) {
            let (from, to, plain) = (spelling.of(from), spelling.of(to), Or(answer, "-1"));
            match format {
                Format::Uva => {
                    writeln!(out, "To get from {from} to {to} takes {plain} knight moves.")
                }
                Format::Json => writeln!(
                    out,
                    r#"{{"from":"{from}","to":"{to}","{key}":{}}}"#,
                    Or(answer, "null")
                ),
                _ => writeln!(out, "{plain}"),
            }?;
        }
    }
    result.map_err(|failure| {
        let (from, to) = pairs[answers.len()];
        failure.at(format_args!("from {} to {}", spelling.of(from), spelling.of(to)))
    })
}

/// The fast path, when every answer has one digit and every square two characters: it fills in
/// copies of one line. `write!` would take longer than all other work on a pair.
fn fixed_width_text<P: Place>(
    format: Format,
    spelling: Spelling,
    pairs: &[(P, P)],
    answers: &[Option<u64>],
) -> Option<Vec<u8>> {
    fn copies<const N: usize>(
        line: &[u8; N],
        count: usize,
        fill: impl Fn(usize, &mut [u8]) -> Option<()>,
    ) -> Option<Vec<u8>> {
        let mut text = line.repeat(count);
        text.chunks_exact_mut(N).enumerate().try_for_each(|(i, line)| fill(i, line))?;
        Some(text)
    }
    let digit = |i: usize| {
        answers[i].filter(|&moves| moves < 10).map(|moves| b'0' + moves.to_le_bytes()[0])
    };
    match format {
        Format::Plain => {
            copies(b"_\n", answers.len(), |i, line| digit(i).map(|digit| line[0] = digit))
        }
        Format::Uva => {
            copies(b"To get from __ to __ takes _ knight moves.\n", answers.len(), |i, line| {
                [line[12], line[13]] = spelling.of(pairs[i].0).two_bytes()?;
                [line[18], line[19]] = spelling.of(pairs[i].1).two_bytes()?;
                digit(i).map(|digit| line[27] = digit)
            })
        }
        _ => None,
    }
}
