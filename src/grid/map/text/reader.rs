//! Reading a map from text, with the lines above its rows, and writing one.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{
    arrays::Arrays,
    cells::{is_gap, offset, words},
    error::{BRACKETS, Fault, MapError, Problem},
    legend::{Format, Named},
    rows::Rows,
};
use crate::grid::{
    error::Error,
    map::{grid::Grid, shape::Shape},
};

const HEADER: Problem =
    Problem::Text("expected the header lines `type octile`, `height H`, `width W` and `map`");
const SIZE_OR_ROW: Problem =
    Problem::Text("this line may be the size or a row; remove it, or put the true size above it");
const HEADING: Problem =
    Problem::Text("this line may be a heading or a row; remove it, or put the true size above it");

/// Reads a map one line at a time, so that the text need not be in memory. For text that is,
/// use `parse`.
///
/// | Format | Open | Wall |
/// |---|---|---|
/// | Moving AI: the lines `type octile`, `height H`, `width W` and `map`, then the rows | `.` `G` `S` `E` | `@` `O` `T`, and the water `W` |
/// | rows of dots | `.` | `#` `*` `X` `@` |
/// | rows of numbers | `0` | `1` |
/// | any other, by [`with_walls`](MapReader::with_walls) | all other cells | those named |
///
/// - (0, 0) is the first cell of the first row.
/// - Cells stand side by side, one character each, or have spaces, tabs, commas or semicolons
///   between them. Then a cell is a whole word or number, and may be in double quotes. Numbers
///   compare by value, so `1.0` is `1`.
/// - An empty cell is an error, and so is a row of empty cells between rows. Blank lines are skipped.
/// - The first line may be the size, such as `3 2`, in either order. It must then be right.
/// - The rows may be arrays, such as `[[0, 0, 1], [0, 0, 0]]` or `[0 0 1; 0 0 0]`.
///
/// ```
/// use knight_distance::grid::{Grid, MapReader};
///
/// let mut reader = MapReader::new();
/// for line in ["0,0,1", "0,0,0"] {
///     reader = reader.line(line)?;
/// }
/// assert_eq!(reader.finish()?, "..#\n...".parse()?);
///
/// let error = "...\n.?.".parse::<Grid>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 2));
/// # Ok::<(), knight_distance::grid::MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MapReader {
    lines: u64,
    /// The first line that is not blank, or 0 until it comes.
    first_line: u64,
    /// Whether a Moving AI header has begun, and its `map` line has not come.
    is_in_header: bool,
    size: Option<SizeLine>,
    arrays: Option<Arrays>,
    rows: Rows,
}

/// A first line that could be the size.
#[derive(Clone, Copy, Debug)]
struct SizeLine {
    number: u64,
    sides: [u32; 2],
    /// Whether it has been read as a row, as `1 1` can be. The next line may yet undo that.
    is_row: bool,
}

impl MapReader {
    /// A reader that has read nothing.
    #[must_use]
    pub fn new() -> MapReader {
        MapReader::default()
    }

    /// A reader for which the cells that `walls` names are walls, and all others are open.
    ///
    /// - The first row decides whether the map has separators: it does if they part that row into
    ///   characters, numbers or words. If not, every character is a cell, spaces too.
    /// - Each character of `walls` names a wall. In a map with separators, `walls` may also be a
    ///   list such as `7,42`, or one word or number.
    /// - So `12` may name 1 and 2, or 12. A map that has both kinds is an error: give `1,2` or `12,`.
    /// - An open word of several characters among numbers is an error, since it may be a heading or
    ///   a missing value. So is a first row like `0,1,2,3` or `A,B,C,D`, if the other rows stay
    ///   below its last two cells and the size does not stand above it.
    ///
    /// ```
    /// use knight_distance::grid::MapReader;
    ///
    /// assert_eq!(MapReader::with_walls("02").read("1 1 0\n3 2 4")?, "..#\n.#.".parse()?);
    /// assert_eq!(MapReader::with_walls("7,42").read("7,31,42\n4,2,-1")?, "#.#\n...".parse()?);
    /// assert_eq!(MapReader::with_walls("*").read("***\n*K ")?, "###\n#..".parse()?);
    /// # Ok::<(), knight_distance::grid::MapError>(())
    /// ```
    #[must_use]
    pub fn with_walls(walls: &str) -> MapReader {
        let mut reader = MapReader::new();
        reader.rows.named = Some(Named::new(walls));
        reader
    }

    /// Reads the next line, given without its line end.
    ///
    /// # Errors
    /// If the line does not fit the format or the lines before it, the map grows too large for a
    /// [`Grid`], or memory runs out.
    pub fn line(mut self, line: &str) -> Result<MapReader, MapError> {
        self.lines += 1;
        match self.take(line) {
            Ok(()) => Ok(self),
            Err((column, problem)) => Err(MapError { line: self.lines, column, problem }),
        }
    }

    fn take(&mut self, line: &str) -> Result<(), Fault> {
        let line = line.strip_prefix('\u{feff}').unwrap_or(line);
        let is_blank = line.chars().all(is_gap);
        if self.first_line == 0 && !is_blank {
            self.first_line = self.lines;
        }
        if self.first_line == self.lines && self.rows.height == 0 {
            self.is_in_header = header_key(line).is_some();
            if let Some(sides) = size(line) {
                let is_row = self.rows.line(line).is_ok();
                self.size = Some(SizeLine { number: self.lines, sides, is_row });
                if !is_row {
                    self.rows = self.rows.emptied();
                }
                return Ok(());
            }
        }
        if self.is_in_header {
            return if is_blank { Ok(()) } else { self.header(line) };
        }
        // A row of numbers is followed by another like it. Anything else shows that it was the
        // size, if that fits.
        let Some(size) = self.size.filter(|size| size.is_row && self.rows.height == 1 && !is_blank)
        else {
            return self.row(line);
        };
        let size_only = Some(SizeLine { is_row: false, ..size });
        let mut other =
            MapReader { size: size_only, rows: self.rows.emptied(), arrays: None, ..*self };
        let as_second_row = self.row(line);
        let is_alike =
            as_second_row.is_ok() && line.contains(|symbol: char| symbol.is_ascii_digit());
        if !is_alike
            && other.row(line).is_ok()
            && other.rows.width.is_none_or(|width| size.sides.contains(&width))
        {
            *self = other;
            return Ok(());
        }
        as_second_row
    }

