//! The part of a grid that a search keeps an array for.
//!
//! The array is row by row, with padding on every side, so a move is one addition and needs no check.
//! A cell's index in it is its *place*. It starts out as zeros. When a search comes to a 0, it loads
//! that block of 8×8 cells (in 3D, that one cell), and the next search clears only those blocks.

use alloc::vec::Vec;

use crate::{
    board::Leaper,
    grid::{
        error::Error,
        graph::moves::Step,
        map::{
            cell::{Cell, shifted},
            shape::Shape,
        },
        memory,
        tiles::store::Tiles,
    },
};

const fn block_side<P: Cell>() -> u32 {
    if P::DIMENSIONS == 2 { 8 } else { 1 }
}

/// Every window has at least this many cells around the ends of its search.
const LEAST_MARGIN: u32 = 32;

#[derive(Clone, Copy)]
pub struct Window {
    grid: Shape,
    margin: u32,
    /// The first cell inside the padding, and the sides.
    corner: [i32; 3],
    sides: Shape,
    padding: [i32; 3],
    padded: Shape,
    /// 2⁶⁴ over the padded width, since multiplying is quicker than dividing.
    reciprocal: u64,
}

#[expect(
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    clippy::cast_possible_truncation,
    reason = "sides are at most 2^16, and places in the array wrap on purpose"
)]
impl Window {
    /// The cells of `grid` within `margin` of the box that `ends` span, for moves that go up to
    /// `longest` cells along an axis. A window that would be a good part of the grid is all of it.
    #[inline]
    pub fn new<P: Cell>(grid: Shape, longest: u32, ends: (P, P), margin: u32) -> Window {
        let (a, b) = (ends.0.coordinates(), ends.1.coordinates());
        let (block, all) = (block_side::<P>(), [grid.width, grid.height, grid.depth]);
        let (mut corner, mut sides, mut padding) = ([0; 3], all, [0; 3]);
        for axis in 0..P::DIMENSIONS {
            let first = (a[axis].min(b[axis]) as u32).saturating_sub(margin) / block * block;
            let last = (a[axis].max(b[axis]) as u32).saturating_add(margin).min(all[axis] - 1);
            (corner[axis], sides[axis]) = (first as i32, last - first + 1);
            padding[axis] = longest.next_multiple_of(block);
        }
        let shape = |[width, height, depth]: [u32; 3]| Shape { width, height, depth };
        if shape(sides).len() > grid.len() / 4 {
            (corner, sides) = ([0; 3], all);
        }
        let sides =
            shape([sides[0].next_multiple_of(block), sides[1].next_multiple_of(block), sides[2]]);
        let padded = shape([
            sides.width + 2 * padding[0],
            sides.height + 2 * padding[1],
            sides.depth + 2 * padding[2],
        ]);
        let (padding, reciprocal) =
            (padding.map(|it| it as i32), u64::MAX / u64::from(padded.width) + 1);
        Window { grid, margin, corner, sides, padding, padded, reciprocal }
    }

    /// The first window to try for a path, which seldom strays farther than its ends are apart.
    #[inline]
    pub fn between<P: Cell>(grid: Shape, longest: u32, ends: (P, P)) -> Window {
        let (a, b) = (ends.0.coordinates(), ends.1.coordinates());
        let gap = (0..3).map(|axis| a[axis].abs_diff(b[axis])).fold(0, u32::max);
        Window::new(grid, longest, ends, gap + longest + LEAST_MARGIN)
    }

    /// The window to start again in, once a search has left this one.
    pub fn wider<P: Cell>(self, ends: (P, P)) -> Window {
        Window::new(self.grid, self.padding[0] as u32, ends, 4 * self.margin + LEAST_MARGIN)
    }

    /// The length of the array.
    #[inline]
    pub fn len(&self) -> usize {
        self.padded.len() as usize
    }

    #[inline]
    pub fn place<P: Cell>(&self, cell: P) -> u32 {
        self.offset(
            shifted(cell, [0, 1, 2].map(|i| self.padding[i] - self.corner[i])).coordinates(),
        )
    }

    #[inline]
    pub fn cell<P: Cell>(&self, place: u32) -> P {
        let row = ((u128::from(self.reciprocal) * u128::from(place)) >> 64) as u32;
        let z = if P::DIMENSIONS == 3 { row / self.padded.height } else { 0 };
        let at = [place - row * self.padded.width, row - z * self.padded.height, z];
        P::from_coordinates([0, 1, 2].map(|i| at[i] as i32 + self.corner[i] - self.padding[i]))
    }

    #[inline]
    fn offset(&self, [x, y, z]: [i32; 3]) -> u32 {
        let rows = (z as u32).wrapping_mul(self.padded.height).wrapping_add(y as u32);
        rows.wrapping_mul(self.padded.width).wrapping_add(x as u32)
    }

    #[inline]
    pub fn offsets(&self, steps: &[Step]) -> Offsets {
        let mut offsets = Offsets { each: [0; Leaper::MAX_MOVES], count: steps.len() };
        offsets.each.iter_mut().zip(steps).for_each(|(it, step)| *it = self.offset(step.to));
        offsets
    }

