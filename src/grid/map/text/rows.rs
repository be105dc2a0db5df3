//! From the text of each row to the cells of a map.

use alloc::vec::Vec;

use super::{
    cells::{MARKS, Value, characters, is_gap, is_word, number, separator, split, words},
    error::{MapError, Problem},
    labels::{self, Edges},
    legend::Legend,
};
use crate::grid::{map::grid::Grid, map::shape, memory};

const EMPTY_ROW: &str = "the row before this one is empty; remove it, or in a sheet: --open ''";
const TRIMMED: &str = "; if the empty cells at the ends of rows are open, give --open ''";
const ONLY_WALLS: &str = "the map has only walls and empty cells; if these are open: --open ''";

type Outcome = Result<(), MapError>;
type Read = fn(&mut Rows, &str) -> Outcome;

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "these facts are independent of each other")]
pub struct Rows {
    pub legend: Legend,
    pub line: u64,
    /// For a row that is a part of its line: a column of its own, and the same one of the line.
    shift: (usize, usize),
    pub width: Option<u32>,
    pub height: u32,
    /// `None` where a header or brackets show that the map has no labels.
    pub edges: Option<Edges>,
    lacks_corner: bool,
    /// The number of tabs that all rows start with.
    indent: usize,
    /// Whether every character is a cell, spaces too. It is settled before the first row.
    is_verbatim: Option<bool>,
    has_blanks: bool,
    after_empty_row: bool,
    /// Whether empty cells have been dropped: whole rows of them, or those at the end of a row.
    pub is_trimmed: bool,
    /// One bit for each cell read so far. It grows with the rows, so a false size costs no memory.
    walls: Vec<u64>,
}

impl Rows {
    pub fn error(&self, column: usize, text: &'static str) -> MapError {
        MapError((self.line, column), Problem::Text(text))
    }

    /// Settles the layout by the first `rows`. The very first decides, unless it starts with a label,
    /// or a name or the `size` says that its commas are cells and some cell would otherwise be bad.
    pub fn begin(&mut self, rows: &[&str], size: &[u32]) -> Outcome {
        let (legend, row, last) = (&self.legend, rows[0], rows[rows.len() - 1]);
        let is_cell = |part: &&str| part.trim().len() == 1 || number(part.trim()).is_some();
        if row.split('|').filter(is_cell).count() > 1 && !legend.mentions("|") {
            return Err(self.error(1, "| is no separator; put commas between the cells"));
        }
        let is_symbols = |list: &&str| !list.contains(char::is_alphanumeric);
        let is_named = legend.lists().filter(is_symbols).any(|it| it.trim_matches(MARKS) != it);
        let is_sized = size.iter().any(|&side| side as usize == row.chars().count());
        let has_bad_cell = |row: &&str| words(row).any(|it| Value::of(it) == Value::Invalid);
        let is_doubted = (is_named || is_sized) && rows.iter().any(has_bad_cell);
        let has_label = words(row).nth(1).is_some() && words(row).take(1).any(is_word);
        let is_column = rows.iter().any(|it| it.len() > 3 && is_word(it) && legend.is_listed(it));
        let is_list = is_column || (has_label && legend.separates_after_label(last));
        let is_separated = !legend.has_names() || is_list || (legend.separates(row) && !is_doubted);
        let tabs = rows.iter().map(|row| row.len() - row.trim_start_matches('\t').len());
        self.lacks_corner = labels::lacks_corner(row, &rows[1..]);
        (self.is_verbatim, self.has_blanks) = (Some(!is_separated), legend.is_listed(""));
        self.indent = tabs.min().filter(|_| !self.has_blanks).unwrap_or(0);
        self.legend.read_names(is_separated).map_err(|problem| MapError((self.line, 1), problem))
    }

    /// Lets `read` take the row of an array that ends at `column`, unless it is empty.
    pub fn part_of_line(&mut self, row: &str, column: usize, read: Read) -> Outcome {
        self.shift = (row.chars().count() + 1, column);
        if row.is_empty() { Ok(()) } else { read(self, row) }
    }

    pub fn line(&mut self, line: &str) -> Outcome {
        self.is_verbatim.map_or_else(|| self.begin(&[line], &[]), |_| Ok(()))?;
        if self.is_verbatim == Some(true) {
            return self.verbatim(line);
        } else if !line.chars().all(is_gap) || (self.has_blanks && line.contains(MARKS)) {
            return self.separated(line);
        }
        // A spreadsheet writes an empty row as its separators alone.
        self.after_empty_row |= line.contains(MARKS) && self.height > 0;
        Ok(())
    }

    fn verbatim(&mut self, line: &str) -> Outcome {
        let (legend, quoted) = (&self.legend, line.trim().strip_suffix(',').unwrap_or(line));
        let unquoted = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let row = unquoted.filter(|_| !legend.mentions("\"")).unwrap_or(line);
        // Spaces at the end of a row may be floor, or stray. They are cells as far as the map is wide.
        // The first row sets that width, and keeps them if spaces are named or are its only floor.
        let is_wall = |it| legend.judge(it) == Ok(true);
        let is_floor = || !is_wall(" ") && characters(row).all(|it| it == " " || is_wall(it));
        let keeps = || legend.names_space(0) || legend.names_space(1) || is_floor();
        let least = self.width.map_or_else(|| usize::from(keeps()) * row.len(), |it| it as usize);
        if row.is_empty() || (row.trim().is_empty() && row.len() < least) {
            self.after_empty_row = true;
            return Ok(());
        }
        let end = row.char_indices().nth(least).map_or(row.len(), |(end, _)| end);
        self.row(line, characters(&row[..end.max(row.trim_end().len())]))
    }

