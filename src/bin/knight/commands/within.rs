//! `knight within`.

use std::io::Write;

use knight_distance::grid::Cell;

use crate::{backend::setup::Setup, failure::Result, render::range};

pub fn run<P: Cell>(
    setup: Setup<'_, P>,
    from: &str,
    moves: u32,
    only_count: bool,
    out: &mut impl Write,
) -> Result {
    let (from, style) = (setup.notation.argument::<P>(from)?, setup.style());
    let mut backend = setup.searching()?;
    if only_count {
        return Ok(range::count(style, from, moves, backend.count_within(from, moves)?, out)?);
    }
    Ok(range::cells(style, &mut backend.within(from, moves)?, out)?)
}
