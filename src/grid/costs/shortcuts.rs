//! Finds the walls of a capturing field from which a unit with legs has a better way than the field
//! gives. The prices are gone once the field is made, so every wall is looked at beforehand.

use alloc::vec::Vec;

use super::{
    cheapest::Prices,
    store::{Store, Way},
};
use crate::grid::{
    error::Error,
    fields::own_cell::{self, Shortcut, Standing},
    graph::moves::Moves,
    map::{
        cell::{Cell, Offset, shifted},
        grid::Grid,
        shape::positions,
    },
    memory,
    search::{context::Buffers, window::Window},
};

/// A field in the making.
pub struct Draft<'a, P, Costs> {
    pub grid: &'a Grid<P>,
    pub moves: &'a Moves,
    pub window: &'a Window,
    pub store: &'a Store,
    pub prices: &'a mut Costs,
}

/// A move over a wall, as offsets from that wall.
struct Pass {
    from: Offset,
    to: Offset,
    /// The least cost of the moves to `from`, but for the last.
    earlier_moves: u64,
}

impl<P: Cell, Costs: Prices<P>> Standing<P> for Draft<'_, P, Costs> {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is asked twice for each move over a wall")]
    fn onwards(&self, cell: P) -> Option<u64> {
        let way = self.store.get(self.window.place(cell))?;
        (way.step == Way::AT_GOAL.step || self.grid.is_open(cell)).then_some(way.cost)
    }

    #[inline]
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error> {
        self.prices.price(from, to)
    }

    #[inline]
    fn least(&self) -> u64 {
        self.prices.terrain().map_or(self.prices.least(), |terrain| terrain.least_of_all().into())
    }

    #[inline]
    fn least_to(&self, cell: P) -> u64 {
        self.prices.terrain().map_or(self.prices.least(), |terrain| terrain.get(cell).into())
    }
}

impl<P: Cell, Costs: Prices<P>> Draft<'_, P, Costs> {
    /// Only pieces on a flat board have legs.
    pub fn shortcuts(&mut self, buffers: &mut Buffers) -> Result<Vec<(P, Shortcut<P>)>, Error> {
        let (grid, store, passes, mut found) = (self.grid, self.store, self.passes()?, Vec::new());
        // The search has loaded the blocks around all that it reached. A wall far from them gains nothing.
        for corner in self.window.blocks_near::<P>(|place| store.is_loaded(place))? {
            for wall in grid.walls_in_block(corner) {
                let usual = store.get(self.window.place(wall)).map(|way| way.cost);
                if !self.may_gain(wall, usual, &passes) {
                    continue;
                }
                if let Some(way) =
                    own_cell::shortcut((grid, self.moves), self, wall, usual, buffers)?
                {
                    memory::push(&mut found, (wall, way))?;
                }
            }
        }
        Ok(found)
    }

    /// At most 64, for 32 moves with two legs each.
    fn passes(&self) -> Result<Vec<Pass>, Error> {
        let wall = P::from_coordinates([0; 3]);
        let passes = self.moves.steps::<P>(false).iter().flat_map(|step| {
            step.legs().map(move |leg| {
                let from = shifted(wall, leg.map(|length| -length));
                let moves = self.moves.bound.between(wall, from).saturating_sub(1);
                let earlier_moves = self.least().saturating_mul(moves.into());
                Pass {
                    from: from.coordinates(),
                    to: shifted(from, step.to).coordinates(),
                    earlier_moves,
                }
            })
        });
        memory::collect(passes)
    }

    /// A quick form of the first test in `own_cell`, which few walls pass. It takes each cost from
    /// the store as it stands, and at first without a branch.
    #[inline]
    fn may_gain(&self, wall: P, usual: Option<u64>, passes: &[Pass]) -> bool {
        let (least, usual) = (self.least(), usual.unwrap_or(u64::MAX));
        let stored =
            |offset| self.store.get(self.window.place(shifted(wall, offset))).map(|way| way.cost);
        let is_near_enough = |pass: &Pass| {
            let (onwards, rest) =
                (stored(pass.to), pass.earlier_moves.saturating_add(least).saturating_add(least));
            onwards.is_some() & (onwards.unwrap_or(0).saturating_add(rest) <= usual)
        };
        let near = passes.iter().rfold(0, |bits, pass| 2 * bits + u64::from(is_near_enough(pass)));
        positions(near).any(|i| {
            let pass = &passes[i as usize];
            let (from, to) = (shifted(wall, pass.from), shifted(wall, pass.to));
            if !self.grid.shape.contains(from) || !self.grid.shape.contains(to) {
                return false;
            }
            let lowest = stored(pass.to).unwrap_or(0).saturating_add(self.least_to(to));
            let approach = pass.earlier_moves.saturating_add(self.least_to(from));
            let is_cheaper = stored(pass.from).is_none_or(|standing| lowest < standing);
            is_cheaper & (lowest.saturating_add(approach) <= usual) & self.grid.is_open(from)
        })
    }
}
