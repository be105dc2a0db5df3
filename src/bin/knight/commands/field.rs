//! `knight field`.

use std::io::Write;

use super::json_sides;
use crate::{
    backend::Engine,
    failure::Result,
    notation::Place,
    render::Picture,
    request::Format,
    terminal::output::{self, Or, Output},
};

pub fn run<P: Place>(
    engine: &mut Engine<'_, P>,
    from: P,
    sides: [i32; 3],
    out: &mut Output,
) -> Result {
    let format = engine.options.format;
    if let Format::Board | Format::Svg = format {
        return Picture::new(engine, from, sides, Vec::new())?.draw(out);
    }
    let field = engine.field(from)?;
    // What stands between two cells, two rows and two layers, and for "no way".
    let ([cell_gap, row_gap, layer_gap], none) = match format {
        Format::Json => ([",", "],[", "]],[["], "null"),
        _ => ([" ", "\n", "\n\n"], "-1"),
    };
    if format == Format::Json {
        let (from, sides) = (engine.spelling.of(from), json_sides(engine.board.size));
        write!(out, r#"{{"from":"{from}",{sides},"distances":{}"#, "[".repeat(P::AXES))?;
    }
    let [width, height, depth] = sides;
    for (z, y) in (0..depth).flat_map(|z| (0..height).map(move |y| (z, y))) {
        match (z, y) {
            (0, 0) => {}
            (_, 0) => write!(out, "{layer_gap}")?,
            _ => write!(out, "{row_gap}")?,
        }
        output::join(out, cell_gap, (0..width).map(|x| Or(field(P::at([x, y, z])), none)))?;
    }
    if format == Format::Json {
        write!(out, "{}}}", "]".repeat(P::AXES))?;
    }
    Ok(writeln!(out)?)
}
