//! Puts a guess to the test of the whole text.
//!
//! A guess is nearly always one layout. But where a size is stated, only the number of rows can
//! tell whether the first one is a heading. Then each layout gets a parser, and the size chooses.

use alloc::vec::Vec;

use super::{
    error::{Doubt, MapError, Problem, Sides},
    guess::{
        ending::Ending,
        head::Line,
        preamble::Note,
        proposal::{self, Guess, Proposal},
        size::{Size, sides_of},
    },
    layout::{Options, Skip},
    names::Names,
    parser::Parser,
};
use crate::grid::map::grid::Grid;

/// A board, and what was skipped to read it.
pub struct Reading {
    pub grid: Grid,
    pub notes: Vec<Note>,
    pub skip: Skip,
}

#[derive(Clone, Debug)]
struct Candidate {
    parser: Parser,
    ending: Ending,
    notes: Vec<Note>,
}

impl Candidate {
    fn new(proposal: Proposal, names: &Names) -> Result<Candidate, MapError> {
        let parser = Parser::new(proposal.layout, names)?;
        Ok(Candidate {
            parser,
            ending: Ending::new(proposal.must_index_count),
            notes: proposal.notes,
        })
    }

    fn line(&mut self, line: Line) -> Result<(), MapError> {
        let Some(row) = self.parser.line(line.number, line.text)? else { return Ok(()) };
        self.ending.row(line, row.label).map_err(|error| Problem::Grid(error).on_line(line.number))
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    /// Each until it fails. There is at least one, and the likeliest is first.
    candidates: Vec<Result<Candidate, MapError>>,
    size: Option<Size>,
    size_or_row: Option<Size>,
    /// Whether the user has said what to skip, which settles the edges and the blank lines.
    is_skip_stated: bool,
}

impl Trial {
    /// Guesses the layout from the first `lines`, and parses them. `is_cut_off` says that the text
    /// goes on below them, and `end` is the number of the next line.
    pub fn begin(
        lines: &[Line],
        (is_cut_off, end): (bool, u64),
        options: Options,
        names: &Names,
    ) -> Result<Trial, MapError> {
        let guess = proposal::guess(lines, is_cut_off, options, names)?;
        let Guess { proposals, size, size_or_row } = guess.ok_or(Problem::NoRows.on_line(end))?;
        let candidates = proposals.into_iter().map(|it| Candidate::new(it, names)).collect();
        let mut trial =
            Trial { candidates, size, size_or_row, is_skip_stated: options.skip.is_some() };
        lines.iter().try_for_each(|&line| trial.line(line))?;
        Ok(trial)
    }

    pub fn line(&mut self, line: Line) -> Result<(), MapError> {
        for outcome in &mut self.candidates {
            let Ok(candidate) = outcome else { continue };
            if let Err(error) = candidate.line(line) {
                *outcome = Err(error);
            }
        }
        match self.candidates.first() {
            Some(&Err(error)) if self.candidates.iter().all(Result::is_err) => Err(error),
            _ => Ok(()),
        }
    }

    /// `end` is the number of the line after the last.
    pub fn finish(&self, end: u64, names: &Names) -> Result<Reading, MapError> {
        let read = |(i, outcome): (usize, &Result<Candidate, MapError>)| match outcome {
            Ok(candidate) => self.read(candidate, i == 0, end, names),
            Err(error) => Err(*error),
        };
        let mut readings: Vec<_> = self.candidates.iter().enumerate().map(read).collect();
        let fitting: Vec<_> = readings.iter().flatten().map(|reading| reading.skip).collect();
        if let (Some(size), [a, b, ..]) = (self.size, &fitting[..]) {
            // The size is taken either way round, so it may fit without a row and without a column.
            let sure = Skip { lines: a.lines.min(b.lines), columns: a.columns.min(b.columns) };
            let at_most = Skip { lines: a.lines.max(b.lines), columns: a.columns.max(b.columns) };
            return Err(Problem::Doubt { doubt: Doubt::Size, sure, at_most }.on_line(size.line));
        }
        // If none is left, the error is that of the likeliest.
        readings.swap_remove(readings.iter().position(Result::is_ok).unwrap_or(0))
    }

    fn read(
        &self,
        candidate: &Candidate,
        is_likeliest: bool,
        end: u64,
        names: &Names,
    ) -> Result<Reading, MapError> {
        let Candidate { parser, ending, notes } = candidate;
        let grid = parser.finish(end)?;
        let found = sides_of(&grid);
        // A size settles one doubt, and not two: a ruler that is kept would make up for a lost row.
        if !(is_likeliest && self.size.is_some_and(|size| size.fits(found))) {
            ending.check_trimmed_rows(parser.layout(), parser.census())?;
        }
        if let Some(size) = self.size {
            if !size.fits(found) {
                return Err(
                    Problem::Size { stated: size.sides, found, skip: None }.on_line(size.line)
                );
            }
        } else if !self.is_skip_stated {
            self.check_first_row(found, names)?;
            ending.check_doubts(parser.layout(), parser.census(), names)?;
        }
        Ok(Reading { grid, notes: notes.clone(), skip: parser.layout().skip })
    }

    /// `2 2` above two more rows may be their size. Without names such a row is all 0 and 1, and
    /// far likelier a row.
    fn check_first_row(&self, found: Sides, names: &Names) -> Result<(), MapError> {
        let rest = Sides { height: found.height - 1, ..found };
        let Some(size) = self.size_or_row.filter(|size| size.fits(rest) && names.are_given())
        else {
            return Ok(());
        };
        let (sure, at_most) =
            (Skip { lines: size.line - 1, columns: 0 }, Skip { lines: size.line, columns: 0 });
        Err(Problem::Doubt { doubt: Doubt::Line, sure, at_most }.on_line(size.line))
    }
}
