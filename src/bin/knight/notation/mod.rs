//! The board's size, and how its squares are read and spelled.

use std::fmt::{self, Display};

use knight_distance::{
    board::Point,
    grid::{self, Grid, Point3},
};

use crate::failure::{Result, refuse};

/// A square of a flat or a 3D board. The commands are written once, for either.
pub trait Place: grid::Cell {
    const AXES: usize;
    fn at(coordinates: [i32; 3]) -> Self;
    fn xyz(self) -> [i32; 3];
    fn grid(sides: [u32; 3]) -> std::result::Result<Grid<Self>, grid::Error>;

    fn flat(self) -> Point {
        Point::at(self.xyz())
    }
}

impl Place for Point {
    const AXES: usize = 2;

    fn at([x, y, _]: [i32; 3]) -> Point {
        Point { x, y }
    }

    fn xyz(self) -> [i32; 3] {
        [self.x, self.y, 0]
    }

    fn grid([width, height, _]: [u32; 3]) -> std::result::Result<Grid, grid::Error> {
        Grid::new(width, height)
    }
}

impl Place for Point3 {
    const AXES: usize = 3;

    fn at(coordinates: [i32; 3]) -> Point3 {
        coordinates.into()
    }

    fn xyz(self) -> [i32; 3] {
        [self.x, self.y, self.z]
    }

    fn grid([width, height, depth]: [u32; 3]) -> std::result::Result<Grid<Point3>, grid::Error> {
        Grid::new_3d(width, height, depth)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Flat(u32, u32),
    Solid(u32, u32, u32),
    Infinite,
}

impl Size {
    pub const CHESS: Size = Size::Flat(8, 8);

    pub fn sides(self) -> Option<[u32; 3]> {
        match self {
            Size::Flat(width, height) => Some([width, height, 1]),
            Size::Solid(width, height, depth) => Some([width, height, depth]),
            Size::Infinite => None,
        }
    }

