//! Finds the true cause of an error, and the option that gets past it.
//!
//! A parser blames the first cell or row that does not fit, but the cause may be a line that is no
//! part of the map. So the text is read again without the lines that look like no rows. They are
//! blamed only if the rest is a map.

use alloc::vec::Vec;

use super::{
    cells::{is_gap, words},
    error::{Doubt, MapError, Problem, Remedy},
    guess::{code, head::Line, markers, separator, surroundings},
    layout::{Options, Separator, Skip},
    names::Names,
    trial::Trial,
};

/// Each place where the map may end takes a reading of its own, so only the first few are tried.
const MOST_ENDS: usize = 4;

/// Each line is held against the others, and any number of blank ones may be held. Among more lines
/// than this, the parser's error stands.
const MOST_LINES: usize = 128;

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    /// The first lines of the text, and the one that has failed.
    pub lines: &'a [Line<'a>],
    /// Whether the text goes on below them.
    pub is_cut_off: bool,
    pub options: Options,
    pub names: &'a Names,
}

/// What the reader skips in a text that is a map, or its doubt of that map.
type Verdict = Result<Skip, MapError>;

impl<'a> Adviser<'a> {
    pub fn improve(self, error: MapError) -> MapError {
        let mut error = if self.may_have_other_cause(error) {
            let filled = self.possible_rows();
            // A second map comes first, since an option for another doubt would join the two.
            self.blame_second_map(&filled)
                .or_else(|| self.blame_indent(error))
                .or_else(|| self.blame_above(error, &filled))
                .or_else(|| self.blame_below(error, &filled))
                .or_else(|| self.blame_cell_of_map(error, &filled))
                .unwrap_or(error)
        } else {
            error
        };
        let line = error.line();
        match &mut error.problem {
            Problem::NoCell { may_be_characters, .. } => {
                *may_be_characters = self.may_be_characters(line);
            }
            Problem::Size { skip: Some(skip), .. } => *skip = self.with_indent(*skip),
            Problem::Doubt { sure, at_most, .. } => {
                (*sure, *at_most) = (self.with_indent(*sure), self.with_indent(*at_most));
            }
            _ => {}
        }
        error
    }

