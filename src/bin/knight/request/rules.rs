//! Which options go together. One that would have no effect is refused, never ignored.

use knight_distance::{board::Leaper, grid::Strategy};

use super::{
    arguments::Arguments,
    names::{Command, Flag},
    types::{Board, Cost, Ends, Format, Method, Request, Task},
};
use crate::{
    failure::{Result, refuse},
    notation::{
        scan::{is_digits, is_lettered},
        size::Size,
    },
};

/// No option on the left goes with one on the right.
const CONFLICTS: &[(&[Flag], &[Flag])] = &[
    (&[Flag::Map], &[Flag::Board]),
    (&[Flag::Move], &[Flag::Piece]),
    (&[Flag::Capture], &[Flag::All, Flag::Count, Flag::Trace, Flag::Threads]),
    (&[Flag::All], &[Flag::Count]),
    (&[Flag::All, Flag::Count], &[Flag::Algorithm, Flag::Trace, Flag::Cost]),
    (&[Flag::Cost], &[Flag::Algorithm, Flag::Trace, Flag::Threads]),
    (&[Flag::Trace], &[Flag::Threads]),
];

pub fn check_applicable(command: Command, args: &Arguments) -> Result {
    match args.options.iter().find(|option| !command.takes(option.0)) {
        Some((flag, _)) => {
            refuse!("{flag} does not apply to {command}; see knight {command} --help")
        }
        None => Ok(()),
    }
}

pub fn check(request: &Request, args: &Arguments) -> Result {
    check_conflicts(request.format, args)?;
    let reads_pairs = check_input(request, args)?;
    let method = request.task.method();
    let deepens = matches!(method.map(Method::strategy), Some(Strategy::IterativeDeepening { .. }));
    let has_no_grid = matches!(request.board, Board::Empty(size) if !size.fits_a_grid());
    let is_tour = matches!(request.task, Task::Tour { .. });
    if let Some(Method::Greedy) = method {
        check_greedy(request, args)?;
    }
    if args.has(Flag::Budget) && !deepens && !has_no_grid && !is_tour {
        let other = if method.is_some() { "--algorithm iddfs, or " } else { "" };
        refuse!("--budget needs {other}a board that is infinite or too large for a grid");
    }
    let all_lettered =
        args.words.iter().chain(&request.blocked).all(|word| is_lettered(word) || is_digits(word));
    // With no square to follow, a tour or a page uses letters only where --origin is not given.
    let spells_freely = args.words.is_empty() && (is_tour || request.format == Format::Html);
    if args.has(Flag::Origin) && !reads_pairs && !spells_freely && all_lettered {
        refuse!("--origin applies only to X,Y squares, and none is given");
    }
    let is_3d = matches!(request.board, Board::Empty(Size::Solid(..)));
    if is_3d && request.piece != Leaper::KNIGHT {
        refuse!(
            "{} does not combine with a 3D --board: only the knight moves in 3D",
            args.any_of(&[Flag::Move]).unwrap_or(Flag::Piece)
        );
    }
    if is_3d && matches!(request.format, Format::Svg | Format::Html) {
        refuse!("--format {} does not combine with a 3D --board", request.format);
    }
    match method {
        Some(Method::Cheapest { costs, .. }) => check_costs(costs, &request.piece, is_3d),
        _ => Ok(()),
    }
}

fn check_greedy(request: &Request, args: &Arguments) -> Result {
    if matches!(request.task, Task::Distance { .. }) {
        refuse!("--algorithm greedy may not find the shortest path, so it applies only to path");
    } else if let Some(flag) = args.any_of(&[Flag::Capture, Flag::Trace]) {
        refuse!("--algorithm greedy does not combine with {flag}");
    } else if request.format == Format::Html {
        refuse!("--algorithm greedy does not combine with --format html");
    }
    Ok(())
}

/// Returns whether the request reads pairs.
fn check_input(request: &Request, args: &Arguments) -> Result<bool> {
    if let Some(flag) = args.any_of(&[Flag::Walls, Flag::Open]).filter(|_| !args.has(Flag::Map)) {
        refuse!("{flag} needs --map; for single walls, use --block");
    }
    if let Some(flag) = args.any_of(&[Flag::Skip, Flag::Separator]).filter(|_| !args.has(Flag::Map))
    {
        refuse!("{flag} needs --map; for a file of pairs, use --columns");
    }
    match (request.task.ends(), &request.board) {
        (Some(Ends::Given(_)), _) => {
            match args.any_of(&[Flag::Input, Flag::From, Flag::Columns, Flag::Threads]) {
                Some(flag) => {
                    refuse!("{flag} is for reading pairs, and does not combine with FROM and TO")
                }
                None => Ok(false),
            }
        }
        (Some(Ends::Read { input, .. }), Board::Map(map, _))
            if input == map && map.as_os_str() == "-" =>
        {
            refuse!("--map - takes standard input, so the pairs need --input FILE")
        }
        (Some(Ends::Read { .. }), _) if request.format.is_picture() => {
            refuse!("--format {} shows one path, so it needs FROM and TO", request.format)
        }
        (ends, _) => Ok(ends.is_some()),
    }
}

fn check_conflicts(format: Format, args: &Arguments) -> Result {
    for (left, right) in CONFLICTS {
        if let Some((left, right)) = args.any_of(left).zip(args.any_of(right)) {
            refuse!("{left} does not combine with {right}");
        }
    }
    let unfit: &[_] = match format {
        Format::Uva => &[Flag::Cost],
        Format::Board | Format::Svg => &[Flag::All, Flag::Count],
        Format::Html => &[
            Flag::All,
            Flag::Count,
            Flag::Cost,
            Flag::Capture,
            Flag::Trace,
            Flag::Threads,
            Flag::Name,
        ],
        Format::Json => &[Flag::Name],
        _ => &[],
    };
    match args.any_of(unfit) {
        Some(flag) => refuse!("{flag} does not combine with --format {format}"),
        None => Ok(()),
    }
}

fn check_costs(costs: &[Cost], piece: &Leaper, is_3d: bool) -> Result {
    for (i, (offsets, _)) in costs.iter().enumerate() {
        let is_move = if is_3d {
            let mut lengths: Vec<_> = offsets.iter().map(|offset| offset.abs()).collect();
            lengths.sort_unstable();
            lengths == [0, 1, 2]
        } else {
            piece.moves().iter().any(|&(dx, dy)| *offsets == [dx, dy])
        };
        let text = offsets.iter().map(i32::to_string).collect::<Vec<_>>().join(",");
        if !is_move {
            refuse!(
                "--cost {text}: the piece has no such move; expected DX,DY=N, or DX,DY,DZ=N in 3D"
            );
        }
        if costs[..i].iter().any(|earlier| earlier.0 == *offsets) {
            refuse!("--cost {text} is given twice");
        }
    }
    Ok(())
}
