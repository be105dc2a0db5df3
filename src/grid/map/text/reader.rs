//! Reading a map from text.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{
    error::{MapError, Problem},
    format::Format,
};
use crate::grid::{
    error::Error,
    map::{bits::has_bit, grid::Grid, shape::Shape},
    memory,
};

/// Reads a map one line at a time, so that the text need not be in memory. For text that is,
/// use `parse`.
///
/// | Format | Open | Wall |
/// |---|---|---|
/// | Moving AI: the lines `type octile`, `height H`, `width W` and `map`, then the rows | `.` `G` `S` | `@` `O` `T` `W` |
/// | rows of dots | `.` | `#` `*` `X` `@` |
/// | rows of digits | `0` | `1` |
///
/// The cells of a row stand side by side, or all have spaces, tabs, a comma or a semicolon between
/// them. They may be in double quotes. Lines with no cell are skipped. (0, 0) is the first cell of
/// the first row.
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
    format: Option<Format>,
    /// Whether a header has begun and its `map` line has not come.
    in_header: bool,
    /// From the header or the first row.
    width: Option<u32>,
    /// From the header.
    height: Option<u32>,
    rows: u32,
    /// One bit for each cell read so far. It grows with the rows, never on the header's word.
    walls: Vec<u64>,
    cells: u32,
}

fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | '\u{feff}')
}

fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';')
}

/// A problem and its column.
type Fault = (usize, Problem);

impl MapReader {
    /// A reader that has read nothing.
    #[must_use]
    pub fn new() -> MapReader {
        MapReader::default()
    }

    /// Reads the next line, given without its line end.
    ///
    /// # Errors
    /// If the line does not fit the format or the lines before it, the map grows too large for a
    /// [`Grid`], or memory runs out.
    pub fn line(mut self, line: &str) -> Result<MapReader, MapError> {
        self.lines += 1;
        let mut words =
            line.split(|c| is_filler(c) || is_delimiter(c)).filter(|word| !word.is_empty());
        let Some(first) = words.next() else { return Ok(self) };
        let key = ["type", "height", "width", "map"]
            .into_iter()
            .find(|key| key.eq_ignore_ascii_case(first));
        let read = if self.in_header || (self.format.is_none() && key.is_some()) {
            // The column of the value, for a header line that has one.
            let value = words.next();
            let at =
                value.and_then(|value| line.find(value)).map_or(0, |at| line[..at].chars().count());
            self.header(key, value, words.next().is_some()).map_err(|problem| (at + 1, problem))
        } else {
            self.row(line)
        };
        match read {
            Ok(()) => Ok(self),
            Err((column, problem)) => Err(MapError { line: self.lines, column, problem }),
        }
    }

    fn header(
        &mut self,
        key: Option<&str>,
        value: Option<&str>,
        more: bool,
    ) -> Result<(), Problem> {
        (self.format, self.in_header) = (Some(Format::MovingAi), true);
        let side = |value: &str| match value.parse() {
            Err(_) if !value.bytes().all(|byte| byte.is_ascii_digit()) => Err(Problem::Header),
            parsed => parsed.map_err(|_| Problem::Grid(Error::InvalidSize)),
        };
        match (key, value, self.width, self.height) {
            _ if more => return Err(Problem::Header),
            (Some("type"), Some(_), _, _) => {}
            (Some("width"), Some(value), None, _) => self.width = Some(side(value)?),
            (Some("height"), Some(value), _, None) => self.height = Some(side(value)?),
            (Some("map"), None, Some(_), Some(_)) => self.in_header = false,
            _ => return Err(Problem::Header),
        }
        Shape::new(self.width.unwrap_or(1), self.height.unwrap_or(1), 1)
            .map(drop)
            .map_err(Problem::Grid)
    }

    fn row(&mut self, line: &str) -> Result<(), Fault> {
        if self.height == Some(self.rows) {
            return Err((1, Problem::ExtraRow { height: self.rows }));
        }
        self.rows += 1;
        // `end` is the column of the last cell, and `spaced` whether the cells have gaps.
        let (mut count, mut end, mut delimiters, mut spaced) = (0, 0, 0, None);
        for (column, symbol) in (1..).zip(line.chars()).filter(|&(_, symbol)| !is_filler(symbol)) {
            if is_delimiter(symbol) {
                delimiters += 1;
                continue;
            }
            let format = self.format.or([Format::Dots, Format::Digits]
                .into_iter()
                .find(|format| format.is_wall(symbol).is_some()));
            let wall = format.and_then(|format| format.is_wall(symbol));
            let wall = wall.ok_or((column, Problem::Symbol(symbol, format)))?;
            let gap = column > end + 1;
            if delimiters > usize::from(count > 0) {
                return Err((column, Problem::EmptyCell));
            } else if count > 0 && *spaced.get_or_insert(gap) != gap {
                return Err((column, Problem::Spacing));
            } else if self.width == Some(count) {
                return Err((
                    column,
                    Problem::Width { wanted: count, found: None, header: self.height.is_some() },
                ));
            }
            (self.format, count, end, delimiters) = (format, count + 1, column, 0);
            self.push(wall, count).map_err(|error| (column, Problem::Grid(error)))?;
        }
        match *self.width.get_or_insert(count) {
            wanted if wanted == count => Ok(()),
            wanted => Err((
                end + 1,
                Problem::Width { wanted, found: Some(count), header: self.height.is_some() },
            )),
        }
    }

    /// Adds the cell that makes the current row `count` wide.
    fn push(&mut self, wall: bool, count: u32) -> Result<(), Error> {
        Shape::new(count, self.rows, 1)?;
        let word = self.cells as usize / 64;
        memory::lengthen(&mut self.walls, word + 1, 0)?;
        self.walls[word] |= u64::from(wall) << (self.cells % 64);
        self.cells += 1;
        Ok(())
    }

    /// The map that has been read.
    ///
    /// # Errors
    /// If there was no row, the header promised more, or memory runs out.
    pub fn finish(self) -> Result<Grid, MapError> {
        let grid = match (self.width, self.height) {
            _ if self.in_header => Err(Problem::Header),
            (_, Some(height)) if height != self.rows => {
                Err(Problem::MissingRows { height, rows: self.rows })
            }
            (None, _) => Err(Problem::Empty),
            (Some(width), _) => Grid::from_fn(width, self.rows, |point| {
                let (x, y) = point.unsigned();
                has_bit(&self.walls, y * width + x)
            })
            .map_err(Problem::Grid),
        };
        grid.map_err(|problem| MapError { line: self.lines + 1, column: 1, problem })
    }
}

/// Reads the formats of [`MapReader`]. Lines may end in LF, CRLF or CR.
impl FromStr for Grid {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Grid, MapError> {
        let mut lines =
            text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        lines.try_fold(MapReader::new(), MapReader::line)?.finish()
    }
}
