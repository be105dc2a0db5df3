//! `knight stats`.

use std::io::Write;

use knight_distance::{DISTANCES, board::Leaper, invariants::Property};

use super::json_sides;
use crate::{
    backend::Engine,
    failure::Result,
    notation::{Place, Size},
    request::Format,
    terminal::output::{self, Or, Output},
    terminal::progress,
};

pub fn run<P: Place>(engine: &mut Engine<'_, P>, out: &mut Output) -> Result {
    let (searcher, grid) = engine.search();
    let report = |done: u32, total: u32| {
        progress::report(done.into(), Some(total.into()), "cells searched from");
    };
    let stats = searcher.stats_with_progress(grid, report)?;
    let cells = stats.histogram.first().map_or(0, |&cells| cells);

    let is_chess =
        engine.board.size == Size::CHESS && engine.options.piece == Leaper::KNIGHT && cells == 64;
    let invariants: Vec<_> = if is_chess {
        Property::ALL
            .iter()
            .map(|&property| (property, property.check(&DISTANCES).is_ok()))
            .collect()
    } else {
        // The others hold for every distance, or mean something only on the chessboard.
        vec![
            (Property::Reachability, stats.unreachable == 0),
            (Property::Symmetry, stats.symmetric),
            (Property::ColourParity, stats.colour_parity),
        ]
    };

    if engine.options.format == Format::Json {
        write!(out, r#"{{{},"cells":{cells},"histogram":["#, json_sides(engine.board.size))?;
        output::join(out, ",", &stats.histogram)?;
        let (diameter, mean) = (Or(stats.diameter(), "null"), Or(stats.mean(), "null"));
        write!(
            out,
            r#"],"unreachable":{},"diameter":{diameter},"mean":{mean},"invariants":{{"#,
            stats.unreachable
        )?;
        let member = |(property, holds): &(Property, bool)| {
            format!(r#""{}":{holds}"#, property.to_string().replace(' ', "_"))
        };
        output::join(out, ",", invariants.iter().map(member))?;
        return Ok(writeln!(out, "}}}}")?);
    }
    writeln!(out, "open cells: {cells}")?;
    for (moves, pairs) in stats.histogram.iter().enumerate() {
        writeln!(out, "pairs at distance {moves}: {pairs}")?;
    }
    writeln!(out, "pairs with no way: {}", stats.unreachable)?;
    writeln!(out, "diameter: {}", Or(stats.diameter(), "-1"))?;
    let (sum, pairs) = stats.mean_fraction();
    writeln!(
        out,
        "mean: {}",
        Or(stats.mean().map(|mean| format!("{mean:.3} ({sum}/{pairs})")), "-1")
    )?;
    for (property, holds) in invariants {
        writeln!(out, "{property}: {}", if holds { "holds" } else { "fails" })?;
    }
    Ok(())
}
