//! What allocates, and what happens when allocation fails. This needs an allocator of its own,
//! and so a binary of its own.

#![cfg(feature = "alloc")]
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    fmt::Debug,
};

use knight_distance::{
    board::Leaper,
    grid::{Error, Finish, Grid, Searcher, Strategy, Terrain},
};

thread_local! {
    /// How many more allocations this thread is granted.
    static GRANTED: Cell<usize> = const { Cell::new(usize::MAX) };
    /// The most bytes that it is granted at once. This is too few for a set of a million cells.
    static LARGEST: Cell<usize> = const { Cell::new(1 << 17) };
}

struct Rationed;

// SAFETY: it returns null or passes the call on to the system's allocator.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // A test that has failed needs memory for its report.
        let fits = layout.size() <= LARGEST.get() || std::thread::panicking();
        let Some(left) = GRANTED.get().checked_sub(1).filter(|_| fits) else {
            return std::ptr::null_mut();
        };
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

/// Grants `work` more and more allocations, until it succeeds. Before that, it may only run out.
#[track_caller]
fn assert_survives<T: PartialEq + Debug>(expected: &T, work: impl Fn() -> Result<T, Error>) {
    let succeeds = |&allocations: &usize| match granted(allocations, &work) {
        Err(Error::OutOfMemory) => false,
        result => {
            assert_eq!(result.as_ref(), Ok(expected));
            true
        }
    };
    assert!((0..10_000).find(succeeds).unwrap() > 2);
}

#[test]
fn a_tour_survives_every_failed_allocation() {
    // The knight's is built from blocks. The king's is searched for, from too many starts for a
    // stable sort to order without memory.
    for piece in [Leaper::KNIGHT, Leaper::KING] {
        let grid = Grid::new(30, 30).unwrap();
        assert_survives(&Some(900), || {
            let tour = Searcher::new(&piece).any_tour(&grid, Finish::Anywhere, 1 << 20)?;
            Ok(tour.map(|tour| tour.len()))
        });
    }
}

/// The horse's shortest way from (1, 1) leads over that cell.
#[test]
fn a_shortcut_takes_no_set_of_the_board_and_survives_every_failed_allocation() {
    let usual = LARGEST.replace(usize::MAX);
    let grid = Grid::from_fn(1200, 1200, |p| p.x == p.y && p.x < 2).unwrap();
    let (mut horse, ones) = (Searcher::new(&Leaper::XIANGQI_HORSE), Terrain::from_fn(&grid, |_| 1));
    let counted = horse.field_towards_capturing(&grid, [(0, 0)]).unwrap();
    let priced = horse.cost_field_towards_capturing(&grid, [(0, 0)], &ones.unwrap()).unwrap();
    LARGEST.set(usual);
    assert_survives(&Some(4), || counted.distance((1, 1)));
    assert_survives(&Some(4), || priced.cost((1, 1)));
}

/// Only the helpers are refused memory, since starting a thread allocates as `std` does.
#[test]
#[cfg(feature = "std")]
fn threads_that_run_out_of_memory_leave_their_work_to_the_caller() {
    LARGEST.set(usize::MAX);
    let (grid, threads) = (Grid::from_fn(1201, 1200, |p| p.y > 1).unwrap(), 2.try_into().unwrap());
    let (pairs, new) = ([((0, 0), (1200, 0)); 999], || Searcher::new(&Leaper::KNIGHT));
    let found = new().with_strategy(Strategy::AStar).distances(&grid, &pairs, threads);
    assert_eq!(found.unwrap(), [Ok(Some(600)); 999]);
    assert_eq!(new().stats_with_threads(&grid, threads, |_, _| {}), new().stats(&grid));
}

#[test]
fn a_header_alone_allocates_no_room_for_its_cells() {
    let error = "type octile\nheight 16384\nwidth 16384\nmap\n".parse::<Grid>().unwrap_err();
    assert!(error.to_string().contains("but the map is 16384 by 0"), "{error}");
}
