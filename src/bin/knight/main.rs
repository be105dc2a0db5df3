//! The `knight` command: arguments, input, output and pictures. The algorithms are the library's.

mod backend;
mod commands;
mod failure;
mod input;
mod notation;
mod render;
mod request;
mod terminal;

use std::{io::Write, process::ExitCode};

use failure::{Failure, Result};
use knight_distance::grid::Point3;
use notation::{Board, Size};
use request::{Options, Request};
use terminal::{
    output::{self, Output},
    progress,
};

fn main() -> ExitCode {
    let mut out = output::stdout();
    let result = request::parse(std::env::args_os().skip(1)).and_then(|request| match request {
        Request::Print(text) => Ok(out.write_all(text.as_bytes())?),
        Request::Run(options) => run(&options, &mut out),
    });
    // The answers before an error are written too.
    let flushed = out.flush().map_err(Failure::from);
    let (message, code) = match flushed.and(result) {
        Ok(()) | Err(Failure::ClosedPipe) => (None, 0),
        Err(Failure::NoWay(message)) => (Some(message), 1),
        Err(Failure::Refused(message)) => (Some(message), 2),
    };
    progress::stop();
    if let Some(message) = message {
        output::note(message);
    }
    ExitCode::from(code)
}

fn run(options: &Options, out: &mut Output) -> Result {
    if !options.trace {
        progress::start();
    }
    let map = options.map.as_deref().map(input::read_map).transpose()?;
    let size = map.as_ref().map_or(options.size, |map| Size::Flat(map.width(), map.height()));
    let board = Board { size, origin: options.origin, is_map: map.is_some() };
    match size {
        Size::Solid(..) => commands::run::<Point3>(options, board, None, out),
        Size::Flat(..) | Size::Infinite => commands::run(options, board, map, out),
    }
}