    fn row(&mut self, line: &str) -> Result<(), Fault> {
        let is_a_wall = self.rows.named.as_ref().is_some_and(|named| named.text.contains('['));
        if self.rows.height == 0 && line.trim_start().starts_with('[') && !is_a_wall {
            self.arrays.get_or_insert_default();
        }
        match &mut self.arrays {
            Some(arrays) => arrays.line(line, &mut self.rows),
            None => self.rows.line(line),
        }
    }

    /// Reads a line of a Moving AI header.
    fn header(&mut self, line: &str) -> Result<(), Fault> {
        let (mut values, rows) = (words(line).skip(1), &mut self.rows);
        let (value, has_more) = (values.next(), values.next().is_some());
        let column = 1 + value.map_or(0, |value| line[..offset(line, value)].chars().count());
        let side = |value: &str| {
            let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
            let problem = if is_number { Problem::Grid(Error::InvalidSize) } else { HEADER };
            value.parse().map_err(|_| (column, problem))
        };
        match (header_key(line).filter(|_| !has_more), value, rows.width, rows.promised) {
            (Some("type"), Some(_), _, _) => {}
            (Some("width"), Some(value), None, _) => rows.width = Some(side(value)?),
            (Some("height"), Some(value), _, None) => rows.promised = Some(side(value)?),
            (Some("map"), None, Some(_), Some(_)) => {
                (self.is_in_header, rows.format) = (false, Some(Format::MovingAi));
            }
            _ => return Err((column, HEADER)),
        }
        let shape = Shape::new(rows.width.unwrap_or(1), rows.promised.unwrap_or(1), 1);
        shape.map(drop).map_err(|error| (column, Problem::Grid(error)))
    }

    /// The map that has been read.
    ///
    /// # Errors
    /// If there was no row, the rows are not what the header or the size promised, or memory runs out.
    pub fn finish(self) -> Result<Grid, MapError> {
        let error = |line, problem| MapError { line, column: 1, problem };
        let (rows, at_end) = (&self.rows, |problem| error(self.lines + 1, problem));
        if self.is_in_header {
            return Err(at_end(HEADER));
        } else if self.arrays.as_ref().is_some_and(|arrays| arrays.depth > 0) {
            return Err(at_end(BRACKETS));
        }
        // A size, a header or brackets show where the rows begin.
        let is_bare = self.size.is_none() && rows.promised.is_none() && self.arrays.is_none();
        if is_bare && rows.heading.is_some() && rows.height > 1 {
            return Err(error(self.first_line, HEADING));
        }
        let Some(SizeLine { number, sides, is_row }) = self.size else {
            return rows.finish(0).map_err(at_end);
        };
        // Above rows of single digits, `2 10` is the size after all.
        let stands_out =
            is_row && rows.with_long_cells == 1 && rows.height > 1 && sides.contains(&2);
        let grid = rows.finish(stands_out.into()).map_err(at_end)?;
        let rest = [grid.width(), rows.height - u32::from(is_row)];
        match (is_row && !stands_out, sides == rest || sides == [rest[1], rest[0]]) {
            (false, false) => Err(error(number, Problem::Size(sides, rest))),
            // Without named walls such a line is all 0 and 1, and far more likely a row.
            (true, true) if rows.named.is_some() => Err(error(number, SIZE_OR_ROW)),
            _ => Ok(grid),
        }
    }

    /// Reads all of `text`, whose lines may end in LF, CRLF or CR, and finishes.
    ///
    /// # Errors
    /// As for [`line`](MapReader::line) and [`finish`](MapReader::finish).
    pub fn read(self, text: &str) -> Result<Grid, MapError> {
        let mut lines =
            text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        lines.try_fold(self, MapReader::line)?.finish()
    }
}

fn header_key(line: &str) -> Option<&'static str> {
    let first = words(line).next()?;
    ["type", "height", "width", "map"].into_iter().find(|key| key.eq_ignore_ascii_case(first))
}

/// The two sides that a line such as `3 2` or `3x2` gives, in either order. One number is a square.
fn size(line: &str) -> Option<[u32; 2]> {
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let mut sides = words(line).flat_map(|word| word.split(['x', '×'])).map(side);
    let first = sides.next()??;
    let second = sides.next().unwrap_or(Some(first))?;
    sides.next().is_none().then_some([first, second])
}

/// Reads the formats of [`MapReader`]. Lines may end in LF, CRLF or CR.
impl FromStr for Grid {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Grid, MapError> {
        MapReader::new().read(text)
    }
}

/// One line a row, with `.` for an open cell and `#` for a wall. It parses to an equal grid.
///
/// ```
/// let grid = knight_distance::grid::Grid::from_fn(3, 2, |p| p.x == 1)?;
/// assert_eq!(grid.to_string(), ".#.\n.#.\n");
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(if self.is_open(cell) { '.' } else { '#' })?;
            if cell.unsigned().0 + 1 == self.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
