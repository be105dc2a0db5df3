//! What the words of a line resemble, where it does not read as squares.

use knight_distance::grid::Cell;

use crate::notation::scan::{is_digits, is_lettered, words};

/// So many numbers are a pair, whatever stands among them.
const NUMBERS_IN_A_PAIR: usize = 4;

/// How many squares could be made of these words.
pub fn count_squares<'a, P: Cell>(words: impl Iterator<Item = &'a str>) -> usize {
    let coordinates = |word: &str| {
        if is_lettered(word) { P::DIMENSIONS } else { word.parse::<f64>().is_ok().into() }
    };
    words.map(coordinates).sum::<usize>() / P::DIMENSIONS
}

/// Whether `word` is what a program calls a column that has no name of its own: `V1` in R, or `x1`.
pub fn is_made_up_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'V' | b'x'..=b'z' | b'X'..=b'Z', b'0'..=b'6'])
}

/// pandas numbers the columns that have no names, as in `0,1,2,3`.
pub fn is_numbered(line: &str) -> bool {
    words(line).enumerate().all(|(i, word)| word == i.to_string())
}

pub fn is_missing(word: &str) -> bool {
    ["na", "n/a", "#n/a", "nan", "null", "none", "nil"].contains(&&*word.to_lowercase())
}

/// Whether a line that does not read as squares may be meant as some, or as their count.
pub fn may_be_squares(line: &str) -> bool {
    line.split(|symbol: char| !symbol.is_alphanumeric()).any(is_like_a_square)
        || words(line).all(|word| is_digits(word.trim_start_matches(['+', '-'])))
        || is_mostly_numbers(line)
}

/// `a9`, `a9h8`, `Kg1` or a square in another alphabet, but not `UVa439`.
fn is_like_a_square(word: &str) -> bool {
    match word.chars().take(3).collect::<Vec<_>>()[..] {
        ['K' | 'Q' | 'R' | 'B' | 'N', 'a'..='h', '0'..='9'] => true,
        [letter, '0'..='9', ..] => letter.is_alphabetic() && !is_made_up_name(word),
        _ => false,
    }
}

/// `2.5`, `1e3` and `4?`, but not `UVa439`.
fn is_like_a_number(word: &str) -> bool {
    word.contains(char::is_numeric)
        && (!word.contains(char::is_alphabetic) || word.parse::<f64>().is_ok())
}

/// `0 0 NA 7` has a missing value, and `0 0 l 7` a slip of the finger.
fn is_mostly_numbers(line: &str) -> bool {
    let count = |test: fn(&str) -> bool| words(line).filter(|word| test(word)).count();
    let all = words(line).count();
    let numbers = count(is_like_a_number);
    let missing = count(is_missing);
    let mistyped = count(|word| word.chars().count() == 1 && !is_like_a_number(word));
    let has_only_missing_values_besides = missing > 0 && numbers + missing == all;
    let are_most = numbers >= 2 && 2 * (numbers + missing + mistyped) > all;
    has_only_missing_values_besides
        || are_most
        || count(|word| word.parse::<f64>().is_ok()) >= NUMBERS_IN_A_PAIR
}
