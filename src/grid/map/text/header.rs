//! The lines above a map's rows: a Moving AI header, or the size alone.

use super::{
    cells::words,
    error::{Fault, Problem},
};
use crate::grid::{error::Error, map::shape::Shape};

const KEYS: [&str; 4] = ["type", "height", "width", "map"];

#[derive(Clone, Copy, Debug, Default)]
pub struct MovingAi {
    pub width: Option<u32>,
    pub height: Option<u32>,
    /// Whether its `map` line has come.
    pub is_complete: bool,
}

#[inline]
pub fn key(line: &str) -> Option<&'static str> {
    let first = words(line).next()?;
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(first))
}

impl MovingAi {
    #[inline]
    pub fn line(&mut self, line: &str) -> Result<(), Fault> {
        let mut values = words(line).skip(1);
        let (value, has_more) = (values.next(), values.next().is_some());
        let column =
            1 + value.and_then(|value| line.find(value)).map_or(0, |at| line[..at].chars().count());
        let side = |value: &str| match value.parse() {
            Err(_) if !value.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err((column, Problem::Header))
            }
            parsed => parsed.map_err(|_| (column, Problem::Grid(Error::InvalidSize))),
        };
        match (key(line).filter(|_| !has_more), value, self.width, self.height) {
            (Some("type"), Some(_), _, _) => {}
            (Some("width"), Some(value), None, _) => self.width = Some(side(value)?),
            (Some("height"), Some(value), _, None) => self.height = Some(side(value)?),
            (Some("map"), None, Some(_), Some(_)) => self.is_complete = true,
            _ => return Err((column, Problem::Header)),
        }
        let shape = Shape::new(self.width.unwrap_or(1), self.height.unwrap_or(1), 1);
        shape.map(drop).map_err(|error| (column, Problem::Grid(error)))
    }
}

/// The two sides that a line such as `3 2` or `3x2` gives, in either order. One number is a square.
#[inline]
pub fn size(line: &str) -> Option<[u32; 2]> {
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let mut sides = words(line).flat_map(|word| word.split(['x', '×'])).map(side);
    let first = sides.next()??;
    let second = sides.next().unwrap_or(Some(first))?;
    sides.next().is_none().then_some([first, second])
}
