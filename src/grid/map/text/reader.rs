//! Reading a map from text.

use core::str::FromStr;

use super::{
    cells::words,
    error::{Fault, MapError, Problem},
    format::Format,
    header::{self, MovingAi},
    rows::Rows,
};
use crate::grid::map::grid::Grid;

/// Reads a map one line at a time, so that the text need not be in memory. For text that is,
/// use `parse`.
///
/// | Format | Open | Wall |
/// |---|---|---|
/// | Moving AI: the lines `type octile`, `height H`, `width W` and `map`, then the rows | `.` `G` `S` `E` | `@` `O` `T`, and the water `W` |
/// | rows of dots | `.` | `#` `*` `X` `@` |
/// | rows of digits | `0` | `1` |
/// | any other, by [`with_walls`](MapReader::with_walls) | all other characters | those named |
///
/// - A cell is one character, and (0, 0) is the first cell of the first row.
/// - The cells of a row stand side by side, or all have spaces, a tab, a comma or a semicolon
///   between them. They may be in double quotes.
/// - An empty cell is an error, and so is a row of empty cells between rows. Blank lines are skipped.
/// - The first line may be the size, such as `3 2`, in either order. It must then be right.
/// - The rows may be nested arrays, such as `[[0, 0, 1], [0, 0, 0]]`.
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
    has_begun: bool,
    header: Option<MovingAi>,
    size: Option<SizeLine>,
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

    /// A reader for which the characters of `walls` are walls, and all others are open.
    ///
    /// The first row decides what spaces mean. If it is single characters with spaces between them,
    /// spaces separate the cells. Otherwise they are cells themselves.
    ///
    /// ```
    /// use knight_distance::grid::MapReader;
    ///
    /// assert_eq!(MapReader::with_walls("02").read("1 1 0\n3 2 4")?, "..#\n.#.".parse()?);
    /// assert_eq!(MapReader::with_walls("*").read("***\n*K ")?, "###\n#..".parse()?);
    /// # Ok::<(), knight_distance::grid::MapError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn with_walls(walls: &str) -> MapReader {
        let mut reader = MapReader::new();
        reader.rows.named_walls = Some(walls.into());
        reader
    }

    /// Reads the next line, given without its line end.
    ///
    /// # Errors
    /// If the line does not fit the format or the lines before it, the map grows too large for a
    /// [`Grid`], or memory runs out.
    #[inline]
    pub fn line(mut self, line: &str) -> Result<MapReader, MapError> {
        self.lines += 1;
        match self.take(line) {
            Ok(()) => Ok(self),
            Err((column, problem)) => Err(MapError { line: self.lines, column, problem }),
        }
    }

    #[inline]
    fn take(&mut self, line: &str) -> Result<(), Fault> {
        let is_blank = words(line).next().is_none();
        let is_first =
            !is_blank && !core::mem::replace(&mut self.has_begun, true) && self.rows.height == 0;
        if is_first && header::key(line).is_some() {
            self.header = Some(MovingAi::default());
        } else if let Some(sides) = header::size(line).filter(|_| is_first) {
            let is_row = self.rows.line(line).is_ok();
            self.size = Some(SizeLine { number: self.lines, sides, is_row });
            if !is_row {
                self.rows = self.rows.emptied();
            }
            return Ok(());
        }
        if let Some(header) = self.header.as_mut().filter(|header| !header.is_complete) {
            if !is_blank {
                header.line(line)?;
            }
            (self.rows.format, self.rows.width, self.rows.promised) =
                (Some(Format::MovingAi), header.width, header.height);
            return Ok(());
        }
        // A row of digits is followed by another like it. Anything else shows that it was the size, if
        // that fits.
        let Some(size) = self.size.filter(|size| size.is_row && self.rows.height == 1 && !is_blank)
        else {
            return self.rows.line(line);
        };
        let as_second_row = self.rows.line(line);
        if as_second_row.is_ok() && line.contains(|symbol: char| symbol.is_ascii_digit()) {
            return Ok(());
        }
        let rows = core::mem::take(&mut self.rows);
        self.rows = rows.emptied();
        if self.rows.line(line).is_ok()
            && self.rows.width.is_none_or(|width| size.sides.contains(&width))
        {
            self.size = Some(SizeLine { is_row: false, ..size });
            return Ok(());
        }
        self.rows = rows;
        as_second_row
    }

    /// The map that has been read.
    ///
    /// # Errors
    /// If there was no row, the rows are not what the header or the size promised, or memory runs out.
    #[inline]
    pub fn finish(self) -> Result<Grid, MapError> {
        let error = |line, problem| MapError { line, column: 1, problem };
        if self.header.is_some_and(|header| !header.is_complete) {
            return Err(error(self.lines + 1, Problem::Header));
        }
        let grid = self.rows.finish().map_err(|problem| error(self.lines + 1, problem))?;
        let Some(SizeLine { number, sides, is_row }) = self.size else { return Ok(grid) };
        let rest = [grid.width(), grid.height() - u32::from(is_row)];
        match (is_row, sides == rest || sides == [rest[1], rest[0]]) {
            (false, false) => Err(error(number, Problem::Size(sides, rest))),
            // Without named walls such a line is all 0 and 1, and far more likely a row.
            (true, true) if self.rows.named_walls.is_some() => {
                Err(error(number, Problem::SizeOrRow))
            }
            _ => Ok(grid),
        }
    }

    /// Reads all of `text`, whose lines may end in LF, CRLF or CR, and finishes.
    ///
    /// # Errors
    /// As for [`line`](MapReader::line) and [`finish`](MapReader::finish).
    #[inline]
    pub fn read(self, text: &str) -> Result<Grid, MapError> {
        let mut lines =
            text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        lines.try_fold(self, MapReader::line)?.finish()
    }
}

/// Reads the formats of [`MapReader`]. Lines may end in LF, CRLF or CR.
impl FromStr for Grid {
    type Err = MapError;

    #[inline]
    fn from_str(text: &str) -> Result<Grid, MapError> {
        MapReader::new().read(text)
    }
}
