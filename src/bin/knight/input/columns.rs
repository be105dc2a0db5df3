//! Headers that say which column is which.

use knight_distance::grid::Cell;

use super::{
    cells::Delimiter,
    first_line::may_be_data,
    row::{self, Row},
};
use crate::{
    failure::{Result, refuse},
    notation::{size::Size, squares::Notation},
};

const AXES: [&[&str]; 3] =
    [&["x", "column", "col", "c", "file"], &["y", "row", "r", "rank"], &["z", "layer"]];

/// The names of the two ends. Digits name them too: the lower is the start.
const ENDS: [&[&str]; 2] = [
    &["from", "start", "source", "src", "origin", "begin", "initial", "s"],
    &[
        "to",
        "goal",
        "target",
        "destination",
        "dest",
        "dst",
        "end",
        "finish",
        "final",
        "g",
        "t",
        "e",
    ],
];

/// Words that add nothing to a name, as in `from_square`.
const SQUARE: [&str; 6] = ["square", "sq", "cell", "position", "pos", "point"];

/// What a column holds: which end, if it says, and which coordinate, unless it is a whole square.
type Role = (Option<u32>, Option<usize>);

fn role(name: &str) -> Option<Role> {
    fn without<'a>(name: &'a str, part: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        name.strip_prefix(part).into_iter().chain(name.strip_suffix(part))
    }
    let name: String = name
        .chars()
        .filter(|symbol| symbol.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect();
    let end = |rest: &str| match rest {
        "" => Some(None),
        "0" | "1" | "2" => Some(rest.parse().ok()),
        _ => (0..).zip(ENDS).find(|names| names.1.contains(&rest)).map(|names| Some(names.0)),
    };
    let of_axis = |(axis, names): (usize, &[&str])| {
        names
            .iter()
            .flat_map(|part| without(&name, part))
            .find_map(end)
            .map(|end| (end, Some(axis)))
    };
    let of_square = SQUARE.iter().flat_map(|part| without(&name, part)).find_map(end);
    // A lone letter or digit is too little to name an end.
    let bare = end(&name).filter(|_| name.len() > 1);
    bare.or(of_square)
        .map(|end| (end, None))
        .or_else(|| AXES.into_iter().enumerate().find_map(of_axis))
}

pub struct Columns {
    delimiter: Option<Delimiter>,
    count: usize,
    /// The columns of the start and then of the goal, each in the order x, y, z.
    wanted: Vec<usize>,
    names_a_pair: bool,
    is_scenario: bool,
    /// Whether the line could as well be a sentence, like `Moves from A to B`.
    may_be_title: bool,
}

impl Columns {
    /// The columns that `line` names, if it is a header. It is an error if it names them only in
    /// part, and in an order that would be misread.
    pub fn named_by(line: &str, dimensions: usize) -> Result<Option<Columns>> {
        if matches!(Delimiter::Spaces.split(line)[..], ["version", "1" | "1.0"]) {
            // A Moving AI scenario: bucket, map, width, height, the four coordinates, and a length.
            return Ok(Some(Columns {
                delimiter: None,
                count: 9,
                wanted: vec![4, 5, 6, 7],
                names_a_pair: true,
                is_scenario: true,
                may_be_title: true,
            }));
        }
        let delimiter = Delimiter::of(line);
        let names = delimiter.split(line);
        let mut roles: Vec<_> =
            names.iter().enumerate().filter_map(|(i, name)| Some((role(name)?, i))).collect();
        // Beside named ends, a column such as `row` or `file` is something else.
        if roles.iter().any(|((end, _), _)| end.is_some()) {
            roles.retain(|((end, _), _)| end.is_some());
        }
        roles.sort_unstable();
        let squares: Vec<_> = roles.chunk_by(|a, b| a.0.0 == b.0.0).collect();
        let is_whole = |square: &&[(Role, usize)]| {
            let axes = square.iter().map(|column| column.0.1);
            axes.clone().eq([None]) || axes.eq((0..dimensions).map(Some))
        };
        let wanted: Vec<_> = roles.iter().map(|column| column.1).collect();
        let may_be_title = roles.iter().all(|column| column.0.1.is_none()) && wanted.is_sorted();
        if (1..=2).contains(&squares.len()) && squares.iter().all(is_whole) {
            Ok(Some(Columns {
                delimiter: Some(delimiter),
                count: names.len(),
                wanted,
                names_a_pair: squares.len() == 2,
                is_scenario: false,
                may_be_title,
            }))
        } else if wanted.is_sorted() || roles.len() < names.len() {
            Ok(None)
        } else {
            refuse!(
                "cannot tell which column is which; expected names such as from,to or x1,y1,x2,y2"
            )
        }
    }

