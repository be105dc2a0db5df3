//! What the user asks for. Squares stay text, since their meaning may depend on a map's size.

use std::{num::NonZeroUsize, path::PathBuf};

use knight_distance::{
    board::Leaper,
    grid::{Finish, Strategy},
};

use crate::notation::size::Size;

pub struct Request {
    pub task: Task,
    pub format: Format,
    pub board: Board,
    pub piece: Leaper,
    pub origin: i32,
    pub blocked: Vec<String>,
    pub budget: Option<u64>,
}

pub enum Board {
    Empty(Size),
    Map(PathBuf),
}

pub enum Task {
    Distance {
        ends: [String; 2],
        method: Method,
    },
    /// The distance of each pair in a file, or on standard input.
    Distances {
        input: Option<PathBuf>,
        threads: NonZeroUsize,
        method: Method,
    },
    Path {
        ends: [String; 2],
        method: Method,
    },
    AllPaths {
        ends: [String; 2],
    },
    PathCount {
        ends: [String; 2],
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
    Stats {
        threads: NonZeroUsize,
    },
    Table {
        /// The prefix of the symbols in source code.
        name: String,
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
    /// The moves that cost other than 1.
    Cheapest(Vec<Cost>),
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
    C,
    Header,
    Rust,
}

impl Task {
    /// The square whose spelling the output follows.
    pub fn first_square(&self) -> Option<&str> {
        match self {
            Task::Distance { ends: [first, _], .. }
            | Task::Path { ends: [first, _], .. }
            | Task::AllPaths { ends: [first, _] }
            | Task::PathCount { ends: [first, _] }
            | Task::Field { from: first, .. }
            | Task::Within { from: first, .. }
            | Task::Route { start: first, .. } => Some(first),
            Task::Distances { .. } | Task::Stats { .. } | Task::Table { .. } => None,
        }
    }

    pub fn method(&self) -> Option<&Method> {
        match self {
            Task::Distance { method, .. }
            | Task::Distances { method, .. }
            | Task::Path { method, .. } => Some(method),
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
            Method::Cheapest(_) => Strategy::Auto,
        }
    }

    /// What a path's length is called in JSON.
    pub fn measure(&self) -> &'static str {
        match self {
            Method::Shortest { .. } | Method::Capturing { .. } => "distance",
            Method::Cheapest(_) => "cost",
        }
    }
}
