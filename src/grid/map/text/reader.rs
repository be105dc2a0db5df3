//! The public front. It holds the first lines back for the guess, and then hands all to the parser.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{
    advice::Adviser,
    error::{MapError, Problem},
    guess::head::{Head, Line},
    layout::{Options, Separator, Skip},
    names::{List, Names},
    trial::Trial,
};
use crate::grid::map::grid::Grid;

/// Reads a map one line at a time, so that the text need not be in memory. For text that is, use `parse`.
///
/// - **Rows** are lines, or arrays such as `[[0, 1], [0, 0]]` or `[0 1; 0 0]`. (0, 0) is the first cell.
/// - **Cells** stand side by side, one character each, or have spaces, tabs, commas or semicolons
///   between them. Then each is a character, a number or a word, and anything else is an error.
///   Numbers match by value and words in any case; `true` is 1 and `false` is 0.
/// - **Walls** are `#` `*` `X` `@` among `.` or spaces, or `1` among `0`, unless you
///   [name](Self::with_walls) cells. Below a Moving AI header they are `@` `O` `T` and the water `W`,
///   among `.` `G` `S` `E`.
/// - **Skipped** are a Markdown fence, a `sep=` line, a title that cannot be a row, the size, which
///   must be right, and labels. Those stand beside an empty corner, count over five cells, are
///   numbered words, or are different words beside a map of numbers. So a first row of the tiles
///   `1,2,3,4,5` is skipped too.
/// - **Refused** is what may be the board or not: a shorter count, row numbers, a second index, a
///   frame, an edge of letters or words that the map has nowhere else, a comment as wide as a row,
///   and a blank line between some rows. A rank of chess pieces is cells. A size above the map settles such
///   a doubt, and so does [`skipping`](Self::skipping).
///
/// Only [`finish_with_notes`](Self::finish_with_notes) tells what was skipped: `parse`,
/// [`read`](Self::read) and [`finish`](Self::finish) drop the notes. With `skipping(0, 0)`, nothing
/// is skipped.
///
/// ```
/// use knight_distance::grid::{Grid, MapReader};
///
/// let reader = MapReader::new().line("V1,V2,V3")?.line("0,0,1")?.line("0,0,0")?;
/// assert_eq!(reader.finish()?, "..#\n...".parse()?);
/// assert_eq!(MapReader::with_walls("7,42").read("7,31,42\n4,2,-1")?, "#.#\n...".parse()?);
/// assert_eq!(MapReader::with_open(",S").read("S,W,\n,,T")?, ".#.\n..#".parse()?);
/// # Ok::<(), knight_distance::grid::MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MapReader {
    names: Names,
    options: Options,
    line_count: u64,
    /// It is kept after the guess, to explain an error by.
    head: Head,
    /// `None` until the layout has been guessed.
    trial: Option<Trial>,
}

impl MapReader {
    /// A reader that has read nothing.
    #[must_use]
    pub fn new() -> MapReader {
        MapReader::default()
    }

    /// A reader for which the cells that `names` lists are walls, and all others are open.
    ///
    /// - In a map with separators a name is a whole cell, as in `7,42` or `deep water`, and only a run
    ///   of symbols such as `#@` is a list of them. Without separators, each character is a name.
    /// - An empty name, as in `""` or `",S"`, stands for empty cells. A last comma names nothing.
    /// - A name may match no cell. But it is an error if it is a letter that the map has in the other
    ///   case, or if it is `12` and a map of several kinds of cell has 1 or 2: write `1,2` or `12,`.
    #[must_use]
    pub fn with_walls(names: &str) -> MapReader {
        MapReader::new().and_walls(names)
    }

    /// As [`with_walls`](Self::with_walls), but the named cells are open, and all others are walls.
    #[must_use]
    pub fn with_open(names: &str) -> MapReader {
        let mut reader = MapReader::new();
        reader.names.open = Some(List::of_open_cells(names));
        reader
    }

    /// Names the walls after [`with_open`](Self::with_open). A cell of a third kind is then an error.
    #[must_use]
    pub fn and_walls(mut self, names: &str) -> MapReader {
        self.names.walls = Some(List::of_walls(names));
        self
    }

