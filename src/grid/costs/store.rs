//! How a field of costs keeps its answers, for each place of its window.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    memory,
    search::buckets::{self, COST_LIMIT, Entry, SOURCE},
};

/// No step has this number.
const NO_WAY: u8 = u8::MAX;

/// The cheapest way from a cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub cost: u64,
    /// The number of the backward step that reached the cell.
    pub step: u8,
}

impl Way {
    pub const AT_GOAL: Way = Way { cost: 0, step: SOURCE };
}

#[derive(Clone)]
pub enum Store {
    /// The entries that a search on a terrain has left, in 4 bytes a cell.
    Narrow(Vec<Entry>),
    /// For any cost, in 9 bytes a cell.
    Wide { costs: Vec<u64>, steps: Vec<u8> },
}

impl Default for Store {
    fn default() -> Store {
        Store::Narrow(Vec::new())
    }
}

impl Store {
    /// With no way from any place.
    pub fn wide(places: usize) -> Result<Store, Error> {
        Ok(Store::Wide {
            costs: memory::filled(places, 0)?,
            steps: memory::filled(places, NO_WAY)?,
        })
    }

    #[inline]
    pub fn get(&self, place: u32) -> Option<Way> {
        let place = place as usize;
        match self {
            Store::Narrow(entries) => {
                buckets::unpack(entries[place]).map(|(cost, step)| Way { cost, step })
            }
            Store::Wide { costs, steps } => {
                (steps[place] != NO_WAY).then(|| Way { cost: costs[place], step: steps[place] })
            }
        }
    }

    #[inline]
    pub fn set(&mut self, place: u32, way: Way) {
        match self {
            Store::Narrow(entries) => {
                debug_assert!(way.cost < COST_LIMIT);
                entries[place as usize] = buckets::reached(way.cost, way.step);
            }
            Store::Wide { costs, steps } => {
                (costs[place as usize], steps[place as usize]) = (way.cost, way.step);
            }
        }
    }
}
