//! The lines above the first row of a pair file, and the columns that they name.

use knight_distance::grid::Cell;

use super::{
    cells::{is_gap, split},
    columns::{Columns, Kind},
    header::{self, Header},
    resemblance::{count_squares, is_made_up_name, is_missing, is_numbered, may_be_squares},
    role::End,
    row::{self, Row, quote},
};
use crate::{
    failure::{Result, refuse},
    notation::{
        scan::{is_digits, is_lettered, words},
        squares::Notation,
    },
    terminal::output,
};

/// Each line is tried against every header above it, so only the likeliest are kept.
const MOST_HEADERS: usize = 16;

/// What a line is, as long as no row has come.
enum Sort {
    Comment,
    Header,
    Title,
    Row,
    /// Its error is to be shown, since it may be meant as a row.
    BadRow,
}

pub struct Preamble<P> {
    notation: Notation,
    from: Option<P>,
    /// Those of `--columns` alone, or else those of the headers, the likeliest first.
    pub named: Vec<Columns>,
    /// A line whose names are not in the order x1, y1, x2, y2.
    out_of_order: Option<u64>,
    /// Whether a title or a header has been skipped.
    pub has_title: bool,
    has_comment: bool,
}

impl<P: Cell> Preamble<P> {
    pub fn new(notation: Notation, from: Option<P>, given: Option<&str>) -> Result<Self> {
        let columns = given.map(|names| given_columns::<P>(names, from.is_some())).transpose()?;
        Ok(Preamble {
            notation,
            from,
            named: columns.into_iter().collect(),
            out_of_order: None,
            has_title: false,
            has_comment: false,
        })
    }

    /// Takes a comment, a header or a title. False for a row, or what may be meant as one.
    pub fn skips(&mut self, number: u64, line: &str) -> bool {
        let note = |what| output::note(format_args!("{}: {what}", quote(number, line.as_bytes())));
        let header = self.header(line);
        match self.sort(line, &header) {
            Sort::Comment => self.take_comment(number, line, header),
            Sort::Header => {
                note("skipped as a header");
                self.take_title(number, header);
            }
            Sort::Title => {
                note("skipped as a title");
                self.take_title(number, header);
            }
            Sort::Row => {
                let are_names =
                    is_numbered(line) || words(line).all(is_made_up_name) || header.is_all_known;
                if are_names && !self.has_title {
                    note(
                        "read as squares; if it is a header, remove it or use names such as from,to",
                    );
                }
                return false;
            }
            Sort::BadRow => return false,
        }
        true
    }

    /// Whether `--columns` is given.
    fn is_given(&self) -> bool {
        self.named.first().is_some_and(|columns| columns.is_given)
    }

    fn header(&self, line: &str) -> Header {
        header::read(line, P::DIMENSIONS, self.from.is_some())
    }

    fn read_by_position(&self, line: &str) -> Result<Row<P>> {
        row::read(line.as_bytes(), &self.notation)
    }

    fn sort(&self, line: &str, header: &Header) -> Sort {
        let is_row = self.fitting(line).is_some() || self.read_by_position(line).is_ok();
        let is_bad_with_hash = row::has_hash(line.as_bytes()) && !is_row;
        if line.starts_with("# ") {
            Sort::Comment
        } else if is_bad_with_hash {
            if self.starts_with_id(line) { Sort::BadRow } else { Sort::Comment }
        } else if self.is_overridden_header(line, is_row) {
            Sort::Header
        } else if is_row {
            Sort::Row
        } else if self.is_header(line, header) {
            Sort::Header
        } else if line.contains('\0') || self.may_be_data(line) {
            Sort::BadRow
        } else {
            Sort::Title
        }
    }

    /// Below `id,from,to`, the line `#1,a9,h8` is a row with a fault. To take it for a comment would
    /// drop it without a word.
    fn starts_with_id(&self, line: &str) -> bool {
        self.applying_to(line).filter(|columns| !columns.wanted.contains(&0)).any(|columns| {
            let cells: Vec<_> = split(line, columns.separator_of(line)).collect();
            let id = cells[0].trim_start_matches('#');
            let wanted = columns.cells(line, true).join(" ");
            let has_squares = !wanted.trim().is_empty() && may_be_squares(&wanted);
            // `#A7` is an id too, but `#e2 e4` is a pair that has been made a comment.
            let is_code = id.contains(char::is_numeric) && !id.contains(' ');
            (is_digits(id) && (2..=columns.count).contains(&cells.len()))
                || (is_code && has_squares && cells.len() == columns.count)
        })
    }

