//! The lines above the rows: titles, a fence, a `sep=` line, and last of all the size.

use alloc::vec::Vec;

use super::{
    code,
    head::Line,
    markers,
    sample::{Hints, Sample},
    size::{self, Size},
    title::{self, Finding},
};
use crate::grid::map::text::{
    error::{Doubt, MapError},
    layout::Alphabet,
};

/// Tells the user what has been skipped.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub line: u64,
    pub what: &'static str,
}

#[derive(Clone, Copy)]
pub struct DoubtedLine {
    pub line: u64,
    pub doubt: Doubt,
}

pub struct Preamble<'a> {
    pub hints: Hints<'a>,
    pub is_fenced: bool,
    pub size: Option<Size>,
    /// A first row, such as `2 2`, that may be the size instead.
    pub size_or_row: Option<Size>,
    /// The first line that may be a title or not. It is passed over, to find what else is above
    /// the board, and then the map is refused.
    pub doubted: Option<DoubtedLine>,
    pub notes: Vec<Note>,
    titles: Vec<Line<'a>>,
}

impl<'a> Preamble<'a> {
    pub fn new(hints: Hints<'a>) -> Self {
        Preamble {
            hints,
            is_fenced: false,
            size: None,
            size_or_row: None,
            doubted: None,
            notes: Vec::new(),
            titles: Vec::new(),
        }
    }

    /// Takes a line that the user skips. It may still say how to read the rows.
    pub fn skip(&mut self, line: &str) {
        self.take_marker(line);
        if markers::starts_moving_ai_header(line) {
            self.hints.alphabet = Alphabet::MovingAi;
        }
    }

    /// Takes the first `lines` as far as they are no rows, and returns the others.
    pub fn read<'b>(&mut self, mut lines: &'b [Line<'a>]) -> Result<&'b [Line<'a>], MapError> {
        while let [line, below @ ..] = lines {
            if let Some(what) = self.take_marker(line.text) {
                self.note(line, what);
            } else if self.size.is_some() {
                break;
            } else if size::starts_with_header(lines) {
                return self.take_header(lines);
            } else if let Some(size) = size::on_line(*line) {
                if self.may_be_a_row(*line, size, below) {
                    self.size_or_row = Some(size);
                    break;
                }
                self.take_size(size, "the size");
            } else if !self.take_title(*line, below) {
                break;
            }
            lines = below;
        }
        Ok(lines)
    }

    /// The texts of `lines`, as far as the closing fence.
    pub fn rows(&self, lines: &[Line<'a>]) -> Vec<&'a str> {
        let is_inside = |text: &&str| !self.is_fenced || !markers::is_fence(text, self.hints.names);
        lines.iter().map(|line| line.text).take_while(is_inside).collect()
    }

    /// A title was judged before it was known where the rows begin. One that is a valid row of the
    /// `map` after all is put in doubt.
    pub fn review_titles(&mut self, map: &Sample) {
        if self.size.is_none() && !map.layout.is_array {
            let row = self.titles.iter().find(|line| !title::cannot_be_a_row(line.text, map));
            let doubted = row.map(|row| DoubtedLine { line: row.number, doubt: Doubt::Line });
            self.doubted = self.doubted.or(doubted);
        }
    }

    fn note(&mut self, line: &Line, what: &'static str) {
        self.notes.push(Note { line: line.number, what });
    }

    /// Returns what to call the line, if it is a marker.
    fn take_marker(&mut self, line: &str) -> Option<&'static str> {
        if !self.is_fenced && markers::is_fence(line, self.hints.names) {
            self.is_fenced = true;
            return Some("a Markdown fence");
        }
        self.hints.sep_line = Some(markers::stated_separator(line)?);
        Some("the line that names the separator")
    }

    fn take_header<'b>(&mut self, lines: &'b [Line<'a>]) -> Result<&'b [Line<'a>], MapError> {
        let (size, rows) = size::header(lines).map_err(|it| it.on_line(lines[0].number))?;
        self.take_size(size, "a Moving AI header");
        self.hints.alphabet = Alphabet::MovingAi;
        Ok(rows)
    }

    fn take_size(&mut self, size: Size, what: &'static str) {
        self.size = Some(size);
        self.hints.size = Some(size.sides);
        self.notes.push(Note { line: size.line, what });
    }

    fn may_be_a_row(&self, line: Line, size: Size, below: &[Line<'a>]) -> bool {
        let mut rows = self.rows(below);
        if rows.is_empty() {
            rows.push(line.text);
        }
        size::may_be_a_row(line.text, size.sides, &Sample::new(rows, self.hints))
    }

    /// Returns false if the rows begin with `line`.
    fn take_title(&mut self, line: Line<'a>, below: &[Line<'a>]) -> bool {
        let Some(map) = self.likely_rows(below) else { return false };
        let lines: Vec<_> = [line.text].into_iter().chain(self.rows(below)).collect();
        let names = self.hints.names;
        if code::opens_array(line.text, self.hints.separator, names)
            || code::has_r_label(line.text)
            || code::is_code(&lines, names)
            || title::tops_a_drawing(&lines, names)
        {
            return false;
        }
        let is_below_title = !self.titles.is_empty() || self.doubted.is_some();
        let underline = title::judge_underline(line.text, &map).filter(|_| is_below_title);
        let judge = || title::judge(line.text, below[0].text, &map, self.starts_with_size(below));
        match underline.unwrap_or_else(judge) {
            Finding::Row => return false,
            Finding::Title => {
                self.note(&line, "a title");
                self.titles.push(line);
            }
            Finding::Doubt(doubt) => {
                self.doubted.get_or_insert(DoubtedLine { line: line.number, doubt });
            }
        }
        true
    }

    /// Whether `lines` start with a size or a header, above which no row can stand.
    fn starts_with_size(&self, lines: &[Line<'a>]) -> bool {
        let [line, below @ ..] = lines else { return false };
        size::starts_with_header(lines)
            || size::on_line(*line).is_some_and(|size| !self.may_be_a_row(*line, size, below))
    }

    /// The map that a line is measured by: the lines `below` it, without those at their top that
    /// [`read`](Self::read) may take too. For `Level 1` above `by Ann`, `3x2` and two rows, that is
    /// the two rows. But every row of a map of words starts like a title, so half are always kept.
    fn likely_rows(&self, below: &[Line<'a>]) -> Option<Sample<'a>> {
        // This takes the markers on the way, since they say how to read the rows.
        let mut ahead = Preamble { is_fenced: self.is_fenced, ..Preamble::new(self.hints) };
        let half = self.rows(below).len().div_ceil(2);
        let mut lines = below;
        while let [line, rest @ ..] = lines {
            let is_surely_above =
                ahead.take_marker(line.text).is_some() || size::is_header_line(line.text);
            let may_be_above = title::starts_like_a_title(line.text)
                || title::is_underline(line.text)
                || size::on_line(*line).is_some();
            if !(is_surely_above || may_be_above && ahead.rows(rest).len() >= half) {
                break;
            }
            lines = rest;
        }
        let rows = ahead.rows(lines);
        (!rows.is_empty()).then(|| Sample::new(rows, ahead.hints))
    }
}
