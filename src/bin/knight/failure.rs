//! The ways in which the command ends early.

use std::{collections::TryReserveError, fmt::Display, io};

use knight_distance::grid;

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub enum Failure {
    /// Bad usage or input, or a limit: exit 2.
    Refused(String),
    /// A path or route was asked for, and none exists: exit 1.
    NoWay(String),
    /// Nobody reads the output any more: a quiet exit 0.
    ClosedPipe,
}

impl Failure {
    pub fn refused(message: impl Display) -> Failure {
        Failure::Refused(message.to_string())
    }

    pub fn message(&self) -> &str {
        match self {
            Failure::Refused(message) | Failure::NoWay(message) => message,
            Failure::ClosedPipe => "",
        }
    }

    /// Says where the failure happened.
    pub fn at(self, place: impl Display) -> Failure {
        match self {
            Failure::Refused(message) => Failure::Refused(format!("{place}: {message}")),
            other => other,
        }
    }
}

/// Returns with exit code 2 and a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::failure::Failure::Refused(format!($($message)*)))
    };
}
pub(crate) use refuse;

/// For errors of writing. The readers name their file themselves.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::refused(error).at("cannot write the output"),
        }
    }
}

impl From<TryReserveError> for Failure {
    fn from(error: TryReserveError) -> Failure {
        grid::Error::from(error).into()
    }
}

impl From<grid::Error> for Failure {
    fn from(error: grid::Error) -> Failure {
        match error {
            grid::Error::BudgetSpent => Failure::refused(
                "iterative deepening has spent its budget of steps; raise --budget or choose another --algorithm",
            ),
            _ => Failure::refused(error),
        }
    }
}
