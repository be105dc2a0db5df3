//! Pair files: perhaps titles and a count, and then pairs.

use std::path::Path;

use super::{
    lines::Lines,
    words::{self, Line},
};
use crate::{
    failure::{Failure, Result, refuse},
    notation::{Board, Place, Spelling},
    terminal::output,
};

const LONGEST_LINE: usize = 1 << 16;

pub struct Pairs<P> {
    lines: Lines,
    state: State<P>,
}

struct State<P> {
    board: Board,
    /// Whether the first square had a letter. `None` above the first square.
    letters: Option<bool>,
    /// A square that stood alone, with its line.
    waiting: Option<(P, u64)>,
    /// The count of pairs, with its line.
    promised: Option<(u64, u64)>,
    count: u64,
    skipped: bool,
}

impl<P: Place> Pairs<P> {
    pub fn open(path: Option<&Path>, board: Board) -> Result<Self> {
        let state =
            State { board, letters: None, waiting: None, promised: None, count: 0, skipped: false };
        Ok(Pairs { lines: Lines::open(path, LONGEST_LINE)?, state })
    }

    pub fn spelling(&self) -> Spelling {
        self.state.spelling()
    }

    /// Waits for input once, and adds the pairs that have come to `batch`, even if an error
    /// follows them. False at the end of the input.
    pub fn read(&mut self, batch: &mut Vec<(P, P)>) -> Result<bool> {
        if !self.lines.fill()? {
            return self.state.finish().map(|()| false);
        }
        let (lettered, state) = (self.state.board.lettered_sides(), &mut self.state);
        loop {
            if let (Some(sides), Some(_), None) = (lettered, state.letters, state.waiting) {
                let before = batch.len();
                let allowed = state.promised.map_or(u64::MAX, |(count, _)| count - state.count);
                self.lines.take_short(|line| {
                    let pair = common_pair(line, sides)
                        .filter(|_| ((batch.len() - before) as u64) < allowed);
                    pair.map(|pair| batch.push(pair)).is_some()
                });
                state.count += (batch.len() - before) as u64;
            }
            let Some((number, line)) = self.lines.next()? else { return Ok(true) };
            let pair = state.line(number, &String::from_utf8_lossy(line))?;
            if let Some(pair) = pair {
                if let Some((count, at)) =
                    state.promised.filter(|promised| promised.0 == state.count)
                {
                    let place = quote(number, &String::from_utf8_lossy(line));
                    refuse!(
                        "{place}: expected no more pairs, since line {at} gives their count as {count}"
                    );
                }
                state.count += 1;
                batch.push(pair);
            }
        }
    }
}

/// The fast path, for lines like `e2 e4`. Whatever it passes over, `words::read` decides.
#[inline]
fn common_pair<P: Place>(line: &[u8], (width, height): (u32, u32)) -> Option<(P, P)> {
    let (&[f1, r1, f2, r2] | &[f1, r1, b' ' | b'\t' | b',' | b';' | b'-', f2, r2]) = line else {
        return None;
    };
    let square = |file: u8, rank: u8| {
        let (x, y) = ((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        (u32::from(x) < width && u32::from(y) < height.min(9))
            .then(|| P::at([x.into(), y.into(), 0]))
    };
    square(f1, r1).zip(square(f2, r2))
}

fn quote(number: u64, text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    format!("line {number}: {start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

impl<P: Place> State<P> {
    fn spelling(&self) -> Spelling {
        Spelling { letters: self.letters == Some(true), origin: self.board.origin }
    }

    /// The pair that this line completes, if any.
    fn line(&mut self, number: u64, text: &str) -> Result<Option<(P, P)>> {
        let above_pairs = self.letters.is_none();
        let failure = match words::read(text, self.board) {
            Ok(Line::Blank) => return Ok(None),
            Ok(Line::Number(count)) if above_pairs && self.promised.is_none() => {
                self.promised = Some((count, number));
                return Ok(None);
            }
            Ok(Line::Number(_)) => words::expected::<P>(self.board),
            Ok(Line::Squares(first, second, letters)) => {
                self.letters.get_or_insert(letters);
                match (self.waiting.take(), second) {
                    (None, Some(second)) => return Ok(Some((first, second))),
                    (Some((from, _)), None) => return Ok(Some((from, first))),
                    (None, None) => {
                        self.waiting = Some((first, number));
                        return Ok(None);
                    }
                    (Some((_, at)), Some(_)) => Failure::Refused(format!(
                        "expected one square, to go with the one on line {at}"
                    )),
                }
            }
            Err(_) if text.contains('\0') => Failure::refused(
                "expected UTF-8 text, or UTF-16 that starts with a byte-order mark",
            ),
            Err(_) if above_pairs && !words::looks_like_a_pair(text) => {
                output::note(format_args!("{}: skipped as a title", quote(number, text)));
                self.skipped = true;
                return Ok(None);
            }
            Err(failure) => failure,
        };
        Err(failure.at(quote(number, text)))
    }

    fn finish(&self) -> Result {
        match (self.waiting, self.promised) {
            (Some((square, at)), _) => {
                refuse!(
                    "line {at}: {} stands alone; expected a second square after it",
                    self.spelling().of(square)
                )
            }
            (_, Some((count, at))) if count != self.count => {
                refuse!(
                    "line {at} gives the count of pairs as {count}, but the input has {}",
                    self.count
                )
            }
            (_, None) if self.skipped && self.count == 0 => {
                Err(words::expected::<P>(self.board).at("no line holds a pair"))
            }
            _ => Ok(()),
        }
    }
}
