//! One flood on several threads.
//!
//! Each thread owns a stripe of the grid's words, and lands only there. After each layer it posts
//! the words near its two borders, and waits for the others. Then it spreads from its own layer and
//! from what its neighbours have posted.

use alloc::vec::Vec;
use core::{
    hint,
    num::NonZeroUsize,
    ops::Range,
    sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::SeqCst},
};
use std::{
    sync::{Mutex, PoisonError},
    thread,
};

use super::{
    crew::{self, Crew},
    field::Field,
    stripe::Stripe,
};
use crate::grid::{
    error::Error,
    graph::moves::Moves,
    map::{cell::Cell, grid::Grid},
    memory,
    search::query::{Buffers, GridQuery, Query},
    tiles::{confined::Confined, store::Tiles, word::Word},
};

/// A stripe must be this many times as thick as its border, or the layers are too short to repay
/// the waiting.
const LEAST_THICKNESS: usize = 64;

/// After this many looks at the others, a waiting thread gives way, in case they need its core.
const SPINS: u32 = 1 << 10;

struct Exchange<'a, P> {
    grid: &'a Grid<P>,
    moves: &'a Moves,
    from: P,
    /// The words in a stripe, and the most words that one move can cross.
    size: u32,
    border: u32,
    /// For each thread, its post of even layers and of odd ones. So it can write the next while a
    /// slower neighbour still reads the last.
    posts: Vec<[Mutex<Vec<Word>>; 2]>,
    /// How many times any thread has finished a layer.
    finished: AtomicUsize,
    /// One more than the latest layer that has a cell.
    depth: AtomicU32,
    has_failed: AtomicBool,
}

/// The most by which the indices of the words at the two ends of a move can differ.
fn border<P: Cell>(grid: &Grid<P>, moves: &Moves) -> u32 {
    let shape = grid.shape;
    if P::DIMENSIONS == 3 {
        return (2 * shape.width * shape.height + 2 * shape.width) / 64 + 2;
    }
    let rows = moves.piece.moves().iter().map(|step| step.1.unsigned_abs()).max().unwrap_or(0);
    // The stagger may add a row of mut tiles, and so may the columns.
    (rows / 8 + 3) * shape.stride()
}

pub fn fill<P: Cell>(
    field: &mut Field<P>,
    grid: &Grid<P>,
    moves: &Moves,
    from: P,
    threads: NonZeroUsize,
    mut crew: Crew<'_>,
) -> Result<(), Error> {
    let thick_enough = grid.open.len() / LEAST_THICKNESS / border(grid, moves) as usize;
    let count = crew::size(threads, grid.shape.len().into(), grid.open.len()).min(thick_enough);
    if count > 1 {
        if fill_in_stripes(field, grid, moves, from, count, &mut crew).is_ok() {
            return Ok(());
        }
        crew.disband();
    }
    field.fill(&mut GridQuery::begin(grid, moves, crew.own)?, [from])
}

fn fill_in_stripes<P: Cell>(
    field: &mut Field<P>,
    grid: &Grid<P>,
    moves: &Moves,
    from: P,
    count: usize,
    crew: &mut Crew<'_>,
) -> Result<(), Error> {
    field.fill_stripes(grid, moves, count, |stripes, size| {
        let posts = memory::collect((0..count).map(|_| Default::default()))?;
        let (finished, depth, has_failed) = Default::default();
        let exchange = &Exchange {
            grid,
            moves,
            from,
            size,
            border: border(grid, moves),
            posts,
            finished,
            depth,
            has_failed,
        };
        let mut jobs = (0..count).zip(stripes).map(|(i, stripe)| {
            move |buffers: &mut Buffers| {
                if exchange.flood(i, stripe, buffers).is_err() {
                    exchange.has_failed.store(true, SeqCst);
                }
            }
        });
        let own_job = jobs.next();
        crew.run(jobs, |own, all_started| match own_job.filter(|_| all_started) {
            Some(mut job) => job(own),
            None => exchange.has_failed.store(true, SeqCst),
        })?;
        if exchange.has_failed.load(SeqCst) { Err(Error::OutOfMemory) } else { Ok(()) }
    })
}

