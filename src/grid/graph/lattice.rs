//! The offsets that a piece's moves can add up to, as far as that shows without a search.

use crate::board::{Leaper, Point};

type Vector = (i64, i64);

#[derive(Clone, Copy)]
pub struct Lattice {
    /// Sums and differences of moves give just the multiples of `slanted` plus those of
    /// `(0, upright)`. Either may be 0.
    slanted: Vector,
    upright: i64,
    /// Directions in which no move goes back, for a one-way piece. The spare ones are 0.
    fronts: [Vector; 4],
}

fn dot(a: Vector, b: Vector) -> i64 {
    a.0 * b.0 + a.1 * b.1
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Lattice {
    pub fn new(piece: &Leaper) -> Lattice {
        let moves = || piece.moves().iter().map(|&(dx, dy)| (i64::from(dx), i64::from(dy)));
        let (mut slanted, mut upright): (Vector, i64) = ((0, 0), 0);
        for mut other in moves() {
            // Euclid's algorithm on the first coordinates, which carries the second ones along.
            while other.0 != 0 {
                let times = slanted.0 / other.0;
                (slanted, other) =
                    (other, (slanted.0 - times * other.0, slanted.1 - times * other.1));
            }
            upright = gcd(upright, other.1);
            slanted.1 = slanted.1.checked_rem(upright).unwrap_or(slanted.1);
        }

        // The edges of a cone are square to its outermost moves. A ray also has an end.
        let (mut fronts, mut count) = ([(0, 0); 4], 0);
        for (x, y) in moves().map(|(x, y)| (x / gcd(x, y), y / gcd(x, y))) {
            let along =
                if moves().all(|other| dot(other, (-y, x)) == 0) { (x, y) } else { (-y, x) };
            for front in [(-y, x), (y, -x), along] {
                if moves().all(|other| dot(other, front) >= 0) && !fronts.contains(&front) {
                    fronts[count] = front;
                    count += 1;
                }
            }
        }
        Lattice { slanted, upright, fronts }
    }

    pub fn is_one_way(&self) -> bool {
        self.fronts[0] != (0, 0)
    }

    /// False if the way from `from` to `to` goes back where no move does.
    #[inline]
    pub fn is_ahead(&self, from: Point, to: Point) -> bool {
        self.fronts.iter().all(|&front| dot(front, from.way_to(to)) >= 0)
    }

    /// False if no walk on the empty plane leads from `from` to `to`.
    #[inline]
    pub fn may_lead(&self, from: Point, to: Point) -> bool {
        let is_multiple = |number: i64, of: i64| number.checked_rem(of).unwrap_or(number) == 0;
        let (dx, dy) = from.way_to(to);
        let times = || dx.checked_div(self.slanted.0).unwrap_or(0);
        let is_anywhere = self.slanted.0.abs() == 1 && self.upright == 1;
        (is_anywhere
            || is_multiple(dx, self.slanted.0)
                && is_multiple(dy - times() * self.slanted.1, self.upright))
            && (!self.is_one_way() || self.is_ahead(from, to))
    }
}
