//! `knight tour`.

use std::io::Write;

use knight_distance::grid::{Cell, Finish};

use super::{field::Canvas, page};
use crate::{
    backend::{answer::Backend, setup::Setup, unbounded::explain},
    failure::{Failure, Result},
    limits::DEFAULT_BUDGET,
    render::picture::Subject,
    request::types::Format,
};

pub fn run<P: Cell>(
    setup: Setup<'_, P>,
    start: Option<&str>,
    finish: Finish,
    out: &mut impl Write,
) -> Result {
    let (request, style, canvas) = (setup.request, setup.style(), Canvas::new(&setup, "tour")?);
    let sheet = (request.format == Format::Html).then(|| page::Sheet::of(&setup)).transpose()?;
    let start = start.map(|text| setup.notation.argument::<P>(text)).transpose()?;
    let mut search = setup.search()?;
    // Even a search that never turns back takes a step for each cell.
    let budget = request.budget.unwrap_or(DEFAULT_BUDGET + search.cells());
    let found = match start {
        Some(start) => search.searcher.tour(&search.grid, start, finish, budget),
        None => search.searcher.any_tour(&search.grid, finish, budget),
    };
    let is_closed = finish == Finish::AtStart;
    match (found.map_err(explain)?, sheet) {
        (Some(tour), Some(sheet)) => page::tour(&sheet, &search.grid, &tour, out),
        (Some(tour), None) if request.format.is_picture() => {
            canvas.draw_steps(Subject::Tour, &Backend::Search(Box::new(search)), &tour, out)
        }
        (Some(tour), None) => Ok(style.tour(Some(tour[0]), is_closed, Some(&tour), out)?),
        (None, _) => {
            style.tour(start, is_closed, None, out)?;
            let from =
                start.map_or(String::new(), |start| format!(" from {}", style.spelling.of(start)));
            Err(Failure::NoWay(format!(
                "there is no {}tour{from}",
                if is_closed { "closed " } else { "" }
            )))
        }
    }
}
