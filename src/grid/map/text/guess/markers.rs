//! Lines that can mean only one thing, and that say how to read the rows below them.

use crate::grid::map::text::{
    cells::{is_gap, words},
    layout::{FENCE, Separator},
    names::Names,
};

pub fn is_marker(line: &str, names: &Names) -> bool {
    is_fence(line, names) || stated_separator(line).is_some() || starts_moving_ai_header(line)
}

/// Three backticks start or end a block of Markdown. A language may follow them.
pub fn is_fence(line: &str, names: &Names) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches('`').trim_start();
    line.starts_with(FENCE) && language.chars().all(char::is_alphanumeric) && !names.mention("`")
}

/// Excel takes its separator from a first line such as `sep=;`.
pub fn stated_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_start_matches(is_gap).split_once('=')?;
    let mut characters = value.chars();
    let separator = match characters.next() {
        None => Separator::Usual,
        Some(' ') => Separator::Spaces,
        Some(mark) => Separator::Character(mark),
    };
    (key.eq_ignore_ascii_case("sep") && characters.all(is_gap)).then_some(separator)
}

/// Every published Moving AI map starts with `type octile`.
pub fn starts_moving_ai_header(line: &str) -> bool {
    words(line).map(str::to_lowercase).eq(["type", "octile"])
}
