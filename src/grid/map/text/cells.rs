//! Cutting a row into its cells, by a fixed grammar for each [`Separator`].

use super::{
    layout::{Layout, Separator},
    names::Names,
    value::{Value, is_one_character},
};

/// The usual separators other than spaces. A tab beside one of the others is padding, so it is last.
pub const MARKS: [char; 3] = [';', ',', '\t'];

/// This asks for an emoji's coloured form, and is no character of its own.
const EMOJI_SELECTOR: &str = "\u{fe0f}";

fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | '\u{feff}')
}

pub fn is_gap(symbol: char) -> bool {
    is_padding(symbol) || MARKS.contains(&symbol)
}

/// Whether a gap stands between two words of `line`, and not only at its ends.
pub fn has_inner_gap(line: &str) -> bool {
    line.trim_matches(is_gap).contains(is_gap)
}

/// Where a row is cut.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    AfterEachCharacter,
    /// At each such character outside quotes. Between two of them is an empty cell.
    AtMark(char),
    /// At each run of white space outside quotes.
    AtSpaces,
    /// At each run of separators and quotes of any kind.
    AtGaps,
}

/// The cells of a row, without their padding and quotes. Each is a slice of the row.
#[derive(Clone)]
pub struct Cells<'a> {
    /// `None` after the last cell.
    rest: Option<&'a str>,
    cut: Cut,
}

impl<'a> Cells<'a> {
    fn new(row: &'a str, cut: Cut) -> Self {
        Cells { rest: Some(row), cut }
    }

    #[inline]
    fn next_character(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let (character, rest) = rest.split_at(rest.chars().next()?.len_utf8());
        self.rest = Some(rest.strip_prefix(EMOJI_SELECTOR).unwrap_or(rest));
        Some(character)
    }

    /// The text up to the next character for which `ends_cell` holds.
    #[inline]
    fn next_part(&mut self, mut ends_cell: impl FnMut(char) -> bool) -> Option<&'a str> {
        let row = self.rest.take()?;
        let Some((at, end)) = row.char_indices().find(|&(_, symbol)| ends_cell(symbol)) else {
            return Some(row);
        };
        self.rest = Some(&row[at + end.len_utf8()..]);
        Some(&row[..at])
    }

    #[inline]
    fn next_outside_quotes(&mut self, is_separator: impl Fn(char) -> bool) -> Option<&'a str> {
        let mut is_quoted = false;
        let cell = self.next_part(|symbol| {
            is_quoted ^= symbol == '"';
            !is_quoted && is_separator(symbol)
        })?;
        // Most cells are one plain byte, and trimming would take longer than all else.
        let is_plain_byte = matches!(cell.as_bytes(), [b'#'..=b'~']);
        Some(if is_plain_byte { cell } else { cell.trim_matches(is_padding) })
    }

    /// Moves on to the start of the next cell, if there is one.
    #[inline]
    fn pass(&mut self, is_separator: impl Fn(char) -> bool) {
        let rest = self.rest.map(|rest| rest.trim_start_matches(is_separator));
        self.rest = rest.filter(|rest| !rest.is_empty());
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        match self.cut {
            Cut::AfterEachCharacter => self.next_character(),
            Cut::AtMark(mark) => self.next_outside_quotes(|symbol| symbol == mark),
            Cut::AtSpaces => {
                self.pass(char::is_whitespace);
                self.next_outside_quotes(char::is_whitespace)
            }
            Cut::AtGaps => {
                self.pass(is_gap);
                self.next_part(is_gap)
            }
        }
    }
}

pub fn characters(text: &str) -> Cells<'_> {
    Cells::new(text, Cut::AfterEachCharacter)
}

/// What stands between gaps of any kind.
pub fn words(text: &str) -> Cells<'_> {
    Cells::new(text, Cut::AtGaps)
}

/// The cells of the row `line`, with those that the layout skips.
pub fn of<'a>(line: &'a str, layout: &Layout, names: &Names) -> Cells<'a> {
    let row = || without_margins(line, layout, names);
    match layout.separator {
        Separator::Usual => between_usual_separators(line, row(), names),
        Separator::Character(mark) => Cells::new(row(), Cut::AtMark(mark)),
        Separator::Spaces => Cells::new(row(), Cut::AtSpaces),
        Separator::None => characters(without_stray_spaces(unquoted(line, names), layout.width)),
    }
}

/// Whether two of `symbol` in a row have an empty cell between them.
fn is_mark(symbol: char, separator: Separator) -> bool {
    match separator {
        Separator::Usual => MARKS.contains(&symbol),
        Separator::Character(mark) => symbol == mark,
        Separator::Spaces | Separator::None => false,
    }
}

