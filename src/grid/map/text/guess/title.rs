//! Whether a line above the map is a title.

use alloc::vec::Vec;

use super::{
    head::Line,
    labels::{self, Verdict},
    separator, size,
};
use crate::grid::map::text::{
    cells::{self, MARKS, characters, is_gap, words},
    layout::{Layout, Separator},
    names::Names,
    value::{is_one_character, is_word},
};

/// A title starts with a word, most of its words or letters are in no row, and it cannot be a row.
pub fn judge(line: &str, below: &[Line], names: &Names) -> Verdict {
    let [next, ..] = below else { return Verdict::Cells };
    let row = below[below.len() - 1].text;
    if line.trim_matches(is_gap) == "sep=" {
        return Verdict::Labels;
    }
    let is_array = below.iter().any(|line| line.text.trim_start().starts_with('['));
    let own = filled_cells(line, if is_array { "," } else { row }, names);
    if !is_prose(line, next.text)
        || !is_mostly_new(&own, below, names)
        || labels::lacks_corner(line, next.text, names)
        || has_named_cells(line, names)
    {
        return Verdict::Cells;
    }
    let are_letters = own.iter().all(|cell| is_one_character(cell));
    let is_as_wide = !is_array && own.len() == filled_cells(row, row, names).len();
    let has_possible_cells = names.are_given() || !are_letters;
    if !is_as_wide || !has_possible_cells || is_above_size(below, names) {
        return Verdict::Labels;
    }
    let is_sentence = line.trim().contains(' ') && (are_letters || line.starts_with('#'));
    let is_padded = own.len() > 1 && own[1..].iter().all(|cell| cell.is_empty());
    if is_sentence || is_padded { Verdict::Doubt } else { Verdict::Cells }
}

/// The cells of `line` that are not empty, if it is laid out as `row` is.
fn filled_cells<'a>(line: &'a str, row: &str, names: &Names) -> Vec<&'a str> {
    let is_separated = separator::is_separated(row, names)
        || separator::is_separated_after_label(row, names)
        || line.contains(MARKS);
    if !is_separated {
        return characters(line.trim_end()).collect();
    }
    if !line.contains(MARKS) && (row.contains(MARKS) || words(line).count() == 1) {
        return [line.trim_matches(is_gap)].into();
    }
    let cells = cells::of(line, &Layout::default(), names);
    cells.filter(|cell| !cell.is_empty() || names.include_empty_cells()).collect()
}

fn runs_of_letters(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|run| !run.is_empty())
}

/// `Level one` and `# made by hand` are prose. `hello` above `world` is a row of letters.
fn is_prose(line: &str, next: &str) -> bool {
    let is_above_letters = next.trim().chars().all(char::is_alphabetic);
    !line.contains(['[', '{'])
        && line.trim_start_matches([' ', '"', '#', '/']).starts_with(char::is_alphabetic)
        && runs_of_letters(line).any(|run| run.len() > 2 && is_word(run))
        && (line.trim().contains(' ') || (line.contains(char::is_lowercase) && !is_above_letters))
}

/// Whether most words of the line, or most of its letters, are neither named nor in a row.
fn is_mostly_new(own: &[&str], below: &[Line], names: &Names) -> bool {
    let are_letters = own.iter().all(|cell| is_one_character(cell));
    let runs = own.iter().flat_map(|cell| runs_of_letters(cell));
    let texts: Vec<_> = runs.filter(|run| are_letters || is_word(run)).collect();
    // The upper lines may be further titles.
    let rows = below[below.len() / 2..].iter().filter(|row| size::header_field(row.text).is_none());
    let is_new = |text: &&&str| {
        !rows.clone().any(|row| row.text.contains(**text)) && !names.include(text, Separator::Usual)
    };
    2 * texts.iter().filter(is_new).count() > texts.len()
}

/// `sky,rock` is a row if `rock` is named.
fn has_named_cells(line: &str, names: &Names) -> bool {
    line.contains(MARKS) && words(line).skip(1).any(|word| names.include(word, Separator::Usual))
}

/// No row stands above the size.
fn is_above_size(below: &[Line], names: &Names) -> bool {
    let [next, rest @ ..] = below else { return false };
    size::on_line(*next).is_some_and(|size| !size::may_be_a_row(next.text, size.sides, rest, names))
}
