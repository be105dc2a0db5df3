//! Small pieces of text that several formats use.

use std::{
    fmt::{self, Display},
    io::{self, Write},
};

use crate::notation::size::Size;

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

/// The JSON members that give a board's sides.
pub fn json_sides(size: Size) -> String {
    let [width, height, depth] = size.sides().unwrap_or_default();
    let depth =
        if let Size::Solid(..) = size { format!(r#","depth":{depth}"#) } else { String::new() };
    format!(r#""width":{width},"height":{height}{depth}"#)
}

/// A length in JSON, under its key. A cost also comes as text, since JavaScript reads a number over
/// 2^53 with its last digits wrong.
pub struct Length<'a>(pub &'a str, pub Option<u64>);

impl Display for Length<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Length(key, length) = *self;
        write!(f, r#""{key}":{}"#, Or(length, "null"))?;
        if key == "cost" {
            write!(f, r#","cost_text":{}"#, Or(length.map(Quoted), "null"))?;
        }
        Ok(())
    }
}
