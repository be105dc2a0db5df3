//! Map files.

use super::{number, save};
use crate::seeded::Random;

#[derive(Debug)]
pub struct MapFile {
    pub text: String,
    pub walls: Option<&'static str>,
    /// As `Grid` writes it.
    pub truth: String,
    /// Whether the style is one that must be read, and not only never misread.
    pub is_clear: bool,
}

/// The named walls, the cells that are open, and those that are walls.
type Legend = (Option<&'static str>, &'static [&'static str], &'static [&'static str]);

const LEGENDS: [Legend; 12] = [
    (None, &["."], &["#", "*", "X", "@"]),
    (None, &["0"], &["1"]),
    (Some("1"), &["0", "2"], &["1"]),
    (Some("12"), &["0", "3"], &["1", "2"]),
    (Some("1,2"), &["0", "3"], &["1", "2"]),
    (Some("TW"), &["o", "."], &["T", "W"]),
    (Some("5"), &["-1", "55"], &["5"]),
    (Some("-1"), &["0", "1"], &["-1"]),
    (Some("7,42"), &["31", "4", "2"], &["7", "42"]),
    (Some("wall"), &["floor", "grass"], &["wall"]),
    (Some("rock,water"), &["floor", "road"], &["rock", "water"]),
    (Some("X"), &[""], &["X"]),
];

impl MapFile {
    pub fn new(random: &mut Random) -> MapFile {
        let (walls, open, blocked) = random.pick(&LEGENDS);
        let (width, height) = (3 + random.below(10), 2 + random.below(3));
        let are_single = open.iter().chain(blocked).all(|cell| cell.len() == 1);
        let is_a_sheet = open == [""];
        let gaps = [",", ";", "\t", ", ", " ", ""];
        let gap = random.pick(&gaps[..if is_a_sheet { 3 } else { 5 + usize::from(are_single) }]);
        let quote = if gap.is_empty() { "" } else { random.pick(&["", "", "\""]) };
        let floats = if gap.is_empty() { 2 } else { random.below(5) };

        let (mut truth, mut rows) = (String::new(), Vec::new());
        for y in 0..height {
            let row = (0..width).map(|x| {
                // Every map has an open cell and a wall, or some styles would not show it.
                let is_wall = if y == 1 && x < 2 { x == 0 } else { random.below(3) == 0 };
                truth.push(if is_wall { '#' } else { '.' });
                let cell = random.pick(if is_wall { blocked } else { open });
                let cell = cell.parse().map_or(cell.to_owned(), |value| number(value, floats));
                format!("{quote}{cell}{quote}")
            });
            rows.push(row.collect::<Vec<_>>().join(gap));
            truth.push('\n');
        }

        let mut is_clear = !is_a_sheet;
        let is_listed = matches!(gap, "," | ", " | " ");
        let lines = match random.below(12) {
            0 if is_listed => vec![format!("[[{}]]", rows.join("], ["))],
            1 if is_listed => {
                format!("[[{}]]", rows.join("]\n [")).lines().map(Into::into).collect()
            }
            2 if is_listed && quote.is_empty() => vec![format!("[{}]", rows.join("; "))],
            3 if gap == "," => rows.join(",\n").lines().map(Into::into).collect(),
            4 => [vec![format!("{width} {height}")], rows].concat(),
            5 => {
                is_clear = false;
                [vec!["# made by a test".to_owned()], rows].concat()
            }
            // pandas writes the numbers of the columns and rows too.
            6 if gap == "," => {
                is_clear = false;
                let names = (0..width).fold(String::new(), |names, x| format!("{names},{x}"));
                let rows = rows.iter().enumerate().map(|(y, row)| format!("{y},{row}"));
                [names].into_iter().chain(rows).collect()
            }
            _ => rows,
        };
        MapFile { text: save(&lines, random), walls, truth, is_clear }
    }
}
