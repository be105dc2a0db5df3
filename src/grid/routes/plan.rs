//! The best order in which to visit some targets: Held and Karp's dynamic programme over subsets.

use alloc::vec::Vec;
use core::{fmt, iter};

use crate::{
    board::Point,
    grid::{
        error::{Error, MAX_TARGETS},
        map::shape::positions,
        memory,
    },
};

/// Stands for "no way". It is more than any route, and a route's worth of them fits a `u64`.
const FAR: u64 = 1 << 48;

/// Where a route or a tour ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// Wherever suits it: an open route or tour.
    Anywhere,
    /// Back where it began: a closed route or tour.
    AtStart,
}

/// Why there is no route. Like `None` from other queries, this is an answer and not a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoRoute<P = Point> {
    /// There is no way from the start to this target.
    Unreachable(P),
    /// The route is closed, and there is no way from this target to the start.
    NoReturn(P),
    /// A one-way piece can reach both of these targets, but neither from the other.
    Exclusive(P, P),
}

impl<P: fmt::Display> fmt::Display for NoRoute<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoRoute::Unreachable(target) => write!(f, "the target {target} cannot be reached"),
            NoRoute::NoReturn(target) => write!(f, "there is no way back from the target {target}"),
            NoRoute::Exclusive(a, b) => {
                write!(f, "neither of the targets {a} and {b} can be reached from the other")
            }
        }
    }
}

impl<P: fmt::Debug + fmt::Display> core::error::Error for NoRoute<P> {}

/// The order that visits some targets in the fewest moves, on any board whose distances you can
/// give. On a [`Grid`](crate::grid::Grid), [`Searcher::route`](crate::grid::Searcher::route) does this for you.
///
/// Time and memory double with each target: 20 take 84 MiB.
///
/// ```
/// use knight_distance::{Square::*, distance, grid::{Finish, Plan}, path};
///
/// let targets = [E6, C4, B3, A2, B2, B1];
/// let plan = Plan::new(A8, targets, Finish::Anywhere, |a, b| Ok(Some(distance(a, b).into())))??;
/// assert_eq!(plan.moves(), 11);
/// assert_eq!(plan.order()[0], E6);
/// assert_eq!(plan.walk(path).count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<P = Point> {
    start: P,
    order: Vec<P>,
    finish: Finish,
    moves: u64,
}

impl<P: Copy + PartialEq> Plan<P> {
    /// The best order of `targets` from `start`, or why there is none. A repeated target counts
    /// once. `distance` gives the fewest moves from one point to another, and is called for each
    /// starting point in turn.
    ///
    /// # Errors
    /// If there are more than [`MAX_TARGETS`] different targets, memory runs out, or `distance`
    /// fails.
    pub fn new(
        start: impl Into<P>,
        targets: impl IntoIterator<Item = impl Into<P>>,
        finish: Finish,
        mut distance: impl FnMut(P, P) -> Result<Option<u32>, Error>,
    ) -> Result<Result<Self, NoRoute<P>>, Error> {
        let start = start.into();
        let stops = stops(start, targets)?;
        let count = stops.len() - 1;
        let mut table = [[FAR; MAX_TARGETS + 1]; MAX_TARGETS + 1];
        for (i, &from) in stops.iter().enumerate() {
            for (j, &to) in stops.iter().enumerate() {
                // An open route ends on its last target, as if the way back were free.
                let is_free = j == count && finish == Finish::Anywhere;
                table[i][j] = if is_free { 0 } else { distance(from, to)?.map_or(FAR, u64::from) };
            }
        }
        if let Some(reason) = obstacle(&stops, &table) {
            return Ok(Err(reason));
        }
        let (moves, order) = best_order(&table, count)?;
        let order = memory::collect(order.into_iter().map(|target| stops[target]))?;
        Ok(Ok(Plan { start, order, finish, moves }))
    }

    /// The number of moves.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The targets, each once, in the order of their visits.
    #[must_use]
    pub fn order(&self) -> &[P] {
        &self.order
    }

