//! From the text of a cell or a name to its value.

use alloc::string::String;

/// A name matches the cells whose value is equal to its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Empty,
    /// One character other than a digit.
    Symbol(char),
    /// `true` is 1 and `false` is 0.
    Number(f64),
    /// In lower case.
    Word(String),
    Invalid,
}

impl Value {
    pub fn of(text: &str) -> Value {
        let Some(first) = text.chars().next() else { return Value::Empty };
        if let Some(number) = number(text) {
            Value::Number(number)
        } else if first.len_utf8() == text.len() {
            Value::Symbol(first)
        } else if text.eq_ignore_ascii_case("false") {
            Value::Number(0.0)
        } else if text.eq_ignore_ascii_case("true") {
            Value::Number(1.0)
        } else if is_spelt_like_a_word(text) {
            Value::Word(text.to_lowercase())
        } else {
            Value::Invalid
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Value::Number(_))
    }
}

/// `deep water` and `door_2` are spelt like words, but `X.X.` and `2nd` are not.
fn is_spelt_like_a_word(text: &str) -> bool {
    const JOINERS: [char; 5] = ['_', '-', '.', '\'', ' '];
    let fits = |it: char| it.is_alphanumeric() || !it.is_ascii() || JOINERS.contains(&it);
    text.starts_with(char::is_alphabetic)
        && text.chars().all(fits)
        && !text.trim_end().ends_with(JOINERS)
}

/// The value of `31`, `-1`, `0.` or `1.0e+00`. Digits after a leading 0 are cells side by side.
pub fn number(text: &str) -> Option<f64> {
    match text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes() {
        [b'1'..=b'9', ..] | [b'0'] | [b'0', b'.' | b'e' | b'E', ..] => text.parse().ok(),
        _ => None,
    }
}

/// Whether `text` is a word, other than one letter repeated, which is likelier a piece of wall.
pub fn is_word(text: &str) -> bool {
    let is_one_letter_repeated = text.chars().all(|letter| text.starts_with(letter));
    matches!(Value::of(text), Value::Word(_)) && !is_one_letter_repeated
}

pub fn is_one_character(text: &str) -> bool {
    let mut characters = text.chars();
    characters.next().is_some() && characters.next().is_none()
}
