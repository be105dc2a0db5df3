//! The size that a map states: on a line of its own, or in a Moving AI header.

use alloc::vec::Vec;

use super::{count, head::Line, markers, sample::Sample};
use crate::grid::map::{
    grid::Grid,
    text::{
        cells::{characters, has_inner_gap, is_gap, words},
        error::{Problem, Sides},
        layout::Separator,
    },
};

const TIMES: [char; 4] = ['x', '×', 'X', '*'];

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
fn header_field(line: &str) -> Option<(&'static str, &str)> {
    let [key, value] = words(line).take(3).collect::<Vec<_>>()[..] else { return None };
    let key = ["type", "height", "width"].into_iter().find(|it| it.eq_ignore_ascii_case(key))?;
    Some((key, value))
}

pub fn is_header_line(line: &str) -> bool {
    header_field(line).is_some() || ends_header(line)
}

fn ends_header(line: &str) -> bool {
    line.trim_matches(is_gap).eq_ignore_ascii_case("map")
}

/// One field alone may be a title, such as `Height map`.
pub fn starts_with_header(lines: &[Line]) -> bool {
    let fields = lines.iter().take_while(|line| header_field(line.text).is_some()).count();
    fields > 1 || (fields == 1 && markers::starts_moving_ai_header(lines[0].text))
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
        [end, below @ ..] if ends_header(end.text) => {
            Ok((Size { sides, line: lines[0].number }, below))
        }
        _ => Err(Problem::Header),
    }
}

/// The size that a line such as `3 2`, `3x2`, `3 x 2` or `3` gives, if it is not a row. `; 1` is a comment.
pub fn on_line(line: Line) -> Option<Size> {
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let numbers: Vec<_> = match line.text.split_once(TIMES) {
        Some((width, height)) => [width, height].map(|it| it.trim_matches(is_gap)).into(),
        None => words(line.text).take(3).collect(),
    };
    let sides = match numbers.into_iter().map(side).collect::<Option<Vec<u32>>>()?[..] {
        [side] => Sides { width: side, height: side },
        [width, height] => Sides { width, height },
        _ => return None,
    };
    let is_comment = line.text.trim_start().starts_with("; ");
    (!is_comment && !is_ruler(line.text)).then_some(Size { sides, line: line.number })
}

/// `  1234` is indented to stand above the cells of numbered rows.
fn is_ruler(line: &str) -> bool {
    let digits: Vec<_> = characters(line.trim()).collect();
    line.starts_with(' ') && digits.len() > 2 && count::is_count(&digits)
}

/// Whether a `line` that reads as a size is just as well the first row, as `1 1` is above `0 1`.
pub fn may_be_a_row(line: &str, sides: Sides, map: &Sample) -> bool {
    // `3x2` is always a size, but `3 x 2` and `3X2` may be cells.
    let is_usual_size = words(line).count() == 1 && line.contains(['x', '×']);
    !map.layout.is_array
        && !is_usual_size
        && is_laid_out_as_a_row(line, map)
        && has_possible_cells(line, map)
        && !stands_above_symbols(line, sides, map)
        && !stands_out_among_digits(line, sides, map)
}

/// `3 3` is as long as `010`, but only one of them has a gap.
fn is_laid_out_as_a_row(line: &str, map: &Sample) -> bool {
    let has_like_gaps = match map.layout.separator {
        Separator::None => !has_inner_gap(line),
        _ => {
            has_inner_gap(line) == has_inner_gap(map.rows[0])
                || map.hints.names.include_empty_cells()
        }
    };
    has_like_gaps && map.cells(line).count() == map.cells(map.rows[0]).count()
}

/// With no names, `3 2` is no row, since only 0 and 1 are cells. But `1234` may be a heading.
fn has_possible_cells(line: &str, map: &Sample) -> bool {
    map.hints.names.are_given()
        || words(line).count() == 1
        || !map.cells(line).any(|cell| map.is_bad_cell(cell))
}

/// `2 3` above `. #` is a size, since the row has no digits. A lone number must be its width too.
fn stands_above_symbols(line: &str, sides: Sides, map: &Sample) -> bool {
    let fits = words(line).count() > 1 || sides.width as usize == map.width();
    fits && !map.rows[0].contains(char::is_numeric)
}

/// `2 10` above rows of two single digits is a size.
fn stands_out_among_digits(line: &str, sides: Sides, map: &Sample) -> bool {
    let are_single = |line: &str| words(line).all(|word| word.len() == 1);
    words(line).count() == 2
        && (sides.width == 2 || sides.height == 2)
        && !are_single(line)
        && map.rows.iter().all(|row| are_single(row))
}
