//! The answers of `knight distance`, one a line.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::text::{Length, Or};
use crate::{notation::spelling::Spelling, request::types::Format};

/// `measure` is the answer's key in JSON. Pairs beyond the last answer are left out.
pub fn write<P: Cell>(
    format: Format,
    spelling: Spelling,
    measure: &str,
    pairs: &[(P, P)],
    answers: &[Option<u64>],
    out: &mut impl Write,
) -> io::Result<()> {
    if let Some(text) = fixed_width_text(format, spelling, pairs, answers) {
        return out.write_all(&text);
    }
    for (&(from, to), &answer) in pairs.iter().zip(answers) {
        let (from, to, number) = (spelling.of(from), spelling.of(to), Or(answer, "-1"));
        match format {
            Format::Uva => writeln!(out, "To get from {from} to {to} takes {number} knight moves."),
            Format::Json => {
                writeln!(out, r#"{{"from":"{from}","to":"{to}",{}}}"#, Length(measure, answer))
            }
            _ => writeln!(out, "{number}"),
        }?;
    }
    Ok(())
}

/// The fast path, when every answer has one digit and every square two characters: it fills in
/// copies of one line. `write!` would take longer than all other work on a pair.
fn fixed_width_text<P: Cell>(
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
