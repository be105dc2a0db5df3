//! The xiangqi horse among 20 random blockers. Times are for one of 4,096 queries.

use knight_distance::board::{CellSet, Leaper, Mover, Point};

use crate::{
    chess::{QUERIES, answer_all, compare},
    pieces::LEAPS,
    race::{Random, row},
};

static HORSE: Mover<9, 10> = Mover::new(&Leaper::XIANGQI_HORSE);

/// For each square its moves, each as its end and its leg, and their number.
struct MoveLists([([(u8, u8); 8], usize); 90]);

impl MoveLists {
    fn new() -> MoveLists {
        MoveLists(std::array::from_fn(|from| {
            let (x, y, mut list, mut count) = (from as i32 % 9, from as i32 / 9, [(0, 0); 8], 0);
            for (dx, dy) in LEAPS {
                if (0..9).contains(&(x + dx)) && (0..10).contains(&(y + dy)) {
                    list[count] =
                        (((y + dy) * 9 + x + dx) as u8, ((y + dy / 2) * 9 + x + dx / 2) as u8);
                    count += 1;
                }
            }
            (list, count)
        }))
    }

    /// A queue search that stops as soon as it sees the goal. An engine that keeps a board of bytes
    /// has `blocked` ready, so making it is not timed.
    fn distance(&self, from: u8, to: u8, blocked: &[bool; 128]) -> Option<u32> {
        let (mut closed, mut queue, mut head, mut tail) = (*blocked, [(from, 0_u8); 128], 0, 1);
        closed[usize::from(from % 128)] = true;
        while head < tail && from != to {
            let (at, moves) = queue[head % 128];
            head += 1;
            let (list, count) = &self.0[usize::from(at)];
            for &(next, leg) in &list[..*count] {
                if !(closed[usize::from(next % 128)] | blocked[usize::from(leg % 128)]) {
                    if next == to {
                        return Some(u32::from(moves) + 1);
                    }
                    closed[usize::from(next % 128)] = true;
                    queue[tail % 128] = (next, moves + 1);
                    tail += 1;
                }
            }
        }
        (from == to).then_some(0)
    }
}

pub fn run(random: &mut Random) {
    let ends: Vec<_> = (0..QUERIES).map(|_| [0; 2].map(|_| random.below(90) as u8)).collect();
    let scatter = |&[from, to]: &[u8; 2]| {
        let mut bits = 0_u128;
        while bits.count_ones() < 20 {
            bits = (bits | (1 << random.below(90))) & !(1 << from) & !(1 << to);
        }
        bits
    };
    let bits: Vec<_> = ends.iter().map(scatter).collect();
    let boards: Vec<[bool; 128]> =
        bits.iter().map(|bits| std::array::from_fn(|i| (bits >> i) & 1 == 1)).collect();
    let (boards, lists) = (boards.iter().collect::<Vec<_>>(), MoveLists::new());
    let point = |square: u8| Point::new((square % 9).into(), (square / 9).into());
    let [ours, theirs] = compare([
        &|out| {
            answer_all(&ends, &bits, out, |[from, to], bits| {
                HORSE.distance_avoiding(point(from), point(to), &CellSet::from_bits(bits)).unwrap()
            });
        },
        &|out| answer_all(&ends, &boards, out, |[from, to], board| lists.distance(from, to, board)),
    ]);
    row("`Mover<9, 10>`, the horse among 20 blockers", ours, "queue BFS over move lists", theirs);
}