    /// Says what is not the board: so many `lines` above it, blank ones too, and so many `columns`
    /// of cells at its left. No other cell is then skipped or doubted, not even an empty one, so
    /// `skipping(0, 0)` says that all of the text is the board. Call this before the first line.
    ///
    /// ```
    /// use knight_distance::grid::MapReader;
    ///
    /// let (reader, text) = (MapReader::with_walls("1"), "0,1,2\n0,0,1");
    /// assert!(reader.clone().read(text).is_err()); // Is 0,1,2 a heading?
    /// assert_eq!(reader.clone().skipping(0, 0).read(text)?, ".#.\n..#".parse()?);
    /// assert_eq!(reader.skipping(1, 0).read(text)?, "..#".parse()?);
    /// # Ok::<(), knight_distance::grid::MapError>(())
    /// ```
    #[must_use]
    pub fn skipping(mut self, lines: u64, columns: usize) -> MapReader {
        self.options.skip = Some(Skip { lines, columns });
        self
    }

    /// Says what stands between cells, which is otherwise guessed. Call this before the first line.
    ///
    /// ```
    /// use knight_distance::grid::{MapReader, Separator};
    ///
    /// let reader = MapReader::with_walls("#");
    /// let bars = reader.clone().separated_by(Separator::Character('|'));
    /// assert_eq!(bars.read(".|#")?, ".#".parse()?);
    /// assert_eq!(reader.separated_by(Separator::None).read(".,#")?, "..#".parse()?);
    /// # Ok::<(), knight_distance::grid::MapError>(())
    /// ```
    #[must_use]
    pub fn separated_by(mut self, separator: Separator) -> MapReader {
        self.options.separator = Some(separator);
        self
    }

    /// Reads the next line, given without its line end.
    ///
    /// # Errors
    /// If this line or an earlier one breaks the rules, the map is too large, or memory runs out.
    pub fn line(mut self, line: &str) -> Result<MapReader, MapError> {
        self.line_count += 1;
        let text = line.strip_prefix('\u{feff}').unwrap_or(line);
        let line = Line { number: self.line_count, text };
        self.take(line).map_err(|error| self.explain(error, Some(line)))?;
        Ok(self)
    }

    fn take(&mut self, line: Line) -> Result<(), MapError> {
        if let Some(trial) = &mut self.trial {
            return trial.line(line);
        }
        let is_held = self.head.hold(line, self.options, &self.names);
        if !is_held.map_err(|error| Problem::Grid(error).on_line(line.number))? {
            self.trial = Some(self.begin(Some(line))?);
        }
        Ok(())
    }

    /// Guesses the layout from the head and the line after it, and parses these lines.
    fn begin(&self, next: Option<Line>) -> Result<Trial, MapError> {
        let lines: Vec<_> = self.head.lines().chain(next).collect();
        let end = self.line_count + 1;
        Trial::begin(&lines, (next.is_some(), end), self.options, &self.names)
    }

    /// `latest` is the line that was being read, unless the text had ended.
    fn explain(&self, error: MapError, latest: Option<Line>) -> MapError {
        let lines: Vec<_> = self.head.lines().chain(latest).collect();
        let is_cut_off = latest.is_some() || self.trial.is_some();
        Adviser { lines: &lines, is_cut_off, options: self.options, names: &self.names }
            .improve(error)
    }

    /// The map that has been read, without the notes on what was skipped.
    ///
    /// # Errors
    /// If there was no row, the text breaks the rules, or memory runs out.
    pub fn finish(self) -> Result<Grid, MapError> {
        self.finish_with_notes(|_, _| {})
    }

    /// [`finish`](Self::finish), telling `note` on which line what was skipped.
    ///
    /// # Errors
    /// As for [`finish`](Self::finish).
    pub fn finish_with_notes(self, mut note: impl FnMut(u64, &str)) -> Result<Grid, MapError> {
        let end = self.line_count + 1;
        let reading = match &self.trial {
            Some(trial) => trial.finish(end, &self.names),
            None => self.begin(None).and_then(|trial| trial.finish(end, &self.names)),
        };
        let reading = reading.map_err(|error| self.explain(error, None))?;
        for skipped in reading.notes {
            note(skipped.line, skipped.what);
        }
        Ok(reading.grid)
    }

    /// Reads all of `text`, whose lines may end in LF, CRLF or CR, and finishes.
    ///
    /// # Errors
    /// As for [`line`](MapReader::line) and [`finish`](MapReader::finish).
    pub fn read(self, text: &str) -> Result<Grid, MapError> {
        let mut lines = text.lines().flat_map(|it| it.strip_suffix('\r').unwrap_or(it).split('\r'));
        lines.try_fold(self, MapReader::line)?.finish()
    }
}

/// Reads the formats of [`MapReader`], and drops the notes on what was skipped. Lines may end in LF, CRLF or CR.
impl FromStr for Grid {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Grid, MapError> {
        MapReader::new().read(text)
    }
}
