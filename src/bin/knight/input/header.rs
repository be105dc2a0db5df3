//! What the names on a line say about the columns below it.

use super::{
    cells::{self, MARKS, is_gap, split, words},
    columns::{Columns, Kind},
    pairing,
    role::{self, End, Role},
};

/// What a line says about the columns.
#[derive(Default)]
pub struct Header {
    /// They are known if the names make whole squares, or if all of them pair up.
    pub columns: Option<Columns>,
    /// Whether every name is known, or is `_`.
    pub is_all_known: bool,
    /// Whether it could as well be a sentence, like `Moves from A to B` or `e2 to e4`.
    pub is_sentence: bool,
    /// Whether the names say that the columns are not x1, y1, x2, y2.
    pub is_out_of_order: bool,
}

/// `has_start` is for a file of targets alone.
pub fn read(line: &str, dimensions: usize, has_start: bool) -> Header {
    if let Some(columns) = scenario(line) {
        return Header { columns: Some(columns), ..Header::default() };
    }
    let names = Names::new(line, dimensions, has_start);
    let columns = names.columns();
    let is_out_of_order = match columns.as_ref().map(|columns| columns.kind) {
        // Such names give the order themselves.
        Some(Kind::Paired) => false,
        Some(Kind::Pair | Kind::PairOrTitle) => names.are_out_of_order(),
        _ => names.are_out_of_order() || pairing::is_square_and_more(names.filled(), dimensions),
    };
    Header {
        columns,
        is_all_known: names.are_all_known(),
        is_sentence: names.are_sentence(),
        is_out_of_order,
    }
}

/// A Moving AI scenario starts with `version 1`. Its rows hold a bucket, a map, its width and
/// height, the four coordinates, and a length.
fn scenario(line: &str) -> Option<Columns> {
    let is_scenario = matches!(words(line).collect::<Vec<_>>()[..], ["version", "1" | "1.0"]);
    is_scenario.then(|| Columns {
        separator: Some('\t'),
        count: 9,
        wanted: vec![4, 5, 6, 7],
        kind: Kind::Scenario,
        is_given: false,
    })
}

/// A column whose name is known.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    role: Role,
    column: usize,
}

/// The names on one line.
struct Names {
    separator: char,
    dimensions: usize,
    /// One for each column, simplified.
    all: Vec<String>,
    /// How many columns come before the empty ones at the end.
    filled_count: usize,
    /// In the order x1, y1, x2, y2.
    known: Vec<Known>,
    /// The columns in that order, if the names pair up.
    paired: Option<Vec<usize>>,
}

impl Names {
    fn new(line: &str, dimensions: usize, has_start: bool) -> Names {
        let separator = cells::separator(line, MARKS);
        let all: Vec<_> = split(line, separator).map(role::simplify).collect();
        let filled_count = split(line.trim_end_matches(is_gap), separator).count();
        let paired =
            pairing::order(&all[..filled_count], separator, dimensions).filter(|_| !has_start);
        let mut known: Vec<_> = (0..)
            .zip(&all)
            .filter_map(|(column, name)| Some(Known { role: Role::of(name)?, column }))
            .collect();
        // Beside named ends, a column such as `row` or `file` is something else.
        if have_ends(&known) {
            known.retain(|it| it.role.end != End::Unnamed);
        }
        known.sort_unstable();
        Names { separator, dimensions, all, filled_count, known, paired }
    }

    fn filled(&self) -> &[String] {
        &self.all[..self.filled_count]
    }

    fn have_axes(&self) -> bool {
        self.known.iter().any(|it| it.role.axis.is_some())
    }

    fn are_all_known(&self) -> bool {
        self.all.iter().filter(|name| !name.is_empty()).count() == self.known.len()
    }

    /// Words such as `from` and `to` are found in sentences too, but axes hardly are.
    fn are_sentence(&self) -> bool {
        let has_other_words = self.separator == ' ' && !self.are_all_known();
        !self.have_axes() && (self.known.len() == 1 || has_other_words)
    }

    /// `to,from` and `xa,xb,ya,yb` must not be read by position.
    fn are_out_of_order(&self) -> bool {
        let are_sorted = self.known.is_sorted_by_key(|it| it.column)
            && self.paired.as_ref().is_none_or(|columns| columns.is_sorted());
        (!are_sorted || self.have_misplaced_axis()) && !self.are_sentence()
    }

    /// Whether the line is as wide as a pair, and names an axis where another belongs.
    fn have_misplaced_axis(&self) -> bool {
        let is_misplaced =
            |it: &Known| it.role.axis.is_some_and(|axis| axis != it.column % self.dimensions);
        self.all.len() == 2 * self.dimensions
            && self.known.len() > 1
            && (have_ends(&self.known) || self.have_torn_square())
            && self.known.iter().any(is_misplaced)
    }

    /// Read by position, `id,x,y,cost` would give its x to the start and its y to the goal.
    fn have_torn_square(&self) -> bool {
        let end_by_position = |it: &Known| it.column / self.dimensions;
        self.known.len() == self.dimensions
            && self.known.iter().any(|it| end_by_position(it) != end_by_position(&self.known[0]))
    }

    /// Whether these columns are one for the square, or one for each of its axes.
    fn is_whole(&self, square: &[Known]) -> bool {
        let axes = square.iter().map(|it| it.role.axis);
        axes.clone().eq([None]) || axes.eq((0..self.dimensions).map(Some))
    }

    fn columns(&self) -> Option<Columns> {
        let by_known_names = || self.known.iter().map(|it| it.column).collect();
        let by_pairing = self.paired.clone().filter(|columns| columns.len() == self.filled_count);
        let squares: Vec<_> = self.known.chunk_by(|a, b| a.role.end == b.role.end).collect();
        let (wanted, kind) = match (&squares[..], by_pairing) {
            ([from, to], _) if self.is_whole(from) && self.is_whole(to) => {
                (by_known_names(), self.kind_of_pair())
            }
            (_, Some(columns)) => (columns, Kind::Paired),
            ([square], None) if self.is_whole(square) => {
                (by_known_names(), Kind::Square(square[0].role.end))
            }
            _ => return None,
        };
        let (separator, count) = (Some(self.separator), self.all.len());
        Some(Columns { separator, count, wanted, kind, is_given: false })
    }

    /// `x1,y1,x2,y2` and `to from` are surely headers. `From here to there` may be a title.
    fn kind_of_pair(&self) -> Kind {
        let is_list_of_axes = self.have_axes() && self.separator != ' ';
        if is_list_of_axes || (self.are_all_known() && self.are_out_of_order()) {
            Kind::Pair
        } else {
            Kind::PairOrTitle
        }
    }
}

fn have_ends(known: &[Known]) -> bool {
    known.iter().any(|it| it.role.end != End::Unnamed)
}