    /// Whether `line` may be the header that pandas writes for columns with no names, `,0,1,2,3`.
    /// It may as well be a pair, and only the next line can tell.
    pub fn may_be_numbered_header(&self, line: &str) -> bool {
        let is_indented =
            line.trim_start_matches('\u{feff}').starts_with(is_gap) && !line.starts_with("\"0");
        !self.is_given() && is_indented && words(line).nth(1).is_some() && is_numbered(line)
    }

    /// Takes such a line if the `next` one has an index before as many cells.
    pub fn skips_numbered_header(&mut self, number: u64, line: &str, next: &str) -> bool {
        let count = words(line).count() + 1;
        if words(next).count() != count {
            return false;
        }
        output::note(format_args!("{}: skipped as a header", quote(number, line.as_bytes())));
        let kind = if self.from.is_some() { Kind::Square(End::Unnamed) } else { Kind::Pair };
        let wanted = (1..count).collect();
        let columns = Columns { separator: None, count, wanted, kind, is_given: false };
        self.take_title(number, Header { columns: Some(columns), ..Header::default() });
        true
    }

    /// With `--columns`, a header is told by its numbers, or by words where the squares belong.
    fn is_overridden_header(&self, line: &str, is_row: bool) -> bool {
        if !self.is_given() {
            return false;
        }
        // `0,1,2,3` may be a pair, unless it does not fit or starts with the empty name of an index.
        let has_numbers =
            is_numbered(line) && (self.fitting(line).is_none() || line.starts_with(','));
        let has_names = || self.named[0].cells(line, true).iter().all(|cell| self.is_name(cell));
        has_numbers || (!is_row && has_names())
    }

    /// Whether a cell is a word, and neither a missing value nor a square on a file of the board.
    fn is_name(&self, cell: &str) -> bool {
        let has_file = || self.notation.argument::<P>(&format!("{}1", &cell[..1])).is_ok();
        let holds_whole_squares = self.named[0].wanted.len() <= 2;
        let may_be_square = holds_whole_squares && is_lettered(cell) && has_file();
        cell.starts_with(char::is_alphabetic) && !is_missing(cell) && !may_be_square
    }

    /// Whether the line has known names for whole squares, and is no row in words, like `e2 to e4`.
    fn is_header(&self, line: &str, header: &Header) -> bool {
        let is_start =
            |word: &&str| self.notation.argument(word).is_ok_and(|it| Some(it) == self.from);
        let squares = count_squares::<P>(words(line).filter(|word| !is_start(word)));
        let squares_in_a_row = if self.from.is_some() { 1 } else { 2 };
        let is_row_in_words = header.is_sentence && squares >= squares_in_a_row;
        header.columns.as_ref().is_some_and(|it| it.kind != Kind::Paired) && !is_row_in_words
    }

    /// Whether the line may be meant as squares, or the cells of it that a header wants.
    fn may_be_data(&self, line: &str) -> bool {
        let header = self.applying_to(line).find(|columns| columns.kind != Kind::Paired);
        let wanted = header.map(|columns| columns.cells(line, true).join(" ")).unwrap_or_default();
        may_be_squares(line) || (!wanted.trim().is_empty() && may_be_squares(&wanted))
    }

    /// A comment may be a header, and its `#` may then name a column, as in `#,from,to`. A header
    /// that is no comment is likelier than either reading.
    fn take_comment(&mut self, number: u64, line: &str, with_hash: Header) {
        self.has_comment = true;
        let without_hash = self.header(line.trim_start().trim_start_matches('#'));
        let place = if self.has_title { self.named.len() } else { 0 };
        self.remember(number, place, Header { is_out_of_order: false, ..with_hash });
        self.remember(number, place, without_hash);
    }

    /// A title may name columns too. The nearer to the rows it is, the likelier.
    fn take_title(&mut self, number: u64, header: Header) {
        self.has_title = true;
        self.remember(number, 0, header);
    }

    /// Puts the columns of the `header` on line `number` at this `place` among the named ones.
    fn remember(&mut self, number: u64, place: usize, header: Header) {
        if self.is_given() {
            return;
        }
        if header.is_out_of_order {
            self.out_of_order = Some(number);
        }
        if let Some(columns) = header.columns {
            self.named.insert(place, columns);
            self.named.truncate(MOST_HEADERS);
        }
    }

