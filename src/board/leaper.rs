//! Pieces that jump by fixed offsets.

use core::fmt;

/// A piece that jumps by fixed offsets: up to 32 moves, each within ±127 on both axes. A move
/// may have one or two [legs](Leaper::with_legs).
///
/// ```
/// use knight_distance::board::Leaper;
///
/// const ANTELOPE: Leaper = Leaper::new(3, 4);
/// const CRAB: Leaper = Leaper::from_moves(&[(-1, 2), (1, 2), (-2, -1), (2, -1)]);
/// assert_eq!((ANTELOPE.moves().len(), CRAB.moves().len()), (8, 4));
/// ```
///
/// In a `const` item, an invalid piece is a compile error:
///
/// ```compile_fail,E0080
/// const STATUE: knight_distance::board::Leaper = knight_distance::board::Leaper::new(0, 0);
/// # let _ = STATUE;
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leaper {
    /// Sorted, so that pieces with the same moves are equal however they were made.
    moves: [(i32, i32); Leaper::MAX_MOVES],
    len: u8,
    /// The legs of each move. The spare ones come last, and are (0, 0).
    legs: [[(i32, i32); 2]; Leaper::MAX_MOVES],
}

impl Leaper {
    /// The most moves that a piece can have.
    pub const MAX_MOVES: usize = 32;

    /// The (1, 2)-leaper.
    pub const KNIGHT: Leaper = Leaper::new(1, 2);
    /// The (1, 3)-leaper. It stays on its colour.
    pub const CAMEL: Leaper = Leaper::new(1, 3);
    /// The (2, 3)-leaper.
    pub const ZEBRA: Leaper = Leaper::new(2, 3);
    /// The (1, 4)-leaper.
    pub const GIRAFFE: Leaper = Leaper::new(1, 4);
    /// One step in any of the eight directions.
    pub const KING: Leaper =
        Leaper::from_moves(&[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]);
    /// A knight that is stopped by a wall on its leg: the cell next to it along the move's longer
    /// axis. Among walls, the way back may be longer than the way there.
    pub const XIANGQI_HORSE: Leaper = Leaper::KNIGHT.with_diagonal_legs();
    /// The (2, 2)-leaper that is stopped by a wall on the cell that it passes over. It knows of no
    /// river, so give it its own half of the board, or see [`distances`](super::distances).
    pub const XIANGQI_ELEPHANT: Leaper = Leaper::new(2, 2).with_diagonal_legs();
    /// The (2, 3)-leaper that takes one straight step and two diagonal ones, and is stopped by a
    /// wall on either cell that it passes over. For the move (2, 3) those are (0, 1) and (1, 2).
    pub const JANGGI_ELEPHANT: Leaper = Leaper::ZEBRA.with_diagonal_legs();
    /// The knight that moves only by (±1, +2).
    pub const SHOGI_KNIGHT: Leaper = Leaper::from_moves(&[(-1, 2), (1, 2)]);
    /// The other side's shogi knight, which moves only by (±1, −2).
    pub const SHOGI_KNIGHT_MIRRORED: Leaper = Leaper::from_moves(&[(-1, -2), (1, -2)]);

    /// The piece that moves by (±a, ±b) and (±b, ±a).
    ///
    /// # Panics
    /// Where [`try_new`](Leaper::try_new) fails.
    #[must_use]
    #[track_caller]
    pub const fn new(a: i32, b: i32) -> Leaper {
        expect_valid(&Leaper::try_new(a, b))
    }

    /// The piece that moves by (±a, ±b) and (±b, ±a), for numbers known only at run time.
    ///
    /// # Errors
    /// If both are 0, or either is beyond ±127.
    pub const fn try_new(a: i32, b: i32) -> Result<Leaper, InvalidLeaper> {
        let (c, d) = (a.wrapping_neg(), b.wrapping_neg());
        Leaper::try_from_moves(&[(a, b), (a, d), (c, b), (c, d), (b, a), (b, c), (d, a), (d, c)])
    }

    /// The piece that has just these `(dx, dy)` moves. A repeated move counts once.
    ///
    /// # Panics
    /// Where [`try_from_moves`](Leaper::try_from_moves) fails.
    #[must_use]
    #[track_caller]
    pub const fn from_moves(moves: &[(i32, i32)]) -> Leaper {
        expect_valid(&Leaper::try_from_moves(moves))
    }

