//! Pair files: perhaps titles, a header and a count, and then the pairs.

use std::path::Path;

use knight_distance::grid::Cell;

use super::{
    columns::Columns,
    first_line::{may_be_a_header, may_be_data},
    lines::Lines,
    row::{self, Row},
};
use crate::{
    failure::{Result, refuse},
    limits::LONGEST_PAIR_LINE,
    notation::{
        scan::{Scanner, is_digits, words},
        spelling::Spelling,
        squares::Notation,
    },
    terminal::output,
};

pub struct Pairs<P> {
    lines: Lines,
    state: State<P>,
}

struct State<P> {
    notation: Notation,
    /// The start of every pair, if each line is only a target.
    from: Option<P>,
    /// Whether the first square had a letter.
    letters: Option<bool>,
    /// Whether the first row of squares has come. Titles and the count stand above it.
    has_begun: bool,
    has_title: bool,
    columns: Option<Columns>,
    /// The start of a row whose quoted note holds a line break.
    row: String,
    /// A square that stood alone, with its line.
    waiting: Option<(P, u64)>,
    /// The count of pairs, with its line.
    promised: Option<(u64, u64)>,
    count: u64,
}

impl<P: Cell> Pairs<P> {
    /// `from` comes with whether it has a letter.
    pub fn open(path: &Path, notation: Notation, from: Option<(P, bool)>) -> Result<Self> {
        let (from, letters) = from.unzip();
        let state = State {
            notation,
            from,
            letters,
            has_begun: false,
            has_title: false,
            columns: None,
            row: String::new(),
            waiting: None,
            promised: None,
            count: 0,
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
        let sides = state
            .notation
            .size
            .sides()
            .filter(|_| state.notation.has_letters && state.from.is_none());
        loop {
            if let (Some(sides), Some(true), None, None) =
                (sides, state.letters, state.waiting, &state.columns)
            {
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
            state.line(number, line, batch).map_err(|failure| failure.at(quote(number, line)))?;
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
    fn line(&mut self, number: u64, line: &[u8], batch: &mut Vec<(P, P)>) -> Result {
        if (Scanner::new(line).is_done() && self.row.is_empty())
            || (!self.has_begun && self.is_preamble(number, line)?)
        {
            return Ok(());
        }
        let Row { first, second, is_lettered } = match &self.columns {
            Some(columns) => {
                self.row += &String::from_utf8_lossy(line);
                if !columns.is_unfinished(&self.row) {
                    columns.read(&std::mem::take(&mut self.row), &self.notation)?
                } else if self.row.len() <= LONGEST_PAIR_LINE {
                    self.row.push(' ');
                    return Ok(());
                } else {
                    refuse!("a quote above this line is never closed")
                }
            }
            None => row::read(line, &self.notation)?,
        };
        self.letters.get_or_insert(is_lettered);
        let pair = match (self.from, self.waiting.take(), second) {
            (None, None, Some(second)) => (first, second),
            (Some(from), _, None) | (None, Some((from, _)), None) => (from, first),
            (None, None, None) => {
                self.waiting = Some((first, number));
                return Ok(());
            }
            (Some(_), _, Some(_)) => refuse!("expected one square, since --from gives the start"),
            (None, Some((_, at)), Some(_)) => {
                refuse!("expected one square, to go with the one on line {at}")
            }
        };
        if let Some((count, at)) = self.promised.filter(|promised| promised.0 == self.count) {
            refuse!("expected no more pairs, since line {at} gives their count as {count}");
        }
        self.count += 1;
        batch.push(pair);
        Ok(())
    }

    /// Takes a line above the first row: the count, a header or a title. False for that row itself.
    fn is_preamble(&mut self, number: u64, bytes: &[u8]) -> Result<bool> {
        let line = &String::from_utf8_lossy(bytes);
        let note = |what| output::note(format_args!("{}: {what}", quote(number, bytes)));
        if let ([word], None) = (&words(line).collect::<Vec<_>>()[..], self.promised) {
            if let Some(count) = word.parse().ok().filter(|_| is_digits(word)) {
                self.promised = Some((count, number));
                return Ok(true);
            }
        }
        let (is_row, columns) =
            (row::read::<P>(bytes, &self.notation).is_ok(), Columns::named_by(line, P::DIMENSIONS));
        if is_row && !self.has_title && (may_be_a_header(line) || matches!(columns, Ok(Some(_)))) {
            note("read as squares; if it is a header, remove it or use names such as from,to");
        } else if !is_row && !line.contains('\0') {
            let columns = columns
                .or_else(|failure| if may_be_data(line) { Ok(None) } else { Err(failure) })?;
            let fits_header = self
                .columns
                .as_ref()
                .is_some_and(|columns| columns.may_hold_data(line, &self.notation));
            if columns.is_some() || !(may_be_data(line) || fits_header) {
                note(if columns.is_some() { "skipped as a header" } else { "skipped as a title" });
                (self.columns, self.has_title) = (columns.or(self.columns.take()), true);
                return Ok(true);
            }
        }
        (self.columns, self.has_begun) = (
            self.columns.take().filter(|columns| columns.apply_to::<P>(line, &self.notation)),
            true,
        );
        Ok(false)
    }

    fn finish(&self) -> Result {
        match (self.waiting, self.promised) {
            _ if !self.row.is_empty() => {
                refuse!("the last line ends within a quote that is never closed")
            }
            (Some((square, at)), _) => {
                refuse!(
                    "line {at}: {} stands alone; expected a second square after it. For a list of targets, give --from SQUARE",
                    self.spelling().of(square)
                )
            }
            (_, Some((count, at))) if count != self.count => {
                refuse!(
                    "line {at} gives the count of pairs as {count}, but the input has {}",
                    self.count
                )
            }
            (_, None) if self.has_title && self.count == 0 => {
                Err(row::expected::<P>(&self.notation).at("no line holds a pair"))
            }
            _ => Ok(()),
        }
    }
}
