//! What the user asks for. Squares stay text, since their meaning may depend on a map's size.

use std::{num::NonZeroUsize, path::PathBuf};

use knight_distance::{
    board::Leaper,
    grid::{Finish, Separator, Skip, Strategy},
};

use crate::notation::size::Size;

pub struct Request {
    pub task: Task,
    pub format: Format,
    pub board: Board,
    pub piece: Leaper,
    pub origin: Option<i32>,
    pub blocked: Vec<String>,
    pub budget: Option<u64>,
    /// For a title, the options that name the piece and the search, such as `piece zebra`.
    pub piece_name: Option<String>,
    pub algorithm_name: Option<String>,
}

pub enum Board {
    Empty(Size),
    /// A file, or `-` for standard input.
    Map(PathBuf, MapOptions),
}

pub struct MapOptions {
    pub open: Option<String>,
    pub walls: Option<String>,
    pub skip: Option<Skip>,
    pub separator: Option<Separator>,
}

pub enum Task {
    Distance {
        ends: Ends,
        threads: NonZeroUsize,
        method: Method,
    },
    Path {
        ends: Ends,
        method: Method,
    },
    AllPaths {
        ends: Ends,
    },
    PathCount {
        ends: Ends,
    },
    Field {
        from: String,
        trace: bool,
        threads: NonZeroUsize,
    },
    Within {
        from: String,
        moves: u32,
        only_count: bool,
    },
    Route {
        start: String,
        targets: Vec<String>,
        finish: Finish,
    },
    Tour {
        start: Option<String>,
        finish: Finish,
    },
    Stats {
        threads: NonZeroUsize,
    },
    Table {
        /// The prefix of the symbols in source code.
        name: String,
    },
}

/// The pairs that a question is asked of.
pub enum Ends {
    Given([String; 2]),
    /// Those in a file, or for `-` on standard input. With `from`, each line is only a target.
    Read {
        input: PathBuf,
        from: Option<String>,
        columns: Option<String>,
    },
}

/// How to find the way between two squares.
pub enum Method {
    Shortest {
        strategy: Strategy,
        trace: bool,
    },
    Capturing {
        strategy: Strategy,
    },
    /// Any path, which may be longer than the shortest.
    Greedy,
    Cheapest {
        /// The moves that cost other than 1.
        costs: Vec<Cost>,
        captures: bool,
    },
}

/// A move's offsets along each axis, and its price.
pub type Cost = (Vec<i32>, u64);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    Uva,
    Json,
    Board,
    Matrix,
    Svg,
    Html,
    C,
    Header,
    Rust,
}

impl Format {
    pub fn is_picture(self) -> bool {
        matches!(self, Format::Board | Format::Svg | Format::Html)
    }
}

impl Task {
    pub fn ends(&self) -> Option<&Ends> {
        match self {
            Task::Distance { ends, .. }
            | Task::Path { ends, .. }
            | Task::AllPaths { ends }
            | Task::PathCount { ends } => Some(ends),
            _ => None,
        }
    }

    /// The square whose spelling the output follows, unless that is in a file.
    pub fn first_square(&self) -> Option<&str> {
        match (self, self.ends()) {
            (_, Some(Ends::Given([first, _])))
            | (
                Task::Field { from: first, .. }
                | Task::Within { from: first, .. }
                | Task::Route { start: first, .. }
                | Task::Tour { start: Some(first), .. },
                _,
            ) => Some(first),
            _ => None,
        }
    }

    pub fn method(&self) -> Option<&Method> {
        match self {
            Task::Distance { method, .. } | Task::Path { method, .. } => Some(method),
            _ => None,
        }
    }

    /// Whether the steps of the search go to standard error.
    pub fn is_traced(&self) -> bool {
        matches!(self, Task::Field { trace: true, .. })
            || matches!(self.method(), Some(Method::Shortest { trace: true, .. }))
    }
}

impl Method {
    pub fn strategy(&self) -> Strategy {
        match *self {
            Method::Shortest { strategy, .. } | Method::Capturing { strategy } => strategy,
            Method::Cheapest { .. } | Method::Greedy => Strategy::Auto,
        }
    }

    pub fn captures(&self) -> bool {
        matches!(self, Method::Capturing { .. } | Method::Cheapest { captures: true, .. })
    }

    /// What a path's length is called in JSON.
    pub fn measure(&self) -> &'static str {
        match self {
            Method::Shortest { .. } | Method::Capturing { .. } => "distance",
            Method::Cheapest { .. } => "cost",
            Method::Greedy => "moves",
        }
    }
}
