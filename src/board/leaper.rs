//! Pieces that jump by fixed offsets.

use core::fmt;

/// A piece that jumps by fixed offsets: up to 32 moves, each within ±127 on both axes. A move
/// may have a [leg](Leaper::with_leg).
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
    /// The leg of each move, or (0, 0) for none.
    legs: [(i8, i8); Leaper::MAX_MOVES],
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
    pub const XIANGQI_HORSE: Leaper = Leaper::KNIGHT.with_legs_halfway();
    /// The (2, 2)-leaper that is stopped by a wall on the cell that it passes over. It knows of no
    /// river, so give it its own half of the board.
    pub const XIANGQI_ELEPHANT: Leaper = Leaper::new(2, 2).with_legs_halfway();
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
            legs: [(0, 0); Leaper::MAX_MOVES],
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
            } else if here.0 == carried.0 && here.1 == carried.1 {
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
    /// starts, on which a wall stops that move.
    ///
    /// ```
    /// use knight_distance::board::Leaper;
    ///
    /// const PAWN: Leaper = Leaper::from_moves(&[(0, 1), (0, 2)]).with_leg((0, 2), (0, 1));
    /// assert_eq!((PAWN.leg((0, 1)), PAWN.leg((0, 2))), (None, Some((0, 1))));
    /// ```
    ///
    /// # Panics
    /// Where [`try_with_leg`](Leaper::try_with_leg) fails.
    #[must_use]
    #[track_caller]
    pub const fn with_leg(self, offset: (i32, i32), leg: (i32, i32)) -> Leaper {
        expect_valid(&self.try_with_leg(offset, leg))
    }

    /// [`with_leg`](Leaper::with_leg), for offsets known only at run time. A move has one leg, so
    /// this replaces any that it had.
    ///
    /// # Errors
    /// If the piece has no such move, or the leg is not between the move's two ends: in the
    /// rectangle that they span, and on neither.
    #[expect(clippy::cast_possible_truncation, reason = "a leg is no longer than its move")]
    pub const fn try_with_leg(
        mut self,
        (dx, dy): (i32, i32),
        (x, y): (i32, i32),
    ) -> Result<Leaper, InvalidLeaper> {
        const fn is_between(leg: i32, end: i32) -> bool {
            (0 <= leg && leg <= end) || (end <= leg && leg <= 0)
        }
        let Some(i) = self.position((dx, dy)) else { return Err(InvalidLeaper::NoSuchMove) };
        if !is_between(x, dx) || !is_between(y, dy) || (x == 0 && y == 0) || (x == dx && y == dy) {
            return Err(InvalidLeaper::MisplacedLeg);
        }
        self.legs[i % Leaper::MAX_MOVES] = (x as i8, y as i8);
        Ok(self)
    }

    /// Halving the horse's move leaves one step along its longer axis.
    const fn with_legs_halfway(mut self) -> Leaper {
        let mut i = 0;
        while i < self.len as usize {
            let (dx, dy) = self.moves[i];
            self = self.with_leg((dx, dy), (dx / 2, dy / 2));
            i += 1;
        }
        self
    }

    /// The leg of the move `(dx, dy)`, or `None` if it has none or is no move of this piece.
    #[must_use]
    pub const fn leg(&self, offset: (i32, i32)) -> Option<(i32, i32)> {
        let Some(i) = self.position(offset) else { return None };
        match self.legs[i % Leaper::MAX_MOVES] {
            (0, 0) => None,
            (x, y) => Some((x as i32, y as i32)),
        }
    }

    /// `==` for a `const fn`.
    pub(super) const fn is(&self, other: &Leaper) -> bool {
        let (mut same, mut i) = (self.has_moves_of(other), 0);
        while i < Leaper::MAX_MOVES {
            same &= self.legs[i].0 == other.legs[i].0 && self.legs[i].1 == other.legs[i].1;
            i += 1;
        }
        same
    }

    pub(super) const fn has_moves_of(&self, other: &Leaper) -> bool {
        let (mut same, mut i) = (true, 0);
        while i < Leaper::MAX_MOVES {
            same &= self.moves[i].0 == other.moves[i].0 && self.moves[i].1 == other.moves[i].1;
            i += 1;
        }
        same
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

#[track_caller]
const fn expect_valid(piece: &Result<Leaper, InvalidLeaper>) -> Leaper {
    match piece {
        Ok(piece) => *piece,
        Err(error) => panic!("{}", error.message()),
    }
}

impl fmt::Debug for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Leaper")
            .field("moves", &self.moves())
            .field("legs", &&self.legs[..self.moves().len()])
            .finish_non_exhaustive()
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
        }
    }
}

impl fmt::Display for InvalidLeaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for InvalidLeaper {}