    /// The cells from `cell` back to where the search began. `step_to` gives the number of the step
    /// that reached a place, and for that beginning a number that no step has.
    #[inline]
    pub fn trail<P: Cell>(
        &self,
        steps: &[Step],
        cell: P,
        step_to: impl Fn(u32) -> usize,
    ) -> impl Iterator<Item = P> {
        core::iter::successors(Some(cell), move |&cell| {
            let step = steps.get(step_to(self.place(cell)))?;
            Some(shifted(cell, step.to.map(|length| -length)))
        })
    }
}

/// What each step adds to a place, with wrapping. The spare ones are 0.
pub struct Offsets {
    each: [u32; Leaper::MAX_MOVES],
    count: usize,
}

impl Offsets {
    #[inline]
    pub fn end(&self, place: u32, step: u32) -> u32 {
        place.wrapping_add(self.each[step as usize % Leaper::MAX_MOVES])
    }

    /// A mask with bit `i` set if step `i` from `place` ends on a place that is `wanted`. Spare steps
    /// end on `place` itself, so that must not be wanted. The tests are unpredictable, and so have no branch.
    #[inline]
    pub fn select(&self, place: u32, wanted: impl Fn(usize) -> bool) -> u32 {
        debug_assert!(!wanted(place as usize), "a spare step would be selected");
        let bit = |offset: &u32| u32::from(wanted(place.wrapping_add(*offset) as usize));
        self.unrolled(|offsets| offsets.iter().rfold(0, |bits, offset| 2 * bits + bit(offset)))
    }

    /// How many offsets [`unrolled`](Offsets::unrolled) hands out, the spare ones included.
    #[inline]
    pub fn padded_len(&self) -> usize {
        self.unrolled(<[u32]>::len)
    }

    /// Hands `work` the offsets, with spare ones up to a fixed length where there are few, since a
    /// loop of a known length is unrolled.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each length needs its own copy of `work`")]
    pub fn unrolled<T>(&self, work: impl FnOnce(&[u32]) -> T) -> T {
        match self.count {
            ..=4 => work(&self.each[..4]),
            5..=8 => work(&self.each[..8]),
            count => work(&self.each[..count]),
        }
    }
}

/// The eight entries for a row of a block, indexed by the byte whose set bits are its open cells.
pub type Rows<T> = [[T; 8]; 256];

/// Neither entry may be 0, which stands for a block that has not been loaded.
pub const fn rows<T: Copy>(wall: T, open: T) -> Rows<T> {
    let (mut rows, mut i) = ([[wall; 8]; 256], 0);
    while i < 256 * 8 {
        if (i / 8) & (1 << (i % 8)) != 0 {
            rows[i / 8][i % 8] = open;
        }
        i += 1;
    }
    rows
}

/// The array of a window.
#[derive(Default)]
pub struct Array<T> {
    pub entries: Vec<T>,
    /// The first place of each block that has been loaded.
    loaded: Vec<u32>,
    /// The width of a row and the side of a block in the window that those blocks belong to.
    width: usize,
    block: usize,
}

impl<T: Copy + Default> Array<T> {
    #[inline]
    pub fn reset<P: Cell>(&mut self, window: &Window) -> Result<(), Error> {
        for first in self.loaded.drain(..).map(|first| first as usize) {
            if self.block == 1 {
                self.entries[first] = T::default();
            } else {
                (0..8).for_each(|y| self.entries[first + y * self.width..][..8].fill(T::default()));
            }
        }
        (self.width, self.block) = (window.padded.width as usize, block_side::<P>() as usize);
        memory::lengthen(&mut self.entries, window.len(), T::default())
    }

    /// Loads the block around `place`. False if it is on the grid but outside the window.
    #[inline]
    pub fn load<G: Tiles>(
        &mut self,
        window: &Window,
        tiles: &G,
        place: u32,
        rows: &Rows<T>,
    ) -> Result<bool, Error> {
        self.load_with(window, tiles, place, rows, |_, _| {})
    }

    /// [`load`](Array::load), which lets `amend` change each row of entries, given its first cell.
    #[inline(never)]
    #[expect(clippy::cast_possible_wrap, reason = "a block is small")]
    pub fn load_with<G: Tiles>(
        &mut self,
        window: &Window,
        tiles: &G,
        place: u32,
        rows: &Rows<T>,
        amend: impl Fn(G::Cell, &mut [T]),
    ) -> Result<bool, Error> {
        let (block, [x, y, z]) =
            (block_side::<G::Cell>(), window.cell::<G::Cell>(place).coordinates());
        let corner = G::Cell::from_coordinates([x & -(block as i32), y & -(block as i32), z]);
        let is_on_grid = window.grid.contains(corner);
        if is_on_grid && !window.sides.contains(shifted(corner, window.corner.map(|it| -it))) {
            return Ok(false);
        }
        let open =
            if is_on_grid { window.grid.block(corner, |index| tiles.open(index)) } else { 0 };
        let first = window.place(corner);
        memory::push(&mut self.loaded, first)?;
        for (y, open) in (0..block).zip(open.to_le_bytes()) {
            let entries =
                &mut self.entries[(first + y * window.padded.width) as usize..][..block as usize];
            entries.copy_from_slice(&rows[usize::from(open)][..block as usize]);
            amend(shifted(corner, [0, y as i32, 0]), entries);
        }
        Ok(true)
    }
}
