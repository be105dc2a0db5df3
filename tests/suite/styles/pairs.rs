//! Pair files for the chessboard.

use std::fmt::Write;

use super::{number, save};
use crate::{oracle::World, seeded::Random};

#[derive(Debug)]
pub struct PairFile {
    pub text: String,
    /// The option that names the columns, or nothing.
    pub columns: String,
    /// As `--format uva` writes it.
    pub truth: String,
    /// Whether the style is one that must be read, and not only never misread.
    pub is_clear: bool,
}

/// Each list names the start and then the goal. The first two of each kind are known names, and the
/// next two tell the order without being known. Nothing could tell another order for the rest.
const SQUARE_NAMES: [&str; 7] =
    ["from to", "Source Target", "start stop", "knight goal", "V1 V2", "p1 p2", "square other"];
const AXIS_NAMES: [&str; 7] = [
    "x1 y1 x2 y2",
    "start_col start_row end_col end_row",
    "start_x start_y stop_x stop_y",
    "knight_x knight_y target_x target_y",
    "x y x y",
    "a b c d",
    "x y u v",
];

const NOTES: [&str; 9] = [
    "",
    "fine",
    "to",
    "(see above",
    "ok :)",
    "a, b; c",
    "5\" wide",
    "a line\nwall at 3,4",
    "e4\n\n# d4",
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// By its place in the order x1, y1, x2, y2, or from, to.
    Wanted(usize),
    Id,
    Note,
}

impl PairFile {
    pub fn new(random: &mut Random) -> PairFile {
        let (is_lettered, choice) =
            (random.below(2) == 0, random.pick(&[0, 0, 1, 1, 2, 3, 4, 5, 6]));
        let lists = if is_lettered { SQUARE_NAMES } else { AXIS_NAMES };
        let [known, names] = [lists[0], lists[choice]].map(|it| it.split(' ').collect::<Vec<_>>());
        let (is_given, has_header) = (random.below(4) == 0, random.below(6) > 0);
        let mut columns: Vec<_> = (0..names.len()).map(Column::Wanted).collect();
        let place = |random: &mut Random, most: usize| random.pick(&(0..=most).collect::<Vec<_>>());
        let gap = random.pick(&[",", ",", ";", "\t", " "]);
        // Two words with a space between them may as well be a title, like `Final results`.
        let telling = if is_lettered && gap == " " { 2 } else { 4 };
        if is_given || (has_header && choice < telling) {
            for i in 1..columns.len() {
                columns.swap(i, place(random, i));
            }
        }
        for _ in 0..random.pick(&[0, 0, 1, 2]) {
            columns.insert(place(random, columns.len()), random.pick(&[Column::Id, Column::Note]));
        }
        let (quotes_all, floats, has_row_names) =
            (random.below(4) == 0, random.below(5), random.below(8) == 0);
        let join = |cells: Vec<String>| {
            let quote = |cell: String| {
                let is_bare = !cell.contains(['"', '\n'])
                    && !cell.contains(gap)
                    && (gap, &*cell) != (" ", "");
                if is_bare && !quotes_all {
                    cell
                } else {
                    format!("\"{}\"", cell.replace('"', "\"\""))
                }
            };
            cells.into_iter().map(quote).collect::<Vec<_>>().join(gap)
        };
        let name = |names: &[&str], spare: [&str; 2]| {
            let name = |column: &Column| match *column {
                Column::Wanted(i) => names[i].to_owned(),
                Column::Id => spare[0].to_owned(),
                Column::Note => spare[1].to_owned(),
            };
            columns.iter().map(name).collect::<Vec<_>>()
        };

        let mut lines = random
            .pick(&[vec![], vec![], vec!["Final results"], vec!["# b1 c3"]])
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>();
        if has_header {
            lines.push(
                random.pick(&["", "", "", "# "]).to_owned() + &join(name(&names, ["id", "note"])),
            );
        }
        let mut truth = String::new();
        for id in 1..=3 + random.below(3) {
            let [x1, y1, x2, y2] = [(); 4].map(|()| random.below(8));
            let square = |x: i32, y: i32| match u8::try_from(x) {
                Ok(file) if is_lettered => format!("{}{}", char::from(b'a' + file), y + 1),
                _ => format!("{x},{y}"),
            };
            let squares = [square(x1, y1), square(x2, y2)];
            let moves = World::knight(8, 8).distance([x1, y1, 0], [x2, y2, 0]).unwrap();
            writeln!(
                truth,
                "To get from {} to {} takes {moves} knight moves.",
                squares[0], squares[1]
            )
            .unwrap();
            let cells =
                has_row_names.then_some(&Column::Id).into_iter().chain(&columns).map(|column| {
                    match *column {
                        Column::Wanted(i) if is_lettered => squares[i].clone(),
                        Column::Wanted(i) => number([x1, y1, x2, y2][i], floats),
                        Column::Id => id.to_string(),
                        // With unknown names, an empty first note would hide its column.
                        Column::Note if id == 1 && is_lettered && choice > 1 => "fine".to_owned(),
                        Column::Note => random.pick(&NOTES).to_owned(),
                    }
                });
            lines.push(join(cells.collect()));
            lines.extend(
                (random.below(10) == 0).then(|| random.pick(&["", "# more, \"e2 e4"]).to_owned()),
            );
        }

        let given = format!(
            "--columns {}{}",
            if has_row_names { "_," } else { "" },
            name(&known, ["_"; 2]).join(",")
        );
        PairFile {
            text: save(&lines, random),
            columns: if is_given { given } else { String::new() },
            truth,
            is_clear: is_given || (has_header && choice < 2 && !has_row_names),
        }
    }
}
