//! One flood on several threads.
//!
//! The grid's words are cut into stripes, and each stripe has a wave that lands only there. After
//! each layer a wave posts the words near its two borders. Then it spreads from its own layer and
//! from what its neighbours have posted.
//!
//! Threads have to meet after every layer, which only a thick layer repays. While the layers are
//! thin, the calling thread takes all stripes in turn.

use alloc::vec::Vec;
use core::{
    hint,
    num::NonZeroUsize,
    ops::Range,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};
use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use super::queries::{self, Workers};
use crate::grid::{
    error::Error,
    fields::{field::Field, pages::Stripe},
    graph::{
        moves::Moves,
        rules::{Graph, GridGraph},
    },
    map::{cell::Cell, grid::Grid},
    memory,
    search::context::{Buffers, GridQuery},
    tiles::{sets::Word, store::Tiles},
};

/// A stripe must be this many times as high as its border, or too much of each layer is posted.
const LEAST_HEIGHT: usize = 64;

/// Threads start at a layer of this many words, and stop at one of under half as many.
const THICK_LAYER: usize = 1 << 10;

/// After this many looks at the others, a waiting thread gives way, in case they need its core.
const SPINS: u32 = 1 << 10;

struct Exchange<'a, P> {
    graph: GridGraph<'a, P>,
    /// The words in a stripe, and the most words that one move can cross.
    size: u32,
    border: u32,
    /// For each stripe, its post of even layers and of odd ones. So it can write the next while a
    /// slower neighbour still reads the last.
    posts: Vec<[Post; 2]>,
    /// How many times any thread has finished a layer since the threads were started.
    finished: AtomicUsize,
    has_failed: AtomicBool,
}

#[derive(Default)]
struct Post {
    near_borders: Mutex<Vec<Word>>,
    /// The number of words in the stripe's whole layer.
    thickness: AtomicUsize,
}

impl Post {
    fn lock(&self) -> MutexGuard<'_, Vec<Word>> {
        self.near_borders.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The most by which the indices of the words at the two ends of a move can differ.
fn border<P: Cell>(grid: &Grid<P>, moves: &Moves) -> u32 {
    let shape = grid.shape;
    if P::DIMENSIONS == 3 {
        return (2 * shape.width * shape.height + 2 * shape.width) / 64 + 2;
    }
    let rows = moves.piece.moves().iter().map(|step| step.1.unsigned_abs()).max().unwrap_or(0);
    // The stagger can add a row of tiles, and so can a move that wraps to the next row of words.
    (rows / 8 + 3) * shape.stride()
}

pub fn fill<P: Cell>(
    field: &mut Field<P>,
    grid: &Grid<P>,
    moves: &Moves,
    from: P,
    threads: NonZeroUsize,
    mut workers: Workers<'_>,
) -> Result<(), Error> {
    let high_enough = grid.open.len() / LEAST_HEIGHT / border(grid, moves) as usize;
    let count = queries::count(threads, grid.shape.len().into(), grid.open.len()).min(high_enough);
    if count > 1 {
        if fill_in_stripes(field, grid, moves, from, (count, THICK_LAYER), &mut workers).is_ok() {
            return Ok(());
        }
        workers.free_all();
        workers.own.expanded = 0;
    }
    field.fill(&mut GridQuery::on(grid, moves, workers.own)?, [from])
}

fn fill_in_stripes<P: Cell>(
    field: &mut Field<P>,
    grid: &Grid<P>,
    moves: &Moves,
    from: P,
    (count, thick): (usize, usize),
    workers: &mut Workers<'_>,
) -> Result<(), Error> {
    field.fill_stripes(grid, moves, count, |stripes, size| {
        let (graph, border) = (Graph::on(grid, moves)?, border(grid, moves));
        let posts = memory::collect((0..count).map(|_| Default::default()))?;
        let (finished, has_failed) = Default::default();
        let exchange = &Exchange { graph, size, border, posts, finished, has_failed };
        workers.reserve(count - 1)?;
        for ((i, stripe), buffers) in (0..).zip(&mut *stripes).zip(workers.buffers()) {
            exchange.start(i, from, stripe, buffers)?;
        }
        loop {
            match exchange.thickness(workers.own.forward.moves) {
                0 => break,
                size if size >= thick => exchange.share(stripes, thick.div_ceil(2), workers)?,
                _ => {
                    for ((i, stripe), buffers) in (0..).zip(&mut *stripes).zip(workers.buffers()) {
                        exchange.advance(i, stripe, buffers)?;
                    }
                }
            }
        }
        workers.collect_counts();
        Ok(())
    })
}

impl<P: Cell> Exchange<'_, P> {
    fn own(&self, number: u32) -> Range<u32> {
        number * self.size..(number + 1) * self.size
    }

