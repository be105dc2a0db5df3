//! A piece on a grid, seen as a graph. Every search is written once, against [`Graph`].

mod flat;
mod flood;
mod layout;
mod moves;
mod solid;

pub(super) use layout::{Layout, Shape, Word, has_bit};
pub(super) use moves::Moves;

use super::{Cell, Grid};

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

    /// The distance, if it is known without a search.
    #[expect(clippy::option_option, reason = "\"not known\" differs from \"unreachable\"")]
    fn closed_form(self, _from: P, _to: P) -> Option<Option<u32>> {
        None
    }

    /// The ends of the moves whose leg is `cell`.
    fn moves_over(self, _cell: P) -> impl Iterator<Item = (P, P)> {
        core::iter::empty()
    }

    /// Emits the ends of all leaps from the cells of `word`. They may repeat, and may include
    /// bits that stand for no cell.
    #[inline]
    fn spread(self, word: Word, emit: impl FnMut(Word)) {
        self.spread_by_cell(word, emit);
    }

    fn spread_by_cell(self, word: Word, mut emit: impl FnMut(Word)) {
        let shape = self.grid().shape;
        for from in word.cells(shape) {
            self.leaps(from).for_each(|to| emit(Word::of(to, shape)));
        }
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

    fn is_move(self, from: P, to: P) -> bool {
        self.successors(from).any(|next| next == to)
    }

    /// The moves that a wall on `cell` forbids: the only ones that an edit there can change.
    fn moves_needing(self, cell: P) -> impl Iterator<Item = (P, P)> {
        self.reversed().leaps(cell).map(move |from| (from, cell)).chain(self.moves_over(cell))
    }
}
