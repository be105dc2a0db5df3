//! `knight path`.

use std::io::Write;

use knight_distance::grid::Cell;

use super::field::Canvas;
use crate::{
    backend::setup::Setup,
    failure::{Failure, Result},
    render::walks::{Style, Walk},
    request::types::{Format, Method},
    terminal::progress,
};

fn no_path<P: Cell>(style: Style, ends: (P, P), measure: &str, out: &mut impl Write) -> Result {
    style.path(ends, measure, None, out)?;
    let (from, to) = (style.spelling.of(ends.0), style.spelling.of(ends.1));
    Err(Failure::NoWay(format!("there is no path from {from} to {to}")))
}

pub fn one<P: Cell>(
    setup: Setup<'_, P>,
    ends: &[String; 2],
    method: &Method,
    out: &mut impl Write,
) -> Result {
    let canvas = match setup.request.format {
        format @ (Format::Board | Format::Svg) => {
            Some(Canvas::new(&setup, &format!("--format {format}"))?)
        }
        _ => None,
    };
    let (ends, style, mut backend) = (setup.ends(ends)?, setup.style(), setup.backend()?);
    match (backend.path(ends, method, style.spelling)?, canvas) {
        (None, _) => no_path(style, ends, method.measure(), out),
        (Some(walk), Some(canvas)) => canvas.draw_path(&mut backend, walk.cells, out),
        (walk, None) => Ok(style.path(ends, method.measure(), walk, out)?),
    }
}

pub fn all<P: Cell>(setup: Setup<'_, P>, ends: &[String; 2], out: &mut impl Write) -> Result {
    let (ends, style) = (setup.ends(ends)?, setup.style());
    let mut written = 0;
    for path in setup.explorer()?.paths(ends)? {
        style.path(ends, "distance", Some(Walk::of(path)), out)?;
        written += 1;
        progress::report(written, None, "paths written");
    }
    if written > 0 { Ok(()) } else { no_path(style, ends, "distance", out) }
}

pub fn count<P: Cell>(setup: Setup<'_, P>, ends: &[String; 2], out: &mut impl Write) -> Result {
    let (ends, style) = (setup.ends(ends)?, setup.style());
    Ok(style.count(ends, setup.explorer()?.path_count(ends)?, out)?)
}
