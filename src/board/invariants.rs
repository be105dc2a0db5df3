//! Checks of a distance table for any piece and board.

use core::fmt;

use super::{
    Leaper, Point,
    generate::{self, Cells, UNREACHABLE},
};
use crate::{
    MAX_DISTANCE,
    invariants::{Property, has_right_parity, shortcut},
    message::Message,
};

/// Checks any table of a piece's distances on a board of `W` columns and `H` rows, yours included.
///
/// A table is laid out as by [`Table::to_array`](super::Table::to_array). The checks work in a
/// `const` item.
///
/// ```
/// use knight_distance::board::{Invariants, Leaper, Table};
///
/// const HORSE: Invariants<9, 10> = Invariants::new(&Leaper::XIANGQI_HORSE);
/// static MOVES: [[u8; 90]; 90] = Table::<9, 10>::new(&Leaper::XIANGQI_HORSE).to_array();
/// const _: () = HORSE.assert_exact(&MOVES); // stops the build if an entry is wrong
///
/// let mut table = MOVES;
/// table[0][1] = 5;
/// let message = HORSE.check(&table).unwrap_err().to_string();
/// assert_eq!(message, "symmetry fails from (0, 0) to (1, 0): the entry is 5, and should be 3");
/// ```
///
/// | Property | Applies | Here it means |
/// |---|---|---|
/// | `ZeroDiagonal`, `TriangleInequality` | always | |
/// | `Neighbours` | always | each other entry is one more than the least after a first move; only the exact table passes |
/// | `Symmetry` | if every move between open cells can be undone | between open cells |
/// | `ColourParity` | if every move changes colour | where there is a way |
/// | `BoardSymmetry` | if a rotation or reflection keeps the walls and the legal moves | under each that does |
/// | `Reachability`, `Maximum` | to the knight's moves on the empty 8×8 | |
///
/// In a `const` item, use [`assert_exact`](Invariants::assert_exact): it is a full proof, and fits up
/// to 19×19. The triangle inequality takes (`W` × `H`)³ steps. That slows a build by seconds, and
/// passes the compiler's limit from about 110 cells.
#[derive(Clone, Debug)]
pub struct Invariants<const W: usize, const H: usize> {
    piece: Leaper,
    walls: Cells<bool, W, H>,
    /// For each cell, one bit for each of the piece's moves that is legal there.
    legal: Cells<u32, W, H>,
    undoable: bool,
    changes_colour: bool,
    /// One bit for each rotation or reflection that keeps the rules. See [`image`].
    symmetries: u8,
}

/// Cell number `cell` under the symmetry `which`: its bits mirror the columns, mirror the rows,
/// and swap the two.
const fn image<const W: usize, const H: usize>(cell: usize, which: u8) -> usize {
    let x = if which & 1 == 0 { cell % W } else { W - 1 - cell % W };
    let y = if which & 2 == 0 { cell / W % H } else { H - 1 - cell / W % H };
    if which & 4 == 0 { y * W + x } else { x * W + y }
}

impl<const W: usize, const H: usize> Invariants<W, H> {
    /// The invariants of `piece` on the empty board.
    ///
    /// # Panics
    /// If a side is 0. In a `const` item that is a compile error.
    #[must_use]
    pub const fn new(piece: &Leaper) -> Self {
        Self::with_blocked(piece, &[])
    }

    /// The invariants of `piece` among `walls`.
    ///
    /// # Panics
    /// If a side is 0 or a wall is off the board. In a `const` item that is a compile error.
    #[must_use]
    pub const fn with_blocked(piece: &Leaper, walls: &[Point]) -> Self {
        let (walls, symmetries) =
            (generate::walls(walls), if W == H { 0b1111_1110 } else { 0b1110 });
        let mut rules = Invariants {
            piece: *piece,
            walls,
            legal: [[0; W]; H],
            undoable: true,
            changes_colour: true,
            symmetries,
        };
        let mut i = 0;
        while i < piece.moves().len() {
            let (offset, mut cell) = (piece.moves()[i], 0);
            let legs = piece.legs(offset);
            rules.changes_colour &= (offset.0 + offset.1) % 2 != 0;
            while cell < W * H {
                let (x, y) = (cell % W, cell / W);
                let is_legal = generate::leap(&walls, (x, y), offset, legs).is_some();
                rules.legal[y][x] |= (is_legal as u32) << i;
                cell += 1;
            }
            i += 1;
        }
        let mut cell = 0;
        while cell < W * H {
            rules.inspect(cell);
            cell += 1;
        }
        rules
    }

