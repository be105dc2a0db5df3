//! Reading the command line.

mod help;
mod rules;
mod values;

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf};

use knight_distance::{board::Leaper, grid::Strategy};

use crate::{
    failure::{Failure, Result, refuse},
    notation::Size,
};

pub enum Request {
    /// Help or the version.
    Print(String),
    Run(Box<Options>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Distance,
    Path,
    Field,
    Route,
    Stats,
    Table,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    Uva,
    Json,
    Board,
    Matrix,
    Svg,
    C,
    Rust,
}

/// The price of one move, from `--cost`.
pub type Cost = (Vec<i32>, u64);

pub struct Options {
    pub command: Command,
    pub squares: Vec<String>,
    pub format: Format,
    pub size: Size,
    pub piece: Leaper,
    pub origin: i32,
    pub blocked: Vec<String>,
    pub map: Option<PathBuf>,
    pub input: Option<PathBuf>,
    pub strategy: Strategy,
    pub threads: NonZeroUsize,
    pub costs: Vec<Cost>,
    pub trace: bool,
    /// The name of each option that was given.
    given: Vec<&'static str>,
}

impl Options {
    pub fn has(&self, option: &str) -> bool {
        self.given.contains(&option)
    }
}

const SWITCHES: [&str; 6] = ["--all", "--count", "--closed", "--trace", "--help", "--version"];
const WITH_VALUE: [&str; 11] = [
    "--format",
    "--board",
    "--piece",
    "--origin",
    "--block",
    "--map",
    "--input",
    "--algorithm",
    "--budget",
    "--threads",
    "--cost",
];
const REPEATABLE: [&str; 2] = ["--block", "--cost"];

/// The command line, split but not yet understood.
#[derive(Default)]
struct Words {
    positional: Vec<String>,
    options: Vec<(&'static str, OsString)>,
}

fn split(mut args: impl Iterator<Item = OsString>) -> Result<Words> {
    let mut words = Words::default();
    while let Some(arg) = args.next() {
        let Some(arg) = arg.to_str() else {
            refuse!("{:?} is not valid Unicode", arg.to_string_lossy())
        };
        if arg == "--" {
            words.positional.extend(args.by_ref().map(|arg| arg.to_string_lossy().into_owned()));
        } else if arg
            .strip_prefix('-')
            .is_none_or(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            words.positional.push(arg.to_owned());
        } else {
            let (name, attached) = match arg {
                "-h" => ("--help", None),
                "-V" => ("--version", None),
                _ => arg
                    .split_once('=')
                    .map_or((arg, None), |(name, value)| (name, Some(value.into()))),
            };
            let Some(&name) = SWITCHES.iter().chain(&WITH_VALUE).find(|known| **known == name)
            else {
                refuse!("unknown option {name}; see knight --help");
            };
            let value = match (SWITCHES.contains(&name), attached) {
                (true, None) => OsString::new(),
                (true, Some(_)) => refuse!("{name} takes no value"),
                (false, Some(value)) => value,
                (false, None) => {
                    match args.next().filter(|next| !next.as_encoded_bytes().starts_with(b"--")) {
                        Some(value) => value,
                        None => refuse!("{name} needs a value"),
                    }
                }
            };
            if words.value(name).is_some() && !REPEATABLE.contains(&name) {
                refuse!("{name} is given twice");
            }
            words.options.push((name, value));
        }
    }
    Ok(words)
}

impl Words {
    fn value(&self, name: &str) -> Option<&OsString> {
        self.options.iter().find(|option| option.0 == name).map(|option| &option.1)
    }

    /// Reads every value of an option, and names the option in an error.
    fn read_all<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let values = self
            .options
            .iter()
            .filter(|option| option.0 == name)
            .map(|option| option.1.to_string_lossy());
        values
            .map(|value| read(&value).map_err(|failure| failure.at(format_args!("{name} {value}"))))
            .collect()
    }

    fn read<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        Ok(self.read_all(name, read)?.pop())
    }
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Request> {
    let mut words = split(args)?;
    if words.positional.first().is_some_and(|word| word == "help") {
        words.positional.remove(0);
        words.options.push(("--help", OsString::new()));
    }
    // A square has a digit, so a first word with none is meant as a command.
    let named =
        match words.positional.first() {
            Some(word) if !word.contains(|c: char| c.is_ascii_digit()) => {
                let word = words.positional.remove(0);
                let command = values::one_of(&word, &rules::COMMANDS);
                Some(command.map_err(|failure| {
                    failure.at(format_args!("{word:?} is no command or square"))
                })?)
            }
            _ => None,
        };
    if words.value("--help").is_some() {
        return Ok(Request::Print(help::text(named)));
    }
    if words.value("--version").is_some() {
        return Ok(Request::Print(format!("knight {}\n", env!("CARGO_PKG_VERSION"))));
    }
    if named.is_none() && words.positional.is_empty() {
        return Err(Failure::Refused(format!(
            "expected a command or two squares\n\n{}",
            help::text(None).trim_end()
        )));
    }

    let command = named.unwrap_or(Command::Distance);
    let budget = words.read("--budget", |text| values::number(text, 1..=u64::MAX))?;
    let options = Options {
        command,
        format: words
            .read("--format", |text| values::one_of(text, command.formats()))?
            .unwrap_or(command.formats()[0].1),
        size: words.read("--board", values::size)?.unwrap_or(Size::CHESS),
        piece: words.read("--piece", values::piece)?.unwrap_or(Leaper::KNIGHT),
        origin: words
            .read("--origin", |text| values::one_of(text, &[("0", 0), ("1", 1)]))?
            .unwrap_or(0),
        blocked: words.read_all("--block", |text| Ok(text.to_owned()))?,
        map: words.value("--map").map(PathBuf::from),
        input: words.value("--input").map(PathBuf::from),
        strategy: words
            .read("--algorithm", |text| values::strategy(text, budget))?
            .unwrap_or_default(),
        threads: words.read("--threads", values::threads)?.unwrap_or(NonZeroUsize::MIN),
        costs: words.read_all("--cost", values::cost)?,
        trace: words.value("--trace").is_some(),
        given: words.options.iter().map(|option| option.0).collect(),
        squares: words.positional,
    };
    rules::check(&options)?;
    Ok(Request::Run(Box::new(options)))
}
