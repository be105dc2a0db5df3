//! `knight path`.

use std::io::Write;

use super::{json_measure, write_squares};
use crate::{
    backend::{Engine, Walk},
    failure::{Failure, Result},
    notation::Place,
    render::Picture,
    request::Format,
    terminal::output::Output,
    terminal::progress,
};

pub fn run<P: Place>(
    engine: &mut Engine<'_, P>,
    (from, to): (P, P),
    sides: [i32; 3],
    out: &mut Output,
) -> Result {
    let (options, a, b) = (engine.options, engine.spelling.of(from), engine.spelling.of(to));
    let (json, ends) = (options.format == Format::Json, format!(r#""from":"{a}","to":"{b}""#));
    if options.has("--count") {
        let (searcher, grid) = engine.search();
        let count = searcher.path_count(grid, from, to)?;
        return Ok(if json {
            writeln!(out, r#"{{{ends},"count":{count}}}"#)
        } else {
            writeln!(out, "{count}")
        }?);
    }

    let mut written = 0;
    if let (true, Some(grid)) = (options.has("--all"), &engine.grid) {
        for path in engine.searcher.paths(grid, from, to)? {
            write_path(engine, &ends, Walk::of(path), out)?;
            written += 1;
            progress::report(written, None, "paths written");
        }
    } else if let Some(walk) = engine.path(from, to)? {
        if let Format::Board | Format::Svg = options.format {
            Picture::new(engine, from, sides, walk.cells.collect())?.draw(out)?;
        } else {
            write_path(engine, &ends, walk, out)?;
        }
        written = 1;
    }
    if written > 0 {
        return Ok(());
    }
    if json {
        writeln!(out, r#"{{{ends},"{}":null,"path":null}}"#, json_measure(options))?;
    }
    Err(Failure::NoWay(format!("there is no path from {a} to {b}")))
}

fn write_path<P: Place>(
    engine: &Engine<'_, P>,
    ends: &str,
    walk: Walk<P>,
    out: &mut Output,
) -> Result {
    let json = engine.options.format == Format::Json;
    if json {
        write!(out, r#"{{{ends},"{}":{},"path":"#, json_measure(engine.options), walk.length)?;
    }
    write_squares(engine, walk.cells, out)?;
    Ok(writeln!(out, "{}", if json { "}" } else { "" })?)
}
