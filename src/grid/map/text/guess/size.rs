//! The size that a map states: on a line of its own, or in a Moving AI header.

use alloc::vec::Vec;

use super::head::Line;
use crate::grid::map::{
    grid::Grid,
    text::{
        cells::{self, MARKS, is_gap, words},
        error::{Problem, Sides},
        layout::Layout,
        names::Names,
    },
};

const TIMES: [char; 2] = ['x', '×'];

/// A lone number of more digits than this is likelier a row, such as `10010`, than a side.
const MOST_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub sides: Sides,
    pub line: u64,
}

impl Size {
    /// Many judges give the rows first, so a size may be either way round.
    pub fn fits(&self, found: Sides) -> bool {
        found == self.sides || found == Sides { width: self.sides.height, height: self.sides.width }
    }
}

pub fn sides_of(grid: &Grid) -> Sides {
    Sides { width: grid.width(), height: grid.height() }
}

/// The key and the value on a line of a Moving AI header, such as `height 49`.
pub fn header_field(line: &str) -> Option<(&'static str, &str)> {
    let [key, value] = words(line).take(3).collect::<Vec<_>>()[..] else { return None };
    let key = ["type", "height", "width"].into_iter().find(|it| it.eq_ignore_ascii_case(key))?;
    Some((key, value))
}

/// The size in the Moving AI header with which `lines` start, and the lines below that header.
pub fn header<'a, 'b>(lines: &'b [Line<'a>]) -> Result<(Size, &'b [Line<'a>]), Problem> {
    let fields: Vec<_> = lines.iter().map_while(|line| header_field(line.text)).collect();
    let side = |wanted| {
        let field = fields.iter().find(|&&(key, _)| key == wanted);
        field.and_then(|(_, value)| value.parse().ok()).ok_or(Problem::Header)
    };
    let sides = Sides { width: side("width")?, height: side("height")? };
    match &lines[fields.len()..] {
        [end, below @ ..] if end.text.trim_matches(is_gap).eq_ignore_ascii_case("map") => {
            Ok((Size { sides, line: lines[0].number }, below))
        }
        _ => Err(Problem::Header),
    }
}

/// The size that a line such as `3 2`, `3x2` or `3` gives, if it is not a row.
pub fn on_line(line: Line) -> Option<Size> {
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let numbers = words(line.text).flat_map(|word| word.split(TIMES)).take(3);
    let sides = match numbers.map(side).collect::<Option<Vec<u32>>>()?[..] {
        [side] => Sides { width: side, height: side },
        [width, height] => Sides { width, height },
        _ => return None,
    };
    Some(Size { sides, line: line.number })
}

/// Whether a `line` that reads as a size is just as well the first row, as `1 1` is above `0 1`.
pub fn may_be_a_row(line: &str, sides: Sides, below: &[Line], names: &Names) -> bool {
    let next = below.first().map_or(line, |next| next.text);
    outline(line, names) == outline(next, names)
        && has_possible_cells(line, names)
        && !line.contains(TIMES)
        && !next.contains('[')
        && !stands_above_symbols(line, sides, next, names)
        && !stands_out_among_digits(line, sides, below)
}

#[derive(PartialEq)]
enum Outline {
    Separated { cells: usize },
    SideBySide { characters: usize },
}

fn outline(row: &str, names: &Names) -> Outline {
    if names.include_empty_cells() && row.contains(MARKS) {
        return Outline::Separated { cells: cells::of(row, &Layout::default(), names).count() };
    }
    match words(row).count() {
        1 if !row.contains([',', ';']) => {
            Outline::SideBySide { characters: row.trim_matches(is_gap).chars().count() }
        }
        cells => Outline::Separated { cells },
    }
}

/// With no names, `3 2` is no row, since only 0 and 1 are cells.
fn has_possible_cells(line: &str, names: &Names) -> bool {
    let is_long = outline(line, names) == Outline::SideBySide { characters: line.trim().len() }
        && line.trim().len() > MOST_DIGITS;
    names.are_given() || is_long || !line.contains(|digit| matches!(digit, '2'..='9'))
}

/// `2 3` above `. #` is a size, since the row has no digits. A lone number must fit the row too.
fn stands_above_symbols(line: &str, sides: Sides, next: &str, names: &Names) -> bool {
    let fits = match outline(line, names) {
        Outline::Separated { cells } if cells > 1 => true,
        _ => (line.trim().len()..=next.chars().count()).contains(&(sides.width as usize)),
    };
    fits && !next.contains(char::is_numeric)
}

/// `2 10` above rows of two single digits is a size.
fn stands_out_among_digits(line: &str, sides: Sides, below: &[Line]) -> bool {
    let are_single = |line: &str| words(line).all(|word| word.len() == 1);
    words(line).count() == 2
        && (sides.width == 2 || sides.height == 2)
        && !are_single(line)
        && below.iter().all(|row| are_single(row.text))
}
