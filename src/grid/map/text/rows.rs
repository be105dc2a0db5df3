//! From cells to the rows of a map.

use alloc::{string::String, vec::Vec};

use super::{
    cells::{Gaps, is_delimiter, spaces_are_floor, words},
    error::{Fault, Problem},
    format::Format,
};
use crate::grid::{
    error::Error,
    map::{bits::has_bit, grid::Grid, shape::Shape},
    memory,
};

/// How the rows are written. The first one decides.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    /// A row a line, with padding and delimiters between its cells.
    Lines,
    /// A row a line, in which every character is a cell.
    Verbatim,
    /// Lists in a list, however they are spread over lines. This many brackets are open.
    Nested(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Rows {
    /// The wall characters that the caller has named. Otherwise the format tells.
    pub named_walls: Option<String>,
    pub format: Option<Format>,
    /// From a header, which also gives the width.
    pub promised: Option<u32>,
    pub width: Option<u32>,
    pub height: u32,
    layout: Option<Layout>,
    /// The gaps and the number of cells of the current row, and the gaps of the first.
    gaps: Gaps,
    count: u32,
    first: Gaps,
    after_empty_row: bool,
    /// One bit for each cell read so far. It grows with the rows, never on the header's word.
    walls: Vec<u64>,
    cells: u32,
}

impl Rows {
    /// No rows, with the same named walls.
    #[inline]
    pub fn emptied(&self) -> Rows {
        Rows { named_walls: self.named_walls.clone(), ..Rows::default() }
    }

    #[inline]
    pub fn line(&mut self, line: &str) -> Result<(), Fault> {
        let line = line.strip_prefix('\u{feff}').unwrap_or(line);
        let is_blank = words(line).next().is_none();
        let layout = match (self.layout, self.named_walls.as_deref()) {
            (Some(layout), _) => layout,
            (None, Some(_)) if line.len() > 1 && line.bytes().all(|byte| byte == b' ') => {
                Layout::Verbatim
            }
            (None, _) if is_blank => return Ok(()),
            (None, walls)
                if line.trim_start().starts_with('[')
                    && walls.is_none_or(|walls| !walls.contains('[')) =>
            {
                Layout::Nested(0)
            }
            (None, Some(walls)) if spaces_are_floor(line, walls) => Layout::Verbatim,
            (None, _) => Layout::Lines,
        };
        self.layout = Some(layout);
        match layout {
            Layout::Nested(depth) => self.nested(line, depth),
            Layout::Verbatim => self.verbatim(line),
            // A spreadsheet writes an empty row as its delimiters alone.
            Layout::Lines if is_blank => {
                self.after_empty_row |=
                    line.contains(is_delimiter) && !self.first.is_side_by_side();
                Ok(())
            }
            Layout::Lines => {
                (1..)
                    .zip(line.chars())
                    .try_for_each(|(column, symbol)| self.symbol(column, symbol))?;
                self.end_row()
            }
        }
    }

    #[inline]
    fn verbatim(&mut self, line: &str) -> Result<(), Fault> {
        let walls = self.named_walls.as_deref().unwrap_or_default();
        let line = line
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|_| !walls.contains('"'))
            .unwrap_or(line);
        // Spaces at the end are cells as far as the map is wide. A first row that shows its floor
        // by other characters has none.
        let shows_floor = line.contains(|symbol| symbol != ' ' && !walls.contains(symbol));
        let least =
            self.width.map_or(if shows_floor { 0 } else { usize::MAX }, |width| width as usize);
        let cells = line.chars().take(least.max(line.trim_end().chars().count()));
        if line.is_empty() || (self.width.is_some() && line.trim().is_empty() && line.len() < least)
        {
            self.after_empty_row = true;
            return Ok(());
        }
        for (column, symbol) in (1..).zip(cells) {
            self.gaps.end = column;
            self.cell(column, symbol)?;
        }
        self.end_row()
    }

    #[inline]
    fn nested(&mut self, line: &str, mut depth: u32) -> Result<(), Fault> {
        // A row may go on from the line before, and the line's end is a gap.
        let start = self.gaps.end + 1;
        for (column, symbol) in (1..).zip(line.chars()) {
            let is_quote = matches!(symbol, '"' | '\'');
            match symbol {
                '[' if self.count == 0 => depth = depth.saturating_add(1),
                ']' if depth > 0 => depth -= 1,
                '[' | ']' => return Err((column, Problem::Brackets)),
                _ if is_quote || (self.count == 0 && symbol == ',') => {}
                _ if depth == 0 && (symbol.is_whitespace() || symbol == ';') => {}
                _ if depth == 0 => return Err((column, Problem::Brackets)),
                _ => {
                    self.symbol(start + column, symbol)
                        .map_err(|(_, problem)| (column, problem))?;
                }
            }
            // A row is a list of cells, or a string of them.
            if self.count > 0 && (symbol == ']' || (is_quote && self.gaps.is_side_by_side())) {
                self.end_row().map_err(|(_, problem)| (column, problem))?;
            }
        }
        self.layout = Some(Layout::Nested(depth));
        Ok(())
    }

    #[inline]
    fn symbol(&mut self, column: usize, symbol: char) -> Result<(), Fault> {
        // An unknown character explains more than the gap before it does.
        let is_cell = self
            .gaps
            .is_cell(column, symbol)
            .map_err(|fault| self.is_wall(column, symbol).err().unwrap_or(fault))?;
        if is_cell { self.cell(column, symbol) } else { Ok(()) }
    }

    #[inline]
    fn is_wall(&mut self, column: usize, symbol: char) -> Result<bool, Fault> {
        if let Some(walls) = &self.named_walls {
            return Ok(walls.contains(symbol));
        }
        self.format = self.format.or([Format::Dots, Format::Digits]
            .into_iter()
            .find(|format| format.is_wall(symbol).is_some()));
        self.format
            .and_then(|format| format.is_wall(symbol))
            .ok_or((column, Problem::Symbol(symbol, self.format)))
    }

    #[inline]
    fn cell(&mut self, column: usize, symbol: char) -> Result<(), Fault> {
        if self.promised == Some(self.height) {
            return Err((1, Problem::ExtraRow { height: self.height }));
        } else if self.after_empty_row {
            return Err((1, Problem::EmptyRow));
        }
        let is_wall = self.is_wall(column, symbol)?;
        if self.width == Some(self.count) {
            return Err((
                column,
                Problem::Width { wanted: self.count, found: None, header: self.promised.is_some() },
            ));
        }
        self.push(is_wall).map_err(|error| (column, Problem::Grid(error)))
    }

    #[inline]
    fn push(&mut self, is_wall: bool) -> Result<(), Error> {
        Shape::new(self.count + 1, self.height + 1, 1)?;
        let word = self.cells as usize / 64;
        memory::lengthen(&mut self.walls, word + 1, 0)?;
        self.walls[word] |= u64::from(is_wall) << (self.cells % 64);
        (self.cells, self.count) = (self.cells + 1, self.count + 1);
        Ok(())
    }

    #[inline]
    fn end_row(&mut self) -> Result<(), Fault> {
        let (gaps, count) = (core::mem::take(&mut self.gaps), core::mem::take(&mut self.count));
        if self.height == 0 {
            self.first = gaps;
        }
        self.height += 1;
        let wanted = *self.width.get_or_insert(count);
        // Where tabs separate cells, those at the start are empty cells unless all rows have them.
        if gaps.has_tabs
            && self.first.has_tabs
            && gaps.indent != self.first.indent
            && self.layout == Some(Layout::Lines)
        {
            return Err((
                gaps.indent + 1,
                if gaps.indent > self.first.indent { Problem::EmptyCell } else { Problem::Indent },
            ));
        } else if wanted != count {
            return Err((
                gaps.end + 1,
                Problem::Width { wanted, found: Some(count), header: self.promised.is_some() },
            ));
        }
        Ok(())
    }

    #[inline]
    pub fn finish(&self) -> Result<Grid, Problem> {
        match (self.width, self.promised) {
            _ if matches!(self.layout, Some(Layout::Nested(1..))) => Err(Problem::Brackets),
            (_, Some(height)) if height != self.height => {
                Err(Problem::MissingRows { height, rows: self.height })
            }
            (None, _) => Err(Problem::Empty),
            (Some(width), _) => {
                let is_wall = |(x, y)| has_bit(&self.walls, y * width + x);
                Grid::from_fn(width, self.height, |point| is_wall(point.unsigned()))
                    .map_err(Problem::Grid)
            }
        }
    }
}
