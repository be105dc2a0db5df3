//! Map files. The library knows their formats.

use std::path::Path;

use knight_distance::grid::{Grid, MapError, MapReader};

use super::lines::Lines;
use crate::{
    failure::{Failure, Result},
    limits::{LONGEST_ARRAY_LINE, LONGEST_MAP_LINE},
    terminal::progress,
};

pub fn read(path: &Path, walls: Option<&str>) -> Result<Grid> {
    let read = || {
        let mut lines = Lines::open(path, longest)?;
        let mut reader = walls.map_or_else(MapReader::new, MapReader::with_walls);
        while lines.fill()? {
            while let Some((number, line)) = lines.next()? {
                reader = reader.line(&String::from_utf8_lossy(line)).map_err(explain)?;
                progress::report(number, None, "lines of the map read");
            }
        }
        reader.finish().map_err(explain)
    };
    read().map_err(|failure| failure.at(format_args!("--map {}", path.display())))
}

fn longest(line: &[u8]) -> usize {
    if line[..16].contains(&b'[') { LONGEST_ARRAY_LINE } else { LONGEST_MAP_LINE }
}

fn explain(error: MapError) -> Failure {
    Failure::Refused(match error.unknown_character() {
        Some('\0' | '\u{fffd}') => {
            format!("{error}. Save the file as UTF-8, or as UTF-16 with a byte-order mark")
        }
        Some(_) => format!("{error}. To read other cells, name the walls with --walls"),
        None => error.to_string(),
    })
}