    /// The piece that has just these `(dx, dy)` moves, for a list known only at run time.
    ///
    /// # Errors
    /// If there is no move or more than 32, or a move is (0, 0) or beyond ±127.
    pub const fn try_from_moves(mut moves: &[(i32, i32)]) -> Result<Leaper, InvalidLeaper> {
        let mut piece = Leaper {
            moves: [(0, 0); Leaper::MAX_MOVES],
            len: 0,
            legs: [[(0, 0); 2]; Leaper::MAX_MOVES],
        };
        while let &[(dx, dy), ref rest @ ..] = moves {
            if dx == 0 && dy == 0 {
                return Err(InvalidLeaper::NullMove);
            }
            if dx.unsigned_abs() > 127 || dy.unsigned_abs() > 127 {
                return Err(InvalidLeaper::MoveTooLong);
            }
            if !piece.insert((dx, dy)) {
                return Err(InvalidLeaper::TooManyMoves);
            }
            moves = rest;
        }
        if piece.len == 0 { Err(InvalidLeaper::NoMoves) } else { Ok(piece) }
    }

    /// Puts a move in its sorted place, and says whether there was room.
    const fn insert(&mut self, mut carried: (i32, i32)) -> bool {
        let mut i = 0;
        while i < Leaper::MAX_MOVES {
            let here = self.moves[i];
            if i == self.len as usize {
                self.moves[i] = carried;
                self.len += 1;
                return true;
            } else if same(here, carried) {
                return true;
            } else if here.0 > carried.0 || (here.0 == carried.0 && here.1 > carried.1) {
                (self.moves[i], carried) = (carried, here);
            }
            i += 1;
        }
        false
    }

    /// The `(dx, dy)` of each move, sorted.
    #[inline]
    #[must_use]
    pub const fn moves(&self) -> &[(i32, i32)] {
        match self.moves.split_at_checked(self.len as usize) {
            Some((moves, _)) => moves,
            None => &self.moves,
        }
    }

    /// This piece with a leg on its move `(dx, dy)`: a cell, given as an offset from where the move
    /// starts, on which a wall stops that move. It replaces any legs that the move had. For two, see
    /// [`with_legs`](Leaper::with_legs).
    ///
    /// ```
    /// use knight_distance::board::Leaper;
    ///
    /// const PAWN: Leaper = Leaper::from_moves(&[(0, 1), (0, 2)]).with_leg((0, 2), (0, 1));
    /// assert_eq!(PAWN.legs((0, 2)), [(0, 1)]);
    /// ```
    ///
    /// # Panics
    /// Where [`try_with_leg`](Leaper::try_with_leg) fails.
    #[must_use]
    #[track_caller]
    pub const fn with_leg(self, offset: (i32, i32), leg: (i32, i32)) -> Leaper {
        expect_valid(&self.try_with_leg(offset, leg))
    }

    /// [`with_leg`](Leaper::with_leg), for offsets known only at run time.
    ///
    /// # Errors
    /// As for [`try_with_legs`](Leaper::try_with_legs).
    pub const fn try_with_leg(
        self,
        offset: (i32, i32),
        leg: (i32, i32),
    ) -> Result<Leaper, InvalidLeaper> {
        self.try_with_legs(offset, &[leg])
    }

    /// This piece with up to two [legs](Leaper::with_leg) on its move `(dx, dy)`, in place of any
    /// that the move had. A wall on either stops the move. A repeated leg counts once.
    ///
    /// ```
    /// use knight_distance::board::Leaper;
    ///
    /// // The king of Moving AI's benchmarks, which cuts no corner.
    /// const KING: Leaper = Leaper::KING
    ///     .with_legs((1, 1), &[(1, 0), (0, 1)])
    ///     .with_legs((1, -1), &[(1, 0), (0, -1)])
    ///     .with_legs((-1, 1), &[(-1, 0), (0, 1)])
    ///     .with_legs((-1, -1), &[(-1, 0), (0, -1)]);
    /// assert_eq!(KING.legs((1, 1)), [(1, 0), (0, 1)]);
    /// assert_eq!(KING.legs((1, 0)), []);
    /// ```
    ///
    /// # Panics
    /// Where [`try_with_legs`](Leaper::try_with_legs) fails.
    #[must_use]
    #[track_caller]
    pub const fn with_legs(self, offset: (i32, i32), legs: &[(i32, i32)]) -> Leaper {
        expect_valid(&self.try_with_legs(offset, legs))
    }

