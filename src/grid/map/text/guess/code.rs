//! Maps that were copied from a program or from its output.

use super::separator::are_equally_long;
use crate::grid::map::text::{cells::words, layout::Separator, names::Names};

const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];

/// Whether the rows are an array, such as `[[0, 1], [0, 0]]`, going by their `first` line.
pub fn opens_array(first: &str, stated: Option<Separator>, names: &Names) -> bool {
    let Some(rest) = first.trim_start().strip_prefix('[') else { return false };
    // Where each character is a cell, a bracket is one too, unless strings follow it.
    let opens_strings = rest.trim().is_empty() || rest.trim_start().starts_with(['"', '\'']);
    !names.mention("[") && !has_r_label(first) && (stated != Some(Separator::None) || opens_strings)
}

/// R prints a matrix with `[,1] [,2]` above it, and `[1,]` beside its first row.
pub fn has_r_label(line: &str) -> bool {
    let label = line.split_whitespace().next().unwrap_or("");
    let Some(inner) = label.strip_prefix('[').and_then(|it| it.strip_suffix(']')) else {
        return false;
    };
    let number = inner.strip_prefix(',').or(inner.strip_suffix(','));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Whether the first of the `lines` is code around the rows. No such form is read, since a list in
/// code may as well be one of squares, as in `{"walls": [[0, 1], [1, 1]]}`.
pub fn is_code(lines: &[&str], names: &Names) -> bool {
    let line = lines[0].trim();
    let Some(bracket) = line.matches(OPENING_BRACKETS).next() else { return false };
    !names.mention(bracket)
        && !is_drawing(lines)
        && (is_other_list(line) || has_text_before_list(line))
}

/// Brackets are items in a roguelike, whose lines are equally long and are no lists.
fn is_drawing(lines: &[&str]) -> bool {
    lines.len() > 1 && are_equally_long(lines) && !lines.iter().all(|line| line.contains(','))
}

/// C has `{0, 1},` and Python has `(0, 1),`. A JSON object starts with `{` too.
fn is_other_list(line: &str) -> bool {
    let is_only_brackets = line.chars().all(|it| OPENING_BRACKETS.contains(&it));
    line.starts_with(['{', '('])
        && (is_only_brackets
            || line.starts_with("{\"")
            || words(line).count() > 1 && line.contains(','))
}

/// `grid = [`, `array([[0, 1],` and `"maze": [` name a list. The title `Level 1 (easy)` does not.
fn has_text_before_list(line: &str) -> bool {
    let names_a_list = |(at, _)| {
        let before: &str = &line[..at];
        before.trim_end().ends_with(['=', '(', '['])
            || before.ends_with('!')
            || before.trim_end().ends_with("\":")
    };
    line.starts_with(|it: char| it.is_alphabetic() || it == '"')
        && (line.ends_with(OPENING_BRACKETS)
            || line.match_indices(OPENING_BRACKETS).any(names_a_list))
}
