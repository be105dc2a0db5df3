//! What the picture of a field, a path or a tour shows.

use knight_distance::grid::Cell;

use crate::notation::spelling::Spelling;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Field,
    /// With its cost, if moves have costs.
    Path(Option<u64>),
    Tour,
}

pub struct Picture<'a, P> {
    pub subject: Subject,
    /// The board and the piece, for the title.
    pub setting: &'a str,
    pub sides: [i32; 3],
    pub spelling: Spelling,
    pub is_map: bool,
    pub is_wall: &'a dyn Fn(P) -> bool,
    pub from: P,
    /// The number to show on each cell, row by row, with `u32::MAX` for none.
    pub numbers: &'a [u32],
    /// Empty in the picture of a field.
    pub path: &'a [P],
}

/// The place of a cell when the board is read row by row.
#[inline]
pub fn place(cell: impl Cell, [width, height, _]: [i32; 3]) -> usize {
    let [x, y, z] = cell.coordinates();
    ((z * height + y) * width + x).unsigned_abs() as usize
}

impl<P: Cell> Picture<'_, P> {
    #[inline]
    pub fn number(&self, cell: P) -> Option<u32> {
        Some(self.numbers[place(cell, self.sides)]).filter(|&number| number != u32::MAX)
    }

    pub fn largest(&self) -> u32 {
        self.numbers.iter().copied().filter(|&number| number != u32::MAX).max().unwrap_or(0)
    }

    pub fn title(&self) -> String {
        let (from, moves) = (self.spelling.of(self.from), self.path.len().saturating_sub(1));
        let (what, result) = match self.subject {
            Subject::Field => (format!("Moves from {from}"), String::new()),
            Subject::Path(cost) => {
                let cost = cost.map_or(String::new(), |cost| format!(", cost: {cost}"));
                let to = self.spelling.of(self.path[moves]);
                (format!("From {from} to {to}"), format!(", moves: {moves}{cost}"))
            }
            Subject::Tour => (tour_title(self.path, self.spelling), format!(", moves: {moves}")),
        };
        format!("{what} on {}{result}", self.setting)
    }

    /// The `y` of a row counted from the top, and the reverse. A map looks as its file does.
    pub fn flip(&self, row: i32) -> i32 {
        if self.is_map { row } else { self.sides[1] - 1 - row }
    }
}

pub fn tour_title<P: Cell>(tour: &[P], spelling: Spelling) -> String {
    let closed = if tour[1..].last() == tour.first() { "closed " } else { "" };
    format!("A {closed}tour from {}", spelling.of(tour[0]))
}
