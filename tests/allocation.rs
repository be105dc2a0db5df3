//! What allocates, and what happens when allocation fails. This needs an allocator of its own,
//! and so a binary of its own.

#![cfg(feature = "alloc")]
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use knight_distance::{
    board::Leaper,
    grid::{Error, Finish, Grid, Searcher, Strategy, Terrain},
};

thread_local! {
    /// How many more allocations this thread is granted.
    static GRANTED: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Rationed;

// SAFETY: it returns null or passes the call on to the system's allocator.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(left) = GRANTED.get().checked_sub(1) else { return std::ptr::null_mut() };
        GRANTED.set(left);
        // SAFETY: the caller's promises are the ones that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: every pointer came from `System`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

fn granted<T>(allocations: usize, work: impl FnOnce() -> T) -> T {
    GRANTED.set(allocations);
    let result = work();
    GRANTED.set(usize::MAX);
    result
}

const STRATEGIES: [Strategy; 5] = [
    Strategy::Auto,
    Strategy::BreadthFirst,
    Strategy::Bidirectional,
    Strategy::AStar,
    Strategy::IterativeDeepening { budget: 1 << 20 },
];

/// A corridor two cells high, where the knight's only way from (0, 0) to (200, 0) is 100 moves.
fn corridor() -> Result<Grid, Error> {
    Grid::from_fn(201, 9, |p| p.y > 1)
}

#[test]
fn a_repeated_distance_query_allocates_nothing() {
    let grid = corridor().unwrap();
    for strategy in STRATEGIES {
        let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(strategy);
        let mut queries = || [(200, 0), (199, 0)].map(|to| searcher.distance(&grid, (0, 0), to));
        assert_eq!(queries(), [Ok(Some(100)), Ok(None)]);
        assert_eq!(granted(0, queries), [Ok(Some(100)), Ok(None)]);
    }
}

#[test]
fn a_reused_field_allocates_nothing() {
    let (grid, mut searcher) = (corridor().unwrap(), Searcher::new(&Leaper::KNIGHT));
    let mut field = searcher.field(&grid, (0, 0)).unwrap();
    assert_eq!(granted(0, || searcher.field_into(&grid, (0, 0), &mut field)), Ok(()));
}

#[test]
fn every_failed_allocation_is_an_error_that_the_searcher_survives() {
    fn everything(searcher: &mut Searcher) -> Result<[Option<u64>; 11], Error> {
        let (grid, from, to) = (corridor()?, (0, 0), (200, 0));
        let terrain = Terrain::from_fn(&grid, |p| u8::from(p.y < 2))?;
        let mut live = searcher.live_field(&grid, from)?;
        live.set_blocked((2, 1), true)?;
        live.set_blocked((2, 1), false)?;
        Ok([
            searcher.path(&grid, from, to)?.map(|path| path.len() as u64 - 1),
            searcher.cheapest_path(&grid, from, to, |_, _| 1)?.map(|found| found.1),
            searcher.within(&grid, from, 999)?.last().map(|last| last.1.into()),
            searcher.field_towards(&grid, to)?.distance(from)?.map(u64::from),
            searcher.route(&grid, from, [to], Finish::Anywhere)?.ok().map(|route| route.moves()),
            u64::try_from(searcher.path_count(&grid, from, to)? * 100).ok(),
            searcher.cheapest_path_by(&grid, from, to, &terrain)?.map(|found| found.1),
            searcher.within_cost(&grid, from, 999, &terrain)?.last().map(|last| last.1),
            searcher.cost_field_towards(&grid, [to], &terrain)?.cost(from)?,
            searcher.regions(&grid)?.may_reach(from, to)?.then_some(100),
            live.distance(to)?.map(u64::from),
        ])
    }
    for strategy in STRATEGIES {
        let succeeds = |&allocations: &usize| {
            let mut searcher = Searcher::new(&Leaper::KNIGHT).with_strategy(strategy);
            let result = granted(allocations, || everything(&mut searcher));
            assert!([Ok([Some(100); 11]), Err(Error::OutOfMemory)].contains(&result));
            assert_eq!(everything(&mut searcher), Ok([Some(100); 11]));
            result.is_ok()
        };
        assert!((0..10_000).find(succeeds).unwrap() > 20);
    }
}

#[test]
fn a_header_alone_allocates_nothing() {
    let error = granted(0, || "type octile\nheight 16384\nwidth 16384\nmap\n".parse::<Grid>());
    assert!(error.unwrap_err().to_string().contains("after 0 of the header's 16384 rows"));
}
