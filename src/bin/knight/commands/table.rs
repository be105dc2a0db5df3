//! `knight table`.

use std::io::Write;

use knight_distance::grid::Cell;

use crate::{
    backend::{search::Search, setup::Setup},
    failure::Result,
    limits::MAX_TABLE_CELLS,
    render::table,
};

pub fn run<P: Cell>(setup: Setup<'_, P>, name: &str, out: &mut impl Write) -> Result {
    let (format, size) = (setup.request.format, setup.notation.size);
    size.at_most(MAX_TABLE_CELLS, "table")?;
    let Search { grid, mut searcher, .. } = setup.search()?;
    Ok(table::write(&searcher.table(&grid)?, size, format, name, out)?)
}
