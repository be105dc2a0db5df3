//! Which cells are walls, and whether the names and the cells leave any doubt of that.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{
    cells::{MARKS, Value, characters, is_gap, is_word, number, words},
    error::{MapError, Position, Problem, excerpt, parts},
};

const BLANK: &str = "a cell is empty here; fill it in, or name empty cells as open: --open ''";
const ENCODING: &str = "this is a control character, or not UTF-8; save the file as UTF-8";
const NO_CELL: &str = "is no cell of this map; separate all cells of a row in one way, or none";
const NO_NAME: &str = "is no character, number or word; put commas between names";
const CASE: &str = "is named only in the other letter case";
const MISSING: &str = "may be a missing value or a heading; fill it in, remove it or name it";
const PLAIN: (&str, &str) = (".#*X@01", "rows of . (open) and # * X @ (wall), or 0 and 1 (wall)");
const MOVING_AI: (&str, &str) = (".GSE@OTW", "one of . G S E (open) or @ O T W (wall; W is water)");

#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// The lists of open cells and of walls, and their names once the map's layout is known.
    pub given: [Option<String>; 2],
    names: [Vec<Value>; 2],
    pub is_moving_ai: bool,
    /// Each different cell so far: whether it is a wall, and where it first stands.
    pub kinds: BTreeMap<String, (bool, Position)>,
    /// A quicker way to those of one byte.
    by_byte: Vec<Option<bool>>,
}

/// The names in a list. A comma at its end names nothing, and only a word can hold a space.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.trim().strip_suffix(',').unwrap_or(list).split(MARKS).map(str::trim).flat_map(|item| {
        let is_symbols = !item.contains(char::is_alphanumeric);
        let names = item.split_inclusive(move |it| is_symbols || (it == ' ' && !is_word(item)));
        names.map(str::trim).filter(|it| !it.is_empty()).chain(item.is_empty().then_some(""))
    })
}

impl Legend {
    pub fn lists(&self) -> impl Iterator<Item = &str> {
        self.given.iter().flatten().map(String::as_str)
    }

    pub fn has_names(&self) -> bool {
        self.given != [None, None]
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.lists().any(|list| list.contains(text))
    }

    /// Whether `cell` is named, if the map has separators.
    pub fn is_listed(&self, cell: &str) -> bool {
        self.lists().flat_map(items).any(|name| Value::of(name) == Value::of(cell))
    }

    /// Whether list number `i` names a space. Among walls, `,#` names a comma and no space.
    pub fn names_space(&self, i: usize) -> bool {
        self.given[i].as_deref().is_some_and(|it| {
            let is_symbols = !it.contains(|it: char| it.is_alphanumeric() || it == ',');
            let is_blank = it.is_empty() || (i == 0 && items(it).any(str::is_empty));
            is_blank || it.trim() != it || (it.contains(' ') && is_symbols)
        })
    }

    /// Whether a map with names has separators, going by one row.
    pub fn separates(&self, row: &str) -> bool {
        let cells: Vec<_> = words(row).collect();
        let has_marks = if cells.len() > 1 { row.trim_end() } else { row }.contains(MARKS);
        let has_words = self.lists().flat_map(items).any(|it| it.len() > 2 && is_word(it));
        let is_whole = |cell: &&&str| match Value::of(cell) {
            Value::Word(_) => (has_marks || has_words) && is_word(cell),
            value => value != Value::Invalid || (!has_marks && cell.chars().all(char::is_numeric)),
        };
        let (count, whole) = (cells.len(), cells.iter().filter(is_whole).count());
        let is_code = characters("({['").any(|it| row.contains(it) && !self.mentions(it));
        let has_name = cells.iter().any(|it| it.len() > 1 && self.mentions(it));
        // A row that is meant as a list counts as one, so that its bad cells are refused.
        let is_list = has_marks && (whole == count || 2 * whole > count || is_code || has_name);
        // Wide gaps between walls alone, as in `#  #`, are floor.
        let is_symbol = |it: &&str| matches!(Value::of(it), Value::Symbol(_));
        let is_wall = |it| is_symbol(it) && self.mentions(it) == self.given[1].is_some();
        let is_maze = row.trim().contains("  ") && cells.iter().all(is_wall);
        let has_floor = is_maze || self.names_space(0) || self.names_space(1);
        let is_truth = number(row).is_none() && matches!(Value::of(row), Value::Number(_));
        is_list || is_truth || (count > 1 && whole == count && !has_floor)
    }

    pub fn separates_after_label(&self, row: &str) -> bool {
        row.trim_start().split_once(' ').is_some_and(|(_, rest)| self.separates(rest))
    }

