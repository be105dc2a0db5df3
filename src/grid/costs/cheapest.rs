//! Paths and ranges on which moves have a price, and the ways in which a caller gives prices.

use alloc::vec::Vec;

use crate::{
    board::Point,
    grid::{
        error::Error,
        fields::range,
        map::{cell::Cell, grid::Grid, terrain::Terrain},
        memory,
        search::{
            a_star_on_array::{self, Outcome},
            buckets::{self, Sweep},
            context::{Buffers, GridQuery},
            cost_range, dijkstra,
            walled_in::Watch,
            window::Window,
        },
    },
};

/// The prices of moves: a `&`[`Terrain`], or a closure from the two cells of a move to its price,
/// where `None` forbids the move. No other type can implement it.
///
/// A terrain is the fastest. A bare closure gives a search nothing to steer by, so wrap it in
/// [`AtLeast`]. It needs the types of its parameters written out.
///
/// ```
/// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
///
/// let never_down = |from: Point, to: Point| (to.y > from.y).then_some(3);
/// let range = Searcher::new(&Leaper::KNIGHT).within_cost(&Grid::new(8, 8)?, (3, 3), 5, never_down)?;
/// assert_eq!(range.len(), 1 + 4);
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[expect(private_bounds, reason = "the private bound seals the trait")]
pub trait Costs<P: Cell = Point>: Prices<P> {}

impl<P: Cell> Costs<P> for &Terrain<P> {}
impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Costs<P> for F {}
impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Costs<P> for AtLeast<F> {}

/// [`Costs`] by a closure whose prices are never under the given least, which lets a search for a
/// cheapest path head for its goal. The least is your promise, as an A* estimate is. If it is too
/// high, a search may pass the cheap moves by, and return a dearer path with no error. Only a lower
/// price that the search happens to ask for is [`Error::CostTooLow`].
///
/// ```
/// use knight_distance::{board::{Leaper, Point}, grid::{AtLeast, Grid, Searcher}};
///
/// let price = |a: Point, b: Point| Some(if a.x == b.x || a.y == b.y { 10 } else { 14 });
/// let (grid, mut king) = (Grid::new(999, 999)?, Searcher::new(&Leaper::KING));
/// let (_, cost) = king.cheapest_path_by(&grid, (0, 500), (900, 500), AtLeast(10, price))?.unwrap();
/// assert_eq!((cost, king.expanded()), (9000, 900));
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AtLeast<F>(pub u64, pub F);

pub(in crate::grid) trait Prices<P: Cell> {
    /// `None` forbids the move.
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error>;

    fn terrain(&self) -> Option<&Terrain<P>> {
        None
    }

    /// What a closure is known to charge at least.
    fn least(&self) -> u64 {
        0
    }
}

impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Prices<P> for AtLeast<F> {
    #[inline]
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error> {
        match self.1(from, to) {
            Some(price) if price < self.0 => Err(Error::CostTooLow),
            price => Ok(price),
        }
    }

    fn least(&self) -> u64 {
        self.0
    }
}

impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Prices<P> for F {
    #[inline]
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error> {
        Ok(self(from, to))
    }
}

impl<P: Cell> Prices<P> for &Terrain<P> {
    #[inline]
    fn price(&mut self, _: P, to: P) -> Result<Option<u64>, Error> {
        Ok(Some(self.get(to).into()))
    }

    #[inline]
    fn terrain(&self) -> Option<&Terrain<P>> {
        Some(self)
    }
}

/// A path and its cost.
type Found<P> = Option<(Vec<P>, u64)>;

/// How many cells on the line between two ends show what the terrain there is like.
const SAMPLES: i32 = 16;

/// A range begins in a window with at most this margin, since few reach as far as they could.
const FIRST_MARGIN: u64 = 128;

pub fn cheapest_path<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    ends: (P, P),
    mut prices: impl Prices<P>,
) -> Result<Found<P>, Error> {
    let (from, goal) = query.check(ends)?;
    prices.terrain().map_or(Ok(()), |terrain| terrain.check_size(query.grid()))?;
    if from == goal {
        return Ok(Some((memory::collect([from])?, 0)));
    } else if !query.graph.may_reach(from, goal) {
        return Ok(None);
    }
    let least = prices.least();
    match prices.terrain() {
        Some(terrain) => on_terrain(query, ends, terrain),
        None => by_heap(query, ends, &mut |from, to| prices.price(from, to), least),
    }
}

