//! `knight stats`.

use std::{io::Write, num::NonZeroUsize};

use knight_distance::{DISTANCES, board::Leaper, grid::Cell, invariants::Property};

use crate::{
    backend::{search::Search, setup::Setup},
    failure::Result,
    limits::MAX_STATS_CELLS,
    notation::size::Size,
    render::stats,
    terminal::progress,
};

pub fn run<P: Cell>(setup: Setup<'_, P>, threads: NonZeroUsize, out: &mut impl Write) -> Result {
    let (request, size) = (setup.request, setup.notation.size);
    size.at_most(MAX_STATS_CELLS, "stats")?;
    let Search { grid, mut searcher, .. } = setup.search()?;
    let report = |done: u32, total: u32| {
        progress::report(done.into(), Some(total.into()), "cells searched from");
    };
    let stats = searcher.stats_with_threads(&grid, threads, report)?;

    let is_chess = size == Size::CHESS
        && request.piece == Leaper::KNIGHT
        && stats.histogram.first() == Some(&64);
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

    Ok(stats::write(&stats, &invariants, size, request.format, out)?)
}
