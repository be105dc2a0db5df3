//! The knight's tour of any empty rectangle, in time that is linear in its cells.
//!
//! A search finds the tour of a small *core* around the start. The rest of the board is cut into
//! blocks of 4×3 to 4×5 cells, which short cycles cover. Then the cycles are joined to each other
//! and to the core. Wherever two moves of different ones form a rhombus with two unused moves, the
//! pairs swap, and the two become one:
//!
//! ```text
//!   a ===== b            a       b
//!    .       .     ->     \\      \\
//!     c ===== d            c       d
//! ```
//!
//! No rhombus crosses a board of three lines. There each block gets a walk whose two ends lie side by
//! side towards the core. They are linked as if by a move, and joining the block replaces that link.
//!
//! A core's tour may lack the moves to join at one of its sides. The next try has another.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use super::backtrack::Backtrack;
use crate::{
    board::{Leaper, Point},
    grid::{
        error::Error,
        graph::{
            moves::Moves,
            rules::{Graph, GridGraph},
        },
        map::{cell::Cell, grid::Grid, shape::Shape},
        memory,
    },
};

const NONE: u32 = u32::MAX;

/// The two cells that each cell is joined to, row by row. An end of an open tour has only one.
type Links = Vec<[u32; 2]>;

/// A tour of 4×3, as coordinates along a board of three lines, away from the core, and across it.
#[rustfmt::skip]
const ON_THREE_LINES: [(u32, u32); 12] = [
    (0, 0), (2, 1), (0, 2), (1, 0), (3, 1), (1, 2), (2, 0), (3, 2), (1, 1), (3, 0), (2, 2), (0, 1),
];

/// The core's part of a side. It holds the start, and leaves a multiple of 4 at each end.
fn core_range(side: u32, start: u32, least: u32) -> Range<u32> {
    let length = if side < least { side } else { least + (side - least) % 4 };
    let first = (start.saturating_sub(1) / 4 * 4).min(side - length);
    first..first + length
}

/// Cuts a side into lengths of 4, and the core's part of it into lengths of 3 to 5.
fn cuts(side: u32, core: Range<u32>) -> impl Iterator<Item = Range<u32>> + Clone {
    let length = move |first: u32| match core.end.saturating_sub(first) {
        5 => 5,
        left if first >= core.start && left % 4 != 0 => 3,
        _ => 4,
    };
    iter::successors(Some(0..length(0)), move |last| {
        (last.end < side).then(|| last.end..last.end + length(last.end))
    })
}

/// A tour from `start`, if the board is small enough to search, and otherwise in any case: the
/// caller has ruled out the large boards and starts that have none.
pub fn tour<P: Cell>(
    shape: Shape,
    moves: &Moves,
    start: Point,
    can_close: bool,
    is_closed: bool,
) -> Result<Option<Vec<P>>, Error> {
    let (x, y) = start.unsigned();
    for seed in 0_u32.. {
        // Three lines need nine cells to have a tour from every start. Later tries take longer cores.
        let least = if shape.width.min(shape.height) == 3 { 9 } else { 5 } + seed / 8 % 2 * 4;
        let (columns, rows) =
            (core_range(shape.width, x, least), core_range(shape.height, y, least));
        let core = Grid::new(columns.end - columns.start, rows.end - rows.start)?;
        let inside = core.shape.row_major_cell((y - rows.start) * core.width() + x - columns.start);
        let mut search = Backtrack::new(Graph::on(&core, moves)?, can_close, u64::MAX)?;
        let Some(walk) = search.run(memory::collect([inside])?, u64::from(seed) << 16)? else {
            break;
        };

        let mut web = Web::new(shape)?;
        let number = |cell: Point| {
            (rows.start + cell.unsigned().1) * shape.width + columns.start + cell.unsigned().0
        };
        walk.windows(2).for_each(|step| web.link(number(step[0]), number(step[1])));
        web.cover_outside(&columns, &rows, moves)?;
        if web.join() {
            return web.walk(shape.row_major(start), is_closed).map(Some);
        }
    }
    Ok(None)
}

/// Cycles that cover a small empty board, by trying every way to give each cell two links.
fn cover(graph: GridGraph<'_, Point>, links: &mut Links) -> bool {
    let shape = graph.board.grid.shape;
    let Some((cell, _)) = (0..).zip(&*links).find(|entry| entry.1[1] == NONE) else { return true };
    graph.successors(shape.row_major_cell(cell)).map(|to| shape.row_major(to)).any(|other| {
        let (own, others) = (links[cell as usize], links[other as usize]);
        if others[1] != NONE || own[0] == other {
            return false;
        }
        links[cell as usize][usize::from(own[0] != NONE)] = other;
        links[other as usize][usize::from(others[0] != NONE)] = cell;
        let is_covered = cover(graph, links);
        if !is_covered {
            (links[cell as usize], links[other as usize]) = (own, others);
        }
        is_covered
    })
}

