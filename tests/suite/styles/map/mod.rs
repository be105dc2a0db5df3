//! Map files: a board in one of many styles, with other lines around it.

mod drawing;
mod sheet;

use knight_distance::grid::Skip;

use super::save;
use crate::seeded::Random;

/// The lists of open cells and of walls that go with a file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Names {
    pub open: Option<&'static str>,
    pub walls: Option<&'static str>,
}

impl Names {
    const NONE: Names = Names { open: None, walls: None };

    const fn open(names: &'static str) -> Names {
        Names { open: Some(names), walls: None }
    }

    const fn walls(names: &'static str) -> Names {
        Names { open: None, walls: Some(names) }
    }
}

/// What a reader may do with a file. It may never give another board than the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Duty {
    Read,
    ReadOrRefuse,
    /// The file holds no one board.
    Refuse,
}

#[derive(Debug)]
pub struct MapFile {
    pub text: String,
    pub names: Names,
    /// As `Grid` writes it.
    pub truth: String,
    pub duty: Duty,
    /// The lines above the board, and the cells at the left of it, if nothing else must be skipped.
    pub skip: Option<Skip>,
}

/// The lines of a board with its labels.
struct Body {
    lines: Vec<String>,
    names: Names,
    /// Whether each cell is a wall.
    walls: Vec<Vec<bool>>,
    duty: Duty,
    /// What stands between cells.
    gap: &'static str,
    /// The cells of a row, with its label.
    full_width: usize,
    has_heading: bool,
    is_array: bool,
    /// Whether the labels are in doubt unless a size is stated.
    needs_size: bool,
}

impl Body {
    fn width(&self) -> usize {
        self.walls[0].len()
    }

    /// Whether `line` has as many cells as a row has, so that it may be taken for one.
    fn is_as_wide(&self, line: &str) -> bool {
        let cells = match self.gap.trim_matches(' ') {
            _ if self.gap.is_empty() => line.chars().count(),
            "" => line.split_whitespace().count(),
            mark => line.split(mark).count(),
        };
        cells == self.full_width
    }

    fn truth(&self) -> String {
        let cell = |&is_wall: &bool| if is_wall { '#' } else { '.' };
        self.walls.iter().flat_map(|row| row.iter().map(cell).chain(['\n'])).collect()
    }
}

impl MapFile {
    pub fn new(random: &mut Random) -> MapFile {
        let mut body = if random.below(4) == 0 { drawing::new(random) } else { sheet::new(random) };
        let mut above = titles(&mut body, random);
        let has_size = random.below(5) == 0;
        if has_size {
            above.push(format!("{} {}", body.width(), body.walls.len()));
        } else if body.needs_size {
            body.duty = body.duty.max(Duty::ReadOrRefuse);
        }
        let is_whole = body.is_array || vary_rows(&mut body, random);
        if random.below(20) == 0 {
            above.insert(0, random.pick(&["```", "```text"]).to_owned());
            body.lines.push(above[0][..3].to_owned());
        }
        let lines_above = above.len() as u64 + u64::from(body.has_heading);
        let skip = is_whole
            .then_some(Skip { lines: lines_above, columns: body.full_width - body.width() });
        let text = save(&[above, body.lines.clone()].concat(), random);
        MapFile { text, names: body.names, truth: body.truth(), duty: body.duty, skip }
    }
}

/// The lines above a board, other than its size.
fn titles(body: &mut Body, random: &mut Random) -> Vec<String> {
    let padded = format!("Level one{}", body.gap.trim_matches(' ').repeat(body.width() - 1));
    let numpy = format!("# {} {}", body.walls.len(), body.width());
    let usual = ["Level one", &padded, "sep=;", "# made by a test"];
    let rare = ["; 1", "; Level 1", "MAZE", "Maze", "Level 1\n'Easy'", "// the keep", &numpy];
    let title = match random.below(8) {
        _ if body.gap == "|" => random.pick(&["sep=|", "SEP=|"]),
        0..3 => random.pick(&usual),
        3 => random.pick(&rare),
        _ => return Vec::new(),
    };
    let mut lines: Vec<_> = title.lines().map(String::from).collect();
    let may_be_cells =
        title == numpy || title.contains('\'') || (title == "; 1" && body.gap == ";");
    let is_sheet_row = title == padded && body.names.open.is_some();
    if may_be_cells || is_sheet_row || lines.iter().any(|line| body.is_as_wide(line)) {
        body.duty = body.duty.max(Duty::ReadOrRefuse);
    }
    if random.below(6) == 0 {
        lines.push(String::new());
    }
    lines
}

/// Now and then adds lines among the rows or below them. False if these are more than blank.
fn vary_rows(body: &mut Body, random: &mut Random) -> bool {
    let first_row = usize::from(body.has_heading);
    match random.below(50) {
        0 => {
            for between in (first_row + 1..body.lines.len()).rev() {
                body.lines.insert(between, String::new());
            }
            // Among characters, an empty line may be a row of spaces.
            if body.gap.is_empty() {
                body.duty = body.duty.max(Duty::ReadOrRefuse);
            }
            true
        }
        1 => {
            let second_level = body.lines[first_row..].to_vec();
            body.lines.push(String::new());
            body.lines.extend(second_level);
            body.duty = Duty::Refuse;
            false
        }
        2 if body.gap.is_empty() => {
            body.lines.push(random.pick(&["exit", "south", "bottom"]).to_owned());
            body.duty = Duty::Refuse;
            false
        }
        _ => true,
    }
}
