//! The names of the subcommands, options and formats, and which subcommand takes which.

use std::fmt::{self, Display};

use super::types::Format;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Distance,
    Path,
    Field,
    Within,
    Route,
    Tour,
    Stats,
    Table,
}

pub const COMMANDS: &[(&str, Command)] = &[
    ("distance", Command::Distance),
    ("path", Command::Path),
    ("field", Command::Field),
    ("within", Command::Within),
    ("route", Command::Route),
    ("tour", Command::Tour),
    ("stats", Command::Stats),
    ("table", Command::Table),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    Algorithm,
    All,
    Block,
    Board,
    Budget,
    Capture,
    Closed,
    Columns,
    Cost,
    Count,
    Format,
    From,
    Help,
    Input,
    Map,
    Move,
    Name,
    Open,
    Origin,
    Piece,
    Separator,
    Skip,
    Threads,
    Trace,
    Version,
    Walls,
}

pub const FLAGS: &[(&str, Flag)] = &[
    ("--algorithm", Flag::Algorithm),
    ("--all", Flag::All),
    ("--block", Flag::Block),
    ("--board", Flag::Board),
    ("--budget", Flag::Budget),
    ("--capture", Flag::Capture),
    ("--closed", Flag::Closed),
    ("--columns", Flag::Columns),
    ("--cost", Flag::Cost),
    ("--count", Flag::Count),
    ("--format", Flag::Format),
    ("--from", Flag::From),
    ("--help", Flag::Help),
    ("--input", Flag::Input),
    ("--map", Flag::Map),
    ("--move", Flag::Move),
    ("--name", Flag::Name),
    ("--open", Flag::Open),
    ("--origin", Flag::Origin),
    ("--piece", Flag::Piece),
    ("--separator", Flag::Separator),
    ("--skip", Flag::Skip),
    ("--threads", Flag::Threads),
    ("--trace", Flag::Trace),
    ("--version", Flag::Version),
    ("--walls", Flag::Walls),
    ("-h", Flag::Help),
    ("-V", Flag::Version),
];

const FORMATS: &[(&str, Format)] = &[
    ("plain", Format::Plain),
    ("uva", Format::Uva),
    ("json", Format::Json),
    ("board", Format::Board),
    ("matrix", Format::Matrix),
    ("svg", Format::Svg),
    ("html", Format::Html),
    ("c", Format::C),
    ("h", Format::Header),
    ("rust", Format::Rust),
];

impl Flag {
    pub fn takes_a_value(self) -> bool {
        !matches!(
            self,
            Flag::All
                | Flag::Capture
                | Flag::Closed
                | Flag::Count
                | Flag::Help
                | Flag::Trace
                | Flag::Version
        )
    }

    pub fn is_repeatable(self) -> bool {
        matches!(self, Flag::Block | Flag::Cost | Flag::Move)
    }
}

impl Command {
    /// The first is the default.
    pub fn formats(self) -> Vec<(&'static str, Format)> {
        let formats: &[_] = match self {
            Command::Distance => &[Format::Plain, Format::Uva, Format::Json],
            Command::Path | Command::Tour => {
                &[Format::Plain, Format::Json, Format::Board, Format::Svg, Format::Html]
            }
            Command::Field => {
                &[Format::Board, Format::Matrix, Format::Json, Format::Svg, Format::Html]
            }
            Command::Within | Command::Route | Command::Stats => &[Format::Plain, Format::Json],
            Command::Table => {
                &[Format::Json, Format::C, Format::Header, Format::Rust, Format::Html]
            }
        };
        formats.iter().map(|format| (name_in(FORMATS, format), *format)).collect()
    }

    pub fn takes(self, flag: Flag) -> bool {
        let is_pair = matches!(self, Command::Distance | Command::Path);
        match flag {
            Flag::Block
            | Flag::Board
            | Flag::Format
            | Flag::Help
            | Flag::Map
            | Flag::Move
            | Flag::Open
            | Flag::Origin
            | Flag::Piece
            | Flag::Separator
            | Flag::Skip
            | Flag::Version
            | Flag::Walls => true,
            Flag::Algorithm
            | Flag::Capture
            | Flag::Columns
            | Flag::Cost
            | Flag::From
            | Flag::Input => is_pair,
            Flag::Budget => {
                is_pair || matches!(self, Command::Within | Command::Route | Command::Tour)
            }
            Flag::Trace => is_pair || self == Command::Field,
            Flag::Threads => matches!(self, Command::Distance | Command::Field | Command::Stats),
            Flag::All => self == Command::Path,
            Flag::Count => matches!(self, Command::Path | Command::Within),
            Flag::Name => self == Command::Table,
            Flag::Closed => matches!(self, Command::Route | Command::Tour),
        }
    }
}

fn name_in<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|entry| entry.1 == *value).map_or("", |entry| entry.0)
}

macro_rules! display_by_name {
    ($($type:ty: $names:expr),*) => {$(
        impl Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(name_in($names, self))
            }
        }
    )*};
}
display_by_name!(Command: COMMANDS, Flag: FLAGS, Format: FORMATS);