/// The moves that are in use, and which cells they connect.
struct Web {
    shape: Shape,
    links: Links,
    /// Following these leads to one cell that stands for all that are connected.
    leaders: Vec<u32>,
    parts: u32,
}

impl Web {
    fn new(shape: Shape) -> Result<Web, Error> {
        Ok(Web {
            shape,
            links: memory::filled(shape.len() as usize, [NONE; 2])?,
            leaders: memory::collect(0..shape.len())?,
            parts: shape.len(),
        })
    }

    fn leader(&mut self, mut cell: u32) -> u32 {
        while self.leaders[cell as usize] != cell {
            self.leaders[cell as usize] = self.leaders[self.leaders[cell as usize] as usize];
            cell = self.leaders[cell as usize];
        }
        cell
    }

    fn replace(&mut self, cell: u32, old: u32, new: u32) {
        let links = &mut self.links[cell as usize];
        links[usize::from(links[0] != old)] = new;
    }

    fn link(&mut self, a: u32, b: u32) {
        self.replace(a, NONE, b);
        self.replace(b, NONE, a);
        let (a, b) = (self.leader(a), self.leader(b));
        self.leaders[a.max(b) as usize] = a.min(b);
        self.parts -= u32::from(a != b);
    }

    fn cover_outside(
        &mut self,
        columns: &Range<u32>,
        rows: &Range<u32>,
        moves: &Moves,
    ) -> Result<(), Error> {
        let mut covers: [[Links; 3]; 3] = Default::default();
        let across = cuts(self.shape.width, columns.clone());
        for (down, across) in cuts(self.shape.height, rows.clone())
            .flat_map(|down| across.clone().map(move |across| (down.clone(), across)))
        {
            if rows.contains(&down.start) && columns.contains(&across.start) {
                continue;
            }
            if self.shape.width.min(self.shape.height) == 3 {
                let (is_wide, stride) = (self.shape.height == 3, self.shape.width);
                let (block, core) = if is_wide { (&across, columns) } else { (&down, rows) };
                let numbers = ON_THREE_LINES.map(|(away, line)| {
                    let along = if block.start < core.start {
                        block.end - 1 - away
                    } else {
                        block.start + away
                    };
                    if is_wide { line * stride + along } else { along * stride + line }
                });
                (0..12).for_each(|i| self.link(numbers[i], numbers[(i + 1) % 12]));
                continue;
            }
            let (width, stride, links) = (
                across.end - across.start,
                self.shape.width,
                &mut covers[down.len() - 3][across.len() - 3],
            );
            if links.is_empty() {
                *links = memory::filled(down.len() * across.len(), [NONE; 2])?;
                let is_covered =
                    cover(Graph::on(&Grid::new(width, down.end - down.start)?, moves)?, links);
                debug_assert!(is_covered, "cycles cover 4×3, 4×4 and 4×5");
            }
            let number =
                |cell: u32| (down.start + cell / width) * stride + across.start + cell % width;
            for (cell, others) in (0..).zip(&*links) {
                others
                    .iter()
                    .filter(|&&other| other > cell)
                    .for_each(|&other| self.link(number(cell), number(other)));
            }
        }
        Ok(())
    }

    /// Swaps at rhombuses until all is one part, or until no swap is left.
    fn join(&mut self) -> bool {
        let (shape, mut before) = (self.shape, u32::MAX);
        while self.parts > 1 && self.parts < before {
            before = self.parts;
            for (a, at) in (0..).zip(shape.cells::<Point>()) {
                for &(dx, dy) in Leaper::KNIGHT.moves() {
                    let next = Point::new(at.x + dx, at.y + dy);
                    if shape.contains(next) && self.leader(a) != self.leader(shape.row_major(next))
                    {
                        self.swap(a, shape.row_major(next));
                    }
                }
            }
        }
        self.parts == 1
    }

    /// Links `a` to `c`, if each has a neighbour, `b` and `d`, that can be linked too.
    fn swap(&mut self, a: u32, c: u32) {
        let width = self.shape.width;
        let is_move = |&(b, d): &(u32, u32)| {
            b != NONE
                && d != NONE
                && (b % width).abs_diff(d % width) * (b / width).abs_diff(d / width) == 2
        };
        let (ours, theirs) = (self.links[a as usize], self.links[c as usize]);
        if let Some((b, d)) = ours.into_iter().flat_map(|b| theirs.map(|d| (b, d))).find(is_move) {
            for (cell, old) in [(a, b), (b, a), (c, d), (d, c)] {
                self.replace(cell, old, NONE);
            }
            self.link(a, c);
            self.link(b, d);
        }
    }

    fn walk<P: Cell>(&self, start: u32, is_closed: bool) -> Result<Vec<P>, Error> {
        let (mut before, mut cell) = (NONE, start);
        memory::collect((0..self.shape.len() + u32::from(is_closed)).map(|_| {
            let (here, [first, second]) = (cell, self.links[cell as usize]);
            (before, cell) = (here, if first == before { second } else { first });
            self.shape.row_major_cell(here)
        }))
    }
}
