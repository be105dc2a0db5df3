//! Results and notes.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
};

use super::progress;

/// Standard output, taking turns with the status line.
pub struct Stdout {
    stream: StdoutLock<'static>,
    is_terminal: bool,
}

pub fn stdout() -> BufWriter<Stdout> {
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

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn note(message: impl Display) {
    drop(progress::aside(true, || {
        io::stderr().write_all(format!("knight: {message}\n").as_bytes())
    }));
}
