//! `--format html`: what each page shows is worked out here, so that its script only draws.

use std::{io::Write, ops::ControlFlow};

use knight_distance::grid::{Cell, Event, Grid};

use crate::{
    backend::setup::Setup,
    failure::{Failure, Result},
    limits::{MAX_PAGE_CELLS, MAX_TABLE_PAGE_CELLS},
    notation::spelling::Spelling,
    render::{page::Page, picture::place, replay::Replay},
    request::types::Board,
};

/// What all pages need from a request.
pub struct Frame {
    sides: [i32; 3],
    spelling: Spelling,
    is_map: bool,
    /// The end of the title: the map's name or the board's size, and then the piece and the search.
    setting: String,
}

impl Frame {
    pub fn of<P: Cell>(setup: &Setup<'_, P>) -> Result<Frame> {
        let (request, notation) = (setup.request, setup.notation);
        let sides = notation.size.at_most(MAX_PAGE_CELLS, "--format html")?;
        let board = match &request.board {
            Board::Map(path, _) if path.as_os_str() != "-" => {
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
            _ => format!("{}×{}", sides[0], sides[1]),
        };
        let setting = match request.choices.join("; ") {
            choices if choices.is_empty() => board,
            choices => format!("{board} ({choices})"),
        };
        Ok(Frame { sides, spelling: setup.spelling(), is_map: notation.is_map, setting })
    }

    fn page<P: Cell>(&self, kind: &str, title: &str, grid: &Grid<P>) -> Page {
        let title = format!("{title} on {}", self.setting);
        let mut page = Page::new(kind, &title, self.sides, self.spelling, self.is_map);
        page.numbers(
            "walls",
            grid.cells().map(|cell| u64::from(grid.is_blocked(cell) == Ok(true))),
        );
        page
    }

    fn places<'a, P: Cell>(&'a self, cells: &'a [P]) -> impl Iterator<Item = u64> {
        cells.iter().map(|&cell| place(cell, self.sides) as u64)
    }
}

pub fn path<P: Cell>(
    setup: Setup<'_, P>,
    [from, to]: &[String; 2],
    out: &mut impl Write,
) -> Result {
    let (frame, ends) =
        (Frame::of(&setup)?, [setup.notation.argument::<P>(from)?, setup.notation.argument(to)?]);
    let (mut search, mut replay) = (setup.search()?, Replay::new(frame.sides));
    let path =
        search.searcher.trace(&search.grid, ends[0], ends[1], |event| replay.record(event))?;
    let [from, to] = ends.map(|end| frame.spelling.of(end));
    let mut page = frame.page("path", &format!("From {from} to {to}"), &search.grid);
    replay.add_to(&mut page, search.searcher.expanded());
    page.numbers("ends", frame.places(&ends));
    page.numbers("path", frame.places(path.as_deref().unwrap_or_default()));
    page.write(out)?;
    // A search that fails is worth watching too, so its page is written all the same.
    path.map(drop).ok_or_else(|| Failure::NoWay(format!("there is no path from {from} to {to}")))
}

pub fn field<P: Cell>(setup: Setup<'_, P>, from: &str, out: &mut impl Write) -> Result {
    let (frame, from) = (Frame::of(&setup)?, setup.notation.argument::<P>(from)?);
    let (mut search, mut replay) = (setup.search()?, Replay::new(frame.sides));
    let mut distances = vec![0; search.grid.cells().count()];
    search.searcher.layers(&search.grid, from, |layer| {
        layer.cells().for_each(|cell| distances[place(cell, frame.sides)] = layer.moves().into());
        replay.record(Event::Layer(layer));
        ControlFlow::Continue(())
    })?;
    let mut page =
        frame.page("field", &format!("Moves from {}", frame.spelling.of(from)), &search.grid);
    replay.add_to(&mut page, search.searcher.expanded());
    page.numbers("ends", frame.places(&[from]));
    page.numbers("distances", distances);
    Ok(page.write(out)?)
}

pub fn table<P: Cell>(setup: Setup<'_, P>, out: &mut impl Write) -> Result {
    setup.notation.size.at_most(MAX_TABLE_PAGE_CELLS, "table --format html")?;
    let (frame, piece, mut search) = (Frame::of(&setup)?, setup.request.piece, setup.search()?);
    let (table, cells) = (search.searcher.table(&search.grid)?, search.grid.cells().count());
    let offsets: Vec<_> = piece.moves().iter().map(|&(dx, dy)| dy * frame.sides[0] + dx).collect();
    // The number of a shortest path's last move. The table itself tells whether a move is legal.
    let last_move = |pair: usize| {
        let (row, to) = (&table[pair / cells * cells..][..cells], pair % cells);
        let before = |&offset: &i32| {
            to.checked_add_signed(-offset as isize).filter(|&before| before < cells)
        };
        let fits = |before: usize| {
            row[before].checked_add(1) == Some(row[to]) && table[before * cells + to] == 1
        };
        offsets.iter().position(|offset| before(offset).is_some_and(fits)).unwrap_or(0) as u64
    };
    let mut page = frame.page("table", "Every distance", &search.grid);
    page.member("offsets", format_args!("{offsets:?}"));
    // One more than each distance, which leaves 0 for "no way".
    page.numbers("distances", table.iter().map(|moves| moves.wrapping_add(1).into()));
    page.numbers("lastMoves", (0..table.len()).map(last_move));
    Ok(page.write(out)?)
}

pub fn tour<P: Cell>(frame: &Frame, grid: &Grid<P>, tour: &[P], out: &mut impl Write) -> Result {
    let mut page = frame.page("tour", &format!("A tour from {}", frame.spelling.of(tour[0])), grid);
    page.numbers("path", frame.places(tour));
    Ok(page.write(out)?)
}
