//! Pair files: perhaps titles, a header and a count, and then the pairs.

use std::{borrow::Cow, path::Path};

use knight_distance::grid::Cell;

use super::{
    cells::{Quotes, is_gap},
    columns::Columns,
    lines::Lines,
    preamble::Preamble,
    row::{self, Row, quote},
};
use crate::{
    failure::{Failure, Result, refuse},
    limits::LONGEST_PAIR_LINE,
    notation::{
        scan::{Scanner, is_digits, words},
        spelling::Spelling,
        squares::Notation,
    },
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
    preamble: Preamble<P>,
    columns: Option<Columns>,
    /// The start of a row whose quoted note holds a line break: its text, line and state of quotes.
    unfinished: Option<(String, u64, Quotes)>,
    /// A line such as `,0,1,2,3` and its number, until the next line shows whether it is a header.
    numbered: Option<(String, u64)>,
    /// Whether the rows start with `#`, as an id may.
    has_hashes: Option<bool>,
    /// A square that stood alone, with its line.
    waiting: Option<(P, u64)>,
    /// The count of pairs, with its line.
    promised: Option<(u64, u64)>,
    count: u64,
}

impl<P: Cell> Pairs<P> {
    /// `from` comes with whether it has a letter.
    pub fn open(
        path: &Path,
        notation: Notation,
        from: Option<(P, bool)>,
        columns: Option<&str>,
    ) -> Result<Self> {
        let (from, letters) = from.unzip();
        let state = State {
            notation,
            from,
            letters,
            has_begun: false,
            preamble: Preamble::new(notation, from, columns)?,
            columns: None,
            unfinished: None,
            numbered: None,
            has_hashes: None,
            waiting: None,
            promised: None,
            count: 0,
        };
        Ok(Pairs { lines: Lines::open(path, |_| LONGEST_PAIR_LINE)?, state })
    }

    pub fn spelling(&self) -> Spelling {
        self.state.spelling()
    }

