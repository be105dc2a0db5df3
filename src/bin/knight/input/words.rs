//! What one line of a pair file says.

use knight_distance::grid::Cell;

use crate::{
    failure::{Failure, Result},
    notation::{
        scan::{Scanner, is_digits, is_separator},
        squares::Notation,
    },
};

pub enum Line<P> {
    Blank,
    /// Nothing but a number, which above the first pair is the count of pairs.
    Number(u64),
    /// One square or two, and whether the first has a letter.
    Squares(P, Option<P>, bool),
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
pub fn read<P: Cell>(text: &[u8], notation: &Notation) -> Result<Line<P>> {
    let mut scanner = Scanner::new(text);
    let Some(first) = scanner.square(P::DIMENSIONS) else {
        return without_a_square(text, notation);
    };
    if scanner.is_done() {
        // Two rows like `e2,` or `1,,,2` would otherwise pass for one pair. One spare tab may be
        // trailing white space.
        let words = if first.is_lettered { 1 } else { P::DIMENSIONS };
        if scanner.commas >= words || scanner.tabs > words {
            return Err(expected::<P>(notation).at("a cell of this row is empty"));
        }
        return Ok(Line::Squares(notation.cell(&first)?, None, first.is_lettered));
    }
    let has_dash = first.is_lettered && scanner.dash();
    match scanner.square(P::DIMENSIONS) {
        Some(second) if scanner.is_done() && (second.is_lettered || !has_dash) => Ok(
            Line::Squares(notation.cell(&first)?, Some(notation.cell(&second)?), first.is_lettered),
        ),
        _ => Err(expected::<P>(notation)),
    }
}

fn without_a_square<P: Cell>(text: &[u8], notation: &Notation) -> Result<Line<P>> {
    match fields(&String::from_utf8_lossy(text)).collect::<Vec<_>>()[..] {
        [] => Ok(Line::Blank),
        [word] if is_digits(word) => {
            word.parse().map(Line::Number).map_err(|_| expected::<P>(notation))
        }
        _ => Err(expected::<P>(notation)),
    }
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether a line that is no pair was probably meant as one, or as the count, and so must not pass
/// as a title.
pub fn looks_like_a_pair(text: &str) -> bool {
    // `a9`, and also `a9h8` or `a1xb3`, but not `UVa439` or the name of a column, such as `x1`.
    let has_square = text.split(|c: char| !c.is_alphanumeric()).any(|word| match word.as_bytes() {
        [b'x'..=b'z' | b'X'..=b'Z', b'0'..=b'2', rest @ ..] => {
            rest.first().is_some_and(u8::is_ascii_digit)
        }
        [letter, digit, ..] => letter.is_ascii_alphabetic() && digit.is_ascii_digit(),
        _ => false,
    });
    let is_numeric =
        |field: &&str| field.contains(char::is_numeric) && !field.contains(char::is_alphabetic);
    let numbers = fields(text).filter(is_numeric).count();
    has_square
        || fields(text).all(|field| Scanner::new(field.as_bytes()).integer().is_some())
        || (numbers >= 2 && 2 * numbers > fields(text).count())
}
