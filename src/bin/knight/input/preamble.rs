//! The lines above the first row of a pair file, and the columns that they name.

use knight_distance::grid::Cell;

use super::{
    columns::{Columns, Kind},
    header::{self, Header},
    role::End,
    row::{self, quote},
};
use crate::{
    failure::{Result, refuse},
    notation::{
        scan::{is_digits, is_lettered, words},
        squares::Notation,
    },
    terminal::output,
};

pub struct Preamble<P> {
    notation: Notation,
    from: Option<P>,
    /// Those of `--columns` alone, or else those of the headers, the likeliest first.
    pub named: Vec<Columns>,
    is_given: bool,
    /// A line whose names are not in the order x1, y1, x2, y2.
    out_of_order: Option<u64>,
    pub has_title: bool,
    has_comment: bool,
}

impl<P: Cell> Preamble<P> {
    pub fn new(notation: Notation, from: Option<P>, given: Option<&str>) -> Result<Self> {
        let named = match given.map(|line| header::read(line, P::DIMENSIONS, true)) {
            None => Vec::new(),
            Some(Header { columns: Some(columns), is_all_known: true, .. }) => {
                if from.is_some() && !matches!(columns.kind, Kind::Square(_)) {
                    refuse!("--columns names a pair, and --from gives the start; name one square");
                }
                vec![Columns { separator: None, ..columns }]
            }
            Some(_) => refuse!(
                "--columns: expected names such as from,to or x1,y1,x2,y2, with z1 and z2 in 3D, and _ for a column to ignore"
            ),
        };
        let (is_given, has_title, has_comment) = (given.is_some(), false, false);
        Ok(Preamble { notation, from, named, is_given, out_of_order: None, has_title, has_comment })
    }

    /// One square is only half of a pair, and the other half may be in a column that it drops.
    fn applying_to(&self, row: &str) -> impl Iterator<Item = &Columns> {
        self.named.iter().filter(move |columns| match (columns.kind, self.from) {
            _ if self.is_given => true,
            (Kind::Square(End::Unnamed), None) | (Kind::Square(End::START), Some(_)) => {
                count_squares::<P>(words(&columns.cells(row, false).join(" "))) == 0
            }
            (Kind::Square(_), None) => columns.wanted.len() == columns.count,
            _ => true,
        })
    }

    fn fitting(&self, row: &str) -> Option<&Columns> {
        self.applying_to(row).find(|columns| columns.read::<P>(row, &self.notation).is_ok())
    }

    /// Takes a comment, a header or a title. False for a row, or what may be meant as one.
    pub fn skips(&mut self, number: u64, line: &str) -> bool {
        let note = |what| output::note(format_args!("{}: {what}", quote(number, line.as_bytes())));
        let read = |line| header::read(line, P::DIMENSIONS, self.from.is_some());
        let (mut header, fits) = (read(line), self.fitting(line).is_some());
        let is_row = fits || row::read::<P>(line.as_bytes(), &self.notation).is_ok();
        // pandas numbers the columns that have no names.
        let is_numbered = (0..).zip(words(line)).all(|(i, word): (u32, _)| word == i.to_string());
        let is_overridden = self.is_given
            && ((is_numbered && (!fits || line.starts_with(',')))
                || (!is_row && self.named[0].cells(line, true).iter().all(|it| self.is_name(it))));
        let is_comment = line.starts_with("# ") || (row::has_hash(line.as_bytes()) && !is_row);
        let (mut named, mut place) = (vec![header.columns.clone()], 0);
        if is_comment {
            // The `#` may itself name a column. A header that is no comment is likelier than either.
            header = read(line.trim_start().trim_start_matches('#'));
            named.insert(0, header.columns);
            (self.has_comment, place) = (true, if self.has_title { self.named.len() } else { 0 });
        } else if is_overridden || (!is_row && self.is_header(line, &header)) {
            note("skipped as a header");
        } else if !is_row && !line.contains('\0') && !self.may_be_data(line) {
            note("skipped as a title");
        } else {
            let are_names = is_numbered || words(line).all(is_made_up_name) || header.is_all_known;
            if is_row && are_names && !self.has_title {
                note("read as squares; if it is a header, remove it or use names such as from,to");
            }
            return false;
        }
        self.has_title |= !is_comment;
        if !self.is_given {
            self.out_of_order = header.is_out_of_order.then_some(number).or(self.out_of_order);
            self.named.splice(place..place, named.into_iter().flatten());
            self.named.truncate(16);
        }
        true
    }

    /// Whether a cell is a word, and neither a missing value nor a square on a file of the board.
    fn is_name(&self, cell: &str) -> bool {
        let has_file = || self.notation.argument::<P>(&format!("{}1", &cell[..1])).is_ok();
        let may_be_square = self.named[0].wanted.len() <= 2 && is_lettered(cell) && has_file();
        cell.starts_with(char::is_alphabetic) && !is_missing(cell) && !may_be_square
    }

