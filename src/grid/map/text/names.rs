//! The user's lists of open cells and of walls.

use alloc::{string::String, vec::Vec};

use super::{
    layout::Separator,
    value::{Value, is_word},
};

/// A list such as `7,42` or `#@`. What it names depends on whether the map has separators.
#[derive(Clone, Debug)]
pub struct List {
    pub text: String,
    whole_cells: Vec<Value>,
    characters: Vec<Value>,
}

impl List {
    /// Among open cells, an empty name stands for a space too, as in `,S`.
    pub fn of_open_cells(text: &str) -> List {
        List::new(text, holds_a_space(text) || items(text).any(str::is_empty))
    }

    /// Among walls, `,#` names a comma and no space.
    pub fn of_walls(text: &str) -> List {
        List::new(text, holds_a_space(text))
    }

    fn new(text: &str, names_a_space: bool) -> List {
        let characters = text.split_inclusive(|_| true).chain(names_a_space.then_some(" "));
        List {
            text: text.into(),
            whole_cells: items(text).map(Value::of).collect(),
            characters: characters.map(Value::of).collect(),
        }
    }

    /// What the list names in a map with this `separator`.
    pub fn values(&self, separator: Separator) -> &[Value] {
        if separator == Separator::None { &self.characters } else { &self.whole_cells }
    }
}

/// The whole cells that a list names. A comma at its end names nothing.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let list = list.trim().strip_suffix(',').unwrap_or(list);
    list.split([',', ';', '\t']).map(str::trim).flat_map(names_in)
}

/// `#@` and `7 42` hold two names each, but `deep water` is one, and so is an empty item.
fn names_in(item: &str) -> Vec<&str> {
    if item.is_empty() || is_word(item) {
        [item].into()
    } else if item.contains(char::is_alphanumeric) {
        item.split_whitespace().collect()
    } else {
        item.split_inclusive(|_| true).filter(|symbol| !symbol.trim().is_empty()).collect()
    }
}

/// A space is meant as a name in `" "`, `"S "` and `". $"`, but not in `"1, 2"` or `"deep water"`.
fn holds_a_space(list: &str) -> bool {
    let is_run_of_symbols = !list.contains(|it: char| it.is_alphanumeric() || it == ',');
    list.is_empty() || list.trim() != list || (list.contains(' ') && is_run_of_symbols)
}

#[derive(Clone, Debug, Default)]
pub struct Names {
    pub open: Option<List>,
    pub walls: Option<List>,
}

impl Names {
    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.open.iter().chain(&self.walls)
    }

    pub fn are_given(&self) -> bool {
        self.open.is_some() || self.walls.is_some()
    }

    /// Every name, as a whole cell.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.lists().flat_map(|list| items(&list.text))
    }

    /// Whether `text` stands anywhere in a list, even as a part of a name.
    pub fn mention(&self, text: &str) -> bool {
        self.lists().any(|list| list.text.contains(text))
    }

    /// Whether `cell` is named in a map with this `separator`.
    pub fn include(&self, cell: &str, separator: Separator) -> bool {
        self.lists().any(|list| list.values(separator).contains(&Value::of(cell)))
    }

    pub fn include_empty_cells(&self) -> bool {
        self.include("", Separator::Usual)
    }

    /// Whether a space is meant as a cell, and not only parts two names.
    pub fn include_spaces(&self) -> bool {
        let has_empty_name = |list: &List| list.whole_cells.contains(&Value::Empty);
        self.lists().any(|list| holds_a_space(&list.text))
            || self.open.as_ref().is_some_and(has_empty_name)
    }
}
