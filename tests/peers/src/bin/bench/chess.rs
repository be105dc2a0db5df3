//! 8×8: 4,096 random queries. Times are for one query.

use std::hint::black_box;

use knight_distance::{
    DISTANCES, Square, SquareSet, attacks, batch, compute_distance, distance, nearest,
};

use crate::race::{Random, header, race, row};

pub const QUERIES: usize = 4096;

pub fn square(random: &mut Random) -> Square {
    Square::from_low_bits(random.below(64) as u8)
}

/// The one loop that every single-query contender runs in.
#[inline(never)]
pub fn answer_all<A: Copy, B: Copy, T>(
    from: &[A],
    to: &[B],
    out: &mut [T],
    answer: impl Fn(A, B) -> T,
) {
    for ((out, &a), &b) in black_box(out).iter_mut().zip(black_box(from)).zip(black_box(to)) {
        *out = answer(a, b);
    }
}

/// Writes the answers to all queries.
pub type Contender<'a, T> = &'a dyn Fn(&mut [T]);

/// The time a query of each contender, once their answers have proved the same.
pub fn compare<T: Clone + Default + PartialEq, const N: usize>(
    contenders: [Contender<'_, T>; N],
) -> [f64; N] {
    let answers = contenders.map(|contender| {
        let mut out = vec![T::default(); QUERIES];
        contender(&mut out);
        out
    });
    assert!(answers.iter().all(|other| *other == answers[0]), "the contenders disagree");
    time_each(contenders)
}

pub fn time_each<T: Clone + Default, const N: usize>(
    contenders: [Contender<'_, T>; N],
) -> [f64; N] {
    // One buffer for all, since its place in memory can be worth more than 5%.
    let out = &std::cell::RefCell::new(vec![T::default(); QUERIES]);
    let mut turns = contenders.map(|contender| move || contender(black_box(&mut out.borrow_mut())));
    race(turns.each_mut().map(|turn| turn as &mut dyn FnMut()))
        .map(|seconds| seconds / QUERIES as f64)
}

fn raw_index(a: u8, b: u8) -> u8 {
    // SAFETY: both come from `Square::index`, which is below 64.
    unsafe { *DISTANCES.get_unchecked(usize::from(a)).get_unchecked(usize::from(b)) }
}

/// The shift-and-mask fill: every square one knight move from a square of `set`.
#[inline]
pub fn leap(set: u64) -> u64 {
    let near = ((set >> 1) & 0x7f7f_7f7f_7f7f_7f7f) | ((set << 1) & 0xfefe_fefe_fefe_fefe);
    let far = ((set >> 2) & 0x3f3f_3f3f_3f3f_3f3f) | ((set << 2) & 0xfcfc_fcfc_fcfc_fcfc);
    (near << 16) | (near >> 16) | (far << 8) | (far >> 8)
}

fn flood_fill(a: Square, b: Square) -> u8 {
    let (mut reached, goal, mut moves) = (1_u64 << a.index(), 1 << b.index(), 0);
    while reached & goal == 0 {
        (reached, moves) = (leap(reached), moves + 1);
    }
    moves
}

/// A queue search that takes a square's new neighbours from its attack mask, and stops as soon as
/// the goal is among them.
fn mask_bfs(a: Square, b: Square) -> Option<u8> {
    if a == b {
        return Some(0);
    }
    let (mut queue, mut head, mut tail, mut seen) = ([(a, 0); 64], 0, 1, SquareSet::from(a));
    while head < tail {
        let (at, moves) = queue[head % 64];
        head += 1;
        let new = attacks(at) - seen;
        if new.contains(b) {
            return Some(moves + 1);
        }
        seen |= new;
        for next in new {
            queue[tail % 64] = (next, moves + 1);
            tail += 1;
        }
    }
    None
}

fn crate_bfs(a: Square, b: Square) -> u8 {
    pathfinding::prelude::bfs(&a, |&at| attacks(at), |&at| at == b)
        .map_or(u8::MAX, |path| path.len() as u8 - 1)
}

/// `count` different squares, none of them in `spared`.
pub fn scatter(random: &mut Random, count: usize, spared: SquareSet) -> SquareSet {
    let mut set = SquareSet::EMPTY;
    while set.len() < count {
        set = set.with(square(random)) - spared;
    }
    set
}

pub fn run() {
    let random = &mut Random::new();
    let (from, to): (Vec<_>, Vec<_>) =
        (0..QUERIES).map(|_| (square(random), square(random))).unzip();
    let [raw_from, raw_to] =
        [&from, &to].map(|squares| squares.iter().map(|square| square.index()).collect::<Vec<_>>());
    header();

    let [table, raw, formula, fill, masks, generic, vector, portable] = compare([
        &|out| answer_all(&from, &to, out, distance),
        &|out| answer_all(&raw_from, &raw_to, out, raw_index),
        &|out| answer_all(&from, &to, out, |a, b| black_box(compute_distance(a, b))),
        &|out| answer_all(&from, &to, out, flood_fill),
        &|out| {
            answer_all(&from, &to, out, |a, b| mask_bfs(a, b).unwrap_or(u8::MAX));
        },
        &|out| answer_all(&from, &to, out, crate_bfs),
        &|out| batch::pairs(black_box(&from), black_box(&to), out).unwrap(),
        &|out| batch::portable::pairs(black_box(&from), black_box(&to), out).unwrap(),
    ]);
    row("`distance`", table, "unchecked index", raw);
    row("`distance`", table, "`compute_distance`, one at a time", formula);
    row("`distance`", table, "bitboard flood fill", fill);
    row("`distance`", table, "queue BFS by attack masks", masks);
    row("`distance`", table, "`pathfinding::bfs`", generic);
    let kernel = batch::kernel();
    row(&format!("`batch::pairs`, {kernel:?}"), vector, "loop over `distance`", table);
    row("`batch::portable::pairs`", portable, "loop over `distance`", table);

    let one = black_box(from[0]);
    let [table, vector] =
        compare([&|out| answer_all(&to, &to, out, move |b, _| distance(one, b)), &|out| {
            batch::one_to_many(one, black_box(&to), out).unwrap();
        }]);
    row(&format!("`batch::one_to_many`, {kernel:?}"), vector, "loop over `distance`", table);

    let targets: Vec<_> = from.iter().map(|_| scatter(random, 8, SquareSet::EMPTY)).collect();
    let by_loop = |a, set: SquareSet| {
        let least =
            set.iter().map(|b| (u32::from(distance(a, b)) << 8) | u32::from(b.index())).min()?;
        Some((Square::from_low_bits(least as u8), (least >> 8) as u8))
    };
    let [planes, each] = compare([&|out| answer_all(&from, &targets, out, nearest), &|out| {
        answer_all(&from, &targets, out, by_loop);
    }]);
    row("`nearest` of 8", planes, "loop over `distance`", each);
}
