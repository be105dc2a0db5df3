//! The `knight` command: arguments, input, output and pictures. The algorithms are the library's.

// Each module imports only from those above it, which `tests/suite/layers.rs` checks.
mod limits;

mod memory;

mod failure;

mod notation;

mod terminal;

mod request;

mod input;

mod render;

mod backend;

mod commands;

use std::{io::Write, process::ExitCode};

use failure::Failure;
use request::parse::{Parsed, parse};
use terminal::{output, progress};

fn main() -> ExitCode {
    let mut out = output::stdout();
    let result = parse(std::env::args_os().skip(1)).and_then(|parsed| match parsed {
        Parsed::Text(text) => Ok(out.write_all(text.as_bytes())?),
        Parsed::Request(request) => commands::run(&request, &mut out),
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
