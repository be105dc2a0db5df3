//! Reads the lines of a map by a [`Layout`]. It never skips a line or a column on a guess: what
//! does not fit the layout is an error.

use alloc::vec::Vec;

use super::{
    arrays::Arrays,
    cells,
    census::Census,
    error::{MapError, Position, Problem},
    layout::{FENCE, Layout},
    legend,
    names::Names,
    value::Value,
};
use crate::grid::{
    error::Error,
    map::{
        grid::Grid,
        shape::{self, Shape},
    },
    memory,
};

/// Finds where the cells of one row stand in the file.
struct Locator<'a> {
    row: &'a str,
    /// Where the row ends. A row of an array may have begun on an earlier line.
    end: Position,
    /// The offset of the last cell that was asked about, and the characters from there to the end.
    last: Option<(usize, usize)>,
}

impl Locator<'_> {
    /// `cell` is a slice of the row. Each call counts on from the last, so a row takes linear time.
    fn position(&mut self, cell: &str) -> Position {
        let offset = cell.as_ptr().addr() - self.row.as_ptr().addr();
        let (start, rest) = self.last.unwrap_or_else(|| (0, self.row.chars().count()));
        let rest = rest - self.row[start..offset].chars().count();
        self.last = Some((offset, rest));
        Position { column: self.end.column.saturating_sub(rest).max(1), ..self.end }
    }
}

/// A line that has been read as a row.
pub struct Row<'a> {
    /// The first of its cells that the layout skips, or else nothing.
    pub label: &'a str,
}

#[derive(Clone, Debug)]
pub struct Parser {
    layout: Layout,
    names: Names,
    arrays: Arrays,
    census: Census,
    height: u32,
    /// One bit for each cell read so far. It grows with the rows, so a false size costs no memory.
    walls: Vec<u64>,
    cell_count: usize,
    is_after_empty_row: bool,
    is_after_fence: bool,
    /// Whether whole rows of empty cells have been passed over, or those at either end of a row.
    has_dropped_empty_cells: bool,
}

