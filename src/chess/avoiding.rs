//! The 8×8 queries around blocked squares, by bitboard fill.
//!
//! A fill is cheaper than a mispredicted branch, and the exit of a search loop is hard to predict.
//! So the queries take their first move from the table, and their next few without a branch.

use super::{Path, Paths, Square, SquareSet, attacks, path::Descent, reach::leap};

const fn descent(a: Square, b: Square, blocked: SquareSet) -> Option<Descent> {
    // The fill runs backwards, so it has to land on `a` even when that is blocked.
    let mut unseen = !blocked.without(a).0;
    let (mut layer, mut moves, mut halves) = (b.bit() & unseen, 0, [0; 2]);
    while layer != 0 {
        halves[(moves as usize >> 1) & 1] |= layer;
        if layer & a.bit() != 0 {
            return Some(Descent { start: a, moves, halves });
        }
        unseen ^= layer;
        (layer, moves) = (leap(layer) & unseen, moves + 1);
    }
    None
}

/// The fewest moves from `a` to `b` that land on no blocked square, or `None` if there is no way.
///
/// As in all the `_avoiding` queries, the start may be blocked, so an engine can pass all its
/// own pieces. From a square to itself is always 0. To end on a blocked square, see
/// [`distance_capturing`](crate::distance_capturing).
///
/// ```
/// use knight_distance::{Square, SquareSet, distance_avoiding};
///
/// let own = SquareSet::from_iter([Square::G1, Square::F3]);
/// assert_eq!(distance_avoiding(Square::G1, Square::E5, own), Some(4));
/// assert_eq!(distance_avoiding(Square::G1, Square::F3, own), None);
/// ```
#[inline]
#[must_use]
#[allow(clippy::needless_bitwise_bool, reason = "`&&` and `||` would branch")]
pub const fn distance_avoiding(a: Square, b: Square, blocked: SquareSet) -> Option<u8> {
    if blocked.contains(b) {
        return if a as u8 == b as u8 { Some(0) } else { None };
    }
    // `a2` is where two moves from `a` can end, and so on.
    let open = !blocked.0;
    let (a1, b1) = (attacks(a).0 & open, attacks(b).0 & open);
    let (a2, b2) = (leap(a1) & open, leap(b1) & open);
    let odd = (a.file() ^ a.rank() ^ b.file() ^ b.rank()) & 1;
    // Colour leaves only 1, 3 and 5 moves, or only 0, 2 and 4.
    let (near, middle, far) = if odd == 1 { (a1, a2, leap(a2)) } else { (a.bit(), a1, a2) };
    let (near, middle) = (near & b.bit() != 0, middle & b1 != 0);
    if near | middle | (far & b2 != 0) {
        return Some(odd + 2 * (!near as u8 + !(near | middle) as u8));
    }
    // Both ends grow by a move until they meet, or one of them is shut in.
    let (mut sides, mut moves) = ([a1 | a2 | (far & open), b1 | b2], odd + 6);
    loop {
        let grown = [sides[0] | (leap(sides[0]) & open), sides[1] | (leap(sides[1]) & open)];
        let have_met = grown[0] & grown[1] != 0;
        if have_met | (grown[0] == sides[0]) | (grown[1] == sides[1]) {
            return if have_met { Some(moves) } else { None };
        }
        (sides, moves) = (grown, moves + 2);
    }
}

/// The nearest of `targets` that can be reached, and its distance.
/// A tie goes to the lowest index.
/// To end on a blocked square, see [`nearest_capturing`](crate::nearest_capturing).
///
/// ```
/// use knight_distance::{Square, SquareSet, nearest_avoiding};
///
/// let targets = SquareSet::from_iter([Square::E5, Square::G5]);
/// let found = nearest_avoiding(Square::G1, targets, Square::F3.into());
/// assert_eq!(found, Some((Square::G5, 2)));
/// ```
#[inline]
#[must_use]
pub const fn nearest_avoiding(
    from: Square,
    targets: SquareSet,
    blocked: SquareSet,
) -> Option<(Square, u8)> {
    let open = !blocked.0;
    let one = attacks(from).0 & open;
    let two = leap(one) & open;
    let mut layer = leap(two) & open;
    // Each line lets nearer targets take the place of those found before.
    let (mut found, mut moves) = (layer & targets.0, 3);
    (found, moves) = if two & targets.0 == 0 { (found, moves) } else { (two & targets.0, 2) };
    (found, moves) = if one & targets.0 == 0 { (found, moves) } else { (one & targets.0, 1) };
    (found, moves) = if targets.contains(from) { (from.bit(), 0) } else { (found, moves) };
    let mut unseen = open & !(one | two | layer);
    loop {
        if let Some(target) = SquareSet(found).first() {
            return Some((target, moves));
        }
        layer = leap(layer) & unseen;
        if layer == 0 {
            return None;
        }
        (unseen, found, moves) = (unseen ^ layer, layer & targets.0, moves + 1);
    }
}

