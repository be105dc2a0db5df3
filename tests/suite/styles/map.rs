//! Map files.

use super::{number, save};
use crate::seeded::Random;

#[derive(Debug)]
pub struct MapFile {
    pub text: String,
    /// The names of the open cells, and of the walls.
    pub names: [Option<&'static str>; 2],
    /// As `Grid` writes it.
    pub truth: String,
    /// Whether the style is one that must be read, and not only never misread.
    pub is_clear: bool,
}

/// The names, the cells that are open, and those that are walls.
type Legend = ([Option<&'static str>; 2], &'static [&'static str], &'static [&'static str]);

const LEGENDS: [Legend; 20] = [
    ([None, None], &["."], &["#", "*", "X", "@"]),
    ([None, None], &["0"], &["1"]),
    ([None, None], &["False", "FALSE"], &["True", "true"]),
    ([None, Some("1")], &["0", "2"], &["1"]),
    ([None, Some("1,2")], &["0", "3"], &["1", "2"]),
    ([None, Some("T,W")], &["o", "."], &["T", "W"]),
    ([None, Some("#@")], &["S", "."], &["#", "@"]),
    ([None, Some("5")], &["-1", "55"], &["5"]),
    ([None, Some("-1")], &["0", "1"], &["-1"]),
    ([None, Some("100")], &["0", "1"], &["100"]),
    ([None, Some("7,42")], &["31", "4", "2"], &["7", "42"]),
    ([None, Some("FALSE")], &["TRUE"], &["FALSE"]),
    ([None, Some("wall")], &["floor", "grass"], &["wall", "Wall"]),
    ([None, Some("rock,water")], &["floor", "road"], &["rock", "water"]),
    ([None, Some("X")], &[""], &["X"]),
    ([Some("31"), None], &["31"], &["7", "42", "9"]),
    ([Some("."), None], &["."], &["#", "T"]),
    ([Some("road"), Some("rock,deep water")], &["road"], &["rock", "deep water"]),
    ([Some(""), None], &[""], &["X"]),
    ([Some(",S"), None], &["", "S"], &["X", "W"]),
];

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    None,
    From(u8),
    Words(&'static str),
}

impl Labels {
    fn pick(random: &mut Random, word: &'static str) -> Labels {
        let some = [Labels::From(0), Labels::From(1), Labels::From(b'A'), Labels::Words(word)];
        if random.below(2) == 0 { Labels::None } else { random.pick(&some) }
    }

    fn at(self, i: u8) -> Option<String> {
        match self {
            Labels::None => None,
            Labels::From(b'A') => Some(char::from(b'A' + i).into()),
            Labels::From(first) => Some((first + i).to_string()),
            Labels::Words(word) => Some(format!("{word}{}", i + 1)),
        }
    }

    fn are_sure(self, length: u8) -> bool {
        !matches!(self, Labels::From(_)) || length >= 5
    }
}

/// The cells of a board, of which no line near its edge counts up, and the board as `Grid` writes it.
fn board(
    (_, open, walls): Legend,
    [width, height]: [u8; 2],
    random: &mut Random,
) -> (Vec<Vec<&'static str>>, String) {
    loop {
        let mut cell = || {
            let kinds = if random.below(3) == 0 { walls } else { open };
            random.pick(kinds)
        };
        let rows: Vec<Vec<_>> = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
        let counts = |line: &[&str]| {
            let values: Vec<_> = line.iter().map(|cell| cell.parse::<i32>().ok()).collect();
            values.windows(2).all(|it| it[0].is_some() && it[0].map(|it| it + 1) == it[1])
        };
        let column: Vec<_> = rows.iter().map(|row| row[0]).collect();
        // Each kind of cell is found away from the edges, or the first row might be words of its own.
        let inner: Vec<_> = rows[1..].iter().flat_map(|row| &row[1..]).collect();
        let is_typical = open.iter().chain(walls).take(3).all(|cell| inner.contains(&cell));
        if is_typical
            && inner.iter().any(|cell| walls.contains(cell))
            && !counts(&rows[0])
            && !counts(&column)
        {
            let line = |row: &Vec<_>| {
                row.iter()
                    .map(|it| if walls.contains(it) { '#' } else { '.' })
                    .chain(['\n'])
                    .collect::<String>()
            };
            let truth = rows.iter().map(line).collect();
            return (rows, truth);
        }
    }
}

impl MapFile {
    pub fn new(random: &mut Random) -> MapFile {
        let legend @ (names, open, walls) = random.pick(&LEGENDS);
        let sides @ [width, height] = [random.pick(&[3, 4, 5, 6, 9]), random.pick(&[3, 4, 5, 7])];
        let (cells, truth) = board(legend, sides, random);
        let are_single = open.iter().chain(walls).all(|cell| cell.len() == 1);
        let has_spaces = open.iter().chain(walls).any(|cell| cell.is_empty() || cell.contains(' '));
        let gaps = [",", ";", "\t", ", ", " ", ""];
        let gap = random.pick(&gaps[..if has_spaces { 3 } else { 5 + usize::from(are_single) }]);
        let quote = if gap.is_empty() { "" } else { random.pick(&["", "", "\""]) };
        let floats = if gap.is_empty() { 2 } else { random.below(5) };
        let join = |cells: Vec<String>| {
            cells.iter().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(gap)
        };

        // Arrays and Tiled's rows are written by programs that add no labels.
        let wrapping = random.below(12);
        let is_array = wrapping < 3 && matches!(gap, "," | ", " | " ") && !open.contains(&"");
        let is_tiled = wrapping == 3 && gap == "," && !open.contains(&"");
        let [heading, index] = ["V", "row"].map(|word| match Labels::pick(random, word) {
            Labels::Words(_) if gap.is_empty() => Labels::None,
            labels => {
                if is_array || is_tiled {
                    Labels::None
                } else {
                    labels
                }
            }
        });
        let corner = if gap.is_empty() { " " } else { random.pick(&["", "", "id"]) };
        let written =
            |cell: &&str| cell.parse().map_or((*cell).to_owned(), |it| number(it, floats));
        let rows = (0..)
            .zip(&cells)
            .map(|(y, row)| join(index.at(y).into_iter().chain(row.iter().map(written)).collect()));
        let labels: Vec<_> = (0..width).filter_map(|x| heading.at(x)).collect();
        let top = (heading != Labels::None).then(|| {
            join(index.at(0).map(|_| corner.to_owned()).into_iter().chain(labels).collect())
        });
        let rows: Vec<_> = top.into_iter().chain(rows).collect();
        let body = match wrapping {
            0 if is_array => format!("[[{}]]", rows.join("], [")),
            1 if is_array => format!("[[{}]]", rows.join("]\n [")),
            2 if is_array && quote.is_empty() => format!("[{}]", rows.join("; ")),
            _ if is_tiled => rows.join(",\n"),
            _ => rows.join("\n"),
        };

        let padded = format!("Level one{}", gap.trim_matches(' ').repeat(usize::from(width) - 1));
        let title =
            random.pick(&["", "", "", "", "Level one", &padded, "sep=;", "# made by a test"]);
        let size = if random.below(5) == 0 { format!("{width} {height}") } else { String::new() };
        let above = [title, &size].into_iter().filter(|line| !line.is_empty());
        let lines: Vec<_> = above.chain(body.lines()).map(String::from).collect();

        let has_both = heading != Labels::None && index != Labels::None;
        let are_labels_sure = !size.is_empty()
            || (has_both && corner.is_empty())
            || (heading.are_sure(width) && index.are_sure(height));
        // As wide as the map, a title may be a row. Side by side, an empty corner is a stray space.
        let full_width = usize::from(width) + usize::from(index != Labels::None);
        let title_width = if gap.is_empty() {
            title.len()
        } else if gap == " " {
            title.split(' ').count()
        } else {
            0
        };
        let is_row_like = title_width == full_width
            || (title == padded && names[0].is_some() && open.contains(&""));
        let is_clear = are_labels_sure
            && !is_row_like
            && !(gap.is_empty() && has_both)
            && (names[0].is_some() || !open.contains(&""));
        MapFile { text: save(&lines, random), names, truth, is_clear }
    }
}
