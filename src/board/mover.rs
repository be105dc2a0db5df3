//! A piece on a small board whose blockers are known only at run time.

use core::fmt;

use super::{
    CellSet, Leaper, OffBoard, Point,
    fill::{Fill, MoverPath, Rule},
    leaps::Leaps,
};

/// A piece on a board of `W` columns and `H` rows, up to 64×64, with blockers that change from one
/// query to the next. It holds no distances, and needs no allocator. Put it in a `static`.
///
/// A board of up to 128 cells is searched in one `u128`, and a larger one row by row.
///
/// ```
/// use knight_distance::board::{CellSet, Leaper, Mover, Point};
///
/// static HORSE: Mover<9, 10> = Mover::new(&Leaper::XIANGQI_HORSE);
///
/// let (horse, rook) = (Point::new(1, 1), Point::new(0, 0));
/// let pieces = CellSet::from_points(&[horse, rook])?; // or `from_bits`, from an engine's `u128`
/// assert_eq!(HORSE.distance_avoiding(horse, rook, &pieces)?, None);
/// assert_eq!(HORSE.distance_capturing(horse, rook, &pieces)?, Some(4));
/// assert_eq!(HORSE.path_capturing(horse, rook, &pieces)?.unwrap().last(), Some(rook));
/// # Ok::<(), knight_distance::board::OffBoard>(())
/// ```
///
/// # Rules
///
/// - **Avoiding**: the blocked cells are walls. The piece may leave one but never lands on one,
///   and a wall always blocks a leg.
/// - **Capturing**: the blocked cells are the pieces on the board, this one among them. Its own
///   cell is empty once it has left, and its last move may land on a blocked cell. Until then that
///   cell stands like any other: no path passes through it, and it blocks a leg.
///
/// Under both, from a cell to itself is 0.
#[derive(Clone)]
pub struct Mover<const W: usize, const H: usize>(Leaps<W, H>);

impl<const W: usize, const H: usize> Mover<W, H> {
    /// Prepares `piece` for the board. A side of 0 or over 64 is a compile error.
    #[must_use]
    pub const fn new(piece: &Leaper) -> Self {
        Mover(Leaps::new(piece))
    }

    /// The cells one move from `from`, blocked ones included, but for moves whose leg is blocked.
    ///
    /// ```
    /// use knight_distance::board::{CellSet, Leaper, Mover, Point};
    ///
    /// static HORSE: Mover<5, 3> = Mover::new(&Leaper::XIANGQI_HORSE);
    ///
    /// let blocked = CellSet::from_points(&[Point::new(1, 0)])?;
    /// assert_eq!(format!("{:?}", HORSE.attacks(Point::new(2, 0), &blocked)?), "
    /// . X . X .
    /// . . . . X
    /// . . . . .");
    /// # Ok::<(), knight_distance::board::OffBoard>(())
    /// ```
    ///
    /// # Errors
    /// If `from` is off the board.
    #[inline]
    pub const fn attacks(
        &self,
        from: Point,
        blocked: &CellSet<W, H>,
    ) -> Result<CellSet<W, H>, OffBoard> {
        match CellSet::from_points(&[from]) {
            Ok(set) => Ok(self.attacks_of(&set, blocked)),
            Err(error) => Err(error),
        }
    }

    /// The [`attacks`](Mover::attacks) of pieces on all cells of `set` together.
    #[inline]
    #[must_use]
    pub const fn attacks_of(&self, set: &CellSet<W, H>, blocked: &CellSet<W, H>) -> CellSet<W, H> {
        self.0.of(set, blocked, false)
    }

    /// The cells whose [`attacks`](Mover::attacks) hold `to`, blocked ones included. For a piece
    /// with legs these are not the attacks from `to`, since the way back passes other cells.
    /// [`nearest_via`](Mover::nearest_via) has an example.
    ///
    /// # Errors
    /// If `to` is off the board.
    #[inline]
    pub const fn attackers(
        &self,
        to: Point,
        blocked: &CellSet<W, H>,
    ) -> Result<CellSet<W, H>, OffBoard> {
        if let Err(error) = to.on::<W, H>() {
            return Err(error);
        }
        let (mut starts, mut steps) = (CellSet::EMPTY, self.0.steps());
        while let [step, rest @ ..] = steps {
            if let Some(start) = step.start(to, blocked) {
                // A start that is off the board is refused, and so left out.
                _ = starts.insert(start);
            }
            steps = rest;
        }
        Ok(starts)
    }

