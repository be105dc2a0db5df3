//! `knight path`.

use std::io::Write;

use knight_distance::grid::Cell;

use super::{field::Canvas, pairs::Queries};
use crate::{
    backend::{answer::HasWalls, setup::Setup},
    failure::{Failure, Result},
    render::walks::{Style, Walk},
    request::types::{Ends, Method},
    terminal::progress,
};

/// Lets `answer` write what it finds for each pair. It returns whether there was a path.
fn for_each<P: Cell, B: HasWalls<P>, W: Write>(
    queries: Queries<'_, P>,
    backend: &mut B,
    style: Style,
    measure: &str,
    out: &mut W,
    mut answer: impl FnMut(&mut B, (P, P), Style, &mut W) -> Result<bool>,
) -> Result {
    let (is_file, mut first_without, mut others) = (matches!(queries, Queries::Read(..)), None, 0);
    queries.for_each(backend, |backend, pairs, spelling| {
        let style = Style { spelling, ..style };
        for &(from, to) in pairs {
            if !answer(backend, (from, to), style, out)? {
                style.path((from, to), measure, None, out)?;
                // Each pair of a file keeps its line.
                if is_file && !style.json {
                    writeln!(out, "-1")?;
                }
                others += u64::from(first_without.is_some());
                first_without.get_or_insert_with(|| {
                    format!("from {} to {}", spelling.of(from), spelling.of(to))
                });
            }
        }
        Ok(out.flush()?)
    })?;
    let more =
        if others > 0 { format!(", nor for {others} more of the pairs") } else { String::new() };
    first_without
        .map_or(Ok(()), |pair| Err(Failure::NoWay(format!("there is no path {pair}{more}"))))
}

pub fn one<P: Cell>(
    setup: Setup<'_, P>,
    ends: &Ends,
    method: &Method,
    out: &mut impl Write,
) -> Result {
    let format = setup.request.format;
    let canvas = format
        .is_picture()
        .then(|| Canvas::new(&setup, &format!("--format {format}")))
        .transpose()?;
    let (queries, style, mut backend) =
        (Queries::open(ends, &setup)?, setup.style(), setup.backend()?);
    for_each(queries, &mut backend, style, method.measure(), out, |backend, ends, style, out| {
        match (backend.path(ends, method, style.spelling)?, &canvas) {
            (None, _) => return Ok(false),
            (Some(walk), Some(canvas)) => {
                let cost = matches!(method, Method::Cheapest { .. }).then_some(walk.length);
                canvas.draw_path(backend, walk.cells, cost, out)?;
            }
            (walk, None) => style.path(ends, method.measure(), walk, out)?,
        }
        Ok(true)
    })
}

pub fn all<P: Cell>(setup: Setup<'_, P>, ends: &Ends, out: &mut impl Write) -> Result {
    let (queries, style, mut backend) =
        (Queries::open(ends, &setup)?, setup.style(), setup.searching()?);
    let mut written = 0;
    for_each(queries, &mut backend, style, "distance", out, |backend, ends, style, out| {
        let before = written;
        for path in backend.paths(ends)? {
            style.path(ends, "distance", Some(Walk::of(path)), out)?;
            written += 1;
            progress::report(written, None, "paths written");
        }
        Ok(written > before)
    })
}

pub fn count<P: Cell>(setup: Setup<'_, P>, ends: &Ends, out: &mut impl Write) -> Result {
    let (queries, style, mut backend) =
        (Queries::open(ends, &setup)?, setup.style(), setup.searching()?);
    for_each(queries, &mut backend, style, "distance", out, |backend, ends, style, out| {
        style.count(ends, backend.path_count(ends)?, out)?;
        Ok(true)
    })
}
