//! Reading a map from text, with the lines above its rows.

use alloc::{string::String, vec::Vec};
use core::{mem::take, str::FromStr};

use super::{
    arrays::{Arrays, BRACKETS},
    cells::{MARKS, is_gap, words},
    error::{MapError, Problem},
    labels::{self, Verdict},
    rows::Rows,
};
use crate::grid::map::grid::Grid;

const HEADER: &str = "expected the header lines `type octile`, `height H`, `width W` and `map`";
const UNSURE: &str = "this line may be a row or not; remove it, or put the size above it, as WxH";
const COLUMN: &str = "this column may be an index; remove it, or put the size above, as WxH";

/// So many lines are held back, since what the first ones are shows only in those below them.
const HEAD: usize = 16;

/// Reads a map one line at a time, so that the text need not be in memory. For text that is, use `parse`.
///
/// - **Rows** are lines, or arrays such as `[[0, 1], [0, 0]]` or `[0 1; 0 0]`. (0, 0) is the first cell.
/// - **Cells** stand side by side, one character each, or have spaces, tabs, commas or semicolons
///   between them. Then each is a character, a number or a word, and anything else is an error.
///   Numbers match by value and words in any case; `true` is 1 and `false` is 0.
/// - **Walls** are `#` `*` `X` `@` among `.`, or `1` among `0`, unless you [name](Self::with_walls) cells.
///   Below a Moving AI header they are `@` `O` `T` and the water `W`, among `.` `G` `S` `E`.
/// - **Above the rows** may stand a title, if it cannot be a row, and the size, which must be right.
/// - **Labels** in the first row or column are skipped: if the corner is empty, if they are different
///   words found nowhere else, or if they count from 0, 1 or A over five cells. A count is cells if the
///   next row or column counts too, or the size says so. A count of three or four that may be cells is
///   an error, as is an empty cell, an empty row between rows, or an unnamed word among numbers.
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
    lines: u64,
    /// The first lines and their numbers, until it is known where the rows begin.
    head: Vec<(u64, String)>,
    has_begun: bool,
    titles: Vec<u64>,
    /// The sides that a line gives, its number, and whether it has been read as a row, as `1 1` can be.
    size: Option<([u32; 2], u64, bool)>,
    arrays: Option<Arrays>,
    rows: Rows,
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
        reader.rows.legend.given[0] = Some(names.into());
        reader
    }

    /// Names the walls after [`with_open`](Self::with_open). A cell of a third kind is then an error.
    #[must_use]
    pub fn and_walls(mut self, names: &str) -> MapReader {
        self.rows.legend.given[1] = Some(names.into());
        self
    }

    /// Reads the next line, given without its line end.
    ///
    /// # Errors
    /// If this line or an earlier one breaks the rules, the map is too large, or memory runs out.
    pub fn line(mut self, line: &str) -> Result<MapReader, MapError> {
        let line = line.strip_prefix('\u{feff}').unwrap_or(line);
        self.lines += 1;
        self.rows.is_trimmed |= line.chars().all(is_gap) && line.contains(MARKS);
        if self.has_begun {
            self.row(self.lines, line)?;
        } else if self.head.len() == HEAD || self.opens_array(line) {
            self.begin(Some((self.lines, line)))?;
        } else if !self.head.is_empty() || self.is_filled(line) {
            self.head.push((self.lines, line.into()));
        }
        Ok(self)
    }

    fn opens_array(&self, line: &str) -> bool {
        line.trim_start().starts_with('[') && !self.rows.legend.mentions("[")
    }

    fn is_filled(&self, line: &str) -> bool {
        let legend = &self.rows.legend;
        let is_floor = legend.has_names() && line.len() > 1 && line.bytes().all(|it| it == b' ');
        is_floor || !line.chars().all(is_gap) || (line.contains(MARKS) && legend.is_listed(""))
    }

    /// Reads the lines that were held back, and then `last`.
    fn begin(&mut self, last: Option<(u64, &str)>) -> Result<(), MapError> {
        let (head, legend) = (take(&mut self.head), &self.rows.legend);
        let all = head.iter().map(|it| (it.0, &*it.1)).chain(last);
        let filled = all.clone().filter(|it| self.is_filled(it.1));
        let (numbers, lines): (Vec<_>, Vec<_>) = filled.unzip();
        let (mut rows, mut header) = (&lines[..], None);
        let number = |rows: &[&str]| *numbers.get(lines.len() - rows.len()).unwrap_or(&u64::MAX);
        while let (&[line, ref below @ ..], None) = (rows, self.size) {
            let (at, values) = (number(rows), rows.iter().map_while(|it| labels::header_value(it)));
            let error = |text| MapError((at, 1), Problem::Text(text));
            if let count @ 1.. = values.clone().count() {
                let side = |key| values.clone().find(|it| it.0 == key)?.1.parse().ok();
                let end = rows.get(count).filter(|it| words(&it.to_lowercase()).eq(["map"]));
                let sides = end.and(side("width")).zip(side("height")).ok_or(error(HEADER))?;
                (header, rows) = (Some(sides.0), &rows[count + 1..]);
                self.size = Some((sides.into(), at, false));
            } else if let Some((sides, is_row)) = labels::size(line, below, legend) {
                (self.size, rows) = (Some((sides, at, is_row)), if is_row { rows } else { below });
            } else {
                match labels::title(line, below, legend) {
                    Verdict::Cells => break,
                    Verdict::Unsure => return Err(error(UNSURE)),
                    Verdict::Skipped => rows = below,
                }
                self.titles.push(at);
            }
        }
        (self.has_begun, self.rows.line) = (true, number(rows));
        (self.rows.width, self.rows.legend.is_moving_ai) = (header, header.is_some());
        if rows.first().is_some_and(|row| self.opens_array(row)) {
            self.arrays = Some(Arrays::default());
        } else if !rows.is_empty() {
            self.rows.edges = header.is_none().then(labels::Edges::default);
            self.rows.begin(rows, &self.size.unwrap_or_default().0)?;
        }
        all.filter(|it| it.0 >= number(rows)).try_for_each(|(number, line)| self.row(number, line))
    }

    fn row(&mut self, number: u64, line: &str) -> Result<(), MapError> {
        self.rows.line = number;
        let Some(arrays) = &mut self.arrays else { return self.rows.line(line) };
        arrays.line(line, &mut self.rows)
    }

    /// The map that has been read.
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
    pub fn finish_with_notes(mut self, mut note: impl FnMut(u64, &str)) -> Result<Grid, MapError> {
        if !self.has_begun {
            self.begin(None)?;
        }
        let (rows, error) = (&mut self.rows, |line, problem| MapError((line, 1), problem));
        rows.line = self.lines + 1;
        let edges = rows.edges.as_ref().filter(|_| rows.height > 1 && rows.width > Some(0));
        let verdicts = edges.map_or([Verdict::Cells; 2], |it| labels::verdicts(it, &rows.legend));
        let mut skips = verdicts.map(|verdict| u32::from(verdict > Verdict::Cells));
        let rest = |[top, left]: [u32; 2]| [rows.width.unwrap_or(0) - left, rows.height - top];
        let fits = |[a, b]: [u32; 2], skips| rest(skips) == [a, b] || rest(skips) == [b, a];
        let (top, unsure) = (edges.map_or(0, |it| it[0][0].1.0), Problem::Text(UNSURE));
        // Without names, a row that may be the size is all 0 and 1, and far likelier a row.
        let is_unsure = |sides| rows.legend.has_names() && fits(sides, [1, 0]);
        match (self.size, verdicts) {
            _ if self.arrays.is_some_and(|it| it.depth > 0) => return Err(rows.error(1, BRACKETS)),
            (Some((sides, line, false)), _) => {
                let choices = [skips, [skips[0], 0], [0, skips[1]], [0, 0]];
                let unfit = error(line, Problem::Size(sides, rest(skips)));
                skips = choices.into_iter().find(|&it| fits(sides, it)).ok_or(unfit)?;
            }
            (Some((sides, line, _)), _) if is_unsure(sides) => return Err(error(line, unsure)),
            (_, [Verdict::Unsure, _]) => return Err(error(top, unsure)),
            (_, [_, Verdict::Unsure]) => return Err(error(top, Problem::Text(COLUMN))),
            _ => {}
        }
        let grid = rows.finish(skips)?;
        self.titles.into_iter().for_each(|line| note(line, "a title"));
        let labels = ["the labels of the columns", "the first column, as labels"].iter().zip(skips);
        labels.filter(|it| it.1 == 1).for_each(|it| note(top, it.0));
        Ok(grid)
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

/// Reads the formats of [`MapReader`]. Lines may end in LF, CRLF or CR.
impl FromStr for Grid {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Grid, MapError> {
        MapReader::new().read(text)
    }
}