    /// Reads a row in which spaces are no cells.
    pub fn separated(&mut self, line: &str) -> Outcome {
        self.is_verbatim.map_or_else(|| self.begin(&[","], &[]), |_| Ok(()))?;
        let row = if self.has_blanks { line } else { line.trim_end_matches(is_gap) };
        self.is_trimmed |= line[row.len()..].contains(MARKS);
        // Without gaps, `101` and `X.X` are rows of the plain formats, but `1.0` and `true` are cells.
        let (bare, is_plain) = (line.trim_matches(is_gap), !self.legend.has_names());
        let is_cells = || match Value::of(bare) {
            Value::Invalid => is_plain || self.edges.is_none(),
            Value::Number(_) => is_plain && bare.len() > 1 && bare.chars().all(char::is_numeric),
            value => is_plain && matches!(value, Value::Word(_)),
        };
        if !bare.contains(is_gap) && !row.contains([',', ';']) && is_cells() {
            self.after_empty_row = false;
            return self.row(line, characters(bare));
        }
        // A whole row may stand in quotes, of which the second has just been trimmed.
        let row = row.strip_prefix('"').filter(|rest| !rest.contains('"')).unwrap_or(row);
        let is_padded = bare.contains(' ') && !bare.contains('\t') && !self.has_blanks;
        let mark = separator(if is_padded { row.trim_start() } else { row });
        // Single characters may mix separators. But where all parts are alike, as in `0,0;1,0`, the
        // inner ones may be decimal commas, so such a part is left to be refused as a cell.
        let sizes = |mark| split(row, mark).map(|cell| words(cell).count());
        let is_uneven = |it| sizes(it).min() > Some(0) && sizes(it).min() < sizes(it).max();
        let are_single = || words(row).all(|cell| cell.chars().count() == 1);
        let is_other = |it: &[u8]| b" ,\t".contains(&it[1]) && !it.contains(&(mark as u8));
        let is_mixed = row.as_bytes().windows(2).any(is_other) && is_uneven(mark);
        if is_mixed && are_single() && (!row.contains('\t') || is_uneven('\t')) {
            return self.row(line, words(row));
        }
        let corner = (self.lacks_corner && self.height == 0).then_some(&line[..0]);
        let mut cells = corner.into_iter().chain(split(row, mark));
        if mark == '\t' && cells.by_ref().take(self.indent).any(|cell| !cell.is_empty()) {
            return Err(self.error(1, "the rows above start with empty cells, and this does not"));
        }
        self.row(line, cells)
    }

    /// Adds a row. Its `cells` are slices of `line`.
    fn row<'a>(&mut self, line: &str, cells: impl Iterator<Item = &'a str>) -> Outcome {
        if self.after_empty_row {
            return Err(self.error(1, EMPTY_ROW));
        }
        let (number, shift, width) = (self.line, self.shift, self.width.unwrap_or(1));
        let (mut x, y, mut counted) = (0, self.height, (0, 1 + shift.1));
        // Each call counts on from the last, so that a long row takes linear time.
        let mut at = |cell: &str| {
            let offset = cell.as_ptr().addr() - line.as_ptr().addr();
            counted = (offset, counted.1 + line[counted.0..offset].chars().count());
            (number, counted.1.saturating_sub(shift.0).max(1))
        };
        for cell in cells {
            let bit = (y * width + x) as usize;
            if x == 0 || y == 0 || bit % 64 == 0 {
                shape::Shape::new(width.max(x + 1), y + 1, 1)
                    .and_then(|_| memory::lengthen(&mut self.walls, bit / 64 + 1, 0))
                    .map_err(|error| MapError(at(cell), Problem::Grid(error)))?;
            }
            if let Some(edges) = self.edges.as_mut().filter(|_| x < 2 || y < 2) {
                let is_on = edges.iter_mut().zip([y == 0, y == 1, x == 0, x == 1]);
                is_on.filter(|it| it.1).for_each(|it| it.0.push((cell.into(), at(cell))));
            }
            if self.edges.is_none() || (x > 0 && y > 0) {
                let is_wall = self.legend.take(cell, || at(cell))?;
                self.walls[bit / 64] |= u64::from(is_wall) << (bit % 64);
            }
            x += 1;
        }
        self.height += 1;
        let (wanted, end) = (*self.width.get_or_insert(x), &line[line.len()..]);
        let problem = Problem::Width(x, wanted, if self.is_trimmed { TRIMMED } else { "" });
        if x == wanted { Ok(()) } else { Err(MapError(at(end), problem)) }
    }

    /// The map, without its first row if `top` is 1, and without its first column if `left` is.
    pub fn finish(&mut self, [top, left]: [u32; 2]) -> Result<Grid, MapError> {
        let width = self.width.filter(|&it| it > 0).ok_or(self.error(1, "the map has no rows"))?;
        if let Some([row, _, column, _]) = &self.edges {
            let row = (0..).zip(row).skip(if top == 0 { left } else { width } as usize);
            let column = (0..).step_by(width as usize).zip(column).skip(1).filter(|_| left == 0);
            for (bit, (cell, at)) in row.chain(column) {
                self.walls[bit / 64] |= u64::from(self.legend.take(cell, || *at)?) << (bit % 64);
            }
        }
        self.legend.check()?;
        let is_wall = |(x, y)| shape::has_bit(&self.walls, (y + top) * width + x + left);
        let grid = Grid::from_fn(width - left, self.height - top, |at| is_wall(at.unsigned()));
        let grid = grid.map_err(|error| MapError((self.line, 1), Problem::Grid(error)))?;
        let lacks_floor = grid.open_count() == 0 && self.is_trimmed && !self.has_blanks;
        if lacks_floor { Err(self.error(1, ONLY_WALLS)) } else { Ok(grid) }
    }
}