    /// Strikes out the symmetries that `cell` or one of its moves breaks.
    const fn inspect(&mut self, cell: usize) {
        let (ends, mut count) = self.successors(cell);
        let mut which = 1;
        while which < 8 {
            if (self.symmetries >> which) & 1 == 1 {
                let (from, mut i) = (image::<W, H>(cell, which), 0);
                let mut is_kept = self.is_wall(from) == self.is_wall(cell);
                while is_kept && i < count {
                    is_kept = self.is_move(from, image::<W, H>(ends[i], which));
                    i += 1;
                }
                self.symmetries ^= (!is_kept as u8) << which;
            }
            which += 1;
        }
        while count > 0 && !self.is_wall(cell) {
            count -= 1;
            self.undoable &= self.is_move(ends[count], cell);
        }
    }

    // Here and below, remainders change nothing but show the compiler that no index can panic.
    const fn is_wall(&self, cell: usize) -> bool {
        self.walls[cell / W % H][cell % W]
    }

    /// The ends of the legal moves from `cell`, and their number.
    const fn successors(&self, cell: usize) -> ([usize; Leaper::MAX_MOVES], usize) {
        let (mut ends, mut count) = ([0; Leaper::MAX_MOVES], 0);
        let (mut moves, mut legal) = (self.piece.moves(), self.legal[cell / W % H][cell % W]);
        while let &[(dx, dy), ref rest @ ..] = moves {
            if legal & 1 == 1 {
                let (x, y) = (
                    (cell % W).wrapping_add_signed(dx as isize),
                    (cell / W).wrapping_add_signed(dy as isize),
                );
                ends[count % Leaper::MAX_MOVES] = y * W + x;
                count += 1;
            }
            (moves, legal) = (rest, legal >> 1);
        }
        (ends, count)
    }

    const fn is_move(&self, from: usize, to: usize) -> bool {
        let (ends, mut count) = self.successors(from);
        while count > 0 && ends[count - 1] != to {
            count -= 1;
        }
        count > 0
    }

    /// Whether the exact table must have `property`, going by the piece, the sides and the walls.
    #[must_use]
    pub const fn applies(&self, property: Property) -> bool {
        match property {
            Property::ZeroDiagonal | Property::TriangleInequality | Property::Neighbours => true,
            Property::Symmetry => self.undoable,
            Property::ColourParity => self.changes_colour,
            Property::BoardSymmetry => self.symmetries != 0,
            Property::Reachability | Property::Maximum => self.is_chess(),
        }
    }

    const fn is_chess(&self) -> bool {
        let (mut is_chess, mut cell) = (W == 8 && H == 8, 0);
        while is_chess && cell < 64 {
            let ((ends, mut count), mut set) = (self.successors(cell), 0);
            while count > 0 {
                count -= 1;
                set |= 1 << (ends[count % Leaper::MAX_MOVES] % 64);
            }
            is_chess = set == crate::attacks(crate::Square::ALL[cell]).0;
            cell += 1;
        }
        is_chess
    }

    /// Checks every property that [applies](Invariants::applies). Only the exact table passes.
    ///
    /// # Errors
    /// An entry that is wrong, with the first property that fails at such an entry.
    pub const fn check<const N: usize>(&self, table: &[[u8; N]; N]) -> Result<(), Violation> {
        let mut rest = Property::ALL;
        while let &[property, ref others @ ..] = rest {
            if self.applies(property) {
                match self.check_property(property, table) {
                    Err(violation) if violation.is_wrong() => return Err(violation),
                    // No fault is lost: the last property fails at a wrong entry of every wrong table.
                    _ => {}
                }
            }
            rest = others;
        }
        Ok(())
    }

    /// Proves a table exact, by [`Property::Neighbours`]. It is meant for a `const` item.
    ///
    /// # Panics
    /// If an entry is wrong. The message names its two cells and gives the right value.
    #[track_caller]
    pub const fn assert_exact<const N: usize>(&self, table: &[[u8; N]; N]) {
        if let Err(violation) = self.check_property(Property::Neighbours, table) {
            panic!("{}", violation.message().as_str());
        }
    }