    /// The fewest moves from `from` to `to` under the [avoiding rule](Mover#rules), or `None` if
    /// there is no way.
    ///
    /// # Errors
    /// If a point is off the board.
    #[inline]
    pub const fn distance_avoiding(
        &self,
        from: Point,
        to: Point,
        blocked: &CellSet<W, H>,
    ) -> Result<Option<u32>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Avoiding).distance(from, to)
    }

    /// One shortest path under the [avoiding rule](Mover#rules), or `None` if there is no way.
    ///
    /// # Errors
    /// If a point is off the board.
    #[inline]
    pub const fn path_avoiding(
        &self,
        from: Point,
        to: Point,
        blocked: &CellSet<W, H>,
    ) -> Result<Option<MoverPath<W, H>>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Avoiding).path(from, to)
    }

    /// The nearest of `targets` under the [avoiding rule](Mover#rules), and its distance. A tie
    /// goes to the lowest number.
    ///
    /// # Errors
    /// If `from` is off the board.
    #[inline]
    pub const fn nearest_avoiding(
        &self,
        from: Point,
        targets: &CellSet<W, H>,
        blocked: &CellSet<W, H>,
    ) -> Result<Option<(Point, u32)>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Avoiding).nearest(from, targets)
    }

    /// The cells that at most `moves` moves can end on under the [avoiding rule](Mover#rules),
    /// `from` included.
    ///
    /// # Errors
    /// If `from` is off the board.
    #[inline]
    pub const fn within_avoiding(
        &self,
        from: Point,
        moves: u32,
        blocked: &CellSet<W, H>,
    ) -> Result<CellSet<W, H>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Avoiding).within(from, moves)
    }

    /// The fewest moves from `from` to `to` under the [capturing rule](Mover#rules), or `None` if
    /// there is no way.
    ///
    /// # Errors
    /// If a point is off the board.
    #[inline]
    pub const fn distance_capturing(
        &self,
        from: Point,
        to: Point,
        blocked: &CellSet<W, H>,
    ) -> Result<Option<u32>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Capturing).distance(from, to)
    }

    /// One shortest path under the [capturing rule](Mover#rules), or `None` if there is no way.
    ///
    /// # Errors
    /// If a point is off the board.
    #[inline]
    pub const fn path_capturing(
        &self,
        from: Point,
        to: Point,
        blocked: &CellSet<W, H>,
    ) -> Result<Option<MoverPath<W, H>>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Capturing).path(from, to)
    }

    /// The nearest of `targets` under the [capturing rule](Mover#rules), and its distance. A tie
    /// goes to the lowest number.
    ///
    /// # Errors
    /// If `from` is off the board.
    #[inline]
    pub const fn nearest_capturing(
        &self,
        from: Point,
        targets: &CellSet<W, H>,
        blocked: &CellSet<W, H>,
    ) -> Result<Option<(Point, u32)>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Capturing).nearest(from, targets)
    }

    /// [`nearest_capturing`](Mover::nearest_capturing), where every cell between `from` and the
    /// target must be in `safe`. Only `pieces` block legs, so an empty cell that is unsafe does not.
    ///
    /// How soon can a horse give check, if it may never stand where the enemy's horses attack?
    ///
    /// ```
    /// use knight_distance::board::{CellSet, Leaper, Mover, OffBoard, Point};
    ///
    /// static HORSE: Mover<9, 10> = Mover::new(&Leaper::XIANGQI_HORSE);
    ///
    /// fn soonest_check(
    ///     [horse, king]: [Point; 2],
    ///     [mut own, enemy, enemy_horses]: [CellSet<9, 10>; 3],
    /// ) -> Result<Option<(Point, u32)>, OffBoard> {
    ///     // Once the horse has left its cell, it blocks no leg there.
    ///     own.remove(horse)?;
    ///     let pieces = own | enemy;
    ///     let safe = !HORSE.attacks_of(&enemy_horses, &pieces);
    ///     // It may give check by taking an enemy piece, but not one of its own side.
    ///     let checks = HORSE.attackers(king, &pieces)? - own;
    ///     HORSE.nearest_via(horse, &(checks & safe), &pieces, &safe)
    /// }
    ///
    /// // The check from (3, 7) passes over the cell that the horse starts on.
    /// let [horse, king, advisor] = [(3, 8), (4, 9), (5, 8)].map(Point::from);
    /// let (own, enemy) = (CellSet::from_points(&[horse])?, CellSet::from_points(&[king, advisor])?);
    /// let found = soonest_check([horse, king], [own, enemy, CellSet::EMPTY])?;
    /// assert_eq!(found, Some((Point::new(3, 7), 3)));
    /// # Ok::<(), knight_distance::board::OffBoard>(())
    /// ```
    ///
    /// # Errors
    /// If `from` is off the board.
    #[inline]
    pub const fn nearest_via(
        &self,
        from: Point,
        targets: &CellSet<W, H>,
        pieces: &CellSet<W, H>,
        safe: &CellSet<W, H>,
    ) -> Result<Option<(Point, u32)>, OffBoard> {
        Fill::new(&self.0, pieces, Rule::Capturing).via(safe).nearest(from, targets)
    }

    /// The cells that at most `moves` moves can end on under the [capturing rule](Mover#rules),
    /// `from` included.
    ///
    /// # Errors
    /// If `from` is off the board.
    #[inline]
    pub const fn within_capturing(
        &self,
        from: Point,
        moves: u32,
        blocked: &CellSet<W, H>,
    ) -> Result<CellSet<W, H>, OffBoard> {
        Fill::new(&self.0, blocked, Rule::Capturing).within(from, moves)
    }
}

impl<const W: usize, const H: usize> fmt::Debug for Mover<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mover").field("size", &(W, H)).finish_non_exhaustive()
    }
}
