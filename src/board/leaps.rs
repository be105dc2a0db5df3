//! Moving every cell of a [`CellSet`] at once.

use super::{CellSet, Leaper, Point};

/// A move and its legs. The spare ones come last, and are (0, 0).
#[derive(Clone, Copy)]
pub(super) struct Step {
    to: (i8, i8),
    legs: [(i8, i8); 2],
}

impl Step {
    #[inline]
    const fn legs(&self) -> &[(i8, i8)] {
        match &self.legs {
            [(0, 0), _] => &[],
            [first @ .., (0, 0)] => first,
            both => both,
        }
    }

    /// Where this move starts if it ends on `to`, unless a leg is in `blocked`. That may be off the
    /// board.
    #[inline]
    pub const fn start<const W: usize, const H: usize>(
        self,
        to: Point,
        blocked: &CellSet<W, H>,
    ) -> Option<Point> {
        let from = Point::new(to.x - self.to.0 as i32, to.y - self.to.1 as i32);
        let mut legs = self.legs();
        while let &[(dx, dy), ref rest @ ..] = legs {
            if blocked.contains(Point::new(from.x + dx as i32, from.y + dy as i32)) {
                return None;
            }
            legs = rest;
        }
        Some(from)
    }
}

/// Those moves of a piece that fit on a board, prepared for shifting sets.
#[derive(Clone)]
pub(super) struct Leaps<const W: usize, const H: usize> {
    steps: [Step; Leaper::MAX_MOVES],
    /// On a packed board, the cells from which each step ends on the board.
    starts: [u128; Leaper::MAX_MOVES],
    len: u8,
    has_legs: bool,
    /// Whether the piece is the knight or the xiangqi horse.
    is_horse_like: bool,
}

/// The bits of a row, moved by `columns`, which is less than 64 either way.
#[inline]
const fn slide(row: u64, columns: i8) -> u64 {
    let distance = columns.unsigned_abs() % 64;
    if columns < 0 { row >> distance } else { row << distance }
}

impl<const W: usize, const H: usize> Leaps<W, H> {
    /// On a packed board, the cells of the first column.
    const FIRST_COLUMN: u128 = {
        let (mut column, mut y) = (0, 0);
        while CellSet::<W, H>::IS_PACKED && y < H {
            column |= 1 << (y * W);
            y += 1;
        }
        column
    };

    #[expect(clippy::cast_possible_truncation, reason = "an offset is within ±127")]
    pub const fn new(piece: &Leaper) -> Self {
        let steps = [Step { to: (0, 0), legs: [(0, 0); 2] }; Leaper::MAX_MOVES];
        let is_horse_like = piece.is(&Leaper::KNIGHT) || piece.is(&Leaper::XIANGQI_HORSE);
        let mut leaps =
            Leaps { steps, starts: [0; Leaper::MAX_MOVES], len: 0, has_legs: false, is_horse_like };
        let mut moves = piece.moves();
        while let &[(dx, dy), ref rest @ ..] = moves {
            moves = rest;
            if Point::new(dx.abs(), dy.abs()).on::<W, H>().is_err() {
                continue;
            }
            let i = leaps.len as usize % Leaper::MAX_MOVES;
            leaps.len += 1;
            leaps.steps[i].to = (dx as i8, dy as i8);
            let mut legs = piece.legs((dx, dy));
            while let &[ref earlier @ .., (x, y)] = legs {
                leaps.steps[i].legs[earlier.len() % 2] = (x as i8, y as i8);
                (legs, leaps.has_legs) = (earlier, true);
            }
            let mut cell = 0;
            while CellSet::<W, H>::IS_PACKED && cell < W * H {
                let from = Point::at(cell % W, cell / W);
                leaps.starts[i] |=
                    (Point::new(from.x + dx, from.y + dy).on::<W, H>().is_ok() as u128) << cell;
                cell += 1;
            }
        }
        leaps
    }

    #[inline]
    pub const fn steps(&self) -> &[Step] {
        match self.steps.split_at_checked(self.len as usize) {
            Some((steps, _)) => steps,
            None => &self.steps,
        }
    }

