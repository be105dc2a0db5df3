//! What can be wrong with the text of a map.

use alloc::vec::Vec;
use core::fmt;

use super::{
    layout::{Alphabet, Separator, Skip},
    value::number,
};
use crate::grid::error::Error;

/// Where and why some text is not a map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MapError {
    pub(super) at: Position,
    pub(super) problem: Problem,
}

/// The setting of a [`MapReader`](crate::grid::MapReader) that may get past a [`MapError`], so that
/// a program can advise its own option for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Name the walls, or the open cells.
    NameCells,
    /// Name empty cells as open, by an empty name.
    NameEmptyCells,
    /// State this separator, if it is the map's.
    Separator(Separator),
    /// State what is to be skipped. These are the two ends of the doubt that the error names.
    Skip {
        /// What to skip if all that is in doubt is a part of the board.
        sure: Skip,
        /// What to skip if none of it is.
        at_most: Skip,
    },
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    pub line: u64,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sides {
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Problem {
    // The faults of one cell or name.
    NotText,
    EmptyCell,
    UnknownCharacter { character: char, alphabet: Alphabet },
    UnknownNumber { cell: Excerpt },
    NoCell { cell: Excerpt, may_be_characters: bool },
    NoName { name: Excerpt },
    NamedTwice { cell: Excerpt },
    NotNamed { cell: Excerpt },
    NamedInOtherCase { cell: Excerpt },
    PartOfName { name: Excerpt },
    MissingValue { cell: Excerpt },

    // The faults of rows, and of the whole map.
    NoRows,
    AllSkipped { cells: usize },
    EmptyRow,
    OnlyWalls,
    Width { found: usize, wanted: usize, has_dropped_empty_cells: bool },
    Indent,
    BlankLineAmongSpaces,
    Mark(char),
    Spaces,
    SpacesAsGaps,
    BelowMap,
    TwoMaps,
    Brackets,
    Layers,
    Code,
    OpenFence,
    AfterFence,
    Header,
    Size { stated: Sides, found: Sides, skip: Option<Skip> },
    Doubt { doubt: Doubt, sure: Skip, at_most: Skip },
    Grid(Error),
}

/// What may be a part of the board or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    Line,
    Column,
    LastLine,
    LastColumn,
    SecondIndex,
    Frame,
    Margin,
    EmptyColumns,
    RowNumbers,
    BlankLine,
    NoRow,
    AboveMap,
    RMatrix,
    Size,
}

impl Problem {
    pub fn at(self, at: Position) -> MapError {
        MapError { at, problem: self }
    }

    pub fn on_line(self, line: u64) -> MapError {
        self.at(Position { line, column: 1 })
    }
}

/// The start of a cell or a name. It is an array so that errors are `Copy`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Excerpt([u8; 40]);

impl Excerpt {
    pub fn of(text: &str) -> Excerpt {
        Excerpt(core::array::from_fn(|i| text.as_bytes().get(i).copied().unwrap_or(0)))
    }

    fn text(&self) -> &str {
        self.0.utf8_chunks().next().map_or("", |chunk| chunk.valid().trim_end_matches('\0'))
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// The names that may have been run together: the words of `rock water`, or the characters of `12`.
/// A number with a sign or a point, such as `-1`, is one name.
pub(super) fn parts(name: &str) -> Vec<&str> {
    if name.contains(' ') {
        name.split_whitespace().collect()
    } else if number(name).is_some() && !name.chars().all(char::is_numeric) {
        [name].into()
    } else {
        name.split_inclusive(|_| true).collect()
    }
}

impl MapError {
    /// The line, counted from 1. If the text ends too soon, it is the one after the last.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.at.line
    }

    /// The column, in characters, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.at.column
    }

