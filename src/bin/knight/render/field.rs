//! A field as rows of numbers: `--format matrix` and `--format json`.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::{
    picture::Picture,
    text::{Or, join, json_sides},
};
use crate::{notation::size::Size, request::types::Format};

pub fn write<P: Cell>(
    picture: &Picture<'_, P>,
    size: Size,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let sides = picture.sides;
    // What stands between two cells, two rows and two layers, and for "no way".
    let ([cell_gap, row_gap, layer_gap], none) = match format {
        Format::Json => ([",", "],[", "]],[["], "null"),
        _ => ([" ", "\n", "\n\n"], "-1"),
    };
    if format == Format::Json {
        let (from, sides) = (picture.spelling.of(picture.from), json_sides(size));
        write!(out, r#"{{"from":"{from}",{sides},"distances":{}"#, "[".repeat(P::DIMENSIONS))?;
    }
    let [width, height, depth] = sides;
    for (z, y) in (0..depth).flat_map(|z| (0..height).map(move |y| (z, y))) {
        match (z, y) {
            (0, 0) => {}
            (_, 0) => write!(out, "{layer_gap}")?,
            _ => write!(out, "{row_gap}")?,
        }
        join(
            out,
            cell_gap,
            (0..width).map(|x| Or(picture.number(P::from_coordinates([x, y, z])), none)),
        )?;
    }
    if format == Format::Json {
        write!(out, "{}}}", "]".repeat(P::DIMENSIONS))?;
    }
    writeln!(out)
}
