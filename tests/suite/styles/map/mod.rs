//! Map files: a board in one of many styles, with other lines around it.

mod drawing;
mod sheet;

use knight_distance::grid::{Separator, Skip};

use super::save;
use crate::seeded::Random;

/// The lists of open cells and of walls that go with a file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    /// The lines above the board, and the cells at the left of it, if the options can say all that
    /// is not the board.
    pub skip: Option<Skip>,
    pub separator: Separator,
    /// How many lines at the end stand below the map.
    pub lines_below: usize,
    /// How many reasons a reader has to refuse it.
    pub troubles: u32,
}

/// The lines of a board with its labels.
#[expect(clippy::struct_excessive_bools, reason = "the styles vary apart from one another")]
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
    /// Whether only a change to the file or to the names can make it readable.
    is_beyond_options: bool,
    lines_below: usize,
    /// The reasons to refuse it that the lines around the board have added.
    added_troubles: u32,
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

    fn add_trouble(&mut self, duty: Duty) {
        self.duty = self.duty.max(duty);
        self.added_troubles += 1;
    }

    fn separator(&self) -> Separator {
        match self.gap.trim_matches(' ').chars().next() {
            _ if self.gap.is_empty() => Separator::None,
            None => Separator::Spaces,
            Some(mark) => Separator::Character(mark),
        }
    }

    fn truth(&self) -> String {
        let cell = |&is_wall: &bool| if is_wall { '#' } else { '.' };
        self.walls.iter().flat_map(|row| row.iter().map(cell).chain(['\n'])).collect()
    }
}

impl MapFile {
    pub fn new(random: &mut Random) -> MapFile {
        let mut body = if random.below(4) == 0 { drawing::new(random) } else { sheet::new(random) };
        let own_troubles = u32::from(body.duty != Duty::Read) + u32::from(body.needs_size);
        let mut above = titles(&mut body, random);
        let has_size = random.below(5) == 0;
        if !body.is_array && random.below(16) == 0 {
            above.extend(lines_of_a_judge(&mut body, random));
        } else if has_size {
            above.push(format!("{} {}", body.width(), body.walls.len()));
        } else if body.needs_size {
            body.duty = body.duty.max(Duty::ReadOrRefuse);
        }
        if !body.is_array {
            vary_rows(&mut body, random);
        }
        if body.lines_below == 0 && random.below(20) == 0 {
            above.insert(0, random.pick(&["```", "```text"]).to_owned());
            body.lines.push(above[0][..3].to_owned());
        }
        let lines_above = above.len() as u64 + u64::from(body.has_heading);
        let skip = Skip { lines: lines_above, columns: body.full_width - body.width() };
        MapFile {
            text: save(&[above, body.lines.clone()].concat(), random),
            names: body.names,
            truth: body.truth(),
            duty: body.duty,
            skip: (!body.is_beyond_options).then_some(skip),
            separator: body.separator(),
            lines_below: body.lines_below,
            troubles: own_troubles + body.added_troubles,
        }
    }
}

/// A count of tests and the size, the sides on a line each, a start and the size, or a bitmap's header.
fn lines_of_a_judge(body: &mut Body, random: &mut Random) -> Vec<String> {
    let (width, height) = (body.width(), body.walls.len());
    body.add_trouble(Duty::ReadOrRefuse);
    random.pick(&[
        vec!["1".to_owned(), format!("{height} {width}")],
        vec![height.to_string(), width.to_string()],
        vec!["1 1".to_owned(), format!("{height} {width}")],
        vec![format!("{height} {width}"), "0 2".to_owned()],
        vec!["P1".to_owned(), format!("{width} {height}")],
    ])
}

/// The lines above a board, other than its size.
fn titles(body: &mut Body, random: &mut Random) -> Vec<String> {
    let padded = format!("Level one{}", body.gap.trim_matches(' ').repeat(body.width() - 1));
    let numpy = format!("# {} {}", body.walls.len(), body.width());
    let usual = ["Level one", &padded, "sep=;", "# made by a test"];
    let rare = ["; 1", "; Level 1", "MAZE", "Maze", "Level 1\n'Easy'", "// the keep", &numpy];
    let title = match random.below(8) {
        _ if body.gap == "|" => random.pick(&["sep=|", "SEP=|"]),
        _ if body.gap == ":" => return Vec::new(),
        0..3 => random.pick(&usual),
        3 => random.pick(&rare),
        _ => return Vec::new(),
    };
    let mut lines: Vec<_> = title.lines().map(String::from).collect();
    let may_be_cells =
        title == numpy || title.contains('\'') || (title == "; 1" && body.gap == ";");
    let is_sheet_row = title == padded && body.names.open.is_some();
    if may_be_cells || is_sheet_row || lines.iter().any(|line| body.is_as_wide(line)) {
        body.add_trouble(Duty::ReadOrRefuse);
    }
    if random.below(6) == 0 {
        lines.push(String::new());
    }
    lines
}

/// Now and then adds lines among the rows or below them.
fn vary_rows(body: &mut Body, random: &mut Random) {
    let first_row = usize::from(body.has_heading);
    let below = match random.below(50) {
        0 if body.lines_below == 0 => {
            for between in (first_row + 1..body.lines.len()).rev() {
                body.lines.insert(between, String::new());
            }
            // Among characters, an empty line may be a row of spaces.
            if body.gap.is_empty() {
                body.add_trouble(Duty::ReadOrRefuse);
                body.is_beyond_options = true;
            }
            return;
        }
        1 => [&[String::new()], &body.lines[first_row..]].concat(),
        2 if body.gap.is_empty() => vec![random.pick(&["exit", "south", "bottom"]).to_owned()],
        // Each row chooses its separator, so these would be a row of four cells or of seven characters.
        3 | 4 if body.full_width != 4 && body.lines[first_row].len() != "0 0 2 2".len() => {
            vec!["0 0 2 2".to_owned()]
        }
        _ => return,
    };
    body.lines_below += below.len();
    body.lines.extend(below);
    body.add_trouble(Duty::Refuse);
}
