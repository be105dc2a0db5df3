//! `knight table`.

use std::io::Write;

use knight_distance::grid::Field;

use super::json_sides;
use crate::{
    backend::Engine,
    failure::Result,
    notation::Place,
    request::Format,
    terminal::output::{self, Or, Output},
    terminal::progress,
};

pub fn run<P: Place>(engine: &mut Engine<'_, P>, out: &mut Output) -> Result {
    let (format, size) = (engine.options.format, engine.board.size);
    let (searcher, grid) = engine.search();
    let cells: Vec<P> = grid.cells().collect();
    let count = cells.len();

    // The type of an entry comes first in the output, and depends on all of them.
    let (mut field, mut entries) = (Field::default(), Vec::with_capacity(count * count));
    for (done, &from) in (0..).zip(&cells) {
        progress::report(done, Some(count as u64), "rows made");
        searcher.field_into(grid, from, &mut field)?;
        for &to in &cells {
            // A shortest path repeats no cell, so it is shorter than `MAX_TABLE_CELLS`.
            entries.push(field.distance(to)?.and_then(|moves| u16::try_from(moves).ok()));
        }
    }
    let (bits, most) =
        if entries.iter().flatten().all(|&moves| moves < 255) { (8, "255") } else { (16, "65535") };

    let order = if P::AXES == 2 { "y * width + x" } else { "(z * height + y) * width + x" };
    let about =
        format!("The fewest moves on the {size} board, as `[from][to]`. A cell is number {order}.");
    let (head, [open, close], between_rows, tail, none) = match format {
        Format::C => (
            format!(
                "#include <stdint.h>\n\n#define KNIGHT_UNREACHABLE {most}\n\n/* {about} */\n\
                 const uint{bits}_t KNIGHT_DISTANCES[{count}][{count}] = {{\n"
            ),
            ["    {", "}"],
            ",\n",
            ",\n};",
            most,
        ),
        Format::Rust => (
            format!(
                "/// The entry for a pair that has no way.\n#[allow(dead_code)]\n\
                 pub const KNIGHT_UNREACHABLE: u{bits} = {most};\n\n/// {about}\n#[rustfmt::skip]\n\
                 pub static KNIGHT_DISTANCES: [[u{bits}; {count}]; {count}] = [\n"
            ),
            ["    [", "]"],
            ",\n",
            ",\n];",
            most,
        ),
        _ => (format!(r#"{{{},"distances":["#, json_sides(size)), ["[", "]"], ",", "]}", "null"),
    };
    write!(out, "{head}")?;
    for (i, row) in entries.chunks(count).enumerate() {
        write!(out, "{}{open}", if i == 0 { "" } else { between_rows })?;
        output::join(out, ",", row.iter().map(|&moves| Or(moves, none)))?;
        write!(out, "{close}")?;
    }
    Ok(writeln!(out, "{tail}")?)
}