impl<P: Cell> Exchange<'_, P> {
    fn flood(
        &self,
        number: usize,
        stripe: &mut Stripe,
        buffers: &mut Buffers,
    ) -> Result<(), Error> {
        let start = u32::try_from(number).map_or(u32::MAX, |number| number * self.size);
        let own: Range<u32> = start..start + self.size;
        let inner = own.start + self.border..own.end.saturating_sub(self.border);
        let board = Confined { grid: self.grid, start, size: self.size };
        let Query {
            graph,
            mut tiles,
            buffers: Buffers { forward: wave, arrivals, expanded, .. },
            ..
        } = Query::resume(board, self.moves, buffers)?;
        stripe.reset(own.clone())?;
        wave.start(tiles.size(), false)?;
        let source = tiles.word(self.from);
        if own.contains(&{ source.index }) {
            wave.add_source(source)?;
        }
        loop {
            let layer = wave.moves;
            let post = |thread: usize| {
                Some(
                    self.posts.get(thread)?[layer as usize % 2]
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner),
                )
            };
            if let Some(mut post) = post(number) {
                post.clear();
                memory::extend(
                    &mut post,
                    wave.front().iter().copied().filter(|word| !inner.contains(&{ word.index })),
                )?;
            }
            if !wave.front().is_empty() {
                self.depth.fetch_max(layer + 1, SeqCst);
            }
            // Recording the layer comes after this, so that a thread that is ahead has work to do.
            self.finished.fetch_add(1, SeqCst);
            stripe.add_layer(wave.front(), layer)?;
            *expanded += u64::from(wave.front_cells());
            self.wait_for(layer)?;
            if self.depth.load(SeqCst) <= layer {
                return Ok(());
            }
            for post in [number.wrapping_sub(1), number + 1].into_iter().filter_map(post) {
                wave.add_guests(&post)?;
            }
            wave.advance(&mut tiles, [graph], arrivals)?;
        }
    }

    /// Waits until every thread has posted `layer`. None can post the next before that.
    fn wait_for(&self, layer: u32) -> Result<(), Error> {
        let mut spins = 0;
        while self.finished.load(SeqCst) < (layer as usize + 1) * self.posts.len() {
            if self.has_failed.load(SeqCst) {
                return Err(Error::OutOfMemory);
            } else if spins < SPINS {
                spins += 1;
                hint::spin_loop();
            } else {
                thread::yield_now();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Leaper, Point},
        grid::map::point3::Point3,
        oracle::World,
        sample_pieces::pieces,
    };

    /// This goes past the limits on threads, which depend on the machine and need huge grids.
    fn assert_stripes<P: Cell>(piece: &Leaper, mut grid: Grid<P>, mut world: World) {
        let from = world.size.map(|side| side / 2);
        world.walls = world
            .cells()
            .into_iter()
            .filter(|[x, y, z]| (x * x + 3 * y + x * y + z) % 7 == 0)
            .collect();
        world
            .walls
            .iter()
            .for_each(|&wall| grid.set_blocked(P::from_coordinates(wall), true).unwrap());
        let (moves, expected) = (Moves::new(piece), world.distances(from));
        let (mut field, mut crew) =
            (Field::default(), Crew { own: &mut Buffers::default(), helpers: &mut Vec::new() });
        for count in [3, 2] {
            assert!(grid.open.len() / count >= border(&grid, &moves) as usize);
            crew.own.expanded = 0;
            fill_in_stripes(&mut field, &grid, &moves, P::from_coordinates(from), count, &mut crew)
                .unwrap();
            let found: std::collections::BTreeMap<_, _> =
                field.reached().map(|(cell, moves)| (cell.coordinates(), moves)).collect();
            assert!(found == expected && crew.own.expanded == expected.len() as u64, "{piece:?}");
        }
    }

    #[test]
    fn any_number_of_stripes_gives_the_field_of_the_oracle() {
        for (piece, world) in pieces(20, 450) {
            assert_stripes::<Point>(&piece, Grid::new(20, 450).unwrap(), world);
        }
        assert_stripes::<Point3>(
            &Leaper::KNIGHT,
            Grid::new_3d(9, 7, 30).unwrap(),
            World::knight_3d([9, 7, 30]),
        );
    }
}
