//! `--format html`: what each page shows is worked out here, so that its script only draws.

use std::{io::Write, ops::ControlFlow};

use knight_distance::{
    board::Leaper,
    grid::{self, Cell, Event, Grid, Searcher, Strategy},
};

use crate::{
    backend::{answer::Backend, setup::Setup},
    failure::{Failure, Result},
    limits::{MAX_PAGE_CELLS, MAX_TABLE_PAGE_CELLS},
    memory,
    notation::spelling::Spelling,
    render::{
        page::Page,
        picture::{place, tour_title},
        replay::Replay,
    },
    request::types::Method,
};

/// What all pages need from a request.
pub struct Sheet {
    sides: [i32; 3],
    spelling: Spelling,
    is_map: bool,
    board: String,
    /// The search and the piece, where they are not the default.
    choices: String,
}

impl Sheet {
    pub fn of<P: Cell>(setup: &Setup<'_, P>) -> Result<Sheet> {
        let (request, notation) = (setup.request, setup.notation);
        let sides = notation.size.at_most(MAX_PAGE_CELLS, "--format html")?;
        let choices = [&request.algorithm_name, &request.piece_name].map(Option::as_deref);
        let choices = choices.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let (spelling, board) = (setup.spelling(), setup.board_name());
        Ok(Sheet { sides, spelling, is_map: notation.is_map, board, choices })
    }

    fn page<P: Cell>(&self, kind: &str, title: &str, grid: Option<&Grid<P>>) -> Result<Page> {
        let title = format!("{title} on {}", self.board);
        let mut page =
            Page::new(kind, [&title, &self.choices], self.sides, self.spelling, self.is_map);
        if let Some(grid) = grid {
            let walls =
                memory::collect(grid.cells().map(|cell| grid.is_blocked(cell) == Ok(true)))?;
            page.numbers("walls", walls.iter().map(|&is_wall| is_wall.into()))?;
        }
        Ok(page)
    }

    fn places<'a, P: Cell>(&'a self, cells: &'a [P]) -> impl Iterator<Item = u64> + Clone {
        cells.iter().map(|&cell| place(cell, self.sides) as u64)
    }
}

pub fn path<P: Cell>(
    setup: Setup<'_, P>,
    [from, to]: &[String; 2],
    method: &Method,
    out: &mut impl Write,
) -> Result {
    let sheet = Sheet::of(&setup)?;
    let (from, to) = (setup.notation.argument::<P>(from)?, setup.notation.argument(to)?);
    let piece = setup.request.piece;
    let mut backend = setup.backend()?;
    let (replay, found, grid, expanded) = if let Backend::Search(search) = &mut backend {
        let (replay, found) = Replay::of(sheet.sides, |record| {
            search.searcher.trace(&search.grid, from, to, record)
        })?;
        (replay, found, Some(&search.grid), search.searcher.expanded())
    } else {
        let walk = backend.path((from, to), method, sheet.spelling)?;
        let cells = walk.map(|walk| memory::collect(walk.cells)).transpose()?;
        (Replay::empty(sheet.sides), Ok(cells), None, 0)
    };
    let gave_up = found == Err(grid::Error::BudgetSpent);
    let path = if gave_up { None } else { found? };

    let [start, goal] = [from, to].map(|end| sheet.spelling.of(end));
    let mut page = sheet.page("path", &format!("From {start} to {goal}"), grid)?;
    if replay.is_empty() {
        page.member("whyNoSearch", format_args!("{:?}", why_no_search(grid, (from, to))))?;
    } else if let Some(grid) = grid {
        // Only its bands try just some of the ways to a cell.
        if method.strategy() == Strategy::Auto {
            replay.add_detours(&mut page, &true_distances(grid, &piece, (from, to))?)?;
        }
    }
    replay.add_to(&mut page, expanded)?;
    page.member("gaveUp", gave_up)?;
    page.numbers("ends", sheet.places(&[from, to]))?;
    page.numbers("path", sheet.places(path.as_deref().unwrap_or_default()))?;
    // A search that fails is worth watching too, so its page is written all the same.
    page.write(out)?;
    match path {
        Some(_) => Ok(()),
        None if gave_up => Err(grid::Error::BudgetSpent.into()),
        None => Err(Failure::NoWay(format!("there is no path from {start} to {goal}"))),
    }
}

/// For each cell, the fewest moves from the start, and those to the goal.
fn true_distances<P: Cell>(
    grid: &Grid<P>,
    piece: &Leaper,
    (from, to): (P, P),
) -> Result<[Vec<u32>; 2]> {
    let blank = || memory::collect(grid.cells().map(|_| 0));
    let (mut searcher, mut from_start, mut to_goal) = (Searcher::new(piece), blank()?, blank()?);
    searcher.field(grid, from)?.copy_to(&mut from_start)?;
    searcher.field_towards(grid, to)?.copy_to(&mut to_goal)?;
    Ok([from_start, to_goal])
}

fn why_no_search<P: Cell>(grid: Option<&Grid<P>>, (from, to): (P, P)) -> &'static str {
    match grid {
        _ if from == to => "the start is the goal",
        None => {
            "a formula answers for the knight on an empty board. To watch one, add --algorithm bfs"
        }
        Some(grid) if grid.is_blocked(to) == Ok(true) => "the goal is a wall",
        Some(_) => "this piece could not get there even with no walls",
    }
}

pub fn field<P: Cell>(setup: Setup<'_, P>, from: &str, out: &mut impl Write) -> Result {
    let (sheet, from) = (Sheet::of(&setup)?, setup.notation.argument::<P>(from)?);
    let mut search = setup.search()?;
    let (replay, flooded) = Replay::of(sheet.sides, |record| {
        search.searcher.layers(&search.grid, from, |layer| {
            record(Event::Layer(layer));
            record(Event::Advance { backward: false });
            ControlFlow::Continue(())
        })
    })?;
    flooded?;
    let title = format!("Moves from {}", sheet.spelling.of(from));
    let mut page = sheet.page("field", &title, Some(&search.grid))?;
    replay.add_to(&mut page, search.searcher.expanded())?;
    page.numbers("ends", sheet.places(&[from]))?;
    Ok(page.write(out)?)
}

pub fn table<P: Cell>(setup: Setup<'_, P>, out: &mut impl Write) -> Result {
    setup.notation.size.at_most(MAX_TABLE_PAGE_CELLS, "table --format html")?;
    let (sheet, piece, mut search) = (Sheet::of(&setup)?, setup.request.piece, setup.search()?);
    let (table, cells) = (search.searcher.table(&search.grid)?, search.grid.cells().count());
    let offsets: Vec<_> = piece.moves().iter().map(|&(dx, dy)| dy * sheet.sides[0] + dx).collect();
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
    let mut page = sheet.page("table", "Every distance", Some(&search.grid))?;
    page.member("offsets", format_args!("{offsets:?}"))?;
    // One more than each distance, which leaves 0 for "no way".
    page.numbers("distances", table.iter().map(|moves| moves.wrapping_add(1).into()))?;
    page.numbers("lastMoves", (0..table.len()).map(last_move))?;
    Ok(page.write(out)?)
}

pub fn tour<P: Cell>(sheet: &Sheet, grid: &Grid<P>, tour: &[P], out: &mut impl Write) -> Result {
    let mut page = sheet.page("tour", &tour_title(tour, sheet.spelling), Some(grid))?;
    page.numbers("path", sheet.places(tour))?;
    Ok(page.write(out)?)
}
