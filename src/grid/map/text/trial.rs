//! Puts a guess to the test of the whole text.
//!
//! A guess is nearly always one layout. But where a size is stated, only the number of rows can
//! tell whether the first one is a heading. Then each layout gets a parser, and the size chooses.

use alloc::vec::Vec;

use super::{
    error::{Doubt, MapError, Problem, Sides},
    guess::{
        head::Line,
        proposal::{Guess, Note},
        size::{Size, sides_of},
    },
    names::Names,
    parser::Parser,
};
use crate::grid::map::grid::Grid;

#[derive(Clone, Debug)]
struct Candidate {
    /// The parser, until it fails.
    parser: Result<Parser, MapError>,
    notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct Trial {
    /// There is at least one, and the likeliest is first.
    candidates: Vec<Candidate>,
    size: Option<Size>,
    size_or_row: Option<Size>,
}

impl Trial {
    pub fn new(guess: Guess, names: &Names) -> Trial {
        let candidates = guess.proposals.into_iter().map(|proposal| Candidate {
            parser: Parser::new(proposal.layout, names),
            notes: proposal.notes,
        });
        Trial { candidates: candidates.collect(), size: guess.size, size_or_row: guess.size_or_row }
    }

    pub fn line(&mut self, line: Line) -> Result<(), MapError> {
        for candidate in &mut self.candidates {
            let Ok(parser) = &mut candidate.parser else { continue };
            if let Err(error) = parser.line(line.number, line.text) {
                candidate.parser = Err(error);
            }
        }
        match self.candidates[0].parser {
            Err(error) if self.candidates.iter().all(|it| it.parser.is_err()) => Err(error),
            _ => Ok(()),
        }
    }

    /// The board, and what was skipped. `end` is the number of the line after the last.
    pub fn finish(self, end: u64, names: &Names) -> Result<(Grid, Vec<Note>), MapError> {
        let finish = |candidate: &Candidate| {
            let grid = candidate.parser.as_ref().map_err(|error| *error)?.finish(end)?;
            self.check_size(sides_of(&grid), names)?;
            Ok((grid, candidate.notes.clone()))
        };
        let others = &self.candidates[1..];
        finish(&self.candidates[0])
            .or_else(|error| others.iter().find_map(|it| finish(it).ok()).ok_or(error))
    }

    fn check_size(&self, found: Sides, names: &Names) -> Result<(), MapError> {
        if let Some(size) = self.size.filter(|size| !size.fits(found)) {
            return Err(Problem::Size { stated: size.sides, found }.on_line(size.line));
        }
        // Without names, a row that may be the size is all 0 and 1, and far likelier a row.
        let rest = Sides { height: found.height - 1, ..found };
        match self.size_or_row {
            Some(size) if size.fits(rest) && names.are_given() => {
                Err(Doubt::Line.of_line(size.line))
            }
            _ => Ok(()),
        }
    }
}
