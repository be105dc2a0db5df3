//! Which options go together. One that would have no effect is refused, never ignored.

use knight_distance::{board::Leaper, grid::Strategy};

use super::{Command, Format, Options};
use crate::{
    failure::{Result, refuse},
    notation::{Size, is_lettered},
};

pub const COMMANDS: [(&str, Command); 6] = [
    ("distance", Command::Distance),
    ("path", Command::Path),
    ("field", Command::Field),
    ("route", Command::Route),
    ("stats", Command::Stats),
    ("table", Command::Table),
];

const FOR_EVERY_COMMAND: [&str; 6] =
    ["--format", "--board", "--piece", "--origin", "--block", "--map"];

/// No option on the left goes with one on the right.
const CONFLICTS: [(&[&str], &[&str]); 5] = [
    (&["--map"], &["--board"]),
    (&["--all"], &["--count"]),
    (&["--all", "--count"], &["--algorithm", "--trace", "--cost"]),
    (&["--cost"], &["--algorithm", "--trace", "--threads"]),
    (&["--trace"], &["--threads"]),
];

impl Command {
    pub fn name(self) -> &'static str {
        COMMANDS[self as usize].0
    }

    /// The first is the default.
    pub(super) fn formats(self) -> &'static [(&'static str, Format)] {
        const PLAIN: (&str, Format) = ("plain", Format::Plain);
        const JSON: (&str, Format) = ("json", Format::Json);
        const BOARD: (&str, Format) = ("board", Format::Board);
        const SVG: (&str, Format) = ("svg", Format::Svg);
        match self {
            Command::Distance => &[PLAIN, ("uva", Format::Uva), JSON],
            Command::Path => &[PLAIN, JSON, BOARD, SVG],
            Command::Field => &[BOARD, ("matrix", Format::Matrix), JSON, SVG],
            Command::Route | Command::Stats => &[PLAIN, JSON],
            Command::Table => &[JSON, ("c", Format::C), ("rust", Format::Rust)],
        }
    }

    fn own_options(self) -> &'static [&'static str] {
        match self {
            Command::Distance => {
                &["--input", "--threads", "--algorithm", "--budget", "--trace", "--cost"]
            }
            Command::Path => &["--all", "--count", "--algorithm", "--budget", "--trace", "--cost"],
            Command::Field => &["--trace"],
            Command::Route => &["--closed"],
            Command::Stats | Command::Table => &[],
        }
    }
}

pub fn check(options: &Options) -> Result {
    let (command, name) = (options.command, options.command.name());
    let applies =
        |option| FOR_EVERY_COMMAND.contains(option) || command.own_options().contains(option);
    if let Some(option) = options.given.iter().find(|option| !applies(option)) {
        refuse!("{option} does not apply to {name}; see knight {name} --help");
    }
    let (right, expected) = match (command, options.squares.len()) {
        (Command::Distance, count) => {
            (count == 0 || count == 2, "two squares, or none to read pairs")
        }
        (Command::Path, count) => (count == 2, "two squares"),
        (Command::Field, count) => (count == 1, "one square"),
        (Command::Route, count) => (count >= 2, "a start and at least one target"),
        (Command::Stats | Command::Table, count) => (count == 0, "no square"),
    };
    if !right {
        refuse!(
            "{name} takes {expected}, and got {}; see knight {name} --help",
            options.squares.len()
        );
    }
    check_pairs(options)?;
    check_context(options)?;
    check_costs(options)
}

fn check_pairs(options: &Options) -> Result {
    let given = |names: &[&'static str]| names.iter().copied().find(|name| options.has(name));
    for (left, right) in CONFLICTS {
        if let Some((left, right)) = given(left).zip(given(right)) {
            refuse!("{left} does not combine with {right}");
        }
    }
    let (format, unfit): (_, &[_]) = match options.format {
        Format::Uva => ("uva", &["--cost"]),
        Format::Board => ("board", &["--all", "--count"]),
        Format::Svg => ("svg", &["--all", "--count"]),
        _ => ("", &[]),
    };
    if let Some(option) = given(unfit) {
        refuse!("{option} does not combine with --format {format}");
    }
    if let Some(option) = given(&["--input", "--threads"]).filter(|_| !options.squares.is_empty()) {
        refuse!("{option} is for reading pairs, and does not combine with FROM and TO");
    }
    Ok(())
}

fn check_context(options: &Options) -> Result {
    if options.has("--budget") && !matches!(options.strategy, Strategy::IterativeDeepening { .. }) {
        refuse!("--budget needs --algorithm iddfs");
    }
    let reads_pairs = options.command == Command::Distance && options.squares.is_empty();
    let all_lettered =
        options.squares.iter().chain(&options.blocked).all(|square| is_lettered(square));
    if options.has("--origin") && !reads_pairs && all_lettered {
        refuse!("--origin applies only to X,Y squares, and none is given");
    }
    if let Size::Solid(..) = options.size {
        if options.piece != Leaper::KNIGHT {
            refuse!("--piece does not combine with a 3D --board: only the knight moves in 3D");
        }
        if options.format == Format::Svg {
            refuse!("--format svg does not combine with a 3D --board");
        }
    }
    Ok(())
}

fn check_costs(options: &Options) -> Result {
    for (i, (offsets, _)) in options.costs.iter().enumerate() {
        let is_move = if let Size::Solid(..) = options.size {
            let mut lengths: Vec<_> = offsets.iter().map(|offset| offset.abs()).collect();
            lengths.sort_unstable();
            lengths == [0, 1, 2]
        } else {
            options.piece.moves().iter().any(|&(dx, dy)| *offsets == [dx, dy])
        };
        let text = offsets.iter().map(i32::to_string).collect::<Vec<_>>().join(",");
        if !is_move {
            refuse!(
                "--cost {text}: the piece has no such move; expected DX,DY=N, or DX,DY,DZ=N in 3D"
            );
        }
        if options.costs[..i].iter().any(|earlier| earlier.0 == *offsets) {
            refuse!("--cost {text} is given twice");
        }
    }
    Ok(())
}
