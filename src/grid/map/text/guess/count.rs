//! Rows and columns that count, as labels do.

use core::ops::RangeInclusive;

use crate::grid::map::text::value::{is_one_character, number};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// `0,1,2`. Single digits may wrap from 9 to 0.
    Numbers,
    /// `A,B,C`, as the columns of a sheet go.
    Letters,
    /// `V1,V2,V3`
    NumberedWords,
}

/// Two or more cells that go up by one, or down.
pub struct Run {
    pub sort: Sort,
    pub goes_down: bool,
    /// From the lower end to the higher. A is 1.
    pub ranks: RangeInclusive<f64>,
}

impl Run {
    pub fn of(cells: &[&str]) -> Option<Run> {
        let stem = without_number(cells.first()?);
        let after_stem = |cell: &str| number_of_digits(cell.strip_prefix(stem)?);
        let is_word = stem.starts_with(char::is_alphabetic);
        Run::by(cells, Sort::Numbers, number)
            .or_else(|| Run::by(cells, Sort::Letters, letters))
            .or_else(|| Run::by(cells, Sort::NumberedWords, after_stem).filter(|_| is_word))
    }

    fn by(cells: &[&str], sort: Sort, rank: impl Fn(&str) -> Option<f64>) -> Option<Run> {
        let [first, _, ..] = cells else { return None };
        let (first, last) = (rank(first)?, rank(cells[cells.len() - 1])?);
        let may_wrap = sort == Sort::Numbers && cells.iter().all(|cell| is_one_character(cell));
        let all_steps_are = |step: f64| {
            cells.windows(2).all(|pair| {
                let found = rank(pair[1]).zip(rank(pair[0])).map(|(to, from)| to - from);
                found == Some(step) || (may_wrap && found == Some(-9.0 * step))
            })
        };
        if all_steps_are(1.0) {
            Some(Run { sort, goes_down: false, ranks: first..=last })
        } else if all_steps_are(-1.0) {
            Some(Run { sort, goes_down: true, ranks: last..=first })
        } else {
            None
        }
    }

    /// A count is a run whose lower end is 0, 1 or A. Of a column that goes down and `is_cut_off`
    /// by the end of the head, the lower end is not known yet, and `ending` checks it.
    pub fn is_count(&self, is_cut_off: bool) -> bool {
        matches!(self.ranks.start(), 0.0 | 1.0) || (self.goes_down && is_cut_off)
    }

    pub fn overlaps(&self, other: &Run) -> bool {
        self.ranks.start() <= other.ranks.end() && other.ranks.start() <= self.ranks.end()
    }
}

/// Whether all of `cells` are a count.
pub fn is_count(cells: &[&str]) -> bool {
    Run::of(cells).is_some_and(|run| run.is_count(false))
}

fn without_number(cell: &str) -> &str {
    cell.trim_end_matches(|symbol: char| symbol.is_ascii_digit())
}

/// Unlike a cell, the number of a word may start with 0, as in `col01`.
fn number_of_digits(digits: &str) -> Option<f64> {
    digits.parse::<u32>().ok().map(f64::from)
}

/// A is 1, Z is 26, and AA is 27.
fn letters(cell: &str) -> Option<f64> {
    let add = |sum: f64, letter: u8| {
        let place = || letter.to_ascii_lowercase() - b'a' + 1;
        letter.is_ascii_alphabetic().then(|| 26.0 * sum + f64::from(place()))
    };
    cell.bytes().try_fold(0.0, add).filter(|_| !cell.is_empty())
}
