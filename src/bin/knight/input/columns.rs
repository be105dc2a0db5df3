//! Reading a row whose columns are named.

use knight_distance::grid::Cell;

use super::{
    cells::{self, MARKS, offset, split},
    role::End,
    row::{self, Row},
};
use crate::{
    failure::{Result, refuse},
    notation::{
        scan::{is_lettered, is_separator, words},
        size::Size,
        squares::Notation,
    },
};

#[derive(Clone)]
pub struct Columns {
    /// The header's, which a row need not share.
    pub separator: Option<char>,
    pub count: usize,
    /// The columns of the start and then of the goal, each in the order x, y, z.
    pub wanted: Vec<usize>,
    pub kind: Kind,
    /// Whether `--columns` names them, and not a header.
    pub is_given: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pair,
    /// Names that were only a title, if the first row does not fit them.
    PairOrTitle,
    /// Unknown names that give an order, and drop no cell.
    Paired,
    /// One square, and which end it is.
    Square(End),
    Scenario,
}

impl Columns {
    /// Whether reading by position gives the same.
    pub fn are_in_order(&self) -> bool {
        self.wanted.iter().copied().eq(0..self.count)
    }

    pub fn separator_of(&self, row: &str) -> char {
        let own = self.separator.filter(|&own| row.contains(own));
        own.or_else(|| {
            MARKS.into_iter().chain([' ']).find(|&it| split(row, it).count() == self.count)
        })
        .unwrap_or_else(|| cells::separator(row, MARKS))
    }

    /// The cells of a row that are wanted, or else the others.
    pub fn cells<'a>(&self, row: &'a str, are_wanted: bool) -> Vec<&'a str> {
        let cells = (0..).zip(split(row, self.separator_of(row)));
        cells.filter(|cell| self.wanted.contains(&cell.0) == are_wanted).map(|it| it.1).collect()
    }

    pub fn read<P: Cell>(&self, row: &str, notation: &Notation) -> Result<Row<P>> {
        let separator = self.separator_of(row);
        let cells: Vec<_> = split(row, separator).collect();
        let read = |cells: &[&str]| {
            let row = row::read(&self.arrange(cells, separator, notation)?, notation)?;
            if row.second.is_some() == matches!(self.kind, Kind::Square(_)) {
                let source = if self.is_given { "--columns" } else { "the header" };
                refuse!("this row is not what {source} names; put a square like \"3,4\" in quotes");
            }
            Ok(row)
        };
        // Brackets join cells, as in `(3,4)`, unless the row is right as it stands.
        match read(&cells) {
            Ok(row) if cells.len() == self.count => Ok(row),
            _ => read(&join_brackets(row, &cells)),
        }
    }

    /// The wanted cells as one line, in the usual order.
    fn arrange(&self, cells: &[&str], separator: char, notation: &Notation) -> Result<Vec<u8>> {
        let after = self.wanted.iter().max().map_or(0, |last| last + 1);
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        // Spare cells may be a last note with a separator in it. But if a later cell is like the last
        // wanted one, all may have been shifted by a row's name or an earlier note.
        let form =
            |cell: &str| (is_lettered(cell), words(cell).all(|it| it.parse::<f64>().is_ok()));
        let is_alike = |cell: &&str| form(cell) == form(cells[after - 1]);
        let (found, count, spare) = (cells.len(), self.count, filled.saturating_sub(self.count));
        let has_too_few = found < if separator == ' ' { count } else { after };
        let may_be_shifted =
            || spare > 0 && (after == count || cells[after..][..spare].iter().any(is_alike));
        if has_too_few && self.is_given {
            refuse!("this row has fewer cells than --columns names: {found} of {count}");
        } else if self.is_given && may_be_shifted() {
            refuse!(
                "this row has more cells than --columns names: {found} for {count}; put a cell that holds a separator in double quotes, or add a _ for each other column"
            );
        } else if has_too_few || may_be_shifted() {
            refuse!(
                "this row has {found} cells, and the header has {count}; put a cell that holds a separator in double quotes, or name every column with --columns"
            );
        } else if self.kind == Kind::Scenario {
            check_scenario(cells, notation)?;
        }
        let mut line = Vec::with_capacity(64);
        for cell in self.wanted.iter().map(|&column| cells[column].trim_matches(is_separator)) {
            if cell.is_empty() {
                refuse!("a cell of this row is empty; fill it in or remove the row");
            }
            line.extend(cell.bytes().chain([b' ']));
        }
        Ok(line)
    }
}

/// Makes one cell of those from an opening bracket to the one that closes it.
fn join_brackets<'a>(row: &'a str, mut cells: &[&'a str]) -> Vec<&'a str> {
    let mut joined = Vec::new();
    while let [first, ..] = cells {
        let is_closed = |cell: &&str| cell.ends_with([')', ']']);
        let last = cells.iter().position(is_closed).filter(|_| first.starts_with(['(', '[']));
        let last = last.unwrap_or(0);
        joined.push(&row[offset(row, first)..offset(row, cells[last]) + cells[last].len()]);
        cells = &cells[last + 1..];
    }
    joined
}

fn check_scenario(cells: &[&str], notation: &Notation) -> Result {
    let (map, width, height) = (cells[1], cells[2], cells[3]);
    let sides = width.parse().ok().zip(height.parse().ok());
    if sides.is_none_or(|(width, height)| notation.size != Size::Flat(width, height)) {
        refuse!(
            "this scenario is for {map:?}, which is {width}x{height}, and the board is {}; give that map with --map",
            notation.size
        );
    } else if notation.origin != 0 {
        refuse!("a scenario counts from 0; leave out --origin");
    }
    Ok(())
}