    /// Every point of the route, lazily. `path` gives a shortest path with both its ends.
    pub fn walk<I: IntoIterator<Item = P>>(
        &self,
        mut path: impl FnMut(P, P) -> I,
    ) -> impl Iterator<Item = P> {
        iter::once(self.start)
            .chain(self.legs().flat_map(move |(from, to)| path(from, to).into_iter().skip(1)))
    }

    /// The start and the end of each stage of the route: one for each target, and one more if the route
    /// is closed. These are not the legs of a [`Leaper`](crate::board::Leaper), which block its moves.
    pub fn legs(&self) -> impl Iterator<Item = (P, P)> {
        let ends = self
            .order
            .iter()
            .copied()
            .chain((self.finish == Finish::AtStart).then_some(self.start));
        iter::once(self.start).chain(self.order.iter().copied()).zip(ends)
    }
}

/// The different targets, and after them the start.
pub fn stops<P: PartialEq>(
    start: P,
    targets: impl IntoIterator<Item = impl Into<P>>,
) -> Result<Vec<P>, Error> {
    let mut stops = Vec::new();
    for target in targets.into_iter().map(Into::into) {
        if !stops.contains(&target) {
            if stops.len() == MAX_TARGETS {
                return Err(Error::TooManyTargets);
            }
            memory::push(&mut stops, target)?;
        }
    }
    memory::push(&mut stops, start)?;
    Ok(stops)
}

/// The moves from each stop to each stop.
type Distances = [[u64; MAX_TARGETS + 1]; MAX_TARGETS + 1];

/// Why there is no route, if there is none. When every two targets are joined in at least one
/// direction, they can be ordered so that each leads to the next. So no other reason is possible.
fn obstacle<P: Copy>(stops: &[P], table: &Distances) -> Option<NoRoute<P>> {
    let (start, far) = (stops.len() - 1, |from: usize, to: usize| table[from][to] == FAR);
    let unreachable = (0..start).find(|&i| far(start, i)).map(|i| NoRoute::Unreachable(stops[i]));
    let no_return = (0..start).find(|&i| far(i, start)).map(|i| NoRoute::NoReturn(stops[i]));
    let mut pairs = (0..start).flat_map(|i| (i + 1..start).map(move |j| (i, j)));
    let exclusive = pairs.find(|&(i, j)| far(i, j) && far(j, i));
    unreachable.or(no_return).or(exclusive.map(|(i, j)| NoRoute::Exclusive(stops[i], stops[j])))
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    positions(set as u64).map(|target| target as usize)
}

/// The fewest moves from stop number `count` through all targets and back, and their order.
#[expect(clippy::cast_possible_truncation, reason = "there are at most 20 * 2^19 entries")]
fn best_order(table: &Distances, count: usize) -> Result<(u64, Vec<usize>), Error> {
    // For each set of targets and each member, the fewest moves that visit the set and end on
    // that member. Leaving out the other targets halves the memory.
    let mut best: Vec<u64> = Vec::new();
    best.try_reserve_exact((count << count) / 2)?;
    let mut offsets = memory::filled(1 << count, 0_u32)?;
    // The best way to `next` from the end of a walk through `set`, and where that walk ends.
    // The last target rides in the low five bits, so that one minimum finds both.
    let extend = |best: &[u64], offsets: &[u32], set: usize, next: usize| {
        let walks = members(set).zip(&best[offsets[set] as usize..]);
        let ways = walks.map(|(last, moves)| ((moves + table[last][next]) << 5) | last as u64);
        let least = ways.min().unwrap_or(table[count][next] << 5);
        (least >> 5, (least & 31) as usize)
    };
    for set in 1..1 << count {
        offsets[set] = best.len() as u32;
        for last in members(set) {
            best.push(extend(&best, &offsets, set ^ (1 << last), last).0);
        }
    }

    let (mut set, mut next, mut order) = ((1 << count) - 1, count, memory::filled(count, 0)?);
    let moves = extend(&best, &offsets, set, next).0;
    for entry in order.iter_mut().rev() {
        next = extend(&best, &offsets, set, next).1;
        set ^= 1 << next;
        *entry = next;
    }
    Ok((moves, order))
}
