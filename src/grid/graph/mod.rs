//! A piece on a grid, seen as a graph. Every search is written once, against [`Graph`].

mod flat;
mod layout;
pub(super) mod moves;
mod solid;

pub(super) use layout::{Layout, Shape, Word, has_bit, positions};
pub(super) use moves::Moves;

use super::{Cell, Grid};

/// Collects words, and lists those that have become other than 0. It is passed by value so that
/// the flood can keep it in registers.
pub(super) struct Sink<'a> {
    pub words: &'a mut [u64],
    /// One longer than the list can get.
    pub touched: &'a mut [u32],
    pub count: usize,
}

impl Sink<'_> {
    #[inline]
    pub fn put(&mut self, Word { index, bits }: Word) {
        // Always write and sometimes count: a branch here is as good as random.
        let old = self.words[index as usize];
        self.words[index as usize] = old | bits;
        self.touched[self.count] = index;
        self.count = self.count + usize::from(old == 0) - usize::from(old | bits == 0);
    }
}

pub(super) trait Graph<P: Cell>: Copy {
    fn grid(&self) -> &Grid<P>;

    /// The same graph with every move turned round.
    fn reversed(self) -> Self;

    /// The number of moves that the piece has: at most 32.
    fn degree(self) -> usize;

    /// Where move number `i` ends, unless that is off the board or the leg is blocked.
    /// The end may be a wall, since a search that runs backwards may have to reach one.
    fn leap(self, from: P, i: usize) -> Option<P>;

    /// Never more than the distance, and changed by at most 1 by any move.
    fn lower_bound(self, a: P, b: P) -> u32;

    /// False if no walk from `from` can end on `to`, for a reason that takes no search to see.
    fn may_reach(self, _from: P, to: P) -> bool {
        self.grid().is_open(to)
    }

    /// The distance, if it is known without a search.
    #[expect(clippy::option_option, reason = "\"not known\" differs from \"unreachable\"")]
    fn closed_form(self, _from: P, _to: P) -> Option<Option<u32>> {
        None
    }

    /// The ends of the moves whose leg is `cell`.
    fn moves_over(self, _cell: P) -> impl Iterator<Item = (P, P)> {
        core::iter::empty()
    }

    /// Never more than the distance between `to` and any cell of word number `index`.
    fn word_bound(self, _index: u32, _to: P) -> u32 {
        0
    }

    /// Puts the ends of all leaps from `layer`. They may include bits that stand for no cell.
    fn spread<'s>(self, layer: &[Word], sink: Sink<'s>) -> Sink<'s> {
        self.spread_by_cell(layer, sink)
    }

    fn spread_by_cell<'s>(self, layer: &[Word], mut sink: Sink<'s>) -> Sink<'s> {
        let shape = self.grid().shape;
        for from in layer.iter().flat_map(|word| word.cells(shape)) {
            self.leaps(from).for_each(|to| sink.put(Word::of(to, shape)));
        }
        sink
    }

    #[inline]
    fn leaps(self, from: P) -> impl Iterator<Item = P> {
        (0..self.degree()).filter_map(move |i| self.leap(from, i))
    }

    /// The ends of the legal moves from `from`.
    #[inline]
    fn successors(self, from: P) -> impl Iterator<Item = P> {
        self.leaps(from).filter(move |&to| self.grid().is_open(to))
    }

    /// One bit for each legal move from `from` that ends outside the bit set `closed`.
    #[inline]
    fn exits(self, from: P, closed: &[u64]) -> u64 {
        self.exits_by_move(from, closed)
    }

    /// Where the move for the bit at `position` of `exits` ends.
    fn exit(self, from: P, position: u32) -> P;

    #[inline]
    fn exits_by_move(self, from: P, closed: &[u64]) -> u64 {
        let is_free =
            |to: P| self.grid().is_open(to) & !has_bit(closed, to.index(self.grid().shape));
        (0..self.degree())
            .fold(0, |bits, i| bits | (u64::from(self.leap(from, i).is_some_and(is_free)) << i))
    }

    fn is_move(self, from: P, to: P) -> bool {
        self.successors(from).any(|next| next == to)
    }

    /// The moves that a wall on `cell` forbids: the only ones that an edit there can change.
    fn moves_needing(self, cell: P) -> impl Iterator<Item = (P, P)> {
        self.reversed().leaps(cell).map(move |from| (from, cell)).chain(self.moves_over(cell))
    }
}
