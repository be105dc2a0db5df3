//! A piece, prepared for searching in either direction.

use super::{bound::Bound, lattice::Lattice};
use crate::{
    board::Leaper,
    grid::map::cell::{Cell, Offset, shifted},
};

/// A move and its leg, as offsets from the cell that a search is at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Step {
    pub to: Offset,
    pub leg: Option<Offset>,
}

impl Step {
    /// Its end, and its leg.
    #[inline]
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        core::iter::once(self.to).chain(self.leg)
    }

    /// The rule of legs, for one cell. A leg lies between the two ends of its move, so it is on the
    /// board if they are.
    #[inline]
    pub fn is_free<P: Cell>(&self, from: P, may_pass: impl Fn(P) -> bool) -> bool {
        self.leg.is_none_or(|leg| may_pass(shifted(from, leg)))
    }
}

/// The flat knight's eight moves, in each of the three planes. Each can be undone by another.
#[rustfmt::skip]
const KNIGHT_IN_3D: [Offset; 24] = [
    [1, 2, 0], [1, -2, 0], [-1, 2, 0], [-1, -2, 0], [2, 1, 0], [2, -1, 0], [-2, 1, 0], [-2, -1, 0],
    [1, 0, 2], [1, 0, -2], [-1, 0, 2], [-1, 0, -2], [2, 0, 1], [2, 0, -1], [-2, 0, 1], [-2, 0, -1],
    [0, 1, 2], [0, 1, -2], [0, -1, 2], [0, -1, -2], [0, 2, 1], [0, 2, -1], [0, -2, 1], [0, -2, -1],
];

const STEPS_IN_3D: [Step; 24] = {
    let (mut steps, mut i) = ([Step { to: [0; 3], leg: None }; 24], 0);
    while i < 24 {
        steps[i].to = KNIGHT_IN_3D[i];
        i += 1;
    }
    steps
};

#[derive(Clone, Copy)]
pub struct Moves {
    pub piece: Leaper,
    /// The moves, then the same moves turned round.
    steps: [[Step; Leaper::MAX_MOVES]; 2],
    pub is_knight: bool,
    pub has_legs: bool,
    pub lattice: Lattice,
    pub bound: Bound,
}

impl Moves {
    pub fn new(piece: &Leaper) -> Moves {
        let mut steps = [[Step::default(); Leaper::MAX_MOVES]; 2];
        for (i, &(dx, dy)) in piece.moves().iter().enumerate() {
            let leg = piece.leg((dx, dy));
            steps[0][i] = Step { to: [dx, dy, 0], leg: leg.map(|(x, y)| [x, y, 0]) };
            steps[1][i] = Step { to: [-dx, -dy, 0], leg: leg.map(|(x, y)| [x - dx, y - dy, 0]) };
        }
        Moves {
            piece: *piece,
            steps,
            is_knight: *piece == Leaper::KNIGHT,
            has_legs: steps[0].iter().any(|step| step.leg.is_some()),
            lattice: Lattice::new(piece),
            bound: Bound::new(piece),
        }
    }

    /// Whether every move can be undone, wherever the walls are.
    #[inline]
    pub fn is_undoable(&self) -> bool {
        let [forwards, backwards] = &self.steps;
        forwards.iter().all(|step| backwards.contains(step))
    }

    #[inline]
    pub fn steps<P: Cell>(&self, backward: bool) -> &[Step] {
        if P::DIMENSIONS == 3 {
            &STEPS_IN_3D
        } else {
            &self.steps[usize::from(backward)][..self.piece.moves().len()]
        }
    }
}
