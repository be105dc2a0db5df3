//! Map files. The library knows their formats.

use std::path::Path;

use knight_distance::grid::{Grid, MapError, MapReader, Remedy, Separator, Skip};

use super::lines::Lines;
use crate::{
    failure::{Failure, Result},
    limits::{LONGEST_ARRAY_LINE, LONGEST_MAP_LINE},
    request::types::MapOptions,
    terminal::{output, progress},
};

pub fn read(path: &Path, options: &MapOptions) -> Result<Grid> {
    let place = format!("--map {}", path.display());
    let read = || {
        let mut lines = Lines::open(path, longest)?;
        let mut reader = reader(options);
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

fn reader(options: &MapOptions) -> MapReader {
    let mut reader = options.open.as_deref().map_or_else(MapReader::new, MapReader::with_open);
    if let Some(walls) = &options.walls {
        reader = reader.and_walls(walls);
    }
    if let Some(skip) = options.skip {
        reader = reader.skipping(skip.lines, skip.columns);
    }
    if let Some(separator) = options.separator {
        reader = reader.separated_by(separator);
    }
    reader
}

fn longest(line: &[u8]) -> usize {
    if line[..16].contains(&b'[') { LONGEST_ARRAY_LINE } else { LONGEST_MAP_LINE }
}

/// The library says which setting may help, and this names the option for it.
fn explain(error: MapError) -> Failure {
    let advice = match error.remedy() {
        Some(Remedy::NameCells) => {
            "To read other cells, name the walls with --walls, or the open cells with --open".into()
        }
        Some(Remedy::NameEmptyCells) => "If empty cells are the only open ones, give --open ''. Otherwise list the others too, as in --open ,0".into(),
        Some(Remedy::Separator(Separator::None)) => {
            "If each character is a cell, give --separator none".into()
        }
        Some(Remedy::Separator(Separator::Character(mark))) => {
            format!("If it is the separator, give --separator '{mark}'")
        }
        Some(Remedy::Skip { sure, at_most }) => advise_skip(sure, at_most),
        _ => return Failure::refused(error),
    };
    Failure::Refused(format!("{error}. {advice}"))
}

fn advise_skip(sure: Skip, at_most: Skip) -> String {
    let option = |lines, columns| match columns {
        0 => format!("--skip {lines}"),
        _ => format!("--skip {lines},{columns}"),
    };
    let least = option(sure.lines, sure.columns);
    let most = option(at_most.lines, at_most.columns);
    if sure == at_most {
        format!("Or give {least} to read all rows from line {} on", sure.lines + 1)
    } else if at_most.lines - sure.lines > 1 || at_most.columns - sure.columns > 1 {
        format!(
            "Or say what is not the board: {least} keeps all that is in doubt, and {most} leaves all of it out"
        )
    } else if sure.lines == at_most.lines || sure.columns == at_most.columns {
        format!("Or give {least} to keep it, or {most} to leave it out")
    } else {
        let top = option(at_most.lines, sure.columns);
        let left = option(sure.lines, at_most.columns);
        format!(
            "Or give {least} to keep the top and the left edge, {top} to leave out the top, {left} to leave out the left, or {most} for both"
        )
    }
}
