//! From a line to its cells, and from the text of a cell or a name to its value.

use alloc::string::String;

/// The separators other than spaces. A tab beside one of the others is only padding, so it is last.
pub const MARKS: [char; 3] = [';', ',', '\t'];

pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | ';' | ',' | '\u{feff}')
}

/// What stands between gaps of any kind.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// The mark that asks for an emoji's coloured form is no character of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).filter(|&it| it != "\u{fe0f}")
}

/// The cells of a line, without padding and quotes. A `separator` of `' '` is any run of white space.
pub fn split(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let cells = line.split(move |symbol: char| {
        is_quoted ^= symbol == '"';
        !is_quoted && (symbol == separator || (separator == ' ' && symbol.is_whitespace()))
    });
    cells.filter(move |cell| separator != ' ' || !cell.is_empty()).map(|it| match it.as_bytes() {
        [b'#'..=b'~'] => it,
        _ => it.trim_matches(|it| is_gap(it) && it != ',' && it != ';'),
    })
}

/// The first of the marks that splits `line`, or else `' '`.
pub fn separator(line: &str) -> char {
    let splits = |mark: &char| line.contains(*mark) && split(line, *mark).nth(1).is_some();
    MARKS.into_iter().find(splits).unwrap_or(' ')
}

/// The value of `31`, `-1`, `0.` or `1.0e+00`. Digits after a leading 0 are cells side by side.
pub fn number(word: &str) -> Option<f64> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word).as_bytes();
    let is_number = matches!(digits, [b'1'..=b'9', ..] | [b'0'] | [b'0', b'.' | b'e' | b'E', ..]);
    is_number.then(|| word.parse().ok())?
}

/// Whether `cell` is a word, other than one letter repeated, which is likelier a piece of wall.
pub fn is_word(cell: &str) -> bool {
    matches!(Value::of(cell), Value::Word(_)) && !cell.chars().all(|it| cell.starts_with(it))
}

/// A name matches the cells whose value is equal to its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Blank,
    Symbol(char),
    Number(f64),
    Word(String),
    Invalid,
}

impl Value {
    pub fn of(text: &str) -> Value {
        let fits = |it: char| it.is_alphanumeric() || !it.is_ascii() || "_-.' ".contains(it);
        let is_word = || text.chars().all(fits) && !text.ends_with(['.', '\'', '-', '_']);
        match (number(text), text.chars().next()) {
            (Some(number), _) => Value::Number(number),
            (_, None) => Value::Blank,
            (_, Some(symbol)) if symbol.len_utf8() == text.len() => Value::Symbol(symbol),
            _ if text.eq_ignore_ascii_case("false") => Value::Number(0.0),
            _ if text.eq_ignore_ascii_case("true") => Value::Number(1.0),
            (_, Some(it)) if it.is_alphabetic() && is_word() => Value::Word(text.to_lowercase()),
            _ => Value::Invalid,
        }
    }
}
