//! Which cells are walls.

use alloc::{string::String, vec::Vec};

use super::{
    cells::{MARKS, is_gap, is_padding, words},
    error::{Problem, SPACING},
};

/// The characters of a format whose walls need not be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    MovingAi,
    Dots,
    Digits,
}

impl Format {
    /// The format that has `symbol`, of those with no header.
    pub fn of(symbol: char) -> Option<Format> {
        [Format::Dots, Format::Digits].into_iter().find(|format| format.is_wall(symbol).is_some())
    }

    #[inline]
    pub fn is_wall(self, symbol: char) -> Option<bool> {
        match (self, symbol) {
            (Format::MovingAi, '.' | 'G' | 'S' | 'E')
            | (Format::Dots, '.')
            | (Format::Digits, '0') => Some(false),
            (Format::MovingAi, '@' | 'O' | 'T' | 'W')
            | (Format::Dots, '#' | '*' | 'X' | '@')
            | (Format::Digits, '1') => Some(true),
            _ => None,
        }
    }
}

/// The value of `31`, `-1`, `0.` or `1.0e+00`. Digits after a leading 0 are cells side by side.
pub fn number(word: &str) -> Option<f64> {
    match word.strip_prefix(['-', '+']).unwrap_or(word).as_bytes() {
        [b'0', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', ..] => word.parse().ok(),
        _ => None,
    }
}

pub fn is_single(word: &str) -> bool {
    word.len() == 1 || word.chars().count() == 1
}

/// Whether `word` is one character, however many times.
fn is_run(word: &str) -> bool {
    word.chars().all(|symbol| word.starts_with(symbol))
}

/// Whether a line is like `# level one`. Where any character is a cell, it could pass for a row.
pub fn is_comment(line: &str) -> bool {
    let is_text = |word: &str| word.chars().all(char::is_alphanumeric) && !is_run(word);
    line.strip_prefix("# ").is_some_and(|rest| !rest.contains('#') && words(rest).any(is_text))
}

/// Whether a cell is a letter, and its place in the alphabet or among the numbers.
pub fn rank(cell: &str) -> Option<(bool, f64)> {
    match cell.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some((true, letter.into())),
        _ => Some((false, number(cell)?)),
    }
}

/// The walls that a caller has named, and what the cells so far have matched.
#[derive(Clone, Debug, Default)]
pub struct Named {
    pub text: String,
    /// The whole words and numbers in `text`.
    items: Vec<(String, Option<f64>)>,
    /// Whether each character is a wall in a map with separators too: not so in `7,42` or `-1`.
    is_characters: bool,
    has_matched: [bool; 2],
    has_number: bool,
    has_open_word: bool,
}

impl Named {
    pub fn new(text: &str) -> Named {
        let value = |item| number(item).filter(|_| !item.starts_with('+') && !item.ends_with('.'));
        let items = words(text).map(|item| (item.into(), value(item))).collect();
        let is_number = value(text).is_some() && text.contains(['-', '.']);
        let is_characters = !text.contains(',') && !is_number;
        Named { text: text.into(), items, is_characters, ..Named::default() }
    }

    fn lists(&self, cell: &str, value: Option<f64>) -> bool {
        self.items.iter().any(|item| if value.is_some() { item.1 == value } else { item.0 == cell })
    }

    /// Whether `cell` is a character, a number or a word, rather than several cells like `XX`.
    /// Between spaces, letters make a word only if a wall has such a name.
    fn is_whole(&self, cell: &str, separator: char) -> bool {
        let is_word = |word: &str| {
            word.starts_with(char::is_alphabetic)
                && word.chars().all(|symbol| symbol.is_alphanumeric() || "_-".contains(symbol))
                && !is_run(word)
        };
        let has_words = || self.items.iter().any(|item| item.0.len() > 2 && is_word(&item.0));
        cell.is_empty()
            || is_single(cell)
            || number(cell).is_some()
            || (is_word(cell) && (separator != ' ' || has_words()))
    }

    /// Whether a map with this first row has separators. Otherwise every character is a cell.
    pub fn separates(&self, row: &str, separator: char) -> bool {
        let (text, words) = (&self.text, words(row));
        // A separator that is named as a wall is a cell, unless it only parts a list.
        let is_list = text.trim_matches(is_gap) == text
            && (text.contains(',') || !text.contains(|it| is_gap(it) && row.contains(it)));
        let ends_a_list = text.ends_with(',') && !self.items.is_empty();
        if !(is_list || (ends_a_list && words.clone().all(|word| number(word).is_some()))) {
            return false;
        }
        let are_whole = words.clone().all(|word| self.is_whole(word, separator));
        if row.contains(MARKS) {
            return are_whole || words.clone().any(|word| word.len() > 1 && self.lists(word, None));
        }
        // Wide gaps between walls alone, as in `#  #`, are floor.
        let is_maze = words.clone().all(|word| is_single(word) && text.contains(word))
            && row.trim_matches(is_padding).contains("  ");
        let are_digits = words.clone().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        words.count() > 1 && (are_digits || (are_whole && !is_maze))
    }

    /// The [`rank`] of the last cell, if a row counts up as the names of columns do: `0,1,2,3` or
    /// `A,B,C,D`. Three cells often do so by chance.
    pub fn heading(&self, row: &str) -> Option<(bool, f64)> {
        let (mut ranks, last) = (words(row).map(rank), words(row).skip(3).last()?);
        let first = ranks.next()?.filter(|_| !self.text.contains(last))?;
        ranks.try_fold(first, |before, it| it.filter(|&it| it == (before.0, before.1 + 1.0)))
    }

    /// Whether a row has numbers with separators, like `{0,0,1}`, so that its characters are no cells.
    pub fn has_list(&self, row: &str) -> bool {
        let symbols = || row.bytes().filter(|byte| !b" -".contains(byte));
        let triples = symbols().zip(symbols().skip(1)).zip(symbols().skip(2));
        let is_mark = |byte: u8| b",;|".contains(&byte) && !self.text.contains(char::from(byte));
        let mut parts = triples
            .filter(|((a, mark), b)| a.is_ascii_digit() && is_mark(*mark) && b.is_ascii_digit());
        parts.nth(1).is_some()
    }

    /// For a cell of a map with separators.
    pub fn is_wall(&mut self, cell: &str, separator: char) -> Result<bool, Problem> {
        let value = match cell.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
            _ => number(cell),
        };
        let is_listed = self.lists(cell, value);
        let is_character = |symbol: char| match value {
            Some(_) => symbol.to_digit(10).map(f64::from) == value,
            None => is_single(cell) && cell.starts_with(symbol),
        };
        let is_wall = is_listed || (self.is_characters && self.text.contains(is_character));
        if !is_wall && value.is_none() && !is_single(cell) {
            let is_word = separator != ' ' && !cell.contains(is_gap) && !cell.starts_with('0');
            if !is_word && !self.is_whole(cell, separator) {
                return Err(SPACING);
            }
            self.has_open_word = true;
        }
        self.has_number |= value.is_some();
        self.has_matched[usize::from(is_listed)] |= is_wall && self.items.len() == 1;
        match self.has_matched {
            [true, true] => Err(Problem::Text(
                "the walls may be one cell or single characters, and the map has both; name them with commas, as in `12,` or `1,2`",
            )),
            _ if self.has_number && self.has_open_word => Err(Problem::Text(
                "the map has numbers and a word that is no wall; remove headings, and fill in missing values",
            )),
            _ => Ok(is_wall),
        }
    }
}
