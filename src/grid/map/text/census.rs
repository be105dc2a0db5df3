//! The kinds of cell that a map has, and the faults that show only when all of them are known.
//!
//! A map may have millions of different cells. So this keeps the first few kinds, which saves
//! judging them again, and beyond those only the ones that a check asks about.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{
    error::{Excerpt, MapError, Position, Problem, parts},
    layout::{Layout, Separator},
    names::Names,
    value::Value,
};

/// A number is parsed about as fast as it is found among this many kinds.
const MOST_KINDS_WITH_NUMBERS: usize = 32;
const MOST_KINDS: usize = 1024;

/// What R and pandas write for a missing value.
const MISSING: [&str; 2] = ["na", "nan"];

#[derive(Clone, Debug)]
struct Kind {
    value: Value,
    is_wall: bool,
    first_at: Position,
}

#[derive(Clone, Debug)]
pub struct Census {
    kinds: BTreeMap<String, Kind>,
    /// A quicker way to the kinds of one byte: whether each is a wall, once it has been met.
    by_byte: [Option<bool>; 128],
    /// The values that a check asks about, until they are met.
    awaited: Vec<Value>,
    has_number: bool,
    has_word: bool,
}

impl Census {
    pub fn new(separator: Separator, names: &Names) -> Census {
        let mut awaited: Vec<_> = MISSING.map(Value::of).into();
        for list in names.lists() {
            let values = list.values(separator);
            awaited.extend(values.iter().cloned());
            awaited.extend(values.iter().filter_map(in_other_case));
            awaited.extend(parts(&list.text).into_iter().map(Value::of));
        }
        let (kinds, by_byte) = (BTreeMap::new(), [None; 128]);
        Census { kinds, by_byte, awaited, has_number: false, has_word: false }
    }

    /// Whether `cell` is a wall, if its kind has been kept.
    #[inline]
    pub fn recall(&self, cell: &str) -> Option<bool> {
        match *cell.as_bytes() {
            [byte] => self.by_byte[usize::from(byte)],
            _ => self.kinds.get(cell).map(|kind| kind.is_wall),
        }
    }

    /// Takes a cell that [`recall`](Census::recall) did not know.
    pub fn add(&mut self, cell: &str, value: Value, is_wall: bool, at: impl FnOnce() -> Position) {
        // `true` has the value of a number, but words may stand among such cells.
        let is_number = value.is_number() && !cell.starts_with(char::is_alphabetic);
        let is_word = matches!(value, Value::Word(_));
        let room = if is_number { MOST_KINDS_WITH_NUMBERS } else { MOST_KINDS };
        let is_first_of_its_sort = (is_number && !self.has_number) || (is_word && !self.has_word);
        let is_needed = cell.len() == 1 || is_first_of_its_sort || self.awaited.contains(&value);
        if self.kinds.len() >= room && !is_needed {
            return;
        }
        if let [byte] = *cell.as_bytes() {
            self.by_byte[usize::from(byte)] = Some(is_wall);
        }
        self.has_number |= is_number;
        self.has_word |= is_word;
        self.awaited.retain(|awaited| *awaited != value);
        self.kinds.insert(cell.into(), Kind { value, is_wall, first_at: at() });
    }

    pub fn has_open_cell(&self) -> bool {
        self.kinds.values().any(|kind| !kind.is_wall)
    }

    /// The kinds on the lines above this one, unless there were too many to keep.
    pub fn kinds_above(&self, line: u64) -> Option<Vec<&str>> {
        let above = self.kinds.iter().filter(|(_, kind)| kind.first_at.line < line);
        let kinds: Vec<_> = above.map(|(cell, _)| cell.as_str()).collect();
        (kinds.len() < MOST_KINDS).then_some(kinds)
    }

    fn has(&self, value: &Value) -> bool {
        self.kinds.values().any(|kind| kind.value == *value)
    }

    /// Reports the first cell that leaves a doubt of what the walls are.
    pub fn check(&self, layout: &Layout, names: &Names) -> Result<(), MapError> {
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        kinds.sort_by_key(|(_, kind)| kind.first_at);
        let Some(&(_, first)) = kinds.iter().find(|(cell, _)| *cell != " ") else { return Ok(()) };
        for (cell, kind) in kinds {
            let fault = if !names.are_given() {
                self.mixes_alphabets(cell, &first.value, layout)
            } else if names.include(cell, layout.separator) {
                None
            } else {
                self.is_part_of_unused_name(&kind.value, layout, names)
                    .or_else(|| self.is_named_in_other_case(cell, layout, names))
                    .or_else(|| self.is_missing_value(cell))
            };
            if let Some(problem) = fault {
                return Err(problem.at(kind.first_at));
            }
        }
        Ok(())
    }

    /// With no names, a map has symbols or else digits, and its `first` cell says which. Spaces are
    /// cells only of a map that has no other floor.
    fn mixes_alphabets(&self, cell: &str, first: &Value, layout: &Layout) -> Option<Problem> {
        let character = cell.chars().next()?;
        let is_mixed = if cell == " " {
            self.kinds.iter().any(|(other, kind)| other != " " && !kind.is_wall)
        } else {
            Value::of(cell).is_number() != first.is_number()
        };
        is_mixed.then_some(Problem::UnknownCharacter { character, alphabet: layout.alphabet })
    }

    /// The name `12` may stand for 1 and 2, in a map that has these and others, but no 12.
    fn is_part_of_unused_name(
        &self,
        value: &Value,
        layout: &Layout,
        names: &Names,
    ) -> Option<Problem> {
        let list = names.lists().find(|list| {
            let whole = Value::of(&list.text);
            parts(&list.text).into_iter().any(|part| Value::of(part) == *value)
                && list.values(layout.separator).contains(&whole)
                && !self.has(&whole)
        })?;
        let has_other_kinds = self.kinds.values().any(|kind| kind.value != *value);
        has_other_kinds.then(|| Problem::PartOfName { name: Excerpt::of(&list.text) })
    }

    /// The name `X` may stand for `x`, in a map that has no `X`.
    fn is_named_in_other_case(
        &self,
        cell: &str,
        layout: &Layout,
        names: &Names,
    ) -> Option<Problem> {
        let twin = in_other_case(&Value::of(cell))?;
        let is_named = names.lists().any(|list| list.values(layout.separator).contains(&twin));
        (is_named && !self.has(&twin))
            .then(|| Problem::NamedInOtherCase { cell: Excerpt::of(cell) })
    }

    /// `NA` is no terrain, and nor is any word among numbers.
    fn is_missing_value(&self, cell: &str) -> Option<Problem> {
        let Value::Word(word) = Value::of(cell) else { return None };
        let is_missing = self.has_number || MISSING.contains(&word.as_str());
        is_missing.then(|| Problem::MissingValue { cell: Excerpt::of(cell) })
    }
}

/// `X` for `x`, and `x` for `X`.
fn in_other_case(value: &Value) -> Option<Value> {
    let &Value::Symbol(letter) = value else { return None };
    let mut cases = letter.to_lowercase().take(1).chain(letter.to_uppercase().take(1));
    cases.find(|&other| other != letter).map(Value::Symbol)
}