    /// [`with_legs`](Leaper::with_legs), for offsets known only at run time.
    ///
    /// # Errors
    /// If the piece has no such move, there are more than two different legs, or one is not between
    /// the move's ends: in the rectangle that has them as corners, and on neither.
    pub const fn try_with_legs(
        mut self,
        (dx, dy): (i32, i32),
        mut legs: &[(i32, i32)],
    ) -> Result<Leaper, InvalidLeaper> {
        const fn is_between(leg: i32, end: i32) -> bool {
            (0 <= leg && leg <= end) || (end <= leg && leg <= 0)
        }
        let Some(i) = self.position((dx, dy)) else { return Err(InvalidLeaper::NoSuchMove) };
        let mut kept = [(0, 0); 2];
        while let &[leg @ (x, y), ref rest @ ..] = legs {
            if !is_between(x, dx) || !is_between(y, dy) || same(leg, (0, 0)) || same(leg, (dx, dy))
            {
                return Err(InvalidLeaper::MisplacedLeg);
            }
            kept = match kept {
                [first, second] if same(first, leg) || same(second, leg) => kept,
                [(0, 0), _] => [leg, (0, 0)],
                [first, (0, 0)] => [first, leg],
                _ => return Err(InvalidLeaper::TooManyLegs),
            };
            legs = rest;
        }
        self.legs[i % Leaper::MAX_MOVES] = kept;
        Ok(self)
    }

    /// The legs of a piece that ends each move with diagonal steps: the cells that those start on.
    const fn with_diagonal_legs(mut self) -> Leaper {
        let mut i = 0;
        while i < self.len as usize {
            let (dx, dy) = self.moves[i];
            let (x, y) = (dx.signum(), dy.signum());
            let legs = [(dx - 2 * x, dy - 2 * y), (dx - x, dy - y)];
            let is_long = dx.abs() + dy.abs() > 4;
            self = self.with_legs((dx, dy), if is_long { &legs } else { legs.split_at(1).1 });
            i += 1;
        }
        self
    }

    /// The legs of the move `(dx, dy)`, in the order in which they were given. There are none if it
    /// is no move of this piece.
    #[must_use]
    pub const fn legs(&self, offset: (i32, i32)) -> &[(i32, i32)] {
        let Some(i) = self.position(offset) else { return &[] };
        match &self.legs[i % Leaper::MAX_MOVES] {
            [(0, 0), _] => &[],
            [first @ .., (0, 0)] => first,
            both => both,
        }
    }

    /// `==` for a `const fn`.
    pub(super) const fn is(&self, other: &Leaper) -> bool {
        let (mut is_equal, mut i) = (self.has_moves_of(other), 0);
        while i < Leaper::MAX_MOVES {
            let (own, others) = (self.legs[i], other.legs[i]);
            is_equal &= same(own[0], others[0]) && same(own[1], others[1]);
            i += 1;
        }
        is_equal
    }

    pub(super) const fn has_moves_of(&self, other: &Leaper) -> bool {
        let mut i = 0;
        while i < Leaper::MAX_MOVES && same(self.moves[i], other.moves[i]) {
            i += 1;
        }
        i == Leaper::MAX_MOVES
    }

    const fn position(&self, (dx, dy): (i32, i32)) -> Option<usize> {
        let mut moves = self.moves();
        while let &[ref earlier @ .., (x, y)] = moves {
            if x == dx && y == dy {
                return Some(earlier.len());
            }
            moves = earlier;
        }
        None
    }
}

const fn same(a: (i32, i32), b: (i32, i32)) -> bool {
    a.0 == b.0 && a.1 == b.1
}

#[track_caller]
const fn expect_valid(piece: &Result<Leaper, InvalidLeaper>) -> Leaper {
    match piece {
        Ok(piece) => *piece,
        Err(error) => panic!("{}", error.message()),
    }
}

impl fmt::Debug for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Leaper ")?;
        f.debug_map().entries(self.moves().iter().map(|&to| (to, self.legs(to)))).finish()
    }
}

/// Why some moves make no [`Leaper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvalidLeaper {
    /// The list is empty.
    NoMoves,
    /// There are more than 32 different moves.
    TooManyMoves,
    /// A move is (0, 0).
    NullMove,
    /// An offset is beyond ±127.
    MoveTooLong,
    /// A leg is given for a move that the piece does not have.
    NoSuchMove,
    /// A leg is not between the two ends of its move.
    MisplacedLeg,
    /// A move has more than two different legs.
    TooManyLegs,
}

impl InvalidLeaper {
    const fn message(self) -> &'static str {
        match self {
            InvalidLeaper::NoMoves => "a piece needs at least one move",
            InvalidLeaper::TooManyMoves => "a piece has at most 32 moves",
            InvalidLeaper::NullMove => "a piece cannot move by (0, 0)",
            InvalidLeaper::MoveTooLong => "a piece moves at most 127 cells along an axis",
            InvalidLeaper::NoSuchMove => "a leg must belong to a move of the piece",
            InvalidLeaper::MisplacedLeg => "a leg must lie between the two ends of its move",
            InvalidLeaper::TooManyLegs => "a move has at most two legs",
        }
    }
}

impl fmt::Display for InvalidLeaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for InvalidLeaper {}
