//! From the words of the command line to a request.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf};

use knight_distance::{board::Leaper, grid::Finish};

use super::{
    arguments::Arguments,
    help,
    names::{COMMANDS, Command, Flag},
    rules,
    types::{Board, Ends, MapOptions, Method, Request, Task},
    values,
};
use crate::{
    failure::{Failure, Result, refuse},
    notation::size::Size,
};

pub enum Parsed {
    /// Help or the version.
    Text(String),
    Request(Box<Request>),
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Parsed> {
    let mut args = Arguments::split(args)?;
    if args.words.first().is_some_and(|word| word == "help") {
        args.words.remove(0);
        args.options.push((Flag::Help, OsString::new()));
    }
    let named = take_command(&mut args.words)?;
    if args.has(Flag::Help) {
        Ok(Parsed::Text(help::text(named)))
    } else if args.has(Flag::Version) {
        Ok(Parsed::Text(format!("knight {}\n", env!("CARGO_PKG_VERSION"))))
    } else if named.is_none() && args.words.is_empty() {
        refuse!("expected a command or two squares\n\n{}", help::text(None).trim_end())
    } else {
        Ok(Parsed::Request(Box::new(request(named.unwrap_or(Command::Distance), &args)?)))
    }
}

/// A square has a digit, so a first word with none is meant as a command.
fn take_command(words: &mut Vec<String>) -> Result<Option<Command>> {
    if words.first().is_none_or(|word| word.contains(|c: char| c.is_ascii_digit())) {
        return Ok(None);
    }
    let word = words.remove(0);
    let command = values::one_of(&word, COMMANDS);
    command
        .map(Some)
        .map_err(|failure| failure.at(format_args!("{word:?} is no command or square")))
}

fn request(command: Command, args: &Arguments) -> Result<Request> {
    let formats = command.formats();
    let format = args.read(Flag::Format, |text| values::one_of(text, &formats))?;
    let size = args.read(Flag::Board, values::size)?.unwrap_or(Size::CHESS);
    rules::check_applicable(command, args)?;
    let map_options = MapOptions {
        open: args.text(Flag::Open),
        walls: args.text(Flag::Walls),
        skip: args.read(Flag::Skip, values::skip)?,
        separator: args.read(Flag::Separator, values::separator)?,
    };
    let request = Request {
        format: format.unwrap_or(formats[0].1),
        board: args
            .values(Flag::Map)
            .next()
            .map_or(Board::Empty(size), |path| Board::Map(path.into(), map_options)),
        piece: piece(args)?,
        origin: args.read(Flag::Origin, |text| values::one_of(text, &[("0", 0), ("1", 1)]))?,
        blocked: args.read_all(Flag::Block, |text| Ok(text.to_owned()))?,
        budget: budget(args)?,
        piece_name: choice(args, &[Flag::Piece, Flag::Move]),
        algorithm_name: choice(args, &[Flag::Algorithm]),
        task: task(command, args)?,
    };
    rules::check(&request, args)?;
    Ok(request)
}

/// The given options among `flags`, without their dashes.
fn choice(args: &Arguments, flags: &[Flag]) -> Option<String> {
    let flag = args.any_of(flags)?;
    let values: Vec<_> = args.values(flag).map(|value| value.to_string_lossy()).collect();
    Some(format!("{} {}", flag.to_string().trim_start_matches('-'), values.join(" ")))
}

fn task(command: Command, args: &Arguments) -> Result<Task> {
    let ends = || match &args.words[..] {
        [from, to] => Ends::Given([from.clone(), to.clone()]),
        _ => Ends::Read {
            input: args.values(Flag::Input).next().map_or("-".into(), PathBuf::from),
            from: args.text(Flag::From),
            columns: args.text(Flag::Columns),
        },
    };
    let finish = if args.has(Flag::Closed) { Finish::AtStart } else { Finish::Anywhere };
    let threads = args.read(Flag::Threads, values::threads)?.unwrap_or(NonZeroUsize::MIN);
    Ok(match (command, &args.words[..]) {
        (Command::Distance, [] | [_, _]) => {
            Task::Distance { ends: ends(), threads, method: method(args)? }
        }
        (Command::Path, [] | [_, _]) if args.has(Flag::All) => Task::AllPaths { ends: ends() },
        (Command::Path, [] | [_, _]) if args.has(Flag::Count) => Task::PathCount { ends: ends() },
        (Command::Path, [] | [_, _]) => Task::Path { ends: ends(), method: method(args)? },
        (Command::Field, [from]) => {
            Task::Field { from: from.clone(), trace: args.has(Flag::Trace), threads }
        }
        (Command::Route, [start, targets @ ..]) if !targets.is_empty() => {
            Task::Route { start: start.clone(), targets: targets.to_vec(), finish }
        }
        (Command::Within, [from, moves]) => Task::Within {
            from: from.clone(),
            moves: values::number(moves, 0..=u32::MAX).map_err(|failure| failure.at("MOVES"))?,
            only_count: args.has(Flag::Count),
        },
        (Command::Tour, [] | [_]) => Task::Tour { start: args.words.first().cloned(), finish },
        (Command::Stats, []) => Task::Stats { threads },
        (Command::Table, []) => Task::Table {
            name: args.read(Flag::Name, values::name)?.unwrap_or("knight".to_owned()),
        },
        (_, words) => {
            let expected = match command {
                Command::Distance | Command::Path => "two squares, or none to read pairs",
                Command::Field => "one square",
                Command::Within => "a square and a number of moves",
                Command::Tour => "one square or none",
                Command::Route => "a start and at least one target",
                Command::Stats | Command::Table => "no square",
            };
            refuse!(
                "{command} takes {expected}, and got {}; see knight {command} --help",
                words.len()
            )
        }
    })
}

fn budget(args: &Arguments) -> Result<Option<u64>> {
    args.read(Flag::Budget, |text| values::number(text, 1..=u64::MAX))
}

fn method(args: &Arguments) -> Result<Method> {
    if args.has(Flag::Cost) {
        let costs = args.read_all(Flag::Cost, values::cost)?;
        return Ok(Method::Cheapest { costs, captures: args.has(Flag::Capture) });
    }
    if args.text(Flag::Algorithm).is_some_and(|name| name.eq_ignore_ascii_case("greedy")) {
        return Ok(Method::Greedy);
    }
    let budget = budget(args)?;
    let strategy =
        args.read(Flag::Algorithm, |text| values::strategy(text, budget))?.unwrap_or_default();
    Ok(if args.has(Flag::Capture) {
        Method::Capturing { strategy }
    } else {
        Method::Shortest { strategy, trace: args.has(Flag::Trace) }
    })
}

fn piece(args: &Arguments) -> Result<Leaper> {
    let steps = args.read_all(Flag::Move, values::step)?;
    if steps.is_empty() {
        return Ok(args.read(Flag::Piece, values::piece)?.unwrap_or(Leaper::KNIGHT));
    }
    let moves: Vec<_> = steps.iter().map(|step| step.0).collect();
    let mut piece =
        Leaper::try_from_moves(&moves).map_err(|error| Failure::refused(error).at(Flag::Move))?;
    for (offset @ (dx, dy), legs) in &steps {
        if steps.iter().any(|other| other.0 == *offset && other.1 != *legs) {
            refuse!(
                "--move {dx},{dy} is given with two different legs; write both as {dx},{dy}:LX,LY:LX,LY"
            );
        }
        let named = |error| Failure::refused(error).at(format_args!("--move {dx},{dy}"));
        piece = piece.try_with_legs(*offset, legs).map_err(named)?;
    }
    Ok(piece)
}
