//! Fields that own their map, and stay exact when it changes.

use super::{
    field::Field,
    own_cell::{self, Scratch, Standing},
    repair::{MaintainedField, Role},
};
use crate::{
    board::Point,
    grid::{
        error::Error,
        graph::rules::Graph,
        map::{cell::Cell, grid::Grid},
    },
};

/// The distances from one cell, on a map whose walls change.
/// [`Searcher::live_field`](crate::grid::Searcher::live_field) makes one.
///
/// ```
/// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
///
/// let mut field = Searcher::new(&Leaper::KNIGHT).live_field(&Grid::new(8, 8)?, (0, 0))?;
/// assert_eq!(field.distance((4, 2))?, Some(2));
/// field.set_blocked((2, 1), true)?;
/// assert_eq!(field.distance((4, 2))?, Some(4));
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LiveField<P = Point>(pub(in crate::grid) MaintainedField<P>);

/// The distances to the nearest goal, with the next step from every cell. The walls may change.
/// [`Searcher::field_towards`](crate::grid::Searcher::field_towards) makes one.
///
/// It is for many cells with the same goals. To move one unit, [follow a path](crate::grid#chasing).
/// A field answers on walls too, since a piece may leave one. So units can be walls to each other.
///
/// ```
/// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
///
/// let field = Searcher::new(&Leaper::SHOGI_KNIGHT).field_towards(&Grid::new(9, 9)?, (3, 4))?;
/// assert_eq!(field.distance((1, 0))?, Some(2));
/// assert_eq!(field.next_step((1, 0))?, Some(Point::new(2, 2)));
/// assert_eq!(field.distance((4, 6))?, None); // it has gone past, and cannot turn
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GoalField<P = Point>(pub(in crate::grid) MaintainedField<P>);

impl<P: Cell> LiveField<P> {
    /// The fewest moves to `point`, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If it is off the board.
    pub fn distance(&self, point: impl Into<P>) -> Result<Option<u32>, Error> {
        self.0.field.distance(point)
    }

    /// Sets or clears a wall, and repairs the distances that this changes. If that is a large
    /// part of the map, it floods the map again, which is then quicker.
    ///
    /// # Errors
    /// If `point` is off the board, or memory runs out. In the second case the wall has changed,
    /// and every query fails until a later call succeeds.
    pub fn set_blocked(&mut self, point: impl Into<P>, blocked: bool) -> Result<(), Error> {
        self.0.set_blocked(point.into(), blocked)
    }

    /// Writes every [`distance`](Self::distance) into `moves`, as
    /// [`Field::copy_to`](crate::grid::Field::copy_to) does.
    ///
    /// # Errors
    /// If `moves` has not one element for each cell.
    pub fn copy_to(&self, moves: &mut [u32]) -> Result<(), Error> {
        self.0.field.copy_to(moves)
    }

    /// The map as it is now.
    #[must_use]
    pub fn grid(&self) -> &Grid<P> {
        &self.0.grid
    }
}

impl<P: Cell> Standing<P> for &Field<P> {
    fn onwards(&self, cell: P) -> Option<u64> {
        self.moves_at(cell).map(u64::from)
    }

    fn price(&mut self, _: P, _: P) -> Result<Option<u64>, Error> {
        Ok(Some(1))
    }

    fn least(&self) -> u64 {
        1
    }
}

impl<P: Cell> GoalField<P> {
    /// The fewest moves from `point` to a goal, or `None` if there is no way. O(1), but for the few
    /// walls in a capturing field from which a unit with legs may [gain a way](crate::grid#rules).
    /// Those take a search, which is nearly always short.
    ///
    /// # Errors
    /// If it is off the board, or memory for such a search runs out.
    #[inline]
    pub fn distance(&self, point: impl Into<P>) -> Result<Option<u32>, Error> {
        let (point, MaintainedField { grid, field, .. }) = (point.into(), &self.0);
        match field.distance(point)? {
            // The flood lands on no wall, so a unit on one has only the ways through its moves.
            None if !grid.is_open(point) && self.is_goal(point) => Ok(Some(0)),
            None if !grid.is_open(point) => Ok(self.way_from(point)?.map(|(moves, _)| moves)),
            moves => Ok(moves),
        }
    }

    /// Where a shortest path from `point` goes first, or `None` on a goal or if there is no way.
    /// Step after step in one field leads to a goal. The exception is a unit with legs in a capturing
    /// field: see [chasing](crate::grid#chasing).
    ///
    /// # Errors
    /// As for [`distance`](Self::distance).
    pub fn next_step(&self, point: impl Into<P>) -> Result<Option<P>, Error> {
        let point = self.0.field.shape.check(point)?;
        Ok(if self.is_goal(point) { None } else { self.way_from(point)?.map(|(_, next)| next) })
    }

    fn is_goal(&self, cell: P) -> bool {
        self.0.origins.binary_search(&cell).is_ok()
    }

    /// The moves and the first step of a shortest way from a `cell` that is no goal.
    fn way_from(&self, cell: P) -> Result<Option<(u32, P)>, Error> {
        let MaintainedField { grid, field, moves, role, .. } = &self.0;
        let ways = Graph::on(grid, moves)?
            .leaps(cell)
            .filter_map(|next| Some((field.moves_at(next)? + 1, next)));
        let usual = ways.min_by_key(|&(moves, _)| moves);
        if *role != Role::Capture || !moves.has_legs || grid.is_open(cell) {
            return Ok(usual);
        }
        let (to_beat, scratch) = (usual.map(|(moves, _)| moves.into()), &mut Scratch::default());
        let found = own_cell::shortcut((grid, moves), &mut &*field, cell, to_beat, scratch)?;
        Ok(found.and_then(|way| Some((way.cost.try_into().ok()?, way.next))).or(usual))
    }

    /// Sets or clears a wall, and repairs the field.
    ///
    /// # Errors
    /// As for [`LiveField::set_blocked`].
    pub fn set_blocked(&mut self, point: impl Into<P>, blocked: bool) -> Result<(), Error> {
        self.0.set_blocked(point.into(), blocked)
    }

    /// Writes every distance into `moves`, as [`Field::copy_to`](crate::grid::Field::copy_to) does.
    /// Walls are marked `u32::MAX`, but for the goals of a capturing field, which are 0.
    ///
    /// # Errors
    /// If `moves` has not one element for each cell.
    pub fn copy_to(&self, moves: &mut [u32]) -> Result<(), Error> {
        self.0.field.copy_to(moves)
    }

    /// The map as it is now.
    #[must_use]
    pub fn grid(&self) -> &Grid<P> {
        &self.0.grid
    }
}
