//! The cells of a grid, which has a word for every part of its board.

use super::{
    arrivals::ArrivalWriter,
    bitmap::Bitmap,
    flood, shift,
    store::{Tiles, exits_by_step, spread_by_cell},
    word::Word,
};
use crate::grid::{
    graph::{bound::Bound, rules::Graph},
    map::{
        bits::positions,
        cell::{Cell, flat, shifted},
    },
};

pub struct Dense<B>(pub B);

/// The most by which the bounds of a tile's middle and of one of its cells can differ.
///
/// With the stagger a tile spans 12 columns and rows, so no cell is more than 6 of either from the
/// middle. A knight needs at most 5 moves for that.
fn tile_radius(bound: Bound) -> u32 {
    match bound {
        Bound::Knight => 5,
        Bound::Strides { reach, gain } => 6_u32.div_ceil(reach).max(12_u32.div_ceil(gain)),
    }
}

#[expect(clippy::cast_possible_wrap, reason = "a coordinate on the board is below 2^16")]
impl<P: Cell, B: Bitmap<Cell = P>> Tiles for Dense<B> {
    type Cell = P;
    type Board = B;

    #[inline]
    fn size(&self) -> usize {
        self.0.grid().open.len()
    }

    #[inline]
    fn open(&self, index: usize) -> u64 {
        self.0.open(index)
    }

    #[inline]
    fn number(&self, cell: P) -> u32 {
        self.0.grid().shape.number(cell)
    }

    #[inline]
    fn cell(&self, number: u32) -> P {
        self.0.grid().shape.cell(number)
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
        let (is_flat, stride) = (P::DIMENSIONS == 2, self.0.grid().shape.stride());
        if is_flat && graph.moves.is_knight {
            flood::knight(layer, stride, out)
        } else if is_flat
            && graph
                .steps()
                .iter()
                .all(|step| shift::fits(step.to) && step.leg.is_none_or(shift::fits))
        {
            flood::any_piece(layer, graph.steps(), |tile| self.0.passable(tile), stride, out)
        } else {
            spread_by_cell(self, graph, layer, out)
        }
    }

    #[inline]
    fn exits(
        &self,
        graph: Graph<'_, Self::Board>,
        from: P,
        closed: &[u64],
    ) -> impl Iterator<Item = P> {
        let by_tile = P::DIMENSIONS == 2 && graph.moves.is_knight;
        let exits = if by_tile {
            let free = |tile: usize| self.0.open(tile) & !closed[tile];
            flood::knight_exits(self.number(from), self.0.grid().shape.stride(), free)
        } else {
            exits_by_step(self, graph, from, closed)
        };
        positions(exits).map(move |i| {
            shifted(
                from,
                if by_tile { flood::knight_exit(i) } else { graph.steps()[i as usize].to },
            )
        })
    }

    #[inline]
    fn word_bounds(&self, graph: Graph<'_, Self::Board>, to: P) -> impl Fn(u32) -> u32 {
        let radius = tile_radius(graph.moves.bound);
        move |index| {
            if P::DIMENSIONS == 3 {
                return 0;
            }
            // The cells of a tile lie from 4 before its corner to 7 after it.
            let [x, y] = self.0.grid().shape.corner(index);
            let middle = P::from_coordinates([x as i32 + 1, y as i32 + 1, 0]);
            graph.lower_bound(middle, to).saturating_sub(radius)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::{graph::moves::Moves, map::grid::Grid},
        sample_pieces::pieces,
    };

    #[test]
    fn no_cell_is_nearer_than_the_bound_of_its_word() {
        let grid = Grid::new(36, 36).unwrap();
        for (piece, _) in pieces(1, 1) {
            let (moves, tiles) = (Moves::new(&piece), Dense(&grid));
            let graph = Graph::new(&grid, &moves).unwrap();
            let mut least_slack = u32::MAX;
            for to in grid.cells() {
                let bounds = tiles.word_bounds(graph, to);
                for cell in grid.cells() {
                    let (word, own) = (bounds(tiles.word(cell).index), graph.lower_bound(cell, to));
                    assert!(word <= own, "{piece:?} {cell} {to}");
                    least_slack = least_slack.min(if word > 0 { own - word } else { u32::MAX });
                }
            }
            // A bound that is always 0 would pass too, and prune nothing.
            assert!(least_slack <= 1 || piece.moves().contains(&(127, -127)), "{piece:?}");
        }
    }
}