    /// One square is only half of a pair, and the other half may be in a column that it drops. So
    /// such a header applies to a row only if nothing that it drops could be a square.
    fn applying_to(&self, row: &str) -> impl Iterator<Item = &Columns> {
        self.named.iter().filter(move |columns| match (columns.kind, self.from) {
            _ if self.is_given() => true,
            (Kind::Square(End::Unnamed), None) | (Kind::Square(End::START), Some(_)) => {
                count_squares::<P>(words(&columns.cells(row, false).join(" "))) == 0
            }
            (Kind::Square(_), None) => columns.wanted.len() == columns.count,
            _ => true,
        })
    }

    /// The likeliest columns by which `row` can be read.
    fn fitting(&self, row: &str) -> Option<&Columns> {
        self.applying_to(row).find(|columns| columns.read::<P>(row, &self.notation).is_ok())
    }

    /// The likeliest columns that are too sure to give up for a `row` that does not fit them.
    fn binding(&self, row: &str) -> Option<&Columns> {
        self.applying_to(row).find(|columns| match columns.kind {
            Kind::Paired => false,
            Kind::Pair => true,
            _ => self.is_given() || self.read_by_position(row).is_err(),
        })
    }

    /// The columns of the rows, going by the first one. `None` is to read by position.
    pub fn columns(&self, number: u64, line: &str) -> Result<Option<Columns>> {
        let columns = self.fitting(line).or_else(|| self.binding(line));
        if !columns.is_some_and(|columns| self.are_sure(columns, line)) {
            let row = self.read_without_names(line)?;
            if !row.is_lettered && (self.has_title || self.has_comment) {
                let order = order_of_axes::<P>(columns, row.second.is_some());
                output::note(format_args!(
                    "line {number}: read as {order}; for another order, give --columns"
                ));
            }
        }
        let columns = columns.filter(|columns| !columns.are_in_order());
        Ok(columns.map(|it| Columns { separator: Some(it.separator_of(line)), ..it.clone() }))
    }

    /// Names that only pair up are a guess. And a row may have more cells than its header names, as
    /// when R writes the names of the rows.
    fn are_sure(&self, columns: &Columns, row: &str) -> bool {
        let is_unfit =
            columns.are_in_order() && self.read_by_position(row).is_err() && !self.is_given();
        columns.kind != Kind::Paired && !is_unfit
    }

    /// Without sure names, the first row must be two squares and nothing else.
    fn read_without_names(&self, line: &str) -> Result<Row<P>> {
        const WAY_OUT: &str = "name the columns with --columns, such as _,from,to or x1,x2,y1,y2";
        match (self.read_by_position(line), self.out_of_order) {
            (Ok(row), None) => Ok(row),
            (Ok(_), Some(at)) => refuse!(
                "cannot tell which column is which from line {at}; {WAY_OUT}. For a list of targets, give --from SQUARE"
            ),
            (Err(failure), _) => refuse!(
                "{}. Any other columns need a header such as id,from,to, or else {WAY_OUT}",
                failure.message()
            ),
        }
    }
}

/// The columns that `--columns` names.
fn given_columns<P: Cell>(names: &str, has_start: bool) -> Result<Columns> {
    let Header { columns: Some(columns), is_all_known: true, .. } =
        header::read(names, P::DIMENSIONS, true)
    else {
        refuse!(
            "--columns: expected names such as from,to or x1,y1,x2,y2, with z1 and z2 in 3D, and _ for a column to ignore"
        );
    };
    if has_start && !matches!(columns.kind, Kind::Square(_)) {
        refuse!("--columns names a pair, and --from gives the start; name one square");
    }
    Ok(Columns { separator: None, is_given: true, ..columns })
}

/// How the numbers of a row are taken, such as `x1,x2,y1,y2`.
fn order_of_axes<P: Cell>(columns: Option<&Columns>, is_pair: bool) -> String {
    let ends: &[_] = if is_pair { &["1", "2"] } else { &[""] };
    let axes = &["x", "y", "z"][..P::DIMENSIONS];
    let names = ends.iter().flat_map(|end| axes.iter().map(move |axis| format!("{axis}{end}")));
    let mut names: Vec<_> = names.enumerate().collect();
    if let Some(Columns { wanted, .. }) = columns {
        // A column holds one coordinate, or all those of a square.
        names.sort_by_key(|&(i, _)| wanted[i * wanted.len() / (2 * P::DIMENSIONS)]);
    }
    names.into_iter().map(|(_, name)| name).collect::<Vec<_>>().join(",")
}
