//! What one line of a pair file says.

use crate::{
    failure::{Failure, Result},
    notation::{Board, Place, is_digits, is_integer, is_lettered},
};

pub enum Line<P> {
    Blank,
    /// Nothing but a number, which above the first pair is the count of pairs.
    Number(u64),
    /// One square or two, and whether the first has a letter.
    Squares(P, Option<P>, bool),
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\u{feff}')
}

fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Splits a field such as `e2-e4` or `e2e4` into `e2`, `-` and `e4`. A number stays whole.
fn parts(mut field: &str) -> impl Iterator<Item = &str> {
    let whole = is_integer(field);
    std::iter::from_fn(move || {
        let first = field.chars().next()?;
        let length = match first {
            _ if whole => field.len(),
            'a'..='z' | 'A'..='Z' => 1 + field[1..].bytes().take_while(u8::is_ascii_digit).count(),
            '-' if !field[1..].starts_with(|c: char| c.is_ascii_digit()) => 1,
            // Nothing else starts a part; this one is neither a number nor a square.
            _ => return Some(&std::mem::take(&mut field)[..0]),
        };
        let part;
        (part, field) = field.split_at(length);
        Some(part)
    })
}

pub fn expected<P: Place>(board: Board) -> Failure {
    let example = match P::AXES {
        2 if board.lettered_sides().is_some() => "`e2 e4` or `x1 y1 x2 y2`",
        2 => "`x1 y1 x2 y2`",
        _ => "`x1 y1 z1 x2 y2 z2`",
    };
    Failure::Refused(format!("expected two squares, such as {example}"))
}

pub fn read<P: Place>(text: &str, board: Board) -> Result<Line<P>> {
    // One more than the longest valid line has.
    let (mut all, mut count) = ([""; 7], 0);
    for (slot, part) in all.iter_mut().zip(fields(text).flat_map(parts)) {
        (*slot, count) = (part, count + 1);
    }
    let words = match &all[..count] {
        [] => return Ok(Line::Blank),
        [number] if is_digits(number) => {
            return number.parse().map(Line::Number).map_err(|_| expected::<P>(board));
        }
        &[from, "-", to] if is_lettered(from) && is_lettered(to) => &[from, to],
        words => words,
    };
    // How many words the square at the front takes.
    let length = |words: &[&str]| match words.first() {
        Some(word) if is_lettered(word) => Some(1),
        _ => words.get(..P::AXES)?.iter().all(|word| is_integer(word)).then_some(P::AXES),
    };
    let (first, second) = words.split_at(length(words).ok_or_else(|| expected::<P>(board))?);
    if !second.is_empty() && length(second) != Some(second.len()) {
        return Err(expected::<P>(board));
    }
    // Two rows like `e2,` or `1,,,2` would otherwise pass for one pair. One spare tab may be
    // trailing white space.
    let (commas, tabs) = (text.matches([',', ';']).count(), text.matches('\t').count());
    if second.is_empty() && (commas >= first.len() || tabs > first.len()) {
        return Err(expected::<P>(board).at("a cell of this row is empty"));
    }
    let square = |words: &[&str]| {
        if let [word] = words { board.lettered(word) } else { board.numbered(words) }
    };
    Ok(Line::Squares(
        square(first)?,
        (!second.is_empty()).then(|| square(second)).transpose()?,
        first.len() == 1,
    ))
}

/// Whether a line that is no pair was probably meant as one, or as the count, and so must not pass as a title.
pub fn looks_like_a_pair(text: &str) -> bool {
    let is_column_name =
        |word: &str| matches!(word.as_bytes(), [b'x'..=b'z' | b'X'..=b'Z', b'0'..=b'2']);
    // `a9`, and also `a9h8` or `a1xb3`, but not `UVa439`.
    let has_square = text.split(|c: char| !c.is_alphanumeric()).any(|word| {
        parts(word).next().is_some_and(|part| is_lettered(part) && !is_column_name(part))
    });
    let is_numeric =
        |field: &&str| field.contains(char::is_numeric) && !field.contains(char::is_alphabetic);
    let numbers = fields(text).filter(is_numeric).count();
    has_square
        || fields(text).all(is_integer)
        || (numbers >= 2 && 2 * numbers > fields(text).count())
}
