//! `knight route`.

use std::io::Write;

use knight_distance::grid::{Finish, NoRoute};

use super::write_squares;
use crate::{
    backend::Engine,
    failure::{Failure, Result},
    notation::Place,
    request::Format,
    terminal::output::Output,
};

pub fn run<P: Place>(
    engine: &mut Engine<'_, P>,
    start: P,
    targets: &[P],
    out: &mut Output,
) -> Result {
    let finish = if engine.options.has("--closed") { Finish::AtStart } else { Finish::Anywhere };
    let (json, spelling) = (engine.options.format == Format::Json, engine.spelling);
    let from = spelling.of(start);
    match engine.route(start, targets, finish)? {
        Ok((order, walk)) if json => {
            write!(out, r#"{{"from":"{from}","moves":{},"order":"#, walk.length)?;
            write_squares(engine, order.into_iter(), out)?;
            write!(out, r#","walk":"#)?;
            write_squares(engine, walk.cells, out)?;
            Ok(writeln!(out, "}}")?)
        }
        Ok((_, walk)) => {
            writeln!(out, "{}", walk.length)?;
            write_squares(engine, walk.cells, out)?;
            Ok(writeln!(out)?)
        }
        Err(reason) => {
            if json {
                writeln!(out, r#"{{"from":"{from}","moves":null,"order":null,"walk":null}}"#)?;
            }
            let reason = match reason {
                NoRoute::Unreachable(target) => {
                    NoRoute::Unreachable(spelling.of(target)).to_string()
                }
                NoRoute::NoReturn(target) => NoRoute::NoReturn(spelling.of(target)).to_string(),
                NoRoute::Exclusive(a, b) => {
                    NoRoute::Exclusive(spelling.of(a), spelling.of(b)).to_string()
                }
                other => other.to_string(),
            };
            Err(Failure::NoWay(format!("there is no route from {from}: {reason}")))
        }
    }
}