    /// Whether the line has known names for whole squares, and is no row in words, like `e2 to e4`.
    fn is_header(&self, line: &str, header: &Header) -> bool {
        let is_start =
            |word: &&str| self.notation.argument(word).is_ok_and(|it| Some(it) == self.from);
        let squares = count_squares::<P>(words(line).filter(|word| !is_start(word)));
        let is_row = squares > usize::from(self.from.is_none());
        header.columns.as_ref().is_some_and(|it| it.kind != Kind::Paired)
            && !(header.is_sentence && is_row)
    }

    fn may_be_data(&self, line: &str) -> bool {
        let header = self.applying_to(line).find(|columns| columns.kind != Kind::Paired);
        let wanted = header.map(|columns| columns.cells(line, true).join(" ")).unwrap_or_default();
        may_be_squares(line) || (!wanted.trim().is_empty() && may_be_squares(&wanted))
    }

    /// The columns of the rows, going by the first one. `None` is to read by position.
    pub fn columns(&self, number: u64, line: &str) -> Result<Option<Columns>> {
        let by_position = row::read::<P>(line.as_bytes(), &self.notation);
        let holds = |columns: &&Columns| match columns.kind {
            Kind::Paired => false,
            Kind::Pair => true,
            _ => self.is_given || by_position.is_err(),
        };
        let columns = self.fitting(line).or_else(|| self.applying_to(line).find(holds));
        // A row may have more cells than its header names, as when R writes the names of the rows.
        let is_unfit = |it: &Columns| it.are_in_order() && by_position.is_err() && !self.is_given;
        if columns.is_none_or(|columns| columns.kind == Kind::Paired || is_unfit(columns)) {
            let way_out = "name the columns with --columns, such as _,from,to or x1,x2,y1,y2";
            let row = match (by_position, self.out_of_order) {
                (Ok(row), None) => row,
                (Ok(_), Some(at)) => {
                    refuse!(
                        "cannot tell which column is which from line {at}; {way_out}. For a list of targets, give --from SQUARE"
                    )
                }
                (Err(it), _) => {
                    refuse!(
                        "{}. Any other columns need a header such as id,from,to, or else {way_out}",
                        it.message()
                    )
                }
            };
            if !row.is_lettered && (self.has_title || self.has_comment) {
                let ends: &[_] = if row.second.is_some() { &["1", "2"] } else { &[""] };
                let names = ends.iter().flat_map(|end| {
                    ["x", "y", "z"][..P::DIMENSIONS].iter().map(move |it| [it, *end].concat())
                });
                let mut order: Vec<_> = (0..).zip(names).collect();
                order.sort_by_key(|&(i, _)| {
                    columns.map(|it| it.wanted[i * it.wanted.len() / (2 * P::DIMENSIONS)])
                });
                let order = order.into_iter().map(|name| name.1).collect::<Vec<_>>().join(",");
                output::note(format_args!(
                    "line {number}: read as {order}; for another order, give --columns"
                ));
            }
        }
        let columns = columns.filter(|columns| !columns.are_in_order());
        Ok(columns.map(|it| Columns { separator: Some(it.separator_of(line)), ..it.clone() }))
    }
}

/// How many squares could be made of these words.
fn count_squares<'a, P: Cell>(words: impl Iterator<Item = &'a str>) -> usize {
    let weight = |word: &str| {
        if is_lettered(word) { P::DIMENSIONS } else { word.parse::<f64>().is_ok().into() }
    };
    words.map(weight).sum::<usize>() / P::DIMENSIONS
}

/// Whether `word` is what a program calls a column that has no name of its own: `V1` in R, or `x1`.
fn is_made_up_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'V' | b'x'..=b'z' | b'X'..=b'Z', b'0'..=b'6'])
}

fn is_missing(word: &str) -> bool {
    ["na", "n/a", "#n/a", "nan", "null", "none", "nil"].contains(&&*word.to_lowercase())
}

/// Whether a line that does not read as squares may be meant as some, or as their count.
fn may_be_squares(line: &str) -> bool {
    // `a9`, `a9h8`, `Kg1` or a square in another alphabet, but not `UVa439`.
    let is_square = |word: &str| match word.chars().take(3).collect::<Vec<_>>()[..] {
        ['K' | 'Q' | 'R' | 'B' | 'N', 'a'..='h', '0'..='9'] => true,
        [letter, '0'..='9', ..] => letter.is_alphabetic() && !is_made_up_name(word),
        _ => false,
    };
    let is_number = |word: &str| {
        word.contains(char::is_numeric)
            && (!word.contains(char::is_alphabetic) || word.parse::<f64>().is_ok())
    };
    let count = |test: &dyn Fn(&str) -> bool| words(line).filter(|word| test(word)).count();
    let (all, numbers, missing) = (count(&|_| true), count(&is_number), count(&is_missing));
    let mistyped = count(&|word| word.chars().count() == 1 && !is_number(word));
    line.split(|symbol: char| !symbol.is_alphanumeric()).any(is_square)
        || words(line).all(|word| is_digits(word.trim_start_matches(['+', '-'])))
        || (missing > 0 && numbers + missing == all)
        || (numbers >= 2 && 2 * (numbers + missing + mistyped) > all)
        || count(&|word| word.parse::<f64>().is_ok()) >= 4
}
