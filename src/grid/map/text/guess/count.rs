//! Rows and columns that count, as labels do.

use crate::grid::map::text::value::number;

/// The first value, if `cells` go up by one, as numbers or as letters.
pub fn start(cells: &[&str]) -> Option<f64> {
    start_by(cells, number).or_else(|| start_by(cells, letters))
}

/// Whether `cells` go up by one from 0, 1 or A.
pub fn is_from_the_start(cells: &[&str]) -> bool {
    matches!(start(cells), Some(0.0 | 1.0))
}

fn start_by(cells: &[&str], rank: fn(&str) -> Option<f64>) -> Option<f64> {
    let first = rank(cells.first()?).filter(|_| cells.len() > 1)?;
    (0..).zip(cells).all(|(i, cell)| rank(cell) == Some(first + f64::from(i))).then_some(first)
}

/// Letters count as the columns of a sheet do: A is 1, Z is 26, and AA is 27.
fn letters(cell: &str) -> Option<f64> {
    let add = |sum: f64, letter: u8| {
        let place = || letter.to_ascii_lowercase() - b'a' + 1;
        letter.is_ascii_alphabetic().then(|| 26.0 * sum + f64::from(place()))
    };
    cell.bytes().try_fold(0.0, add).filter(|_| !cell.is_empty())
}
