//! The WebAssembly module. It has an allocator, so it also tries the grid with 32-bit pointers.

#![no_main]

use knight_distance::{
    Square::{A2, A8, B1, B2, B3, C4, E6},
    board::Leaper,
    grid::{Error, Finish, Grid, Searcher},
};

fn grid_answers() -> Result<[Option<u128>; 4], Error> {
    let (mut searcher, large) = (Searcher::new(&Leaper::KNIGHT), Grid::new(100, 100)?);
    let route =
        searcher.route(&Grid::new(8, 8)?, A8, [E6, C4, B3, A2, B2, B1], Finish::Anywhere)?;
    Ok([
        searcher.field(&large, (0, 0))?.distance((30, 50))?.map(u128::from),
        searcher.path(&large, (0, 0), (30, 50))?.map(|path| path.len() as u128),
        Some(searcher.path_count(&Grid::new(38, 38)?, (0, 0), (37, 37))?),
        route.ok().map(|route| route.moves().into()),
    ])
}

/// 0 if all checks pass.
#[unsafe(no_mangle)]
extern "C" fn check() -> u32 {
    let published = [28, 29, 2_418_585_240, 11].map(Some);
    targets::check_core().err().unwrap_or(u32::from(grid_answers() != Ok(published)))
}
