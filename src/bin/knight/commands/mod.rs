//! The subcommands, one a file. Each asks a backend, and hands the answer to `render`.

mod distance;
mod field;
mod page;
mod pairs;
mod path;
mod route;
mod stats;
mod table;
mod tour;
mod within;

use std::io::Write;

use knight_distance::grid::{Cell, Grid};

use crate::{
    backend::setup::{GivenGrid, Setup},
    failure::Result,
    input::map,
    notation::{size::Size, squares::Notation},
    request::types::{Board, Ends, Format, Request, Task},
    terminal::progress,
};

pub fn run(request: &Request, out: &mut impl Write) -> Result {
    if !request.task.is_traced() {
        progress::start();
    }
    let notation = |size| {
        Notation::new(size, request.origin.unwrap_or(0), matches!(request.board, Board::Map(..)))
    };
    match request.board {
        Board::Map(ref path, ref names) => {
            let map = map::read(path, names)?;
            let notation = notation(Size::Flat(map.width(), map.height()));
            dispatch(Setup { request, notation, grid: GivenGrid::Map(map) }, out)
        }
        Board::Empty(size @ Size::Solid(..)) => {
            let grid =
                GivenGrid::Empty(|[width, height, depth]| Grid::new_3d(width, height, depth));
            dispatch(Setup { request, notation: notation(size), grid }, out)
        }
        Board::Empty(size) => {
            let grid = GivenGrid::Empty(|[width, height, _]| Grid::new(width, height));
            dispatch(Setup { request, notation: notation(size), grid }, out)
        }
    }
}

fn dispatch<P: Cell>(setup: Setup<'_, P>, out: &mut impl Write) -> Result {
    let is_page = setup.request.format == Format::Html;
    match &setup.request.task {
        Task::Path { ends: Ends::Given(ends), method } if is_page => {
            page::path(setup, ends, method, out)
        }
        Task::Field { from, .. } if is_page => page::field(setup, from, out),
        Task::Table { .. } if is_page => page::table(setup, out),
        Task::Tour { start, finish } => tour::run(setup, start.as_deref(), *finish, out),
        Task::Distance { ends, threads, method } => {
            distance::run(setup, ends, *threads, method, out)
        }
        Task::Path { ends, method } => path::one(setup, ends, method, out),
        Task::AllPaths { ends } => path::all(setup, ends, out),
        Task::PathCount { ends } => path::count(setup, ends, out),
        Task::Field { from, trace, threads } => field::run(setup, from, *trace, *threads, out),
        Task::Within { from, moves, only_count } => {
            within::run(setup, from, *moves, *only_count, out)
        }
        Task::Route { start, targets, finish } => route::run(setup, start, targets, *finish, out),
        Task::Stats { threads } => stats::run(setup, *threads, out),
        Task::Table { name } => table::run(setup, name, out),
    }
}
