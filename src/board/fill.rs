//! Breadth-first search on a small board, by sets of cells and with no queue.

use core::iter::FusedIterator;

use super::{CellSet, OffBoard, Point, leaps::Leaps};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    Avoiding,
    Capturing,
}

pub(super) struct Fill<'a, const W: usize, const H: usize> {
    leaps: &'a Leaps<W, H>,
    blocked: &'a CellSet<W, H>,
    captures: bool,
    /// If there are any, the only cells that the piece may go on from, besides the start.
    safe: Option<&'a CellSet<W, H>>,
    /// Where the piece can stand and move on: the start, and the open cells that it has reached.
    standing: CellSet<W, H>,
    /// Where a path of at most `moves` moves can end. From the first move on, it may lack the start.
    pub ends: CellSet<W, H>,
    pub moves: u32,
    is_growing: bool,
}

impl<'a, const W: usize, const H: usize> Fill<'a, W, H> {
    /// A search that has no start yet.
    #[inline]
    pub const fn new(leaps: &'a Leaps<W, H>, blocked: &'a CellSet<W, H>, rule: Rule) -> Self {
        let (captures, empty) = (matches!(rule, Rule::Capturing), CellSet::EMPTY);
        Fill {
            leaps,
            blocked,
            captures,
            safe: None,
            standing: empty,
            ends: empty,
            moves: 0,
            is_growing: true,
        }
    }

    #[inline]
    pub const fn via(&mut self, safe: &'a CellSet<W, H>) -> &mut Self {
        self.safe = Some(safe);
        self
    }

    #[inline]
    pub const fn start(&mut self, from: Point) -> Result<(), OffBoard> {
        match self.standing.insert(from) {
            Ok(()) => self.ends.insert(from),
            error => error,
        }
    }

    /// Allows one more move. False, with nothing done, once that can reach nothing new.
    #[inline]
    pub const fn advance(&mut self) -> bool {
        if !self.is_growing {
            return false;
        }
        // Of the cells to stand on, only the start can be blocked. A capturing piece has left it.
        self.ends = self.leaps.of(&self.standing, self.blocked, self.captures);
        let (mut new, mut i) = (0, 0);
        while i < CellSet::<W, H>::WORDS {
            let mut open = self.ends.words[i] & !self.blocked.words[i];
            if let Some(safe) = self.safe {
                open &= safe.words[i];
            }
            new |= open & !self.standing.words[i];
            self.standing.words[i] |= open;
            if !self.captures {
                self.ends.words[i] = open;
            }
            i += 1;
        }
        (self.moves, self.is_growing) = (self.moves + 1, new != 0);
        true
    }

    #[inline]
    pub const fn distance(&mut self, from: Point, to: Point) -> Result<Option<u32>, OffBoard> {
        if let (Err(error), _) | (_, Err(error)) = (self.start(from), to.on::<W, H>()) {
            return Err(error);
        }
        while !self.ends.contains(to) {
            if !self.advance() {
                return Ok(None);
            }
        }
        Ok(Some(self.moves))
    }

    #[inline]
    pub const fn nearest(
        &mut self,
        from: Point,
        targets: &CellSet<W, H>,
    ) -> Result<Option<(Point, u32)>, OffBoard> {
        if let Err(error) = self.start(from) {
            return Err(error);
        }
        loop {
            if let Some(target) = self.ends.first_in_common(targets) {
                return Ok(Some((target, self.moves)));
            } else if !self.advance() {
                return Ok(None);
            }
        }
    }

    #[inline]
    pub const fn within(&mut self, from: Point, moves: u32) -> Result<CellSet<W, H>, OffBoard> {
        if let Err(error) = self.start(from) {
            return Err(error);
        }
        while self.moves < moves && self.advance() {}
        match self.ends.insert(from) {
            Ok(()) => Ok(self.ends),
            Err(error) => Err(error),
        }
    }

    pub const fn path(
        &mut self,
        from: Point,
        to: Point,
    ) -> Result<Option<MoverPath<W, H>>, OffBoard> {
        if let (Err(error), _) | (_, Err(error)) = (self.start(from), to.on::<W, H>()) {
            return Err(error);
        }
        let (mut entries, mut numbered) = ([[UNSEEN; W]; H], CellSet::EMPTY);
        while !self.ends.contains(to) {
            self.number_new_cells(&mut entries, &mut numbered);
            if !self.advance() {
                return Ok(None);
            }
        }
        // Going back from the goal, each cell of the path swaps its distance for a link.
        let (mut at, mut moves, mut steps) = (to, self.moves, self.leaps.steps());
        let mut blocked = *self.blocked;
        if self.captures {
            _ = blocked.remove(from);
        }
        while let (1.., [step, rest @ ..]) = (moves, steps) {
            steps = rest;
            let Some(before) = step.start(at, &blocked) else { continue };
            let Ok((x, y)) = before.on::<W, H>() else { continue };
            if entries[y][x] as u32 == moves - 1 {
                entries[y][x] = link(at);
                (at, moves, steps) = (before, moves - 1, self.leaps.steps());
            }
        }
        debug_assert!(moves == 0, "each cell has a move from one that is nearer to the start");
        Ok(Some(MoverPath { entries, next: from, left: self.moves as usize + 1 }))
    }

    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 4,096 cells")]
    const fn number_new_cells(&self, entries: &mut [[u16; W]; H], numbered: &mut CellSet<W, H>) {
        let mut i = 0;
        while i < CellSet::<W, H>::WORDS {
            let mut new = self.standing.words[i] & !numbered.words[i];
            numbered.words[i] |= new;
            while new != 0 {
                let (x, y) = CellSet::<W, H>::lowest(i, new);
                entries[y % H][x % W] = self.moves as u16;
                new &= new - 1;
            }
            i += 1;
        }
    }
}

const UNSEEN: u16 = u16::MAX;

/// An entry that names the next cell of a path: its row in the high byte, and its column in the
/// low one. The top bit sets it apart from every distance.
const fn link(to: Point) -> u16 {
    u16::from_le_bytes([to.x.to_le_bytes()[0], to.y.to_le_bytes()[0] | 0x80])
}

/// The points of a shortest path of a [`Mover`](super::Mover), both ends included. It is held
/// inline, in two bytes for each cell of the board. Which shortest path it is may differ between
/// releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct MoverPath<const W: usize, const H: usize> {
    /// Each cell of the path but the last has a [`link`] here.
    entries: [[u16; W]; H],
    next: Point,
    left: usize,
}

impl<const W: usize, const H: usize> Iterator for MoverPath<W, H> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        self.left = self.left.checked_sub(1)?;
        let (x, y) = self.next.on::<W, H>().ok()?;
        let [x, y] = self.entries[y][x].to_le_bytes();
        Some(core::mem::replace(&mut self.next, Point::new(x.into(), (y & 0x7f).into())))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<const W: usize, const H: usize> ExactSizeIterator for MoverPath<W, H> {}
impl<const W: usize, const H: usize> FusedIterator for MoverPath<W, H> {}
