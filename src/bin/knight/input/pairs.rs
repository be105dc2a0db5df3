//! Pair files: perhaps titles and a count, and then pairs.

use std::path::Path;

use knight_distance::grid::Cell;

use super::{
    lines::Lines,
    words::{self, Line},
};
use crate::{
    failure::{Result, refuse},
    limits::LONGEST_PAIR_LINE,
    notation::{spelling::Spelling, squares::Notation},
    terminal::output,
};

pub struct Pairs<P> {
    lines: Lines,
    state: State<P>,
}

struct State<P> {
    notation: Notation,
    /// Whether the first square had a letter. `None` above the first square.
    letters: Option<bool>,
    /// A square that stood alone, with its line.
    waiting: Option<(P, u64)>,
    /// The count of pairs, with its line.
    promised: Option<(u64, u64)>,
    count: u64,
    skipped: bool,
}

impl<P: Cell> Pairs<P> {
    pub fn open(path: Option<&Path>, notation: Notation) -> Result<Self> {
        let state = State {
            notation,
            letters: None,
            waiting: None,
            promised: None,
            count: 0,
            skipped: false,
        };
        Ok(Pairs { lines: Lines::open(path, LONGEST_PAIR_LINE)?, state })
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
        let state = &mut self.state;
        let sides = state.notation.size.sides().filter(|_| state.notation.has_letters);
        loop {
            if let (Some(sides), Some(true), None) = (sides, state.letters, state.waiting) {
                let before = batch.len();
                let allowed = state.promised.map_or(u64::MAX, |(count, _)| count - state.count);
                self.lines.take_short(|line| {
                    let pair = short_pair(line, sides)
                        .filter(|_| ((batch.len() - before) as u64) < allowed);
                    pair.map(|pair| batch.push(pair)).is_some()
                });
                state.count += (batch.len() - before) as u64;
            }
            let Some((number, line)) = self.lines.next()? else { return Ok(true) };
            state.line(number, line, batch)?;
        }
    }
}

/// Reads a line like `e2 e4` in a quarter of the time that the scanner takes, or leaves it to that.
#[inline]
fn short_pair<P: Cell>(line: &[u8], [width, height, _]: [u32; 3]) -> Option<(P, P)> {
    let (&[f1, r1, f2, r2] | &[f1, r1, b' ' | b'\t' | b',' | b';' | b'-', f2, r2]) = line else {
        return None;
    };
    let square = |file: u8, rank: u8| {
        let (x, y) = ((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        (u32::from(x) < width && u32::from(y) < height.min(9))
            .then(|| P::from_coordinates([x.into(), y.into(), 0]))
    };
    square(f1, r1).zip(square(f2, r2))
}

fn quote(number: u64, line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let start: String = text.chars().take(60).collect();
    format!("line {number}: {start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

impl<P: Cell> State<P> {
    fn spelling(&self) -> Spelling {
        self.notation.spelling(self.letters == Some(true))
    }

    /// Adds the pair that this line completes, if any.
    #[inline]
    fn line(&mut self, number: u64, text: &[u8], batch: &mut Vec<(P, P)>) -> Result {
        let pair = match (words::read(text, &self.notation), self.waiting) {
            (Ok(Line::Squares(from, Some(to), letters)), None) => {
                self.letters.get_or_insert(letters);
                (from, to)
            }
            (Ok(Line::Squares(to, None, _)), Some((from, _))) => {
                self.waiting = None;
                (from, to)
            }
            (other, _) => {
                return self
                    .other_line(number, text, other)
                    .map_err(|failure| failure.at(quote(number, text)));
            }
        };
        if let Some((count, at)) = self.promised.filter(|promised| promised.0 == self.count) {
            refuse!(
                "{}: expected no more pairs, since line {at} gives their count as {count}",
                quote(number, text)
            );
        }
        self.count += 1;
        batch.push(pair);
        Ok(())
    }

    /// Takes note of a line that completes no pair.
    fn other_line(&mut self, number: u64, text: &[u8], line: Result<Line<P>>) -> Result {
        let above_pairs = self.letters.is_none();
        match (line, self.waiting) {
            (Ok(Line::Blank), _) => {}
            (Ok(Line::Number(count)), _) if above_pairs && self.promised.is_none() => {
                self.promised = Some((count, number));
            }
            (Ok(Line::Number(_)), _) => return Err(words::expected::<P>(&self.notation)),
            (Ok(Line::Squares(..)), Some((_, at))) => {
                refuse!("expected one square, to go with the one on line {at}")
            }
            (Ok(Line::Squares(first, _, letters)), None) => {
                self.letters.get_or_insert(letters);
                self.waiting = Some((first, number));
            }
            (Err(_), _) if text.contains(&0) => {
                refuse!("expected UTF-8 text, or UTF-16 that starts with a byte-order mark")
            }
            (Err(_), _)
                if above_pairs && !words::looks_like_a_pair(&String::from_utf8_lossy(text)) =>
            {
                output::note(format_args!("{}: skipped as a title", quote(number, text)));
                self.skipped = true;
            }
            (Err(failure), _) => return Err(failure),
        }
        Ok(())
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
                Err(words::expected::<P>(&self.notation).at("no line holds a pair"))
            }
            _ => Ok(()),
        }
    }
}
