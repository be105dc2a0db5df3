//! Map files. The library knows their formats.

use std::path::Path;

use knight_distance::grid::{Grid, MapError, MapReader};

use super::lines::Lines;
use crate::{
    failure::{Failure, Result},
    limits::{LONGEST_ARRAY_LINE, LONGEST_MAP_LINE},
    request::types::MapNames,
    terminal::{output, progress},
};

pub fn read(path: &Path, names: &MapNames) -> Result<Grid> {
    let place = format!("--map {}", path.display());
    let read = || {
        let mut lines = Lines::open(path, longest)?;
        let mut reader = names.open.as_deref().map_or_else(MapReader::new, MapReader::with_open);
        if let Some(walls) = &names.walls {
            reader = reader.and_walls(walls);
        }
        while lines.fill()? {
            while let Some((number, line)) = lines.next()? {
                reader = reader.line(&String::from_utf8_lossy(line)).map_err(explain)?;
                progress::report(number, None, "lines of the map read");
            }
        }
        let note =
            |line, what: &str| output::note(format_args!("{place}: line {line}: skipped {what}"));
        reader.finish_with_notes(note).map_err(explain)
    };
    read().map_err(|failure| failure.at(&place))
}

fn longest(line: &[u8]) -> usize {
    if line[..16].contains(&b'[') { LONGEST_ARRAY_LINE } else { LONGEST_MAP_LINE }
}

fn explain(error: MapError) -> Failure {
    Failure::Refused(match error.unknown_character() {
        Some(_) => format!(
            "{error}. To read other cells, name the walls with --walls, or the open cells with --open"
        ),
        None => error.to_string(),
    })
}