    /// Checks `property` alone, whether it applies or not.
    ///
    /// # Errors
    /// The first wrong entry, in index order, at which it fails, or else the first right one. Of the
    /// properties that apply, only the triangle inequality can fail at right entries alone. The
    /// wrong one is then an entry to or from [`via`](Violation::via).
    pub const fn check_property<const N: usize>(
        &self,
        property: Property,
        table: &[[u8; N]; N],
    ) -> Result<(), Violation> {
        const { assert!(N == W * H, "the array must have a row and a column for each cell") };
        let (mut outcome, mut a) = (Ok(()), 0);
        while a < N {
            let ((ends, count), mut b, mut searched) = (self.successors(a), 0, None);
            while b < N {
                let (entry, mut via) = (table[a][b], None);
                let holds = match property {
                    Property::Reachability => entry != UNREACHABLE,
                    Property::ZeroDiagonal => (entry == 0) == (a == b),
                    Property::Symmetry => {
                        entry == table[b][a] || self.is_wall(a) || self.is_wall(b)
                    }
                    Property::Maximum if a == 0 && b == N - 1 => entry == MAX_DISTANCE,
                    Property::Maximum => entry <= MAX_DISTANCE,
                    Property::ColourParity => {
                        entry == UNREACHABLE || has_right_parity(entry, a, b, W)
                    }
                    Property::TriangleInequality => {
                        if let Some(cell) = shortcut(table, a, b) {
                            via = Some(Point::at(cell % W, cell / W));
                        }
                        via.is_none()
                    }
                    Property::BoardSymmetry => self.equals_its_images(table, a, b),
                    Property::Neighbours if a == b => entry == 0,
                    Property::Neighbours => match least(table, (&ends, count), b) {
                        UNREACHABLE => entry == UNREACHABLE,
                        least => entry != UNREACHABLE && entry == least + 1,
                    },
                };
                if !holds {
                    let (from, to) = (Point::at(a % W, a / W), Point::at(b % W, b / W));
                    let row = if let Some(row) = searched { row } else { self.search::<N>(a) };
                    searched = Some(row);
                    let violation =
                        Violation { property, from, to, via, found: entry, exact: row[b] };
                    // A wrong entry also makes the property fail at the right ones that it relates to.
                    if violation.is_wrong() {
                        return Err(violation);
                    } else if outcome.is_ok() {
                        outcome = Err(violation);
                    }
                }
                b += 1;
            }
            a += 1;
        }
        outcome
    }

    /// The true entries of one row, by breadth-first search. `None` is a distance over 254.
    const fn search<const N: usize>(&self, from: usize) -> [Option<u8>; N] {
        let (mut row, mut queue, mut head, mut tail) = ([Some(UNREACHABLE); N], [from; N], 0, 1);
        row[from % N] = Some(0);
        while head < tail {
            let cell = queue[head % N] % N;
            let further = match row[cell] {
                Some(moves @ ..254) => Some(moves + 1),
                _ => None,
            };
            let (ends, mut count) = self.successors(cell);
            while count > 0 {
                count -= 1;
                let end = ends[count % Leaper::MAX_MOVES] % N;
                if let Some(UNREACHABLE) = row[end] {
                    (row[end], queue[tail % N], tail) = (further, end, tail + 1);
                }
            }
            head += 1;
        }
        row
    }

    const fn equals_its_images<const N: usize>(
        &self,
        table: &[[u8; N]; N],
        a: usize,
        b: usize,
    ) -> bool {
        let mut which = 1;
        while which < 8 && self.symmetries >> which != 0 {
            let applies = (self.symmetries >> which) & 1 == 1;
            if applies
                && table[a % N][b % N]
                    != table[image::<W, H>(a, which) % N][image::<W, H>(b, which) % N]
            {
                return false;
            }
            which += 1;
        }
        true
    }
}

/// The least entry from one of the first `count` of `cells` to `to`.
const fn least<const N: usize>(
    table: &[[u8; N]; N],
    (cells, mut count): (&[usize; Leaper::MAX_MOVES], usize),
    to: usize,
) -> u8 {
    let mut least = UNREACHABLE;
    while count > 0 {
        count -= 1;
        let entry = table[cells[count % Leaper::MAX_MOVES] % N][to % N];
        if entry < least {
            least = entry;
        }
    }
    least
}

/// Where a table breaks one of its [`Invariants`]. The message gives a wrong entry's value, and the
/// right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The property that fails.
    pub property: Property,
    /// The cell of the entry's row.
    pub from: Point,
    /// The cell of the entry's column.
    pub to: Point,
    /// For the triangle inequality, the cell through which the way is shorter.
    pub via: Option<Point>,
    found: u8,
    /// `None` if the distance is too large for a table.
    exact: Option<u8>,
}

impl Violation {
    const fn is_wrong(self) -> bool {
        !matches!(self.exact, Some(exact) if exact == self.found)
    }

    const fn message(self) -> Message {
        const fn cell(message: Message, word: &str, cell: Point) -> Message {
            let (x, y) = cell.unsigned();
            message.text(word).text("(").number(x as usize).text(", ").number(y as usize).text(")")
        }
        let mut message = Message::EMPTY.text(self.property.name());
        message = cell(cell(message, " fails from ", self.from), " to ", self.to);
        if let Some(via) = self.via {
            message = cell(message, " via ", via);
        }
        match self.exact {
            Some(exact) if exact == self.found => message,
            Some(exact) => message.text(": the entry").values(self.found, exact),
            None => message.text(": the distance is over 254, the most that a table holds"),
        }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for Violation {}
