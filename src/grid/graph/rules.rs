//! A piece on a board, seen as a graph: the rules of walls and legs, written once for every board.

use super::{
    board::{Board, OnGrid},
    moves::{Moves, Step},
};
use crate::{
    Square,
    board::Rectangle,
    grid::{
        error::Error,
        map::{
            cell::{Cell, flat},
            grid::Grid,
        },
    },
};

#[derive(Clone, Copy)]
pub struct Graph<'a, B> {
    pub board: B,
    pub moves: &'a Moves,
    steps: &'a [Step],
    backward: bool,
}

pub type GridGraph<'a, P, const CAPTURES: bool = false> = Graph<'a, OnGrid<'a, P, CAPTURES>>;

impl<'a, P: Cell> GridGraph<'a, P> {
    #[inline]
    pub fn on(grid: &'a Grid<P>, moves: &'a Moves) -> Result<Self, Error> {
        Graph::new(OnGrid::new(grid), moves)
    }
}

impl<'a, P: Cell, B: Board<Cell = P>> Graph<'a, B> {
    #[inline]
    pub fn new(board: B, moves: &'a Moves) -> Result<Self, Error> {
        if P::DIMENSIONS == 3 && !moves.is_knight {
            return Err(Error::UnsupportedPiece);
        }
        Ok(Graph { board, moves, steps: moves.steps::<P>(false), backward: false })
    }

    /// The same graph with every move turned round.
    #[inline]
    pub fn reversed(self) -> Self {
        Graph { steps: self.moves.steps::<P>(!self.backward), backward: !self.backward, ..self }
    }

    #[inline]
    pub fn is_flat_knight(self) -> bool {
        P::DIMENSIONS == 2 && self.moves.is_knight
    }

    /// At most 32.
    #[inline]
    pub fn steps(self) -> &'a [Step] {
        // In 3D they are a constant, and the compiler unrolls a loop over them if it sees that.
        if P::DIMENSIONS == 3 { self.moves.steps::<P>(false) } else { self.steps }
    }

    /// Where `step` ends, unless that is off the board or a leg is blocked.
    /// The end may be a wall, since a search that runs backwards may have to reach one.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "as a call it takes a sixth of a field with legs")]
    pub fn leap(self, from: P, step: &Step) -> Option<P> {
        let to = self.board.step(from, step.to)?;
        step.is_free(from, |leg| self.board.may_pass(leg)).then_some(to)
    }

    #[inline]
    pub fn leaps(self, from: P) -> impl Iterator<Item = P> {
        self.steps().iter().filter_map(move |step| self.leap(from, step))
    }

    /// The ends of the legal moves from `from`.
    #[inline]
    pub fn successors(self, from: P) -> impl Iterator<Item = P> {
        self.leaps(from).filter(move |&to| self.board.is_open(to))
    }

    pub fn is_move(self, from: P, to: P) -> bool {
        self.successors(from).any(|next| next == to)
    }

    /// The ends of the moves that have `cell` as a leg.
    pub fn moves_over(self, cell: P) -> impl Iterator<Item = (P, P)> {
        let legs = self.steps().iter().flat_map(|step| step.legs().map(move |leg| (step, leg)));
        legs.filter_map(move |(step, leg)| {
            let from = self.board.step(cell, leg.map(|length| -length))?;
            Some((from, self.board.step(from, step.to)?))
        })
    }

    /// Never more than the distance, and changed by at most 1 by any move.
    #[inline]
    pub fn lower_bound(self, a: P, b: P) -> u32 {
        self.moves.bound.between(a, b)
    }

    /// False if no walk leads from `from` to `to`, for a reason that takes no search.
    #[inline]
    pub fn may_reach(self, from: P, to: P) -> bool {
        from == to
            || (self.board.is_open(to)
                && (P::DIMENSIONS == 3 || self.moves.lattice.may_lead(flat(from), flat(to))))
    }

    /// The board, if every distance on it is known without a search.
    #[inline]
    pub fn formula(self) -> Option<Rectangle> {
        let grid = self.board.as_grid().filter(|grid| grid.walls == 0)?;
        Rectangle::new(grid.width(), grid.height()).ok().filter(|_| self.is_flat_knight())
    }

    /// The distance, if it is known without a search.
    #[inline]
    #[expect(clippy::option_option, reason = "\"not known\" differs from \"unreachable\"")]
    pub fn closed_form(self, from: P, to: P) -> Option<Option<u32>> {
        let board = self.formula()?;
        if (board.width(), board.height()) == (8, 8) {
            let square = |cell| Square::try_from(flat(cell)).ok();
            return Some(Some(crate::distance(square(from)?, square(to)?).into()));
        }
        board.distance(flat(from), flat(to)).ok()
    }
}
