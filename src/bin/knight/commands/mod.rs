//! The subcommands and their output formats, one a file.

mod distance;
mod field;
mod path;
mod route;
mod stats;
mod table;

use std::io::Write;

use knight_distance::grid::Grid;

use crate::{
    backend::Engine,
    failure::Result,
    notation::{Board, Place, Size, Spelling, is_lettered},
    request::{Command, Format, Options},
    terminal::output::{self, Output, Quoted},
    terminal::progress,
};

pub const MAX_PRINTED_CELLS: u32 = 1 << 24;
/// The time grows with the square of the cells, and this many take minutes.
pub const MAX_STATS_CELLS: u32 = 1 << 18;
pub const MAX_TABLE_CELLS: u32 = 1 << 12;

pub fn run<P: Place>(
    options: &Options,
    board: Board,
    map: Option<Grid<P>>,
    out: &mut Output,
) -> Result {
    // Limits come first, so that nothing large is made for a request that is then refused.
    let limit = match (options.command, options.format) {
        (Command::Stats, _) => Some((MAX_STATS_CELLS, "stats")),
        (Command::Table, _) => Some((MAX_TABLE_CELLS, "table")),
        (Command::Field, _) => Some((MAX_PRINTED_CELLS, "field")),
        (_, Format::Board) => Some((MAX_PRINTED_CELLS, "--format board")),
        (_, Format::Svg) => Some((MAX_PRINTED_CELLS, "--format svg")),
        _ => None,
    };
    let sides =
        limit.map(|(cells, what)| board.size.at_most(cells, what)).transpose()?.unwrap_or_default();
    let squares: Vec<P> =
        options.squares.iter().map(|text| board.square(text)).collect::<Result<_>>()?;
    let letters = options.squares.first().is_some_and(|first| is_lettered(first));
    let engine = &mut Engine::new(options, board, Spelling { letters, origin: board.origin }, map)?;

    // `args` has checked the number of squares.
    match options.command {
        Command::Distance if squares.is_empty() => distance::stream(engine, out),
        Command::Distance => distance::answer(engine, &[(squares[0], squares[1])], out),
        Command::Path => path::run(engine, (squares[0], squares[1]), sides, out),
        Command::Field => field::run(engine, squares[0], sides, out),
        Command::Route => route::run(engine, squares[0], &squares[1..], out),
        Command::Stats => stats::run(engine, out),
        Command::Table => table::run(engine, out),
    }
}

/// Writes squares with spaces between them, or as a JSON array.
fn write_squares<P: Place>(
    engine: &Engine<'_, P>,
    squares: impl Iterator<Item = P>,
    out: &mut Output,
) -> Result {
    let spelled = (1..).zip(squares).map(|(count, square)| {
        if count % (1 << 16) == 0 {
            progress::report(count, None, "squares written");
        }
        engine.spelling.of(square)
    });
    if engine.options.format == Format::Json {
        write!(out, "[")?;
        output::join(out, ",", spelled.map(Quoted))?;
        write!(out, "]")?;
    } else {
        output::join(out, " ", spelled)?;
    }
    Ok(())
}

/// The JSON key for the length of a path.
fn json_measure(options: &Options) -> &'static str {
    if options.costs.is_empty() { "distance" } else { "cost" }
}

/// The JSON members that give a board's sides.
fn json_sides(size: Size) -> String {
    let [width, height, depth] = size.sides().unwrap_or_default();
    let depth =
        if let Size::Solid(..) = size { format!(r#","depth":{depth}"#) } else { String::new() };
    format!(r#""width":{width},"height":{height}{depth}"#)
}
