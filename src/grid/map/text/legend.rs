//! Which cells are walls: by the user's names, or else by the map's alphabet.

use super::{
    cells::is_gap,
    error::{Excerpt, Problem},
    layout::{Alphabet, Layout, Separator},
    names::{List, Names},
    value::Value,
};

/// Whether `cell` is a wall, if it can be a cell at all.
pub fn is_wall(cell: &str, layout: &Layout, names: &Names) -> Result<bool, Problem> {
    judge(cell, &Value::of(cell), layout, names)
}

/// [`is_wall`], for a caller that has the cell's `value`.
pub fn judge(cell: &str, value: &Value, layout: &Layout, names: &Names) -> Result<bool, Problem> {
    let is_undecoded = |it| it == char::REPLACEMENT_CHARACTER;
    let is_not_text = |it: char| is_undecoded(it) || (it.is_control() && it != '\t');
    if !value.is_number() && cell.contains(is_not_text) {
        Err(Problem::NotText)
    } else if names.are_given() {
        by_names(cell, value, layout.separator, names)
    } else {
        by_alphabet(cell, value, layout.alphabet)
    }
}

/// Whether the rows can be read as characters instead is for `advice` to find out.
fn no_cell(cell: &str) -> Problem {
    Problem::NoCell { cell: Excerpt::of(cell), may_be_characters: false }
}

fn by_names(
    cell: &str,
    value: &Value,
    separator: Separator,
    names: &Names,
) -> Result<bool, Problem> {
    let is_in = |list: &List| list.values(separator).contains(value);
    let is_open = names.open.as_ref().is_some_and(is_in);
    let is_wall = names.walls.as_ref().is_some_and(is_in);
    if is_open && is_wall {
        return Err(Problem::NamedTwice { cell: Excerpt::of(cell) });
    }
    if is_open || is_wall {
        return Ok(is_wall);
    }
    match value {
        Value::Empty => Err(Problem::EmptyCell),
        Value::Invalid | Value::Symbol('\t') => Err(no_cell(cell)),
        _ if names.lists().count() == 2 => Err(Problem::NotNamed { cell: Excerpt::of(cell) }),
        // One list is given, and all other cells are of the other sort.
        _ => Ok(names.open.is_some()),
    }
}

fn by_alphabet(cell: &str, value: &Value, alphabet: Alphabet) -> Result<bool, Problem> {
    let (open, walls) = match alphabet {
        Alphabet::Plain => (". 0", "#*X@1"),
        Alphabet::MovingAi => (".GSE", "@OTW"),
    };
    let is_unknown = |&it: &char| !open.contains(it) && !walls.contains(it) && !is_gap(it);
    match *value {
        Value::Empty => Err(Problem::EmptyCell),
        Value::Number(0.0) if alphabet == Alphabet::Plain => Ok(false),
        Value::Number(1.0) if alphabet == Alphabet::Plain => Ok(true),
        Value::Symbol(symbol) if open.contains(symbol) => Ok(false),
        Value::Symbol(symbol) if walls.contains(symbol) => Ok(true),
        _ => Err(match cell.chars().find(is_unknown) {
            Some(character) => Problem::UnknownCharacter { character, alphabet },
            None if value.is_number() => Problem::UnknownNumber { cell: Excerpt::of(cell) },
            None => no_cell(cell),
        }),
    }
}

/// Where cells are whole, each name must be a possible cell.
pub fn check_names(layout: &Layout, names: &Names) -> Result<(), Problem> {
    if layout.separator == Separator::None {
        return Ok(());
    }
    match names.items().find(|name| Value::of(name) == Value::Invalid) {
        Some(name) => Err(Problem::NoName { name: Excerpt::of(name) }),
        None => Ok(()),
    }
}
