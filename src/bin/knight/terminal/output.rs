//! Standard output and standard error.

use std::{
    env,
    fmt::{self, Display},
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
};

use crate::terminal::progress;

pub type Output = BufWriter<Stdout>;

/// Standard output, taking turns with the status line.
pub struct Stdout {
    stream: StdoutLock<'static>,
    is_terminal: bool,
}

pub fn stdout() -> Output {
    let stream = io::stdout().lock();
    BufWriter::with_capacity(1 << 16, Stdout { is_terminal: stream.is_terminal(), stream })
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::aside(self.is_terminal, || self.stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

pub fn wants_colour(out: &Output) -> bool {
    out.get_ref().is_terminal && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn note(message: impl Display) {
    drop(progress::aside(true, || {
        io::stderr().write_all(format!("knight: {message}\n").as_bytes())
    }));
}

/// Writes `items` with `separator` between them.
pub fn join(
    out: &mut impl Write,
    separator: &str,
    items: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    let mut before = "";
    items
        .into_iter()
        .try_for_each(|item| write!(out, "{}{item}", std::mem::replace(&mut before, separator)))
}

/// A number, or the word for its absence: `-1` or `null`.
pub struct Or<T>(pub Option<T>, pub &'static str);

impl<T: Display> Display for Or<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.pad(self.1),
        }
    }
}

/// A JSON string, for text that needs no escapes.
pub struct Quoted<T>(pub T);

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
