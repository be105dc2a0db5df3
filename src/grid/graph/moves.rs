//! A piece, prepared for searching in either direction.

use crate::board::{Leaper, Point, plane_distance};

/// A move and its leg, as offsets from the cell that a search is at.
#[derive(Clone, Copy, Default)]
pub(in crate::grid) struct Step {
    pub to: (i32, i32),
    pub leg: Option<(i32, i32)>,
}

#[derive(Clone, Copy)]
pub(in crate::grid) struct Moves {
    pub piece: Leaper,
    /// The moves, then the same moves turned round.
    steps: [[Step; Leaper::MAX_MOVES]; 2],
    pub(super) is_knight: bool,
    /// Whether no move changes colour, as for the camel.
    pub(super) keeps_colour: bool,
    /// The longest offset along either axis.
    reach: u32,
    /// The most that one move gains along both axes together.
    gain: u32,
    /// Whether every move is one that a knight has too.
    knight_like: bool,
    /// The most by which the bounds of a tile's middle and of one of its cells can differ.
    pub(super) tile_radius: u32,
}

impl Moves {
    pub fn new(piece: &Leaper) -> Moves {
        let mut steps = [[Step::default(); Leaper::MAX_MOVES]; 2];
        let (mut reach, mut gain, mut knight_like) = (1, 1, true);
        for (i, &(dx, dy)) in piece.moves().iter().enumerate() {
            let leg = piece.leg((dx, dy));
            steps[0][i] = Step { to: (dx, dy), leg };
            steps[1][i] = Step { to: (-dx, -dy), leg: leg.map(|(x, y)| (x - dx, y - dy)) };
            let (x, y) = (dx.unsigned_abs(), dy.unsigned_abs());
            (reach, gain) = (reach.max(x).max(y), gain.max(x + y));
            knight_like &= x * y == 2;
        }
        let is_knight = *piece == Leaper::KNIGHT;
        let keeps_colour = piece.moves().iter().all(|(dx, dy)| (dx + dy) % 2 == 0);
        // A staggered tile spans 12 columns and rows, and no cell is more than 6 of either from
        // its middle. A knight needs at most 5 moves for that.
        let tile_radius =
            if knight_like { 5 } else { 6_u32.div_ceil(reach).max(12_u32.div_ceil(gain)) };
        Moves {
            piece: *piece,
            steps,
            is_knight,
            keeps_colour,
            reach,
            gain,
            knight_like,
            tile_radius,
        }
    }

    #[inline]
    pub(super) fn steps(&self, backward: bool) -> &[Step] {
        &self.steps[usize::from(backward)][..self.piece.moves().len()]
    }

    #[inline]
    pub(super) fn lower_bound(&self, a: Point, b: Point) -> u32 {
        if self.knight_like {
            return plane_distance(a, b);
        }
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        dx.max(dy).div_ceil(self.reach).max((dx + dy).div_ceil(self.gain))
    }
}