/// A* where the least cost is the usual one, and otherwise Dijkstra's algorithm from both ends.
fn on_terrain<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    ends: (P, P),
    terrain: &Terrain<P>,
) -> Result<Found<P>, Error> {
    let (graph, grid, least) = (query.graph, query.grid(), terrain.least());
    if least > 0 && is_mostly_cheap(grid, ends, terrain) {
        let (price, mut path) = (|cell| u32::from(terrain.get(cell).max(least)), Vec::new());
        let found =
            match a_star_on_array::search(query, ends, (price, least.into()), Some(&mut path))? {
                Outcome::Settled(cost) => cost.map(|cost| (path, cost.into())),
                Outcome::Declined => {
                    by_heap(query, ends, &mut |_, to| Ok(Some(price(to).into())), least.into())?
                }
            };
        // A* took every cell to cost at least `least`. A cheaper path would have to reach one that
        // does not within half of this cost from one of its ends.
        let Some((path, cost)) = found else { return Ok(None) };
        let radius = (cost / u64::from(least) / 2 + 1) * u64::from(graph.moves.bound.longest);
        if [ends.0, ends.1].into_iter().all(|end| terrain.keeps_least_near(grid, end, radius)) {
            // A goal that is a wall may still cost less, and then it does so on every path.
            return Ok(Some((path, cost - u64::from(least.saturating_sub(terrain.get(ends.1))))));
        }
    }
    let mut window = Window::between(grid.shape, graph.moves.bound.longest, ends);
    loop {
        let Buffers { entries: [forward, backward], buckets: [first, second], expanded, .. } =
            &mut *query.buffers;
        let sweeps = &mut [
            Sweep::new(graph, terrain, window, forward, first)?,
            Sweep::new(graph.reversed(), terrain, window, backward, second)?,
        ];
        let found = buckets::path(sweeps, ends)?;
        *expanded += sweeps[0].expanded + sweeps[1].expanded;
        match found {
            Some(found) => return Ok(found),
            None => window = window.wider(ends),
        }
    }
}

/// Whether half of the open cells on the line between the ends cost the least that any does.
fn is_mostly_cheap<P: Cell>(grid: &Grid<P>, (from, to): (P, P), terrain: &Terrain<P>) -> bool {
    let (a, b) = (from.coordinates(), to.coordinates());
    let samples = (1..=SAMPLES).map(|i| {
        P::from_coordinates([0, 1, 2].map(|axis| a[axis] + (b[axis] - a[axis]) * i / SAMPLES))
    });
    let vote = |cell| if terrain.get(cell) == terrain.least() { 1 } else { -1 };
    samples.filter(|&cell| grid.is_open(cell)).map(vote).sum::<i32>() >= 0
}

/// A* for prices of at least `least`, and so Dijkstra's algorithm if that is 0.
fn by_heap<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    (from, goal): (P, P),
    price: &mut impl FnMut(P, P) -> Result<Option<u64>, Error>,
    least: u64,
) -> Result<Found<P>, Error> {
    let (graph, mut has_overflowed) = (query.graph, false);
    let left = |cell| {
        if least > 0 { u128::from(least) * u128::from(graph.lower_bound(cell, goal)) } else { 0 }
    };
    let mut watch = Watch::new(graph, (from, goal));
    let first = u64::try_from(left(from)).ok();
    dijkstra::start(query, first.map(|_| from), first.unwrap_or(0))?;
    while let Some(settled) = dijkstra::settle(query)? {
        let Buffers { backward, arrivals, trail, .. } = &mut *query.buffers;
        if settled.cell == goal {
            let mut path = Vec::new();
            trail.path(&query.tiles, settled.node, 0, &mut path)?;
            return Ok(Some((path, settled.key)));
        } else if watch.finds_no_way(&mut query.tiles, backward, arrivals)? {
            return Ok(None);
        }
        let spent = u128::from(settled.key) - left(settled.cell);
        dijkstra::expand(query, settled, |next| {
            let key = price(settled.cell, next)?
                .map(|it| u64::try_from(spent + u128::from(it) + left(next)));
            has_overflowed |= matches!(key, Some(Err(_)));
            Ok(key.and_then(Result::ok))
        })?;
    }
    if (has_overflowed || first.is_none()) && reaches(query, &[from], price, &|cell| cell == goal)?
    {
        return Err(Error::CostOverflow);
    }
    Ok(None)
}