    fn cells<'a>(&self, row: &'a str) -> Vec<&'a str> {
        let by_row = if row.contains('\t') { Delimiter::Mark('\t') } else { Delimiter::Spaces };
        self.delimiter.unwrap_or(by_row).split(row)
    }

    pub fn is_unfinished(&self, row: &str) -> bool {
        self.delimiter.is_some_and(|delimiter| delimiter.is_unfinished(row))
    }

    /// The squares of a row.
    pub fn read<P: Cell>(&self, line: &str, notation: &Notation) -> Result<Row<P>> {
        let row = row::read(self.arrange(line, notation)?.as_bytes(), notation)?;
        if row.second.is_some() != self.names_a_pair {
            refuse!(
                "the cells of this row are not what the header names; put a square like \"3,4\" in quotes"
            );
        }
        Ok(row)
    }

    /// Whether the header changes how its rows are read, going by the first one.
    pub fn apply_to<P: Cell>(&self, line: &str, notation: &Notation) -> bool {
        let is_plain = self.wanted.iter().copied().eq(0..self.count);
        let was_a_title = self.may_be_title
            && self.read::<P>(line, notation).is_err()
            && row::read::<P>(line.as_bytes(), notation).is_ok();
        !is_plain && !was_a_title
    }

    /// Whether the wanted cells of a line may be data, whatever the others hold.
    pub fn may_hold_data(&self, line: &str, notation: &Notation) -> bool {
        let otherwise = !self.may_be_title && line.contains(char::is_numeric);
        self.arrange(line, notation).map_or(otherwise, |cells| may_be_data(&cells))
    }

    /// The wanted cells of `row`, in the usual order.
    fn arrange(&self, row: &str, notation: &Notation) -> Result<String> {
        let cells = self.cells(row);
        let needed = if self.delimiter == Some(Delimiter::Spaces) {
            self.count
        } else {
            self.wanted.iter().max().map_or(0, |last| last + 1)
        };
        // Spare cells may be a note with a comma in it, but only after the last wanted one.
        let has_spare = cells.iter().skip(self.count).any(|cell| !cell.is_empty())
            && self.wanted.contains(&(self.count - 1));
        if cells.len() < needed || has_spare {
            refuse!(
                "this row has {} cells, and the header has {}; put a cell that holds a comma in quotes",
                cells.len(),
                self.count
            );
        }
        if self.is_scenario {
            check_scenario(&cells, notation)?;
        }
        let wanted: Vec<_> = self.wanted.iter().map(|&column| cells[column]).collect();
        if wanted.contains(&"") {
            refuse!("a cell of this row is empty; fill it in or remove the row");
        }
        Ok(wanted.join(" "))
    }
}

fn check_scenario(cells: &[&str], notation: &Notation) -> Result {
    let (map, width, height) = (cells[1], cells[2], cells[3]);
    if width
        .parse()
        .ok()
        .zip(height.parse().ok())
        .is_none_or(|(width, height)| notation.size != Size::Flat(width, height))
    {
        refuse!(
            "this scenario is for {map:?}, which is {width}x{height}, and the board is {}; give that map with --map",
            notation.size
        );
    } else if notation.origin != 0 {
        refuse!("a scenario counts from 0; leave out --origin");
    }
    Ok(())
}
