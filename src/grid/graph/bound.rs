//! Lower bounds on a distance, which steer and prune the searches.
//!
//! Every bound here is a metric in which no move is longer than 1. So it is never more than the
//! distance, and a move changes it by at most 1.

use crate::{
    board::{Leaper, plane_distance},
    grid::map::cell::{Cell, flat},
};

#[derive(Clone, Copy)]
pub enum Bound {
    /// For a piece that has only moves that the knight has too.
    Knight,
    Strides {
        /// The most that one move gains along either axis.
        reach: u32,
        /// The most that one move gains along both axes together.
        gain: u32,
    },
}

impl Bound {
    pub fn new(piece: &Leaper) -> Bound {
        let lengths =
            || piece.moves().iter().map(|(dx, dy)| (dx.unsigned_abs(), dy.unsigned_abs()));
        if lengths().all(|(x, y)| x * y == 2) {
            return Bound::Knight;
        }
        let (reach, gain) = lengths()
            .fold((1, 1), |(reach, gain), (x, y)| (x.max(y).max(reach), (x + y).max(gain)));
        Bound::Strides { reach, gain }
    }

    /// Whether every move raises or lowers the bound, as one that changes colour does.
    #[inline]
    pub fn changes_at_every_move(self) -> bool {
        matches!(self, Bound::Knight)
    }

    /// Whether `moves` moves may cover `dx` columns and `dy` rows, or any more than those.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
    pub fn may_cover(self, dx: u32, dy: u32, moves: u32) -> bool {
        let (reach, gain) = match self {
            Bound::Knight => (2, 3),
            Bound::Strides { reach, gain } => (reach, gain),
        };
        let ([dx, dy, moves], [reach, gain]) =
            ([dx, dy, moves].map(u64::from), [reach, gain].map(u64::from));
        (dx.max(dy) <= reach * moves) & (dx + dy <= gain * moves)
    }

    #[inline]
    pub fn between<P: Cell>(self, a: P, b: P) -> u32 {
        let ([ax, ay, az], [bx, by, bz]) = (a.coordinates(), b.coordinates());
        let (dx, dy, dz) = (ax.abs_diff(bx), ay.abs_diff(by), az.abs_diff(bz));
        match self {
            _ if P::DIMENSIONS == 3 => knight_in_3d(dx.max(dy).max(dz), dx + dy + dz),
            Bound::Knight => plane_distance(flat(a), flat(b)),
            Bound::Strides { reach, gain } => {
                dx.max(dy).div_ceil(reach).max((dx + dy).div_ceil(gain))
            }
        }
    }
}

/// As on the plane, a move gains at most 2 along one axis and 3 in all, and changes colour.
#[inline]
fn knight_in_3d(longest: u32, sum: u32) -> u32 {
    let bound = longest.div_ceil(2).max(sum.div_ceil(3));
    bound + ((bound ^ sum) & 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::Point, grid::map::point3::Point3, oracle::World, sample_pieces::pieces};

    /// A bound that is 0 at the goal, and that no move lowers by more than 1, is never too high.
    fn assert_consistent<P: Cell>(bound: Bound, world: &World) {
        let goal = P::from_coordinates(world.size.map(|side| side / 2));
        let left = |cell| bound.between(P::from_coordinates(cell), goal);
        assert_eq!(bound.between(goal, goal), 0);
        for cell in world.cells() {
            for next in world.successors(cell) {
                assert!(
                    left(cell).abs_diff(left(next)) <= 1,
                    "{cell:?} {next:?} {:?}",
                    world.moves
                );
            }
        }
    }

    #[test]
    fn no_move_changes_a_bound_by_more_than_one() {
        for (piece, world) in pieces(131, 131) {
            assert_consistent::<Point>(Bound::new(&piece), &world);
        }
        assert_consistent::<Point3>(Bound::Knight, &World::knight_3d([21; 3]));
    }

    #[test]
    fn a_bound_is_exact_along_the_longest_move() {
        let origin = Point::new(0, 0);
        for (piece, _) in pieces(1, 1) {
            let along = |&(dx, dy): &(i32, i32)| {
                Bound::new(&piece).between(origin, Point::new(9 * dx, 9 * dy))
            };
            assert_eq!(piece.moves().iter().map(along).max(), Some(9), "{piece:?}");
        }
        let in_3d = |to: [i32; 3]| Bound::Knight.between(Point3::default(), to.into());
        assert_eq!([[0, 0, 20], [9, 9, 9], [0, 0, 1], [0, 0, 2]].map(in_3d), [10, 9, 1, 2]);
    }
}