    /// Reads the names as whole cells, or in a map without separators as characters.
    pub fn read_names(&mut self, are_whole: bool) -> Result<(), Problem> {
        let space = |i| self.names_space(i).then_some(" ");
        self.names = [0, 1].map(|i| match self.given[i].as_deref() {
            Some(list) if are_whole => items(list).map(Value::of).collect(),
            list => characters(list.unwrap_or("")).chain(space(i)).map(Value::of).collect(),
        });
        let bad = self.lists().flat_map(items).find(|it| Value::of(it) == Value::Invalid);
        bad.filter(|_| are_whole).map_or(Ok(()), |name| Err(Problem::Of(excerpt(name), NO_NAME)))
    }

    /// Whether `cell` is a wall, if it can be a cell at all.
    pub fn judge(&self, cell: &str) -> Result<bool, Problem> {
        let (value, of) = (Value::of(cell), |fault| Err(Problem::Of(excerpt(cell), fault)));
        let [is_open, is_wall] = self.names.each_ref().map(|names| names.contains(&value));
        let (known, expected) = if self.is_moving_ai { MOVING_AI } else { PLAIN };
        let is_bad = |it: char| it == '\u{fffd}' || (it.is_control() && it != '\t');
        match (value, &self.given, cell.chars().find(|&it| !known.contains(it) && !is_gap(it))) {
            _ if cell.contains(is_bad) => Err(Problem::Text(ENCODING)),
            _ if is_open && is_wall => of("is named both as open and as a wall"),
            _ if is_open || is_wall => Ok(is_wall),
            (Value::Blank, ..) => Err(Problem::Text(BLANK)),
            (Value::Number(n @ (0.0 | 1.0)), [None, None], _) if !self.is_moving_ai => Ok(n > 0.0),
            (_, [None, None], Some(symbol)) => Err(Problem::Symbol(symbol, expected)),
            (Value::Symbol(it), [None, None], _) if !is_gap(it) => Ok(!".GSE".contains(it)),
            (Value::Invalid | Value::Symbol('\t'), ..) | (_, [None, None], _) => of(NO_CELL),
            (_, [Some(_), Some(_)], _) => of("is named neither as open nor as a wall"),
            (_, [open, _], _) => Ok(open.is_some()),
        }
    }

    /// [`judge`](Legend::judge) for a cell of the board, which is remembered for the last check.
    #[inline]
    pub fn take(&mut self, cell: &str, at: impl FnOnce() -> Position) -> Result<bool, MapError> {
        let byte = if let &[byte] = cell.as_bytes() { usize::from(byte) } else { 0 };
        let known = self.by_byte.get(byte).copied().flatten();
        if let Some(is_wall) = known.or_else(|| Some(self.kinds.get(cell)?.0)) {
            return Ok(is_wall);
        }
        let at = at();
        let is_wall = self.judge(cell).map_err(|problem| MapError(at, problem))?;
        // A layer of heights has millions of unnamed numbers, and the check needs only a few.
        let is_named = is_wall == self.given[1].is_some();
        if self.kinds.len() < 32 || byte > 0 || is_named || number(cell).is_none() {
            self.kinds.insert(cell.into(), (is_wall, at));
            self.by_byte.resize(128, None);
            self.by_byte[byte] = Some(is_wall).filter(|_| byte > 0);
        }
        Ok(is_wall)
    }

    /// Looks for the faults that show only when all cells are known.
    pub fn check(&self) -> Result<(), MapError> {
        let kinds = || self.kinds.iter().map(|(cell, kind)| (kind.1, &**cell, Value::of(cell)));
        let first = kinds().min_by_key(|kind| kind.0).map_or(Value::Blank, |kind| kind.2);
        let (names, is_one_kind) = (self.names.concat(), kinds().all(|kind| kind.2 == first));
        let unused: Vec<_> = names.iter().filter(|name| kinds().all(|it| it.2 != **name)).collect();
        let is_unused = |name: &str| unused.contains(&&Value::of(name));
        let has_numbers = kinds().any(|kind| number(kind.1).is_some());
        let is_number = |value: &Value| matches!(value, Value::Number(_));
        let is_missing = |word: &str| has_numbers || word == "na" || word == "nan";
        let is_twin = |it: &str| is_unused(&it.to_lowercase()) || is_unused(&it.to_uppercase());
        let fault = |(at, cell, value): (Position, &str, Value)| {
            let is_part = |name: &&str| parts(name).iter().any(|part| Value::of(part) == value);
            let is_mixed = !self.has_names() && is_number(&value) != is_number(&first);
            let problem = match (&value, self.lists().filter(is_part).find(|it| is_unused(it))) {
                _ if is_mixed => Problem::Symbol(cell.chars().next()?, PLAIN.1),
                (_, Some(name)) if !is_one_kind => Problem::OneOrMany(excerpt(name)),
                _ if is_twin(cell) => Problem::Of(excerpt(cell), CASE),
                (Value::Word(word), _) if is_missing(word) => Problem::Of(excerpt(cell), MISSING),
                _ => return None,
            };
            Some(MapError(at, problem))
        };
        let faults = kinds().filter(|kind| !names.contains(&kind.2)).filter_map(fault);
        faults.min_by_key(|error| error.0).map_or(Ok(()), Err)
    }
}