/// The squares that can be reached in at most `moves` moves, `from` included.
/// To end on a blocked square, see [`within_capturing`](crate::within_capturing).
///
/// ```
/// use knight_distance::{Square, within_avoiding};
///
/// let range = within_avoiding(Square::A1, 1, Square::C2.into());
/// assert_eq!(Vec::from_iter(range), [Square::A1, Square::B3]);
/// ```
#[inline]
#[must_use]
pub const fn within_avoiding(from: Square, moves: u8, blocked: SquareSet) -> SquareSet {
    SquareSet(ends(from, moves, blocked) & !blocked.0).with(from)
}

/// Where 1 to `moves` moves can end, if all but the last land on open squares.
#[inline]
pub(super) const fn ends(from: Square, mut moves: u8, blocked: SquareSet) -> u64 {
    let mut layer = if moves == 0 { 0 } else { attacks(from).0 };
    let mut reached = layer;
    while moves > 1 {
        layer = leap(layer & !blocked.0);
        // Looking for an early end pays only if many moves are left.
        if moves > 5 && layer & !reached == 0 {
            break;
        }
        (reached, moves) = (reached | layer, moves - 1);
    }
    reached
}

/// The first moves of all shortest paths. Empty if there is no way, or no move to make.
///
/// ```
/// use knight_distance::{Square, first_moves_avoiding};
///
/// let moves = first_moves_avoiding(Square::A1, Square::H8, Square::C2.into());
/// assert_eq!(moves, Square::B3.into());
/// ```
#[must_use]
pub const fn first_moves_avoiding(a: Square, b: Square, blocked: SquareSet) -> SquareSet {
    match descent(a, b, blocked) {
        Some(descent) => descent.after(a, 0),
        None => SquareSet::EMPTY,
    }
}

/// One shortest path, or `None` if there is no way. Which one may differ between releases.
/// To end on a blocked square, see [`path_capturing`](crate::path_capturing).
///
/// ```
/// use knight_distance::{Square, path_avoiding};
///
/// let path = path_avoiding(Square::A1, Square::D4, Square::C2.into()).unwrap();
/// assert_eq!(*path, [Square::A1, Square::B3, Square::D4]);
/// ```
#[must_use]
pub const fn path_avoiding(a: Square, b: Square, blocked: SquareSet) -> Option<Path> {
    match descent(a, b, blocked) {
        Some(descent) => Some(descent.path()),
        None => None,
    }
}

/// The number of shortest paths: 0 if there is no way.
///
/// ```
/// use knight_distance::{Square, path_count_avoiding};
///
/// assert_eq!(path_count_avoiding(Square::A1, Square::H8, Square::C2.into()), 54);
/// ```
#[must_use]
pub const fn path_count_avoiding(a: Square, b: Square, blocked: SquareSet) -> u64 {
    let Some(descent) = descent(a, b, blocked) else { return 0 };
    // The count is at most the product of the layers' sizes, below 3^21: it cannot overflow.
    let mut counts = [0; 64];
    counts[a as usize] = 1;
    let (mut layer, mut step) = (SquareSet(a.bit()), 0);
    while step < descent.moves {
        let mut next_layer = 0;
        while let Some(from) = layer.pop() {
            let mut next = descent.after(from, step);
            next_layer |= next.0;
            while let Some(to) = next.pop() {
                counts[to as usize] += counts[from as usize];
            }
        }
        layer = SquareSet(next_layer);
        step += 1;
    }
    counts[b as usize]
}

/// All shortest paths: none if there is no way. Their order may differ between releases.
///
/// ```
/// use knight_distance::{Square, paths_avoiding};
///
/// let mut paths = paths_avoiding(Square::A1, Square::H8, Square::C2.into());
/// assert!(paths.all(|path| path[1] == Square::B3));
/// ```
pub const fn paths_avoiding(a: Square, b: Square, blocked: SquareSet) -> Paths {
    match descent(a, b, blocked) {
        Some(descent) => descent.paths(),
        None => Paths(None),
    }
}