    /// The number of words in a layer, over all stripes, once each has posted it.
    fn thickness(&self, layer: u32) -> usize {
        self.posts.iter().map(|posts| posts[layer as usize % 2].thickness.load(SeqCst)).sum()
    }

    fn start(
        &self,
        number: u32,
        from: P,
        stripe: &mut Stripe,
        buffers: &mut Buffers,
    ) -> Result<(), Error> {
        let source = self.graph.board.word(from);
        stripe.reset(self.own(number))?;
        buffers.forward.start(self.graph.board.size(), false)?;
        if self.own(number).contains(&{ source.index }) {
            buffers.forward.add_source(source)?;
        }
        self.post(number, stripe, buffers)
    }

    fn advance(
        &self,
        number: u32,
        stripe: &mut Stripe,
        buffers: &mut Buffers,
    ) -> Result<(), Error> {
        let (wave, own) = (&mut buffers.forward, self.own(number));
        for neighbour in [number.wrapping_sub(1), number + 1] {
            if let Some(posts) = self.posts.get(neighbour as usize) {
                wave.add_words(&posts[wave.moves as usize % 2].lock())?;
            }
        }
        wave.advance(&mut { self.graph.board }, [self.graph], &mut buffers.arrivals)?;
        wave.prune(|word| own.contains(&{ word.index }));
        self.post(number, stripe, buffers)
    }

    /// Posts the latest layer, and records it in the stripe.
    fn post(&self, number: u32, stripe: &mut Stripe, buffers: &mut Buffers) -> Result<(), Error> {
        let (wave, own) = (&buffers.forward, self.own(number));
        let inner = own.start + self.border..own.end.saturating_sub(self.border);
        let post = &self.posts[number as usize][wave.moves as usize % 2];
        let (mut posted, layer) = (post.lock(), wave.front().iter().copied());
        posted.clear();
        memory::extend(&mut posted, layer.filter(|word| !inner.contains(&{ word.index })))?;
        post.thickness.store(wave.front().len(), SeqCst);
        buffers.expanded += u64::from(wave.front_cells());
        stripe.add_layer(wave.front(), wave.moves)
    }

    /// Gives each stripe a thread, until a layer has fewer than `least` words.
    fn share(
        &self,
        stripes: &mut [Stripe],
        least: usize,
        workers: &mut Workers<'_>,
    ) -> Result<(), Error> {
        self.finished.store(0, SeqCst);
        let mut jobs = (0..).zip(stripes).map(|(i, stripe)| {
            move |buffers: &mut Buffers| {
                for round in 1.. {
                    let result = self.advance(i, stripe, buffers).and_then(|()| self.meet(round));
                    self.has_failed.fetch_or(result.is_err(), SeqCst);
                    if result.is_err() || self.thickness(buffers.forward.moves) < least {
                        break;
                    }
                }
            }
        });
        let own_job = jobs.next();
        workers.run(jobs, |own, all_started| match own_job.filter(|_| all_started) {
            Some(mut job) => job(own),
            None => self.has_failed.store(true, SeqCst),
        });
        if self.has_failed.load(SeqCst) { Err(Error::OutOfMemory) } else { Ok(()) }
    }

    /// Waits until every thread has come here `round` times.
    fn meet(&self, round: usize) -> Result<(), Error> {
        self.finished.fetch_add(1, SeqCst);
        let mut spins = 0..SPINS;
        while self.finished.load(SeqCst) < round * self.posts.len() {
            if self.has_failed.load(SeqCst) {
                return Err(Error::OutOfMemory);
            }
            spins.next().map_or_else(thread::yield_now, |_| hint::spin_loop());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Leaper, Point},
        grid::map::cell::Point3,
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
        let (mut field, mut workers) =
            (Field::default(), Workers { own: &mut Buffers::default(), helpers: &mut Vec::new() });
        // The threads take every layer, or start and stop on the way, or never start.
        for (count, thick) in [(3, 1), (2, 12), (2, 999)] {
            assert!(grid.open.len() / count >= border(&grid, &moves) as usize);
            workers.own.expanded = 0;
            let from = P::from_coordinates(from);
            fill_in_stripes(&mut field, &grid, &moves, from, (count, thick), &mut workers).unwrap();
            let found: std::collections::BTreeMap<_, _> =
                field.reached().map(|(cell, moves)| (cell.coordinates(), moves)).collect();
            assert!(
                found == expected && workers.own.expanded == expected.len() as u64,
                "{piece:?}"
            );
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
