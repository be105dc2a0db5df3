//! Map files. The library knows their formats.

use std::path::Path;

use knight_distance::grid::{Grid, MapReader};

use super::lines::Lines;
use crate::{
    failure::{Failure, Result},
    limits::LONGEST_MAP_LINE,
    terminal::progress,
};

pub fn read(path: &Path) -> Result<Grid> {
    let read = || {
        let (mut lines, mut reader) =
            (Lines::open(Some(path), LONGEST_MAP_LINE)?, MapReader::new());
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
