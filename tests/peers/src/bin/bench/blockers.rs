//! 8×8 among blockers, against the bitboard fill that an engine author would paste.

use std::hint::black_box;

use knight_distance::{
    Square, SquareSet, distance_avoiding, distance_between_sets, distance_capturing,
    nearest_avoiding, nearest_capturing, within_avoiding, within_capturing,
};

use crate::{
    chess::{leap, scatter, square},
    race::{Random, header, race, row},
};

/// Too many for the processor to learn their branches.
const QUERIES: usize = 65_536;

#[derive(Clone, Copy)]
struct Query {
    from: Square,
    to: Square,
    /// From 1 to 4.
    moves: u8,
    /// 24 squares, none of them a start, a goal or a target.
    blocked: SquareSet,
    /// Four squares.
    targets: SquareSet,
    /// The knight and a second one.
    knights: SquareSet,
    /// The blockers, the targets and the knight.
    pieces: SquareSet,
}

fn query(random: &mut Random) -> Query {
    let (from, to) = (square(random), square(random));
    let targets = scatter(random, 4, from.into());
    let blocked = scatter(random, 24, targets.with(from).with(to));
    let knights = scatter(random, 1, targets.with(from)).with(from);
    let (moves, pieces) = (1 + random.below(4) as u8, (blocked | targets).with(from));
    Query { from, to, moves, blocked, targets, knights, pieces }
}

/// With `STOPS`, the loop ends early at an empty layer. That costs a branch and may save a fill.
#[inline]
fn range<const STOPS: bool>(from: Square, moves: u8, blocked: SquareSet, takes: bool) -> SquareSet {
    let (mut layer, mut reached) = (1 << from.index(), 1 << from.index());
    for _ in 0..moves {
        let next = leap(layer);
        layer = next & !blocked.0 & if STOPS { !reached } else { !0 };
        reached |= if takes { next } else { layer };
        if STOPS && layer == 0 {
            break;
        }
    }
    SquareSet(reached)
}

/// The targets in the first layer that has any, and its number.
#[inline]
fn fill(from: Square, targets: u64, open: u64) -> Option<(u64, u8)> {
    let (mut layer, mut moves) = (1 << from.index(), 0);
    let mut unseen = open & !layer;
    while layer & targets == 0 {
        layer = leap(layer) & unseen;
        if layer == 0 {
            return None;
        }
        unseen ^= layer;
        moves += 1;
    }
    Some((layer & targets, moves))
}

#[inline]
fn closest(from: Square, targets: SquareSet, open: SquareSet) -> Option<(Square, u8)> {
    let (found, moves) = fill(from, targets.0, open.0)?;
    Some((Square::from_low_bits(found.trailing_zeros() as u8), moves))
}

#[inline]
fn between(a: SquareSet, b: SquareSet) -> Option<u8> {
    if a.is_empty() || b.is_empty() {
        return None;
    }
    let (mut layer, mut moves) = (a.0, 0);
    while layer & b.0 == 0 {
        (layer, moves) = (leap(layer), moves + 1);
    }
    Some(moves)
}

/// Each contender is inlined into its own copy of this loop. The barrier keeps the compiler from
/// putting several queries in one vector.
#[inline(never)]
fn answer_all<T>(queries: &[Query], answer: impl Fn(&Query) -> T) {
    for query in black_box(queries) {
        black_box(answer(query));
    }
}

/// Times our call against the fastest of the rival's forms, once all have given the same answers.
macro_rules! contest {
    ($queries:ident, $work:literal, |$q:ident| $ours:expr, $($rival:expr),+) => {
        assert!($queries.iter().all(|$q| $($ours == $rival)&&+), "the contenders disagree");
        let times = race([
            &mut || answer_all(&$queries, |$q| $ours),
            $(&mut || answer_all(&$queries, |$q| $rival)),+
        ])
        .map(|seconds| seconds / QUERIES as f64);
        row($work, times[0], "pasted fill", times[1..].iter().copied().fold(f64::MAX, f64::min));
    };
}

pub fn run() {
    let random = &mut Random::new();
    let queries: Vec<_> = (0..QUERIES).map(|_| query(random)).collect();
    header();
    contest!(
        queries,
        "`within_avoiding`, 1 to 4 moves",
        |q| within_avoiding(q.from, q.moves, q.blocked),
        range::<false>(q.from, q.moves, q.blocked, false),
        range::<true>(q.from, q.moves, q.blocked, false)
    );
    contest!(
        queries,
        "`within_capturing`, 1 to 4 moves",
        |q| within_capturing(q.from, q.moves, q.pieces),
        range::<false>(q.from, q.moves, q.pieces, true),
        range::<true>(q.from, q.moves, q.pieces, true)
    );
    contest!(
        queries,
        "`within_avoiding`, always 3 moves",
        |q| within_avoiding(q.from, 3, q.blocked),
        range::<false>(q.from, 3, q.blocked, false),
        range::<true>(q.from, 3, q.blocked, false)
    );
    contest!(
        queries,
        "`within_capturing`, always 3 moves",
        |q| within_capturing(q.from, 3, q.pieces),
        range::<false>(q.from, 3, q.pieces, true),
        range::<true>(q.from, 3, q.pieces, true)
    );
    contest!(
        queries,
        "`nearest_avoiding`",
        |q| nearest_avoiding(q.from, q.targets, q.blocked),
        closest(q.from, q.targets, !q.blocked)
    );
    contest!(
        queries,
        "`nearest_capturing`",
        |q| nearest_capturing(q.from, q.targets, q.pieces),
        closest(q.from, q.targets, !q.pieces | q.targets)
    );
    contest!(
        queries,
        "`distance_avoiding`",
        |q| distance_avoiding(q.from, q.to, q.blocked),
        fill(q.from, 1 << q.to.index(), !q.blocked.0).map(|found| found.1)
    );
    contest!(
        queries,
        "`distance_capturing`",
        |q| distance_capturing(q.from, q.to, q.pieces),
        fill(q.from, 1 << q.to.index(), !q.pieces.without(q.to).0).map(|found| found.1)
    );
    contest!(
        queries,
        "`distance_between_sets`",
        |q| distance_between_sets(q.knights, q.targets),
        between(q.knights, q.targets)
    );
}