impl Parser {
    pub fn new(layout: Layout, names: &Names) -> Result<Parser, MapError> {
        legend::check_names(&layout, names)
            .map_err(|it| it.on_line(layout.skip.lines.saturating_add(1)))?;
        Ok(Parser {
            layout,
            names: names.clone(),
            arrays: Arrays::default(),
            census: Census::new(layout.separator, names),
            height: 0,
            walls: Vec::new(),
            cell_count: 0,
            is_after_empty_row: false,
            is_after_fence: false,
            has_dropped_empty_cells: layout.indent > 0,
        })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn census(&self) -> &Census {
        &self.census
    }

    /// Reads a line, and returns it if it is a row. An empty line need not be given.
    pub fn line<'a>(&mut self, number: u64, line: &'a str) -> Result<Option<Row<'a>>, MapError> {
        if number <= self.layout.skip.lines {
            self.has_dropped_empty_cells |= self.is_empty_sheet_row(line);
        } else if self.is_after_fence {
            if !line.trim().is_empty() {
                return Err(Problem::AfterFence.on_line(number));
            }
        } else if self.layout.is_fenced && line.trim_start().starts_with(FENCE) {
            self.is_after_fence = true;
        } else if self.layout.is_array {
            let mut arrays = core::mem::take(&mut self.arrays);
            arrays.line(number, line, |row| self.row(&row.text, row.end).map(drop))?;
            self.arrays = arrays;
        } else if self.is_empty_sheet_row(line) {
            self.has_dropped_empty_cells = true;
            self.is_after_empty_row = self.height > 0;
        } else if !cells::is_blank(line, &self.layout, &self.names) {
            self.check_start_of_line(line).map_err(|problem| problem.on_line(number))?;
            let end = Position { line: number, column: line.chars().count() + 1 };
            return self.row(line, end).map(Some);
        }
        Ok(None)
    }

    /// A spreadsheet writes an empty row as its separators alone.
    fn is_empty_sheet_row(&self, line: &str) -> bool {
        cells::is_blank(line, &self.layout, &self.names) && self.drops_empty_cells(line)
    }

    fn drops_empty_cells(&self, row: &str) -> bool {
        cells::drops_empty_cells(row, self.layout.separator, &self.names)
    }

    fn check_start_of_line(&self, line: &str) -> Result<(), Problem> {
        let is_indented = line.bytes().take(self.layout.indent).all(|byte| byte == b'\t');
        // A row such as `..#` comes from no sheet, so the line above it was no row of empty cells.
        let is_plain_row = || !self.names.are_given() && cells::words(line).nth(1).is_none();
        if self.is_after_empty_row && !is_plain_row() {
            Err(Problem::EmptyRow)
        } else if !is_indented && line.trim().contains('\t') {
            Err(Problem::Indent)
        } else {
            Ok(())
        }
    }

    fn row<'a>(&mut self, row: &'a str, end: Position) -> Result<Row<'a>, MapError> {
        self.is_after_empty_row = false;
        self.has_dropped_empty_cells |= self.drops_empty_cells(row);
        let mut locator = Locator { row, end, last: None };
        let mut cells = cells::of(row, &self.layout, &self.names);
        let label = if self.layout.skip.columns > 0 { cells.clone().next() } else { None };
        let skipped = cells.by_ref().take(self.layout.skip.columns).count();
        let start = self.cell_count;
        for cell in cells {
            let x = self.cell_count - start;
            self.cell(cell, x, &mut locator).map_err(|it| it.at(locator.position(cell)))?;
        }
        if self.cell_count == start && skipped > 0 {
            return Err(Problem::AllSkipped { cells: skipped }.at(end));
        }
        self.height += 1;
        let found = skipped + self.cell_count - start;
        let wanted = *self.layout.width.get_or_insert(found);
        if found != wanted {
            let has_dropped_empty_cells = self.has_dropped_empty_cells;
            return Err(Problem::Width { found, wanted, has_dropped_empty_cells }.at(end));
        }
        Ok(Row { label: label.unwrap_or("") })
    }

    #[inline]
    fn cell(&mut self, cell: &str, x: usize, locator: &mut Locator) -> Result<(), Problem> {
        let (word, bit) = (self.cell_count / 64, self.cell_count % 64);
        if bit == 0 || x == 0 {
            self.make_room(x).map_err(Problem::Grid)?;
        }
        let is_wall = match self.census.recall(cell) {
            Some(is_wall) => is_wall,
            None => self.new_kind(cell, locator)?,
        };
        self.walls[word] |= u64::from(is_wall) << bit;
        self.cell_count += 1;
        Ok(())
    }

    /// Makes sure that a grid can be as large as the map now is, and that the next cell has a bit.
    fn make_room(&mut self, x: usize) -> Result<(), Error> {
        let width = u32::try_from(self.width().max(x + 1)).map_err(|_| Error::InvalidSize)?;
        Shape::new(width, self.height + 1, 1)?;
        memory::lengthen(&mut self.walls, self.cell_count / 64 + 1, 0)
    }

    #[inline(never)]
    fn new_kind(&mut self, cell: &str, locator: &mut Locator) -> Result<bool, Problem> {
        let value = Value::of(cell);
        let is_wall = legend::judge(cell, &value, &self.layout, &self.names)?;
        self.census.add(cell, value, is_wall, || locator.position(cell));
        Ok(is_wall)
    }

    /// The width of the board, or 0 while it is not known.
    fn width(&self) -> usize {
        self.layout.width.unwrap_or(0).saturating_sub(self.layout.skip.columns)
    }

    /// The board. `end` is the number of the line after the last.
    pub fn finish(&self, end: u64) -> Result<Grid, MapError> {
        if self.arrays.is_open() {
            return Err(Problem::Brackets.on_line(end));
        }
        if self.cell_count == 0 {
            return Err(Problem::NoRows.on_line(end));
        }
        if self.layout.is_fenced && !self.is_after_fence {
            return Err(Problem::OpenFence.on_line(end));
        }
        self.census.check(&self.layout, &self.names)?;
        let grid = self.grid().map_err(|error| Problem::Grid(error).on_line(end))?;
        if grid.open_count() == 0
            && self.has_dropped_empty_cells
            && !self.names.include_empty_cells()
        {
            return Err(Problem::OnlyWalls.on_line(end));
        }
        // A sheet with no wall has nothing but its heading, above rows of empty cells.
        if self.height == 1 && self.is_after_empty_row && grid.open_count() == grid.width() {
            return Err(Problem::EmptyRow.on_line(end));
        }
        Ok(grid)
    }

    fn grid(&self) -> Result<Grid, Error> {
        let width = u32::try_from(self.width()).map_err(|_| Error::InvalidSize)?;
        Grid::from_fn(width, self.height, |point| {
            let (x, y) = point.unsigned();
            shape::has_bit(&self.walls, y * width + x)
        })
    }
}
