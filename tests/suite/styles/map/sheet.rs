//! Boards of random cells, as spreadsheets and programs write them.

use super::{Body, Duty, Names};
use crate::{seeded::Random, styles::number};

#[derive(Clone, Copy)]
struct Legend {
    names: Names,
    open: &'static [&'static str],
    walls: &'static [&'static str],
}

const fn legend(
    names: Names,
    open: &'static [&'static str],
    walls: &'static [&'static str],
) -> Legend {
    Legend { names, open, walls }
}

const LEGENDS: &[Legend] = &[
    legend(Names::NONE, &["."], &["#", "*", "X", "@"]),
    legend(Names::NONE, &["0"], &["1"]),
    legend(Names::NONE, &["False", "FALSE"], &["True", "true"]),
    legend(Names::walls("1"), &["0", "2"], &["1"]),
    legend(Names::walls("1,2"), &["0", "3"], &["1", "2"]),
    legend(Names::walls("T,W"), &["o", "."], &["T", "W"]),
    legend(Names::walls("#@"), &["S", "."], &["#", "@"]),
    legend(Names::walls("5"), &["-1", "55"], &["5"]),
    legend(Names::walls("-1"), &["0", "1"], &["-1"]),
    legend(Names::walls("100"), &["0", "1"], &["100"]),
    legend(Names::walls("7,42"), &["31", "4", "2"], &["7", "42"]),
    legend(Names::walls("FALSE"), &["TRUE"], &["FALSE"]),
    legend(Names::walls("wall"), &["floor", "grass"], &["wall", "Wall"]),
    legend(Names::walls("rock,water"), &["floor", "road"], &["rock", "water"]),
    legend(Names::walls("rock"), &["grass", "grass", "spawn", "bridge", "door"], &["rock"]),
    legend(Names::walls("wa"), &["gr"], &["wa"]),
    legend(Names::walls("X"), &[""], &["X"]),
    legend(Names::open("31"), &["31"], &["7", "42", "9"]),
    legend(Names::open("."), &["."], &["#", "T"]),
    legend(Names::open(""), &[""], &["X"]),
    legend(Names::open(",S"), &["", "S"], &["X", "W"]),
    legend(
        Names { open: Some("road"), walls: Some("rock,deep water") },
        &["road"],
        &["rock", "deep water"],
    ),
];

impl Legend {
    fn kinds(self) -> impl Iterator<Item = &'static str> {
        self.open.iter().chain(self.walls).copied()
    }

    /// What may stand between its cells.
    fn gaps(self) -> Vec<&'static str> {
        let mut gaps = vec![",", ",", ";", ";", "\t", "\t", "|", ":"];
        if !self.kinds().any(|cell| cell.is_empty() || cell.contains(' ')) {
            gaps.extend([", ", ", ", " ", " ", "  "]);
        }
        if self.kinds().all(|cell| cell.len() == 1) {
            gaps.extend(["", ""]);
        }
        gaps
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    None,
    From(usize),
    DownToOne,
    Letters(u8),
    Words(&'static str),
}

impl Labels {
    fn pick(random: &mut Random, word: &'static str, gap: &str) -> Labels {
        let letters = Labels::Letters(random.pick(b"AAa"));
        let words = if gap.is_empty() { Labels::None } else { Labels::Words(word) };
        let some = [Labels::From(0), Labels::From(1), Labels::DownToOne, letters, words];
        if random.below(2) == 0 { Labels::None } else { random.pick(&some) }
    }

    /// Side by side, a label has room for its last digit only.
    fn all(self, length: usize, gap: &str) -> Vec<String> {
        let digits = |it: usize| if gap.is_empty() { it % 10 } else { it }.to_string();
        let label = |i: usize| match self {
            Labels::None => None,
            Labels::From(first) => Some(digits(first + i)),
            Labels::DownToOne => Some(digits(length - i)),
            Labels::Letters(first) => (first..=b'z').nth(i).map(|it| char::from(it).into()),
            Labels::Words(word) => Some(format!("{word}{}", i + 1)),
        };
        (0..length).filter_map(label).collect()
    }

    fn are_sure(self, length: usize) -> bool {
        matches!(self, Labels::None | Labels::Words(_)) || length >= 5
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Lines,
    /// Tiled ends each row but the last with a comma.
    Tiled,
    Json,
    Numpy,
    Octave,
    /// An array with other code around it.
    Code(&'static str, &'static str),
    TwoLayers,
    RMatrix,
}

impl Form {
    fn pick(random: &mut Random, gap: &str, is_quoted: bool) -> Form {
        let is_list = matches!(gap, "," | ", " | " ");
        let code = [("grid = [[", "]]"), ("array([[", "]])"), ("{\n \"maze\": [\n  [", "]\n ]\n}")];
        let (before, after) = random.pick(&code);
        match random.below(36) {
            0..3 if is_list => Form::Json,
            3..6 if is_list => Form::Numpy,
            6..9 if is_list && !is_quoted => Form::Octave,
            9..12 if gap == "," => Form::Tiled,
            12 if is_list => Form::Code(before, after),
            13 if is_list => Form::TwoLayers,
            14 if gap == " " => Form::RMatrix,
            _ => Form::Lines,
        }
    }

