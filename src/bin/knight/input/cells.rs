//! From a line of a pair file to its cells, which may be notes with separators and quotes in them.

/// The separators other than white space. Of these, a comma is the likeliest to be part of a cell.
pub const MARKS: [char; 3] = ['\t', ';', ','];

#[inline]
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | '\u{feff}')
}

#[inline]
pub fn is_gap(symbol: char) -> bool {
    is_padding(symbol) || MARKS.contains(&symbol)
}

/// What stands between gaps of any kind.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// Follows the quotes along a line, to tell which separators end a cell.
#[derive(Clone, Copy, Default)]
pub struct Quotes {
    pub are_open: bool,
    /// A quote after the start of a cell is an inch sign, and opens nothing.
    is_within_cell: bool,
}

impl Quotes {
    /// Takes the next character. A `separator` of `' '` stands for all white space.
    #[inline]
    pub fn ends_cell(&mut self, symbol: char, separator: char) -> bool {
        if symbol == '"' {
            self.are_open = !self.are_open && !self.is_within_cell;
        }
        let ends = symbol == separator || (separator == ' ' && symbol.is_whitespace());
        if !self.are_open {
            self.is_within_cell =
                !ends && !MARKS.contains(&symbol) && (self.is_within_cell || !is_padding(symbol));
        }
        ends && !self.are_open
    }
}

/// The cells of a line, without their padding and quotes. Between two marks is an empty cell.
pub fn split(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let (mut quotes, is_plain) = (Quotes::default(), separator != ' ' && !line.contains('"'));
    line.split(move |it| if is_plain { it == separator } else { quotes.ends_cell(it, separator) })
        .filter(move |cell| separator != ' ' || !cell.is_empty())
        .map(|cell| match cell.as_bytes() {
            [b'#'..=b'~'] => cell,
            _ => cell.trim_matches(is_padding),
        })
}

/// The first of `marks` that splits `line`, or else `' '`.
pub fn separator(line: &str, marks: [char; 3]) -> char {
    let splits = |&mark: &char| line.contains(mark) && split(line, mark).nth(1).is_some();
    marks.into_iter().find(splits).unwrap_or(' ')
}

/// Where `part`, which is a slice of `line`, starts in it.
pub fn offset(line: &str, part: &str) -> usize {
    part.as_ptr().addr() - line.as_ptr().addr()
}