    /// The sides, unless the board has more cells than `what` can take.
    pub fn at_most(self, cells: u32, what: &str) -> Result<[i32; 3]> {
        let fits =
            |sides: &[u32; 3]| sides.map(u128::from).iter().product::<u128>() <= cells.into();
        match self.sides().filter(fits) {
            Some(sides) => Ok(sides.map(|side| i32::try_from(side).unwrap_or(i32::MAX))),
            None => {
                refuse!("{what} takes a board of at most {cells} cells, and this one is {self}")
            }
        }
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Size::Flat(width, height) => write!(f, "{width}x{height}"),
            Size::Solid(width, height, depth) => write!(f, "{width}x{height}x{depth}"),
            Size::Infinite => f.write_str("infinite"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    pub size: Size,
    /// The number of the first column, row and layer.
    pub origin: i32,
    pub is_map: bool,
}

/// Whether `word` is digits, with or without a sign.
pub fn is_integer(word: &str) -> bool {
    is_digits(word.strip_prefix(['-', '+']).unwrap_or(word))
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is one letter and digits, like `e4`.
pub fn is_lettered(word: &str) -> bool {
    word.strip_prefix(|c: char| c.is_ascii_alphabetic()).is_some_and(is_digits)
}

impl Board {
    /// The width and height, if squares may be named like `e4`.
    pub fn lettered_sides(self) -> Option<(u32, u32)> {
        match self.size {
            Size::Flat(width @ ..=26, height) if !self.is_map => Some((width, height)),
            _ => None,
        }
    }

    /// How to write a square of this board, for an error message.
    pub fn notation(self) -> &'static str {
        match self.size {
            Size::Solid(..) => "X,Y,Z",
            _ if self.lettered_sides().is_some() => "e4 or X,Y",
            _ => "X,Y",
        }
    }

    /// Reads a square that is a whole argument.
    pub fn square<P: Place>(self, text: &str) -> Result<P> {
        let numbers: Vec<_> = text.split(',').map(str::trim).collect();
        if is_lettered(text) {
            self.lettered(text)
        } else if numbers.len() == P::AXES && numbers.iter().all(|number| is_integer(number)) {
            self.numbered(&numbers)
        } else {
            refuse!("{text:?} is not a square; expected {}", self.notation())
        }
    }

    /// `word` must be [`is_lettered`].
    pub fn lettered<P: Place>(self, word: &str) -> Result<P> {
        let Some((width, height)) = self.lettered_sides() else {
            if self.is_map {
                refuse!("{word} is ambiguous on a --map; expected X,Y, counted from the top left");
            }
            refuse!(
                "{word} needs a 2D board at most 26 wide, and this one is {}; expected {}",
                self.size,
                self.notation()
            );
        };
        let file = word.as_bytes()[0].to_ascii_lowercase() - b'a';
        let rank = word[1..].parse::<u32>().ok().filter(|rank| (1..=height).contains(rank));
        match rank.and_then(|rank| i32::try_from(rank - 1).ok()) {
            Some(y) if u32::from(file) < width => Ok(P::at([file.into(), y, 0])),
            _ => refuse!(
                "{word} is off the {} board; expected a1 to {}{height}",
                self.size,
                letter(width - 1)
            ),
        }
    }

    /// `numbers` must be one [`is_integer`] for each axis.
    pub fn numbered<P: Place>(self, numbers: &[&str]) -> Result<P> {
        let range = |axis: usize| match self.size.sides() {
            Some(sides) => (0, i64::from(sides[axis]) - 1),
            None => (i32::MIN.into(), i32::MAX.into()),
        };
        let (mut coordinates, origin) = ([0; 3], i64::from(self.origin));
        for (axis, number) in numbers.iter().enumerate() {
            let (first, last) = (range(axis).0 + origin, range(axis).1 + origin);
            let value = number.parse::<i64>().ok().filter(|value| (first..=last).contains(value));
            let Some(value) = value.and_then(|value| i32::try_from(value - origin).ok()) else {
                let (square, name) = (numbers.join(","), ["X", "Y", "Z"][axis]);
                refuse!(
                    "{square} is off the {} board; expected {name} from {first} to {last}",
                    self.size
                );
            };
            coordinates[axis] = value;
        }
        Ok(P::at(coordinates))
    }
}

fn letter(file: u32) -> char {
    char::from_u32(u32::from('a') + file).unwrap_or('?')
}

/// The way that the first square was typed, which all output follows.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub letters: bool,
    pub origin: i32,
}

impl Spelling {
    pub fn of<P: Place>(self, square: P) -> Spelled<P> {
        Spelled(square, self)
    }

    pub fn column(self, x: i32) -> String {
        if self.letters { letter(x.unsigned_abs()).into() } else { self.number(x).to_string() }
    }

    /// The name of a row or a layer.
    pub fn number(self, coordinate: i32) -> i64 {
        i64::from(coordinate) + if self.letters { 1 } else { i64::from(self.origin) }
    }
}

#[derive(Clone, Copy)]
pub struct Spelled<P>(P, Spelling);

impl<P: Place> Spelled<P> {
    /// The name, if it is one letter and one digit.
    #[inline]
    pub fn two_bytes(self) -> Option<[u8; 2]> {
        let [x, y, _] = self.0.xyz();
        (self.1.letters && y < 9).then(|| [b'a' + x.to_le_bytes()[0], b'1' + y.to_le_bytes()[0]])
    }
}

impl<P: Place> Display for Spelled<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.0.xyz().map(|coordinate| self.1.number(coordinate));
        match (self.1.letters, P::AXES) {
            (true, _) => write!(f, "{}{y}", letter(self.0.flat().x.unsigned_abs())),
            (false, 2) => write!(f, "{x},{y}"),
            (false, _) => write!(f, "{x},{y},{z}"),
        }
    }
}