    fn write(self, rows: &[String]) -> String {
        match self {
            Form::Lines | Form::RMatrix => rows.join("\n"),
            Form::Tiled => rows.join(",\n"),
            Form::Json => format!("[[{}]]", rows.join("], [")),
            Form::Numpy => format!("[[{}]]", rows.join("]\n [")),
            Form::Octave => format!("[{}]", rows.join("; ")),
            Form::Code(before, after) => [before, &rows.join("], ["), after].concat(),
            Form::TwoLayers => format!("[{0}, {0}]", Form::Json.write(rows)),
        }
    }
}

pub fn new(random: &mut Random) -> Body {
    let legend = random.pick(LEGENDS);
    let (width, height) = (random.pick(&[3, 4, 5, 6, 9, 13]), random.pick(&[3, 4, 5, 7, 12]));
    let mut cell = || {
        let kinds = if random.below(3) == 0 { legend.walls } else { legend.open };
        random.pick(kinds)
    };
    let cells: Vec<Vec<_>> = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();

    let gap = random.pick(&legend.gaps());
    let quote = if gap.is_empty() { "" } else { random.pick(&["", "", "\""]) };
    let floats = if gap.is_empty() { 2 } else { random.below(5) };
    let has_empty_cells = legend.open.contains(&"");
    let form =
        if has_empty_cells { Form::Lines } else { Form::pick(random, gap, !quote.is_empty()) };
    // Arrays and Tiled's rows are written by programs that add no labels.
    let [heading, index] = ["V", "row"].map(|word| {
        if form == Form::Lines { Labels::pick(random, word, gap) } else { Labels::None }
    });
    // pandas adds an index each time that it saves, and a sheet may leave its first column empty.
    let has_second_index = heading == Labels::From(0)
        && index == Labels::From(0)
        && gap == ","
        && random.below(2) == 0;
    let is_indented =
        form == Form::Lines && gap == "\t" && !has_empty_cells && random.below(6) == 0;
    let corner = if gap.is_empty() { " " } else { random.pick(&["", "", "id"]) };

    let join = |label: Option<&str>, cells: Vec<String>| {
        let all = label.into_iter().chain(cells.iter().map(String::as_str));
        all.map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(gap)
    };
    let written = |cell: &&str| cell.parse().map_or((*cell).to_owned(), |it| number(it, floats));
    let row_labels = index.all(height, gap);
    let mut rows: Vec<_> = (0..height)
        .map(|y| {
            join(row_labels.get(y).map(String::as_str), cells[y].iter().map(written).collect())
        })
        .collect();
    if heading != Labels::None {
        rows.insert(0, join((index != Labels::None).then_some(corner), heading.all(width, gap)));
    }
    if has_second_index {
        rows = (0..height).map(|y| format!("{y},{}", rows[y + 1])).collect();
        rows.insert(0, format!(",Unnamed: 0,{}", heading.all(width, gap).join(gap)));
    }
    if is_indented {
        for row in &mut rows {
            row.insert(0, '\t');
        }
    }
    if form == Form::RMatrix {
        rows = (1..).zip(rows).map(|(y, row)| format!("[{y},] {row}")).collect();
        rows.insert(0, (1..=width).fold("    ".to_owned(), |top, x| format!("{top} [,{x}]")));
    }

    let has_both = heading != Labels::None && index != Labels::None;
    let has_empty_corner = has_both && corner.is_empty();
    let are_labels_sure = heading.are_sure(width) && index.are_sure(height);
    let needs_other_names = has_empty_cells && legend.names.open.is_none();
    // The name `100` may stand for 1 and 0 where no cell is 100, and then needs a comma after it.
    let lacks_its_name = legend.walls == ["100"] && !cells.concat().contains(&"100");
    let duty = match form {
        Form::Code(..) | Form::TwoLayers => Duty::Refuse,
        Form::RMatrix => Duty::ReadOrRefuse,
        _ if has_second_index || gap == ":" => Duty::ReadOrRefuse,
        _ if needs_other_names || !is_typical(legend, &cells) => Duty::ReadOrRefuse,
        _ => Duty::Read,
    };
    let spare_columns =
        [index != Labels::None, form == Form::RMatrix, has_second_index, is_indented];
    let is_wall = |cell: &&str| legend.walls.contains(cell);
    Body {
        lines: form.write(&rows).lines().map(String::from).collect(),
        names: legend.names,
        walls: cells.iter().map(|row| row.iter().map(is_wall).collect()).collect(),
        duty,
        gap,
        full_width: width + spare_columns.into_iter().map(usize::from).sum::<usize>(),
        has_heading: heading != Labels::None || form == Form::RMatrix,
        is_array: !matches!(form, Form::Lines | Form::Tiled | Form::RMatrix),
        needs_size: !(has_empty_corner || are_labels_sure),
        is_beyond_options: needs_other_names || lacks_its_name || duty == Duty::Refuse,
        lines_below: 0,
        added_troubles: 0,
    }
}

/// Whether nothing in the cells could be taken for labels: every kind is found away from the edges,
/// and no line near an edge counts by chance. Other boards may be refused, but never misread.
fn is_typical(legend: Legend, cells: &[Vec<&str>]) -> bool {
    let inner: Vec<_> = cells[1..cells.len() - 1].iter().flat_map(|row| &row[1..]).collect();
    let column: Vec<_> = cells.iter().map(|row| row[0]).collect();
    let counts = |line: &[&str]| {
        let step =
            |pair: &[&str]| Some(pair[1].parse::<i32>().ok()? - pair[0].parse::<i32>().ok()?);
        [1, -1].iter().any(|&by| line.windows(2).all(|pair| step(pair) == Some(by)))
    };
    legend.kinds().all(|kind| inner.contains(&&kind)) && !counts(&cells[0]) && !counts(&column)
}