    /// A line of spaces or tabs may be a row of floor, but not at the end of the text.
    fn possible_rows(self) -> Vec<Line<'a>> {
        let end = self.lines.iter().rposition(|line| !line.text.trim().is_empty());
        let lines = self.lines[..end.map_or(0, |last| last + 1)].iter().copied();
        lines.filter(|line| !markers::is_marker(line.text, self.names)).collect()
    }

    fn may_have_other_cause(self, error: MapError) -> bool {
        let has_header = self.lines.iter().any(|line| markers::starts_moving_ai_header(line.text));
        let is_sure = match error.problem {
            Problem::Doubt { doubt, .. } => matches!(doubt, Doubt::BlankLine | Doubt::Frame),
            Problem::NotText
            | Problem::NoName { .. }
            | Problem::BlankLineAmongSpaces
            | Problem::Brackets
            | Problem::Layers
            | Problem::Code
            | Problem::OpenFence
            | Problem::AfterFence
            | Problem::Header
            | Problem::Grid(_) => true,
            _ => false,
        };
        !is_sure && !has_header && self.lines.len() <= MOST_LINES
    }

    /// Reads the lines from the number `first` on, and before the number `end`. The markers above
    /// them still count. Gives the error of lines that are no map.
    fn read(self, first: u64, end: u64) -> Result<Verdict, MapError> {
        let is_kept = |line: &Line| {
            line.number < end && (line.number >= first || markers::is_marker(line.text, self.names))
        };
        let lines: Vec<_> = self.lines.iter().copied().filter(is_kept).collect();
        let part = Adviser { lines: &lines, ..self };
        match part.read_all() {
            Ok(skip) => Ok(Ok(Skip { lines: skip.lines.max(first - 1), ..skip })),
            Err(error) if part.is_settled_by_an_option(error) => Ok(Err(error)),
            Err(error) => Err(error),
        }
    }

    fn read_all(self) -> Verdict {
        let end = self.lines.last().map_or(1, |line| line.number + 1);
        let trial = Trial::begin(self.lines, (self.is_cut_off, end), self.options, self.names)?;
        Ok(trial.finish(end, self.names)?.skip)
    }

    /// Whether `error` only asks for an option, since the lines are a map with it.
    fn is_settled_by_an_option(self, error: MapError) -> bool {
        match error.problem {
            Problem::Doubt { sure, at_most, .. } => [at_most, sure].into_iter().any(|skip| {
                let options = Options { skip: Some(self.with_indent(skip)), ..self.options };
                Adviser { options, ..self }.read_all().is_ok()
            }),
            Problem::Mark(_) => true,
            _ => false,
        }
    }

    /// Reads the map among the `filled` lines. The last line above it may be its size or its
    /// heading, which tells whether it has an index, so that line is tried too.
    fn read_map(self, filled: &[Line], above: usize, end: u64) -> Option<Verdict> {
        let first = filled.get(above)?;
        // One line of numbers or words is a map of some kind too easily.
        let is_text = first.text.contains(char::is_alphanumeric) && !first.text.starts_with('[');
        if filled.len() - above < 2 && is_text {
            return None;
        }
        let is_no_count = |line: &&Line| words(line.text).nth(1).is_some();
        let with_heading = filled[..above].last().filter(is_no_count).and_then(|heading| {
            let verdict = self.read(heading.number, end).ok()?;
            verdict.is_ok_and(|skip| skip.lines >= heading.number).then_some(verdict)
        });
        with_heading.or_else(|| self.read(first.number, end).ok())
    }

    fn blame_above(self, error: MapError, filled: &[Line]) -> Option<MapError> {
        let above = surroundings::count_above(filled);
        let last = filled[..above].last()?.number;
        if matches!(error.problem, Problem::Doubt { at_most, .. } if at_most.lines >= last) {
            return None;
        }
        // With the lines above skipped, the size of a judge's second case may pass for a row.
        if let Some(below) = self.blame_below(error, &filled[above..]) {
            return Some(below);
        }
        let skip = match self.read_map(filled, above, u64::MAX)? {
            Ok(skip) => skip,
            // This is the map's own doubt, and its advice leaves out the lines above too.
            Err(doubt) => return Some(doubt),
        };
        let Problem::Size { stated, found, .. } = error.problem else {
            let doubt = Doubt::AboveMap;
            return Some(Problem::Doubt { doubt, sure: skip, at_most: skip }.on_line(last));
        };
        // A size that has the width right is likely true. To skip it would hide a row too many or few.
        let is_true = last == error.line() && [stated.width, stated.height].contains(&found.width);
        (!is_true).then(|| Problem::Size { stated, found, skip: Some(skip) }.at(error.at))
    }

    /// If the map's own cells need names, one of those is to blame, and not a digit above the map.
    fn blame_cell_of_map(self, error: MapError, filled: &[Line]) -> Option<MapError> {
        let [first, _, ..] = filled[surroundings::count_above(filled)..] else { return None };
        let needs_names = |it: &MapError| it.remedy() == Some(Remedy::NameCells);
        if error.line() >= first.number || !needs_names(&error) {
            return None;
        }
        self.read(first.number, u64::MAX).err().filter(needs_names)
    }

    /// Where the user says what to skip, the empty cells before the rows of a sheet count.
    fn blame_indent(self, error: MapError) -> Option<MapError> {
        let given = self.options.skip.filter(|_| matches!(error.problem, Problem::EmptyCell))?;
        let skip = Skip { columns: self.indent_below(given.lines), ..given };
        let options = Options { skip: Some(skip), ..self.options };
        let doubt = Problem::Doubt { doubt: Doubt::EmptyColumns, sure: skip, at_most: skip };
        Adviser { options, ..self }.read_all().is_ok().then(|| doubt.at(error.at))
    }

    /// Whether the `filled` lines before the one at `end` hold a map.
    fn is_end_of_map(self, filled: &[Line], end: usize) -> bool {
        let (kept, separator) = (&filled[..end], self.options.separator);
        // The lines of an array are not its rows.
        !kept.iter().any(|line| code::opens_array(line.text, separator, self.names))
            && self.read_map(kept, surroundings::count_above(kept), filled[end].number).is_some()
    }

    fn blame_second_map(self, filled: &[Line]) -> Option<MapError> {
        let end = surroundings::blank_line(filled).filter(|_| self.options.skip.is_none())?;
        self.is_end_of_map(filled, end)
            .then(|| Problem::TwoMaps.on_line(filled[end - 1].number + 1))
    }

    fn blame_below(self, error: MapError, filled: &[Line]) -> Option<MapError> {
        if self.is_settled_by_an_option(error) {
            return None;
        }
        let mut ends = surroundings::starts_below(filled, self.is_cut_off).take(MOST_ENDS);
        let end = ends.find(|&end| {
            surroundings::end_a_diagram(&filled[..=end]) || self.is_end_of_map(filled, end)
        })?;
        Some(Problem::BelowMap.on_line(filled[end].number))
    }

    /// `.,#` above `#..` may be characters. But `0,5;1` above `1;0,5` is a list with a bad cell.
    fn may_be_characters(self, bad_line: u64) -> bool {
        let near = self.lines.iter().filter(|line| line.number.abs_diff(bad_line) <= 1);
        let near: Vec<_> = near.map(|line| line.text).collect();
        let options = Options { separator: Some(Separator::None), ..self.options };
        self.options.separator.is_none()
            && !near.is_empty()
            && !separator::split_alike(&near, self.names)
            && Adviser { options, ..self }.read(1, u64::MAX).is_ok()
    }

    /// A guess leaves out the empty cells before the rows of a sheet. An option has to count them.
    fn with_indent(self, skip: Skip) -> Skip {
        if self.options.skip.is_some() || self.names.include_empty_cells() {
            return skip;
        }
        Skip { columns: skip.columns + self.indent_below(skip.lines), ..skip }
    }

    /// The number of tabs that all rows of a sheet start with, below so many `lines`.
    fn indent_below(self, lines: u64) -> usize {
        let rows = self.lines.iter().filter(|line| line.number > lines).map(|line| line.text);
        let is_cut_at_tabs =
            |row: &&str| row.trim_matches(is_gap).contains('\t') && !row.contains([',', ';']);
        let tabs = |row: &str| row.len() - row.trim_start_matches('\t').len();
        rows.filter(is_cut_at_tabs).map(tabs).min().unwrap_or(0)
    }
}
