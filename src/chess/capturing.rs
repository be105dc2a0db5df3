//! The 8×8 queries under the capturing rule: only the last move may land on a blocked square.

use super::{
    Path, Square, SquareSet,
    avoiding::{distance_avoiding, ends, nearest_avoiding, path_avoiding},
};

/// The fewest moves from `a` to `b` that land on no blocked square before the last, or `None` if
/// there is no way.
///
/// In all the `_capturing` queries `blocked` is the pieces on the board, of both sides. It may hold
/// the knight itself. From a square to itself is 0.
///
/// ```
/// use knight_distance::{Square::*, SquareSet, distance_capturing};
///
/// let pieces = SquareSet::from_iter([G1, F3, E5]);
/// assert_eq!(distance_capturing(G1, F3, pieces), Some(1));
/// assert_eq!(distance_capturing(G1, E5, pieces), Some(4)); // not through the piece on f3
/// ```
#[inline]
#[must_use]
pub const fn distance_capturing(a: Square, b: Square, blocked: SquareSet) -> Option<u8> {
    // A shortest path never passes through its own goal.
    distance_avoiding(a, b, blocked.without(b))
}

/// One shortest path under the [capturing rule](distance_capturing), or `None` if there is no way.
/// Which one may differ between releases.
///
/// ```
/// use knight_distance::{Square::*, SquareSet, path_capturing};
///
/// let path = path_capturing(A1, D4, SquareSet::from_iter([A1, C2, D4])).unwrap();
/// assert_eq!(*path, [A1, B3, D4]);
/// ```
#[must_use]
pub const fn path_capturing(a: Square, b: Square, blocked: SquareSet) -> Option<Path> {
    path_avoiding(a, b, blocked.without(b))
}

/// The nearest of `targets` under the [capturing rule](distance_capturing), and its distance.
/// A tie goes to the lowest index.
///
/// ```
/// use knight_distance::{Square::*, SquareSet, nearest_capturing};
///
/// let (own, enemy) = (SquareSet::from_iter([G1, F3]), SquareSet::from_iter([E5, G5]));
/// assert_eq!(nearest_capturing(G1, enemy, own | enemy), Some((G5, 2)));
/// ```
#[inline]
#[must_use]
pub const fn nearest_capturing(
    from: Square,
    targets: SquareSet,
    blocked: SquareSet,
) -> Option<(Square, u8)> {
    // The search ends at the first target that it meets, so it passes through none.
    nearest_avoiding(from, targets, SquareSet(blocked.0 & !targets.0))
}

/// The squares that at most `moves` moves can end on under the
/// [capturing rule](distance_capturing), `from` included.
///
/// ```
/// use knight_distance::{Square::*, SquareSet, within_capturing};
///
/// // Which enemy pieces can the knight on g1 take within three moves?
/// let (own, enemy) = (SquareSet::from_iter([G1, E2, H3]), SquareSet::from_iter([F3, E5]));
/// assert_eq!(within_capturing(G1, 3, own | enemy) & enemy, F3.into());
/// ```
#[inline]
#[must_use]
pub const fn within_capturing(from: Square, moves: u8, blocked: SquareSet) -> SquareSet {
    SquareSet(ends(from, moves, blocked)).with(from)
}
