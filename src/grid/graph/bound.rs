//! Lower bounds on a distance, which steer and prune the searches.
//!
//! Every bound here is a metric in which no move is longer than 1. So it is never more than the
//! distance, and a move changes it by at most 1.

use crate::{
    board::{Leaper, Plane, Point, plane_distance},
    grid::map::cell::{Cell, flat},
};

/// No search goes this far, and a few such numbers can be added. The lesser of a metric and a
/// constant is still a metric.
const FARTHEST: u32 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Bound {
    kind: Kind,
    /// The most that one move gains along either axis, and along both together.
    pub longest: u32,
    gain: u32,
}

#[derive(Clone, Copy)]
enum Kind {
    /// The knight's distance on the plane, for a piece that has only moves that the knight has too.
    Knight,
    /// The piece's own distance on the plane.
    Exact(Plane),
    /// The longer offset for the king, and their sum for the four-way step.
    Longer,
    Sum,
    /// Only the limits of what a move gains.
    Gains,
}

#[expect(clippy::inline_always, reason = "a search calls the bounds for every move")]
impl Bound {
    pub fn new(piece: &Leaper) -> Bound {
        let lengths =
            || piece.moves().iter().map(|(dx, dy)| (dx.unsigned_abs(), dy.unsigned_abs()));
        let (longest, gain) = lengths()
            .fold((1, 1), |(longest, gain), (x, y)| (x.max(y).max(longest), (x + y).max(gain)));
        let kind = match Plane::new(piece) {
            _ if lengths().all(|(x, y)| x * y == 2) => Kind::Knight,
            Ok(plane) if longest > 1 => Kind::Exact(plane),
            _ if longest == 1 && gain == 1 => Kind::Sum,
            _ if longest == 1 => Kind::Longer,
            _ => Kind::Gains,
        };
        Bound { kind, longest, gain }
    }

    /// Whether every move raises or lowers the bound. No (a, b)-leaper has a round trip of odd length.
    #[inline]
    pub fn changes_at_every_move(self) -> bool {
        !matches!(self.kind, Kind::Longer | Kind::Gains)
    }

    /// Whether `moves` moves may cover `dx` columns and `dy` rows, or any more than those.
    #[inline]
    #[allow(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
    pub fn may_cover(self, dx: u32, dy: u32, moves: u32) -> bool {
        let ([dx, dy, moves], [longest, gain]) =
            ([dx, dy, moves].map(u64::from), [self.longest, self.gain].map(u64::from));
        (dx.max(dy) <= longest * moves) & (dx + dy <= gain * moves)
    }

    /// Whether the bound between two cells is at most `moves`. It spares most of the exact
    /// distances, which take far longer than the limits of what a move gains.
    #[inline(always)]
    pub fn is_at_most<P: Cell>(&self, a: P, b: P, moves: u32) -> bool {
        let (from, to) = (flat(a), flat(b));
        let is_plausible = || self.may_cover(from.x.abs_diff(to.x), from.y.abs_diff(to.y), moves);
        (!matches!(self.kind, Kind::Exact(_)) || is_plausible()) && self.between(a, b) <= moves
    }

    #[inline(always)]
    pub fn between<P: Cell>(&self, a: P, b: P) -> u32 {
        let ([ax, ay, az], [bx, by, bz]) = (a.coordinates(), b.coordinates());
        let (dx, dy, dz) = (ax.abs_diff(bx), ay.abs_diff(by), az.abs_diff(bz));
        let moves = match self.kind {
            _ if P::DIMENSIONS == 3 => return knight_in_3d(dx.max(dy).max(dz), dx + dy + dz),
            Kind::Knight => plane_distance(flat(a), flat(b)),
            Kind::Longer => dx.max(dy),
            Kind::Sum => dx.saturating_add(dy),
            _ => self.of_other(flat(a), flat(b)),
        };
        moves.min(FARTHEST)
    }

    /// This stands apart so that the common kinds are small enough to inline.
    fn of_other(&self, a: Point, b: Point) -> u32 {
        if let Kind::Exact(plane) = self.kind {
            return plane
                .distance(a, b)
                .and_then(|moves| moves.try_into().ok())
                .unwrap_or(FARTHEST);
        }
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        dx.max(dy).div_ceil(self.longest).max(dx.saturating_add(dy).div_ceil(self.gain))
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
    use crate::{grid::map::cell::Point3, oracle::World, sample_pieces::pieces};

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
        assert_consistent::<Point3>(Bound::new(&Leaper::KNIGHT), &World::knight_3d([21; 3]));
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
        let in_3d =
            |to: [i32; 3]| Bound::new(&Leaper::KNIGHT).between(Point3::default(), to.into());
        assert_eq!([[0, 0, 20], [9, 9, 9], [0, 0, 1], [0, 0, 2]].map(in_3d), [10, 9, 1, 2]);
    }
}
