//! A piece, prepared for searching in either direction.

use super::{bound::Bound, lattice::Lattice};
use crate::{
    board::Leaper,
    grid::map::cell::{Cell, Offset, shifted},
};

/// A move and its legs, as offsets from the cell that a search is at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Step {
    pub to: Offset,
    /// Sorted, so that steps with the same legs are equal.
    legs: [Offset; 2],
    leg_count: usize,
}

impl Step {
    /// The step from `start` to `end` over `legs`, which all have the same origin.
    fn new(start: (i32, i32), end: (i32, i32), legs: &[(i32, i32)]) -> Step {
        let offset = |&(x, y): &(i32, i32)| [x - start.0, y - start.1, 0];
        let mut step = Step { to: offset(&end), legs: [[0; 3]; 2], leg_count: legs.len() };
        step.legs.iter_mut().zip(legs).for_each(|(it, leg)| *it = offset(leg));
        step.legs[..legs.len()].sort_unstable();
        step
    }

    #[inline]
    pub fn legs(&self) -> impl Iterator<Item = Offset> {
        self.legs.iter().take(self.leg_count).copied()
    }

    /// Its end, and its legs.
    #[inline]
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        core::iter::once(self.to).chain(self.legs())
    }

    /// The rule of legs, for one cell. A leg lies between the two ends of its move, so it is on the
    /// board if they are.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "as a call it takes a tenth of a field's time")]
    pub fn is_free<P: Cell>(&self, from: P, may_pass: impl Fn(P) -> bool) -> bool {
        let is_clear = |leg: usize| may_pass(shifted(from, self.legs[leg]));
        self.leg_count == 0 || (is_clear(0) && (self.leg_count == 1 || is_clear(1)))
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
    let (mut steps, mut i) = ([Step { to: [0; 3], legs: [[0; 3]; 2], leg_count: 0 }; 24], 0);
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
        for (i, &to) in piece.moves().iter().enumerate() {
            steps[0][i] = Step::new((0, 0), to, piece.legs(to));
            steps[1][i] = Step::new(to, (0, 0), piece.legs(to));
        }
        Moves {
            piece: *piece,
            steps,
            is_knight: *piece == Leaper::KNIGHT,
            has_legs: steps[0].iter().any(|step| step.leg_count > 0),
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