    /// The ends of the moves from `from` with no leg in `blocked`. If `from_is_empty`, no cell
    /// of `from` blocks a leg.
    #[inline]
    pub const fn of(
        &self,
        from: &CellSet<W, H>,
        blocked: &CellSet<W, H>,
        from_is_empty: bool,
    ) -> CellSet<W, H> {
        if CellSet::<W, H>::IS_PACKED {
            let emptied = if from_is_empty { from.packed() } else { 0 };
            let (from, blocked) = (from.packed(), blocked.packed() & !emptied);
            CellSet::unpacked(if self.is_horse_like {
                Self::of_horses(from, if self.has_legs { !blocked } else { u128::MAX })
            } else {
                self.of_packed(from, blocked)
            })
        } else {
            self.of_rows(&from.words, &blocked.words, if from_is_empty { u64::MAX } else { 0 })
        }
    }

    /// The horse steps along a line onto an open cell, and then diagonally onwards. Each diagonal
    /// serves two moves, and all shifts are constants, so this takes a fraction of the time.
    ///
    /// ```text
    ///   . \ . / .
    ///   \ . N . /
    ///   . W h E .
    ///   / . S . \
    ///   . / . \ .
    /// ```
    #[inline]
    const fn of_horses(from: u128, open: u128) -> u128 {
        let (not_first, not_last) = (!Self::FIRST_COLUMN, !(Self::FIRST_COLUMN << (W - 1)));
        let (east, west) = (((from & not_last) << 1) & open, ((from & not_first) >> 1) & open);
        let (north, south) = ((from << W) & open, (from >> W) & open);
        let eastwards =
            (((east | north) & not_last) << (W + 1)) | (((east | south) & not_last) >> (W - 1));
        eastwards
            | (((west | north) & not_first) << (W - 1))
            | (((west | south) & not_first) >> (W + 1))
    }

    /// A move adds the same number to the bit of every cell. Only cells from which it ends on the
    /// board take part, so no bit wraps round, and one rotation serves for both directions.
    #[inline]
    const fn of_packed(&self, from: u128, blocked: u128) -> u128 {
        #[expect(clippy::cast_sign_loss, reason = "a rotation by a negative number wraps rightly")]
        const fn rotation<const W: usize>((dx, dy): (i8, i8)) -> u32 {
            (dy as i32 * Point::at(W, 0).x + dx as i32) as u32
        }
        let (mut ends, mut i) = (0, 0);
        while i < self.steps().len() {
            let (step, mut starts) = (&self.steps[i], from & self.starts[i]);
            let mut legs = if self.has_legs { step.legs() } else { &[] };
            while let &[leg, ref rest @ ..] = legs {
                (starts, legs) = (starts & !blocked.rotate_right(rotation::<W>(leg)), rest);
            }
            ends |= starts.rotate_left(rotation::<W>(step.to));
            i += 1;
        }
        ends
    }

    /// The bits of `emptied` say whether the cells of `from` are taken out of `blocked`.
    const fn of_rows(&self, from: &[u64; H], blocked: &[u64; H], emptied: u64) -> CellSet<W, H> {
        let (mut ends, mut y) = (CellSet::EMPTY, 0);
        while y < H {
            let mut steps = if from[y] == 0 { &[] } else { self.steps() };
            while let [step, rest @ ..] = steps {
                let to_y = y.wrapping_add_signed(step.to.1 as isize);
                if to_y < H {
                    let (mut starts, mut legs) = (from[y], step.legs());
                    while let &[(dx, dy), ref rest @ ..] = legs {
                        // A leg is on the board if both ends are, which the compiler cannot know.
                        let row = y.wrapping_add_signed(dy as isize);
                        if row < H {
                            starts &= !slide(blocked[row] & !(from[row] & emptied), -dx);
                        }
                        legs = rest;
                    }
                    ends.words[to_y] |=
                        slide(starts, step.to.0) & const { CellSet::<W, H>::FULL.words[0] };
                }
                steps = rest;
            }
            y += 1;
        }
        ends
    }
}