    /// The setting that may read the text as it is. Without one, the text or the names must change.
    #[must_use]
    pub fn remedy(&self) -> Option<Remedy> {
        match self.problem {
            Problem::UnknownCharacter { .. } | Problem::UnknownNumber { .. } => {
                Some(Remedy::NameCells)
            }
            Problem::EmptyCell
            | Problem::EmptyRow
            | Problem::OnlyWalls
            | Problem::Width { has_dropped_empty_cells: true, .. } => Some(Remedy::NameEmptyCells),
            Problem::NoCell { may_be_characters: true, .. }
            | Problem::Spaces
            | Problem::SpacesAsGaps => Some(Remedy::Separator(Separator::None)),
            Problem::Mark(mark) => Some(Remedy::Separator(Separator::Character(mark))),
            Problem::Size { skip: Some(skip), .. } => {
                Some(Remedy::Skip { sure: skip, at_most: skip })
            }
            Problem::Doubt { sure, at_most, .. } => Some(Remedy::Skip { sure, at_most }),
            _ => None,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::NotText => {
                f.write_str("this is a control character, or not UTF-8; save the file as UTF-8")
            }
            Problem::EmptyCell => {
                f.write_str("a cell is empty here; fill it in, or name empty cells as open")
            }
            Problem::UnknownCharacter { character, alphabet } => {
                let expected = match alphabet {
                    Alphabet::Plain => "rows of . (open) and # * X @ (wall), or 0 and 1 (wall)",
                    Alphabet::MovingAi => "one of . G S E (open) or @ O T W (wall; W is water)",
                };
                write!(f, "unknown character {character:?}; expected {expected}")
            }
            Problem::UnknownNumber { cell } => write!(f, "{cell:?} is no cell, since only 0 (open) and 1 (wall) need no name"),
            Problem::NoCell { cell, .. } => write!(
                f,
                "{cell:?} is no cell of this map; separate all cells of a row in one way, or none"
            ),
            Problem::NoName { name } => {
                write!(f, "{name:?} is no character, number or word; put commas between names")
            }
            Problem::NamedTwice { cell } => {
                write!(f, "{cell:?} is named both as open and as a wall")
            }
            Problem::NotNamed { cell } => {
                write!(f, "{cell:?} is named neither as open nor as a wall")
            }
            Problem::NamedInOtherCase { cell } => {
                write!(f, "{cell:?} is named only in the other letter case")
            }
            Problem::PartOfName { name } => {
                let (name, list) = (name.text(), parts(name.text()).join(","));
                write!(f, "this is a part of {name}, which no cell is; write `{list}` or `{name},`")
            }
            Problem::MissingValue { cell } => write!(
                f,
                "{cell:?} may be a missing value or a heading; fill it in, remove it or name it"
            ),
            Problem::AllSkipped { cells } => {
                write!(f, "this row has only {cells} cells, and all of them are skipped")
            }
            Problem::NoRows => f.write_str("the map has no rows"),
            Problem::EmptyRow => f.write_str(
                "the row before this one is empty; remove it, or name empty cells as open",
            ),
            Problem::OnlyWalls => {
                f.write_str("the map has only walls and empty cells; name these as open")
            }
            Problem::Width { found, wanted, has_dropped_empty_cells } => {
                write!(f, "this row has {found} cells, but the map is {wanted} wide")?;
                if *has_dropped_empty_cells {
                    f.write_str("; if the empty cells at the ends of rows are open, name them so")?;
                }
                Ok(())
            }
            Problem::Indent => {
                f.write_str("the rows above start with empty cells, and this does not")
            }
            Problem::Mark(mark) => {
                write!(f, "this {mark} may be a cell or a separator; name it as one of these")
            }
            Problem::SpacesAsGaps => f.write_str("every second column is spaces, so a space may be both the gap and the floor; remove the gaps, or draw the floor with dots"),
            Problem::TwoMaps => f.write_str("this blank line may part two maps; keep only one, or remove the line"),
            Problem::BelowMap => f.write_str("this line is no row of the map above it; correct it, or remove what stands below the map"),
            Problem::BlankLineAmongSpaces => f.write_str("this blank line may part two maps, or be a row of spaces; keep only one map, and remove the line or fill it with spaces"),
            Problem::Spaces => f.write_str("the spaces may be cells or separators; line the cells up in columns, or name a space"),
            Problem::Layers => f.write_str("the brackets hold more than one list of rows, or a list of layers; keep only one list of rows"),
            Problem::Code => f.write_str("this is source code or an object; keep only the list of rows, in square brackets"),
            Problem::OpenFence => f.write_str("the Markdown fence above the map is never closed"),
            Problem::AfterFence => f.write_str("this text follows the fence that ends the map; remove it"),
            Problem::Brackets => f.write_str("the brackets do not make one list of rows"),
            Problem::Header => f.write_str(
                "expected the header lines `type octile`, `height H`, `width W` and `map`",
            ),
            Problem::Size { stated, found, .. } => {
                write!(f, "this gives the size as {stated}, but the map is {found}; correct the one that is wrong")
            }
            Problem::Doubt { doubt, .. } => doubt.fmt(f),
            Problem::Grid(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WAY_OUT: &str = "or put the size above the map, as WxH";
        const KEEP: &str = "or to keep it put the size above the map, as WxH";
        match self {
            Doubt::Line => write!(f, "this line may be a row or not; remove it, {WAY_OUT}"),
            Doubt::Column => write!(f, "this column may be an index; remove it, {WAY_OUT}"),
            Doubt::LastLine => write!(f, "this line may be a row or not; remove it, {KEEP}"),
            Doubt::LastColumn => write!(f, "the last column may be numbers or marks beside the map; remove it, {KEEP}"),
            Doubt::SecondIndex => f.write_str("the column after the index may be a second index; remove the columns that are labels"),
            Doubt::Frame => f.write_str("this line may be a frame around the map; remove the frame, or name its characters as walls"),
            Doubt::Margin => write!(f, "the rows seem to be indented or quoted; remove what stands before them, {WAY_OUT}"),
            Doubt::EmptyColumns => f.write_str("all rows start with empty cells; remove those columns"),
            Doubt::RowNumbers => write!(f, "the rows seem to start with row numbers; remove them, {WAY_OUT}"),
            Doubt::BlankLine => write!(f, "this blank line may part two maps; keep only one, or remove the line, {WAY_OUT}"),
            Doubt::NoRow => f.write_str("this line is neither a title nor a row like those below it; correct it or remove it"),
            Doubt::AboveMap => f.write_str("the lines as far as this one are no rows of the map below them; correct them or remove them"),
            Doubt::RMatrix => f.write_str("these are the labels with which R prints a matrix; remove them"),
            Doubt::Size => f.write_str("this size fits the map without its first row, and also without its first column; remove the one that is labels"),
        }
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {}", self.width, self.height)
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.problem)
    }
}

impl fmt::Debug for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MapError({self})")
    }
}

impl core::error::Error for MapError {}
