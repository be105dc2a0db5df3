//! Reading pair files and map files.

mod lines;
mod pairs;
mod words;

use std::path::Path;

use knight_distance::grid::{Grid, MapReader};
pub use pairs::Pairs;

use crate::{
    failure::{Failure, Result},
    terminal::progress,
};

/// Room for the widest row with every cell quoted and padded.
const LONGEST_MAP_LINE: usize = 1 << 20;

pub fn read_map(path: &Path) -> Result<Grid> {
    let read = || {
        let (mut lines, mut reader) =
            (lines::Lines::open(Some(path), LONGEST_MAP_LINE)?, MapReader::new());
        while lines.fill()? {
            while let Some((number, line)) = lines.next()? {
                reader = reader.line(&String::from_utf8_lossy(line)).map_err(Failure::refused)?;
                progress::report(number, None, "lines of the map read");
            }
        }
        reader.finish().map_err(Failure::refused)
    };
    read().map_err(|failure| failure.at(format_args!("--map {}", path.display())))
}
