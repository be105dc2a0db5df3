//! `knight within`.

use std::{io::Write, ops::ControlFlow};

use knight_distance::grid::Cell;

use crate::{
    backend::{search::Search, setup::Setup},
    failure::Result,
    render::range,
};

pub fn run<P: Cell>(
    setup: Setup<'_, P>,
    from: &str,
    moves: u32,
    only_count: bool,
    out: &mut impl Write,
) -> Result {
    let (from, style) = (setup.notation.argument::<P>(from)?, setup.style());
    let Search { grid, mut searcher, .. } = setup.search("within")?;
    if only_count {
        // Layers can be counted without a list of their cells, which may take gigabytes.
        let mut count = 0;
        searcher.layers(&grid, from, |layer| {
            count += u64::from(layer.cell_count());
            if layer.moves() < moves { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        return Ok(range::count(style, from, moves, count, out)?);
    }
    Ok(range::cells(style, &mut searcher.within(&grid, from, moves)?, out)?)
}