    /// Waits for input once, and adds the pairs that have come to `batch`, even if an error
    /// follows them. False at the end of the input.
    pub fn read(&mut self, batch: &mut Vec<(P, P)>) -> Result<bool> {
        if !self.lines.fill()? {
            self.state.settle_numbered("", batch)?;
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
            if state.has_begun {
                state.take(number, line, batch)?;
            } else {
                state.take_early(number, line, batch)?;
            }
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

fn never_closed(line: u64) -> Failure {
    Failure::Refused(format!("the quote that opens on line {line} is never closed"))
}

impl<P: Cell> State<P> {
    fn spelling(&self) -> Spelling {
        self.notation.spelling(self.letters == Some(true))
    }

    /// Takes a line above which there is no row yet.
    fn take_early(&mut self, number: u64, line: &[u8], batch: &mut Vec<(P, P)>) -> Result {
        let text = String::from_utf8_lossy(line);
        if words(&text).next().is_some() {
            self.settle_numbered(&text, batch)?;
        }
        if !self.has_begun
            && self.unfinished.is_none()
            && self.preamble.may_be_numbered_header(&text)
        {
            self.numbered = Some((text.into_owned(), number));
            return Ok(());
        }
        self.take(number, line, batch)
    }

    /// Reads the line that was held back, as a header or as a row, going by the `next` one.
    fn settle_numbered(&mut self, next: &str, batch: &mut Vec<(P, P)>) -> Result {
        match self.numbered.take() {
            Some((line, number)) if !self.preamble.skips_numbered_header(number, &line, next) => {
                self.take(number, line.as_bytes(), batch)
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn take(&mut self, number: u64, line: &[u8], batch: &mut Vec<(P, P)>) -> Result {
        match self.line(number, line, batch) {
            // A Markdown fence holds no square. Looking for it only now costs the rows nothing.
            Err(_) if line.trim_ascii() == b"```" => Ok(()),
            result => result.map_err(|failure| failure.at(quote(number, line))),
        }
    }

    /// Adds the pair that this line completes, if any.
    #[inline]
    fn line(&mut self, number: u64, line: &[u8], batch: &mut Vec<(P, P)>) -> Result {
        // A row that is read by position has no notes, so its quotes are only padding.
        let row = if !self.has_begun || self.columns.is_some() {
            self.record(number, &String::from_utf8_lossy(line))?
        } else if Scanner::new(line).is_done() {
            None
        } else {
            match row::read(line, &self.notation) {
                Err(_) if row::has_hash(line) => None,
                row => Some(row?),
            }
        };
        let Some(Row { first, second, is_lettered }) = row else { return Ok(()) };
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

    /// Joins the lines that a quote spans, and returns them once it is closed.
    fn join<'a>(&mut self, number: u64, line: &'a str) -> Result<Option<Cow<'a, str>>> {
        let start = line.trim_start_matches([' ', '\u{feff}']);
        let (mut text, first, mut quotes) = match self.unfinished.take() {
            Some((text, first, quotes)) => (Cow::from(text + line), first, quotes),
            None if start.contains('"') && !start.starts_with("# ") => {
                (start.into(), number, Quotes::default())
            }
            None => return Ok(Some(start.into())),
        };
        let columns = self.columns.as_ref().or(self.preamble.named.first());
        let separator = columns.map_or(',', |it| it.separator_of(line));
        let mut has_closed = false;
        for symbol in line.chars() {
            // A quote with text right after it opens a cell of a later row, and closes nothing.
            if has_closed && number > first && !is_gap(symbol) {
                return Err(never_closed(first));
            }
            let was_open = quotes.are_open;
            quotes.ends_cell(symbol, separator);
            has_closed = was_open && !quotes.are_open;
        }
        if !quotes.are_open {
            return Ok(Some(text));
        } else if text.len() > LONGEST_PAIR_LINE {
            return Err(never_closed(first));
        }
        text.to_mut().push(' ');
        self.unfinished = Some((text.into_owned(), first, quotes));
        Ok(None)
    }

    /// Reads a line that may be a title, a header, or a row with named columns.
    fn record(&mut self, number: u64, line: &str) -> Result<Option<Row<P>>> {
        let Some(record) = &self.join(number, line)? else { return Ok(None) };
        if Scanner::new(record.as_bytes()).is_done() {
            return Ok(None);
        } else if !self.has_begun {
            if let ([word], None) = (&words(record).collect::<Vec<_>>()[..], self.promised) {
                if let Some(count) = word.parse().ok().filter(|_| is_digits(word)) {
                    self.promised = Some((count, number));
                    return Ok(None);
                }
            }
            if self.preamble.skips(number, record) {
                return Ok(None);
            }
            (self.columns, self.has_begun) = (self.preamble.columns(number, record)?, true);
        }
        let Some(columns) = &self.columns else {
            return row::read(record.as_bytes(), &self.notation).map(Some);
        };
        let (row, has_hash) =
            (columns.read(record, &self.notation), row::has_hash(record.as_bytes()));
        if record.starts_with("# ") || (has_hash && row.is_err() && self.has_hashes == Some(false))
        {
            return Ok(None);
        } else if *self.has_hashes.get_or_insert(has_hash) != has_hash {
            refuse!(
                "only some rows start with #, and they may be comments; put a space after the # of a comment, or such a cell in quotes"
            );
        }
        row.map(Some)
    }

    fn finish(&self) -> Result {
        if let Some((_, first, _)) = self.unfinished {
            return Err(never_closed(first));
        }
        match (self.waiting, self.promised) {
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
            (_, None) if self.preamble.has_title && self.count == 0 => {
                let expected = row::expected::<P>(&self.notation);
                refuse!(
                    "no line holds a pair: {}, or columns named with --columns",
                    expected.message()
                )
            }
            _ => Ok(()),
        }
    }
}
