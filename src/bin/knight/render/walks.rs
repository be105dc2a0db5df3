//! Paths and routes, as plain text or JSON.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::text::{Length, Quoted, join};
use crate::{notation::spelling::Spelling, terminal::progress};

/// Often enough for the progress line, and too seldom to cost anything.
const SQUARES_PER_REPORT: u64 = 1 << 16;

/// A path or a route. On a huge board its cells are made as they are written.
pub struct Walk<'a, P> {
    /// The moves, or under `--cost` their cost.
    pub length: u64,
    pub cells: Box<dyn Iterator<Item = P> + 'a>,
}

impl<P: Cell> Walk<'_, P> {
    pub fn of(cells: Vec<P>) -> Self {
        Walk { length: cells.len() as u64 - 1, cells: Box::new(cells.into_iter()) }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub json: bool,
    pub spelling: Spelling,
}

impl Style {
    /// With spaces between them, or as a JSON array.
    fn squares<P: Cell>(
        self,
        squares: impl Iterator<Item = P>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let spelled = (1..).zip(squares).map(|(count, square)| {
            if count % SQUARES_PER_REPORT == 0 {
                progress::report(count, None, "squares written");
            }
            self.spelling.of(square)
        });
        if !self.json {
            return join(out, " ", spelled);
        }
        write!(out, "[")?;
        join(out, ",", spelled.map(Quoted))?;
        write!(out, "]")
    }

    fn json_ends<P: Cell>(self, (from, to): (P, P)) -> String {
        format!(r#""from":"{}","to":"{}""#, self.spelling.of(from), self.spelling.of(to))
    }

    pub fn count<P: Cell>(self, ends: (P, P), count: u128, out: &mut impl Write) -> io::Result<()> {
        if self.json {
            // JavaScript reads a number over 2^53 with its last digits wrong.
            writeln!(out, r#"{{{},"count":{count},"count_text":"{count}"}}"#, self.json_ends(ends))
        } else {
            writeln!(out, "{count}")
        }
    }

    /// `measure` is the key of the length. Where there is no path, only JSON has anything to say.
    pub fn path<P: Cell>(
        self,
        ends: (P, P),
        measure: &str,
        walk: Option<Walk<'_, P>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        match walk {
            Some(walk) if self.json => {
                let length = Length(measure, Some(walk.length));
                write!(out, r#"{{{},{length},"path":"#, self.json_ends(ends))?;
                self.squares(walk.cells, out)?;
                writeln!(out, "}}")
            }
            Some(walk) => self.squares(walk.cells, out).and_then(|()| writeln!(out)),
            None if self.json => {
                writeln!(
                    out,
                    r#"{{{},{},"path":null}}"#,
                    self.json_ends(ends),
                    Length(measure, None)
                )
            }
            None => Ok(()),
        }
    }

    /// `start` is `None` only if none was given and there is no tour.
    pub fn tour<P: Cell>(
        self,
        start: Option<P>,
        is_closed: bool,
        tour: Option<&[P]>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.json {
            let from = start
                .map_or("null".to_owned(), |start| Quoted(self.spelling.of(start)).to_string());
            write!(out, r#"{{"from":{from},"closed":{is_closed},"#)?;
        }
        match tour {
            Some(tour) if self.json => {
                write!(out, r#""moves":{},"tour":"#, tour.len() - 1)?;
                self.squares(tour.iter().copied(), out)?;
                writeln!(out, "}}")
            }
            Some(tour) => self.squares(tour.iter().copied(), out).and_then(|()| writeln!(out)),
            None if self.json => writeln!(out, r#""moves":null,"tour":null}}"#),
            None => Ok(()),
        }
    }

    /// A route is the targets in the order of their visits, and the walk.
    pub fn route<P: Cell>(
        self,
        start: P,
        route: Option<(&[P], Walk<'_, P>)>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let from = self.spelling.of(start);
        match route {
            Some((order, walk)) if self.json => {
                write!(out, r#"{{"from":"{from}","moves":{},"order":"#, walk.length)?;
                self.squares(order.iter().copied(), out)?;
                write!(out, r#","walk":"#)?;
                self.squares(walk.cells, out)?;
                writeln!(out, "}}")
            }
            Some((_, walk)) => {
                writeln!(out, "{}", walk.length)?;
                self.squares(walk.cells, out).and_then(|()| writeln!(out))
            }
            None if self.json => {
                writeln!(out, r#"{{"from":"{from}","moves":null,"order":null,"walk":null}}"#)
            }
            None => Ok(()),
        }
    }
}