/// Whether the allowed moves lead to a cell that is `wanted`, at any cost. This tells a cost that
/// overflows from no way.
pub fn reaches<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    sources: &[P],
    price: &mut dyn FnMut(P, P) -> Result<Option<u64>, Error>,
    wanted: &dyn Fn(P) -> bool,
) -> Result<bool, Error> {
    dijkstra::start(query, sources.iter().copied(), 0)?;
    while let Some(settled) = dijkstra::settle(query)? {
        if wanted(settled.cell) {
            return Ok(true);
        }
        dijkstra::expand(query, settled, |next| Ok(price(settled.cell, next)?.map(|_| 0)))?;
    }
    Ok(false)
}

/// [`within_cost`], and the walls that a last move can end on.
pub fn within_cost_capturing<P: Cell>(
    query: &mut GridQuery<'_, P, true>,
    from: P,
    max_cost: u64,
    prices: &mut impl Prices<P>,
) -> Result<Vec<(P, u64)>, Error> {
    let mut cells = within_cost(query, from, max_cost, prices)?;
    let mut captures = range::captures(query.graph, &cells, |cell, wall, spent| {
        let cost = prices.price(cell, wall)?.and_then(|price| price.checked_add(spent));
        Ok(cost.filter(|&cost| cost <= max_cost))
    })?;
    captures.sort_unstable_by_key(|&(cell, cost)| (cost, cell));
    // Both lists are cheapest first. They are merged from the back, so that no cell is overwritten.
    let mut open = cells.len();
    memory::extend(&mut cells, captures.iter().copied())?;
    while let Some(&wall) = captures.last() {
        let last = open + captures.len() - 1;
        if cells[open - 1].1 > wall.1 {
            open -= 1;
            cells[last] = cells[open];
        } else {
            cells[last] = wall;
            captures.pop();
        }
    }
    Ok(cells)
}

pub fn within_cost<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    from: P,
    max_cost: u64,
    prices: &mut impl Prices<P>,
) -> Result<Vec<(P, u64)>, Error> {
    let (from, mut cells) = (query.grid().shape.check(from)?, Vec::new());
    if let Some(terrain) = prices.terrain() {
        terrain.check_size(query.grid())?;
        return range_on_terrain(query, from, max_cost, terrain);
    }
    dijkstra::start(query, [from], 0)?;
    while let Some(settled) = dijkstra::settle(query)? {
        memory::push(&mut cells, (settled.cell, settled.key))?;
        dijkstra::expand(query, settled, |next| {
            let cost = prices.price(settled.cell, next)?.and_then(|it| it.checked_add(settled.key));
            Ok(cost.filter(|&cost| cost <= max_cost))
        })?;
    }
    Ok(cells)
}

fn range_on_terrain<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    from: P,
    max_cost: u64,
    terrain: &Terrain<P>,
) -> Result<Vec<(P, u64)>, Error> {
    let (grid, longest) = (query.grid(), query.graph.moves.bound.longest);
    let farthest = (max_cost / u64::from(terrain.least().max(1)))
        .saturating_add(1)
        .saturating_mul(longest.into());
    // A cell with less than the least cost left need not be expanded, unless a cheaper cell is near.
    let least = if farthest < FIRST_MARGIN && terrain.keeps_least_near(grid, from, farthest) {
        terrain.least()
    } else {
        0
    };
    let margin = farthest.min(FIRST_MARGIN).try_into().unwrap_or(u32::MAX);
    let mut window = Window::new(grid.shape, longest, (from, from), margin);
    loop {
        if let Some(cells) = cost_range::search(query, terrain, &window, from, (max_cost, least))? {
            return Ok(cells);
        }
        window = window.wider((from, from));
    }
}
