//! The squares on one line of a pair file.

use knight_distance::grid::Cell;

use super::cells::{MARKS, is_gap, split};
use crate::{
    failure::{Failure, Result},
    notation::{
        scan::{Scanner, may_be_thousands, words},
        squares::Notation,
    },
};

pub struct Row<P> {
    pub first: P,
    pub second: Option<P>,
    /// Whether the first square has a letter.
    pub is_lettered: bool,
}

/// A line with its number, for a message.
pub fn quote(number: u64, line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let start: String = text.chars().take(60).collect();
    format!("line {number}: {start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// Whether a line starts with `#`, but not with a spreadsheet's error, such as `#N/A`, `#REF!` or `###,`.
#[inline]
pub fn has_hash(line: &[u8]) -> bool {
    let Some(rest) = line.trim_ascii_start().strip_prefix(b"#") else { return false };
    let name =
        rest.iter().take_while(|&&it| it.is_ascii_uppercase() || b"/0".contains(&it)).count();
    let hashes = rest.iter().take_while(|&&it| it == b'#').count();
    let is_too_narrow =
        hashes > 0 && rest.get(hashes).is_some_and(|&it| MARKS.contains(&it.into()));
    !(rest.starts_with(b"N/A")
        || is_too_narrow
        || (name > 0 && matches!(rest.get(name), Some(b'!' | b'?'))))
}

fn has_empty_cell(line: &str) -> bool {
    MARKS.into_iter().any(|mark| split(line, mark).any(|cell| cell.chars().all(is_gap)))
}

pub fn expected<P: Cell>(notation: &Notation) -> Failure {
    let example = match P::DIMENSIONS {
        2 if notation.has_letters => "`e2 e4` or `x1 y1 x2 y2`",
        2 => "`x1 y1 x2 y2`",
        _ => "`x1 y1 z1 x2 y2 z2`",
    };
    Failure::Refused(format!("expected two squares, such as {example}"))
}

#[inline]
pub fn read<P: Cell>(line: &[u8], notation: &Notation) -> Result<Row<P>> {
    let mut scanner = Scanner::new(line);
    let Some(first) = scanner.square(P::DIMENSIONS) else {
        return read_rare_form(line, notation);
    };
    let is_lettered = first.is_lettered;
    // Two rows like `e2,` or `1,,,2` would otherwise pass for one pair.
    if scanner.is_done() && !has_empty_cell(&String::from_utf8_lossy(line)) {
        return Ok(Row { first: notation.cell(&first)?, second: None, is_lettered });
    }
    let has_dash = is_lettered && scanner.dash();
    match scanner.square(P::DIMENSIONS) {
        Some(second) if scanner.is_done() && (second.is_lettered || !has_dash) => Ok(Row {
            first: notation.cell(&first)?,
            second: Some(notation.cell(&second)?),
            is_lettered,
        }),
        _ => read_rare_form(line, notation),
    }
}

/// Reads `('a1', 'h8')` and `0,0 -> 7,7` by spelling them in the usual way. Looking for these only
/// in a line that has failed costs the other rows nothing.
#[cold]
fn read_rare_form<P: Cell>(line: &[u8], notation: &Notation) -> Result<Row<P>> {
    let text = String::from_utf8_lossy(line);
    let quoted = with_double_quotes(&text);
    let is_one_square = |side: &str| {
        let mut scanner = Scanner::new(side.as_bytes());
        scanner.square(P::DIMENSIONS).is_some() && scanner.is_done()
    };
    match quoted.split_once("->").or_else(|| quoted.split_once('→')) {
        Some((from, to)) if is_one_square(from) && is_one_square(to) => {
            read(format!("{from} {to}").as_bytes(), notation)
        }
        _ if quoted != text => read(quoted.as_bytes(), notation),
        _ => Err(explain::<P>(line, notation)),
    }
}

/// Apostrophes are quotes only in pairs around whole words. Those of `1'000` and `1' 2'` are not.
fn with_double_quotes(line: &str) -> String {
    let is_quote = |(i, (at, _)): (usize, (usize, &str))| match i % 2 {
        0 => !line[..at].ends_with(char::is_alphanumeric),
        _ => !line[at + 1..].starts_with(char::is_alphanumeric),
    };
    let apostrophes = line.match_indices('\'');
    let are_quotes = apostrophes.clone().count() % 2 == 0 && apostrophes.enumerate().all(is_quote);
    if are_quotes { line.replace('\'', "\"") } else { line.into() }
}

/// Why a line holds no pair.
#[cold]
fn explain<P: Cell>(line: &[u8], notation: &Notation) -> Failure {
    let (line, expected) = (String::from_utf8_lossy(line), expected::<P>(notation));
    let is_fraction = |word: &&str| {
        word.parse::<f64>().is_ok_and(|number| number.is_finite() && number.fract() != 0.0)
    };
    if line.contains('\0') {
        Failure::refused("expected UTF-8 text, or UTF-16 that starts with a byte-order mark")
    } else if let Some(word) = words(&line).find(|word| may_be_thousands(word)) {
        Failure::Refused(format!(
            "{word} may have a decimal point or a thousands separator; write it without the point"
        ))
    } else if let Some(word) = words(&line).find(is_fraction) {
        expected.at(format_args!("{word} is not a whole number"))
    } else if let Some(symbol) =
        line.chars().find(|symbol| symbol.is_alphanumeric() && !symbol.is_ascii())
    {
        expected.at(format_args!("{symbol:?} is not a Latin letter or a digit"))
    } else if has_empty_cell(&line) {
        expected.at("a cell of this row is empty")
    } else {
        expected
    }
}