/// `line` without the padding and the separators at its end.
fn filled_part(line: &str, separator: Separator) -> &str {
    line.trim_end_matches(|symbol| is_padding(symbol) || is_mark(symbol, separator))
}

/// Whether `line` ends with separators that are not taken for empty cells.
pub fn drops_empty_cells(line: &str, separator: Separator, names: &Names) -> bool {
    let end = &line[filled_part(line, separator).len()..];
    end.contains(|symbol| is_mark(symbol, separator)) && !names.include_empty_cells()
}

/// Whether `line` has no cell.
pub fn is_blank(line: &str, layout: &Layout, names: &Names) -> bool {
    if layout.separator == Separator::None {
        let is_row_of_spaces = layout.width.is_some_and(|width| line.len() >= width.max(1));
        return line.trim().is_empty() && !is_row_of_spaces;
    }
    let has_empty_cells =
        || names.include_empty_cells() && line.contains(|it| is_mark(it, layout.separator));
    filled_part(line, layout.separator).is_empty() && !has_empty_cells()
}

/// A row with separators, without its indent, its last separators or quotes around the whole.
fn without_margins<'a>(line: &'a str, layout: &Layout, names: &Names) -> &'a str {
    let row = if names.include_empty_cells() { line } else { filled_part(line, layout.separator) };
    // Of two quotes around the whole row, the second has just been trimmed.
    let row = row.strip_prefix('"').filter(|rest| !rest.contains('"')).unwrap_or(row);
    let tabs = row.bytes().take(layout.indent).take_while(|&byte| byte == b'\t').count();
    &row[tabs..]
}

/// A row of characters that was copied from source code, as `"..#",` was, without its quotes.
pub fn unquoted<'a>(line: &'a str, names: &Names) -> &'a str {
    let quoted = line.trim();
    let quoted = quoted.strip_suffix(',').unwrap_or(quoted);
    let inner = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|_| !names.mention("\"")).unwrap_or(line)
}

/// Spaces at the end of a row are cells only as far as the map is wide.
fn without_stray_spaces(row: &str, width: Option<usize>) -> &str {
    let trimmed = row.trim_end();
    if trimmed.len() == row.len() {
        return row;
    }
    let spaces = &row[trimmed.len()..];
    let wanted = width.unwrap_or(0).saturating_sub(characters(trimmed).count());
    let kept: usize = characters(spaces).take(wanted).map(str::len).sum();
    &row[..trimmed.len() + kept]
}

/// `row` is `line` without its margins.
fn between_usual_separators<'a>(line: &'a str, row: &'a str, names: &Names) -> Cells<'a> {
    let bare = line.trim_matches(is_gap);
    if !names.are_given() && !row.contains([',', ';']) && is_plain_row(bare) {
        return characters(bare);
    }
    let tabs_only_indent =
        bare.contains(' ') && !bare.contains('\t') && !names.include_empty_cells();
    let cut = usual_cut(if tabs_only_indent { row.trim_start() } else { row });
    if mixes_separators(row, cut) { words(row) } else { Cells::new(row, cut) }
}

/// `101` and `X.X` are rows of the plain alphabets, but `1.0` and `true` are single cells.
fn is_plain_row(row: &str) -> bool {
    let is_one_cell = || Value::of(row).is_number() && !row.chars().all(char::is_numeric);
    !row.contains(is_gap) && !is_one_cell()
}

/// At the first of the [`MARKS`] that splits `row`, or else at spaces.
fn usual_cut(row: &str) -> Cut {
    let splits =
        |&mark: &char| row.contains(mark) && Cells::new(row, Cut::AtMark(mark)).nth(1).is_some();
    MARKS.into_iter().find(splits).map_or(Cut::AtSpaces, Cut::AtMark)
}

/// Single characters may mix separators, as in `1 0,1`. But where all parts are alike, as in
/// `0,0;1,0`, the inner ones may be decimal commas, so such a part is left to be refused as a cell.
fn mixes_separators(row: &str, cut: Cut) -> bool {
    let Cut::AtMark(mark) = cut else { return false };
    let is_other_separator = |pair: &[u8]| {
        b" ,\t".contains(&pair[1]) && pair.iter().all(|&byte| char::from(byte) != mark)
    };
    row.as_bytes().windows(2).any(is_other_separator)
        && has_uneven_parts(row, mark)
        && words(row).all(is_one_character)
        && (!row.contains('\t') || has_uneven_parts(row, '\t'))
}

/// Whether no part of `row` is empty, and some hold more words than others.
fn has_uneven_parts(row: &str, mark: char) -> bool {
    let sizes = Cells::new(row, Cut::AtMark(mark)).map(|part| words(part).count());
    let least = sizes.clone().min();
    least > Some(0) && least < sizes.max()
}
