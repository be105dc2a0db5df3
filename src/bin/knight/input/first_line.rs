//! Telling a title from a pair, on the lines above the first pair.

use crate::notation::scan::{is_digits, words};

const MISSING_VALUES: [&str; 7] = ["na", "n/a", "#n/a", "nan", "null", "none", "nil"];

/// Whether `word` is what a program calls a column that has no name of its own: `V1` in R, or `x1`.
fn is_made_up_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'V' | b'x'..=b'z' | b'X'..=b'Z', b'0'..=b'6'])
}

/// Whether a line that reads as squares may be a header instead.
pub fn may_be_a_header(line: &str) -> bool {
    let counts_columns = (0..).zip(words(line)).all(|(i, word): (u32, _)| word == i.to_string());
    counts_columns || words(line).all(is_made_up_name)
}

/// Whether a line that does not read as squares may be meant as some, or as their count.
pub fn may_be_data(line: &str) -> bool {
    // `a9`, `a9h8`, `Kg1` or a square in another alphabet, but not `UVa439`.
    let is_square = |word: &str| match word.chars().take(3).collect::<Vec<_>>()[..] {
        ['K' | 'Q' | 'R' | 'B' | 'N', 'a'..='h', '0'..='9'] => true,
        [letter, '0'..='9', ..] => letter.is_alphabetic() && !is_made_up_name(word),
        _ => false,
    };
    let is_number =
        |word: &&str| word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
    let is_missing = |word: &&str| MISSING_VALUES.contains(&&*word.to_lowercase());
    let is_mistyped = |word: &&str| word.chars().count() == 1 && !is_number(word);
    let count = |test: &dyn Fn(&&str) -> bool| words(line).filter(test).count();
    let (all, numbers, missing) = (count(&|_| true), count(&is_number), count(&is_missing));
    let are_integers = words(line).all(|word| is_digits(word.trim_start_matches(['+', '-'])));
    line.split(|symbol: char| !symbol.is_alphanumeric()).any(is_square)
        || are_integers
        || (missing > 0 && numbers + missing == all)
        || (numbers >= 2 && 2 * (numbers + missing + count(&is_mistyped)) > all)
}
