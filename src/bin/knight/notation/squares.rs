//! Turns a square as it was typed into a cell of the board.

use knight_distance::grid::Cell;

use super::{
    scan::{Scanner, Typed},
    size::Size,
    spelling::{Spelling, letter},
};
use crate::failure::{Failure, Result, refuse};

/// How the squares of one board are named.
#[derive(Clone, Copy)]
pub struct Notation {
    pub size: Size,
    /// The number of the first column, row and layer.
    pub origin: i32,
    pub is_map: bool,
    pub has_letters: bool,
    /// The least coordinate, and how many there are along each axis.
    least: i64,
    sides: [u64; 3],
}

impl Notation {
    pub fn new(size: Size, origin: i32, is_map: bool) -> Notation {
        let has_letters = matches!(size, Size::Flat(..=26, _)) && !is_map;
        let (least, sides) = match size.sides() {
            Some(sides) => (0, sides.map(u64::from)),
            None => (i32::MIN.into(), [1 << 32; 3]),
        };
        Notation { size, origin, is_map, has_letters, least, sides }
    }

    pub fn spelling(&self, letters: bool) -> Spelling {
        Spelling { letters, origin: self.origin }
    }

    /// How to write a square of this board, for an error message.
    fn example(&self) -> &'static str {
        match self.size {
            Size::Solid(..) => "X,Y,Z",
            _ if self.has_letters => "e4 or X,Y",
            _ => "X,Y",
        }
    }

    /// Reads a square that is a whole argument.
    pub fn argument<P: Cell>(&self, text: &str) -> Result<P> {
        let mut scanner = Scanner::new(text.as_bytes());
        match scanner.square(P::DIMENSIONS) {
            Some(typed) if scanner.is_done() => self.cell(&typed),
            _ => refuse!("{text:?} is not a square; expected {}", self.example()),
        }
    }

    /// Reads an argument that is one square or several, such as `b6,c7`.
    pub fn list<P: Cell>(&self, text: &str) -> Result<Vec<P>> {
        let (mut scanner, mut cells) = (Scanner::new(text.as_bytes()), Vec::new());
        while cells.is_empty() || !scanner.is_done() {
            let Some(typed) = scanner.square(P::DIMENSIONS) else {
                refuse!(
                    "{text:?} is not a square or a list of squares; expected {}",
                    self.example()
                )
            };
            cells.push(self.cell(&typed)?);
        }
        Ok(cells)
    }

    #[inline]
    pub fn cell<P: Cell>(&self, typed: &Typed<'_>) -> Result<P> {
        let origin = if typed.is_lettered { 0 } else { self.origin.into() };
        let mut coordinates = [0; 3];
        for (axis, coordinate) in coordinates[..P::DIMENSIONS].iter_mut().enumerate() {
            let value = typed.numbers[axis] - origin;
            #[expect(
                clippy::cast_sign_loss,
                clippy::cast_possible_truncation,
                reason = "a value below the least wraps past every side, and the others fit"
            )]
            if ((value - self.least) as u64) < self.sides[axis]
                && (self.has_letters || !typed.is_lettered)
            {
                *coordinate = value as i32;
            } else {
                return Err(self.not_a_cell(*typed, axis, P::DIMENSIONS));
            }
        }
        Ok(P::from_coordinates(coordinates))
    }

    #[cold]
    fn not_a_cell(&self, typed: Typed<'_>, axis: usize, dimensions: usize) -> Failure {
        let (square, size, [width, height, _]) = (typed.quote(dimensions), self.size, self.sides);
        Failure::Refused(if !typed.is_lettered {
            let first = i128::from(self.least) + i128::from(self.origin);
            let (name, last) = (["X", "Y", "Z"][axis], first + i128::from(self.sides[axis]) - 1);
            format!("{square} is off the {size} board; expected {name} from {first} to {last}")
        } else if self.has_letters {
            format!(
                "{square} is off the {size} board; expected a1 to {}{height}",
                letter(width - 1)
            )
        } else if self.is_map {
            format!("{square} is ambiguous on a --map; expected X,Y, counted from the top left")
        } else {
            format!(
                "{square} needs a 2D board at most 26 wide, and this one is {size}; expected {}",
                self.example()
            )
        })
    }
}
