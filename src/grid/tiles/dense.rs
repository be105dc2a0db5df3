//! The cells of a grid, which has a word for every part of its board.

use super::{
    exits, flood,
    sets::{ArrivalWriter, Word},
    store::{Tiles, exits_by_step, spread_by_cell},
};
use crate::{
    board::Point,
    grid::{
        graph::{board::OnGrid, rules::Graph},
        map::{
            cell::{Cell, flat},
            shape::colour,
        },
    },
};

/// The tiles that knights on a tile's cells of one colour can reach.
#[inline]
fn knight_block(index: u32, colour: u32, stride: u32) -> [u32; 4] {
    flood::block_at(index - colour * (stride + 1), stride)
}

#[expect(clippy::cast_possible_wrap, reason = "a coordinate on the board is below 2^16")]
impl<P: Cell, const CAPTURES: bool> Tiles for OnGrid<'_, P, CAPTURES> {
    type Cell = P;
    type Board = Self;

    #[inline]
    fn size(&self) -> usize {
        self.grid.open.len()
    }

    #[inline]
    fn open(&self, index: usize) -> u64 {
        self.open_word(index)
    }

    #[inline]
    fn number(&self, cell: P) -> u32 {
        self.grid.shape.number(cell)
    }

    #[inline]
    fn cell(&self, number: u32) -> P {
        self.grid.shape.cell(number)
    }

    #[inline]
    fn pack(&self, cell: P) -> u32 {
        let (x, y) = flat(cell).unsigned();
        if P::DIMENSIONS == 3 { self.number(cell) } else { (y << 16) | x }
    }

    #[inline]
    fn unpack(&self, packed: u32) -> P {
        if P::DIMENSIONS == 3 {
            self.cell(packed)
        } else {
            P::from_coordinates([(packed & 0xffff) as i32, (packed >> 16) as i32, 0])
        }
    }

    #[inline]
    fn spread<'w>(
        &self,
        graph: Graph<'_, Self::Board>,
        layer: &[Word],
        out: ArrivalWriter<'w>,
    ) -> ArrivalWriter<'w> {
        let (is_flat, stride) = (P::DIMENSIONS == 2, self.grid.shape.stride());
        if graph.is_flat_knight() {
            flood::knight(layer, |index, colour| knight_block(index, colour, stride), out)
        } else if is_flat && graph.steps().iter().all(|step| step.offsets().all(flood::fits)) {
            flood::any_piece(layer, graph.steps(), |tile| self.passable_word(tile), stride, out)
        } else {
            spread_by_cell(self, graph, layer, out)
        }
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "as a call it takes a tenth of a search")]
    fn exits(&self, graph: Graph<'_, Self::Board>, from: P, closed: &[u64]) -> u64 {
        if !graph.is_flat_knight() {
            return exits_by_step(self, graph, from, closed);
        }
        let number = self.number(from);
        let block = knight_block(number / 64, colour(number), self.grid.shape.stride());
        exits::of_knight(number % 64, block, |tile| self.open_word(tile) & !closed[tile])
    }

    #[inline]
    fn corner(&self, index: u32) -> Point {
        let [x, y] = self.grid.shape.corner(index);
        Point::new(x as i32, y as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::{graph::bound::Bound, map::grid::Grid},
        sample_pieces::pieces,
    };

    #[test]
    fn no_word_is_ruled_out_that_has_a_cell_within_reach() {
        let grid = Grid::new(30, 30).unwrap();
        for (piece, _) in pieces(1, 1) {
            let (bound, tiles, mut ruled_out) = (Bound::new(&piece), OnGrid::new(&grid), 0);
            for (cell, to) in grid.cells().flat_map(|cell| grid.cells().map(move |to| (cell, to))) {
                let (word, own) = (tiles.word(cell), bound.between(cell, to));
                for bits in [word.bits, u64::MAX] {
                    assert!(
                        tiles.may_be_within(bound, Word { bits, ..word }, to, own),
                        "{piece:?} {cell} {to}"
                    );
                }
                ruled_out += u32::from(own > 0 && !tiles.may_be_within(bound, word, to, own - 1));
            }
            // A test that always says yes would pass too, and trim nothing.
            assert!(ruled_out > 10_000, "{piece:?}");
        }
    }
}
