//! The questions that the command asks of the library.

use std::{
    io::{self, BufWriter},
    num::NonZeroUsize,
    ops::ControlFlow,
};

use knight_distance::{
    Square, batch,
    board::{Leaper, Plane, Point, Rectangle, plane_distance, plane_path},
    distance,
    grid::{self, Cell, Event, Field, Finish, NoRoute, Plan, PlaneSearcher, Strategy},
};

use super::{
    priced::Tariff,
    search::Search,
    unbounded::{Unbounded, explain},
};
use crate::{
    failure::{Failure, Result, refuse},
    notation::spelling::Spelling,
    render::{trace::Trace, walks::Walk},
    request::types::Method,
};

const FOUR_WAY: Leaper = Leaper::new(0, 1);

pub enum Backend<P> {
    /// The knight on an empty board: the table on 8×8, and otherwise a closed form.
    Rectangle(Rectangle),
    /// The knight on the infinite plane.
    KnightPlane,
    /// Another piece that has a closed form there.
    Plane(Plane),
    Search(Box<Search<P>>),
    Unbounded(Box<Unbounded>),
}

pub fn flat(cell: impl Cell) -> Point {
    Point::from_coordinates(cell.coordinates())
}

/// `cell` must be on the 8×8 board, so that its index has six bits.
fn square(cell: impl Cell) -> Square {
    Square::from_low_bits((flat(cell).y * 8 + flat(cell).x).to_le_bytes()[0])
}

pub fn lift<P: Cell>(point: Point) -> P {
    P::from_coordinates(point.coordinates())
}

fn trace(spelling: Spelling) -> Trace<impl io::Write> {
    Trace { out: BufWriter::new(io::stderr()), spelling }
}

pub trait HasWalls<P> {
    fn is_wall(&self, cell: P) -> bool;
}

impl<P: Cell> HasWalls<P> for Search<P> {
    fn is_wall(&self, cell: P) -> bool {
        self.grid.is_blocked(cell) == Ok(true)
    }
}

impl<P: Cell> HasWalls<P> for Unbounded {
    fn is_wall(&self, cell: P) -> bool {
        self.walls.blocked.contains(&flat(cell))
    }
}

impl<P: Cell> HasWalls<P> for Backend<P> {
    fn is_wall(&self, cell: P) -> bool {
        match self {
            Backend::Search(search) => search.is_wall(cell),
            Backend::Unbounded(open) => open.is_wall(cell),
            _ => false,
        }
    }
}

impl<P: Cell> Backend<P> {
    #[inline]
    fn distance(&mut self, from: P, to: P) -> std::result::Result<Option<u64>, grid::Error> {
        let moves = match self {
            Backend::Rectangle(board) => board.distance(flat(from), flat(to))?,
            Backend::KnightPlane => Some(plane_distance(flat(from), flat(to))),
            Backend::Plane(plane) => return Ok(plane.distance(flat(from), flat(to))),
            Backend::Search(search) => search.searcher.distance(&search.grid, from, to)?,
            Backend::Unbounded(open) => {
                open.searcher.distance(&open.walls, flat(from), flat(to))?
            }
        };
        Ok(moves.map(u64::from))
    }

    /// Adds the distance or cost of each pair to `answers`, up to the first that fails.
    pub fn distances(
        &mut self,
        pairs: &[(P, P)],
        method: &Method,
        threads: NonZeroUsize,
        spelling: Spelling,
        answers: &mut Vec<Option<u64>>,
    ) -> Result {
        match (&mut *self, method) {
            (Backend::Search(search), Method::Cheapest { costs, captures }) => {
                Tariff::new(costs, *captures, search).each_pair(search, pairs, answers)?;
            }
            (_, Method::Shortest { trace: true, .. }) => {
                for &ends in pairs {
                    answers.push(self.path(ends, method, spelling)?.map(|walk| walk.length));
                }
            }
            (Backend::Search(search), Method::Capturing { .. }) => {
                pairs.iter().try_for_each(|&ends| search.capture(ends, answers))?;
            }
            (Backend::Search(search), _) => {
                search.each_pair(pairs, threads, answers, |searcher, grid, pairs| {
                    let found = searcher.distances(grid, pairs, threads)?;
                    Ok(found.into_iter().map(|moves| Ok(moves?.map(u64::from))).collect())
                })?;
            }
            (Backend::Rectangle(board), _) if (board.width(), board.height()) == (8, 8) => {
                answers.extend(
                    pairs.iter().map(|&(a, b)| Some(distance(square(a), square(b)).into())),
                );
            }
            _ => {
                for &(from, to) in pairs {
                    answers.push(self.distance(from, to).map_err(explain)?);
                }
            }
        }
        Ok(())
    }

    /// [`distances`](Backend::distances) for pairs that all have one start, in this call and in all
    /// others. One row of the table or one search answers them, where there is one.
    pub fn fan_out(
        &mut self,
        pairs: &[(P, P)],
        method: &Method,
        threads: NonZeroUsize,
        spelling: Spelling,
        answers: &mut Vec<Option<u64>>,
    ) -> Result {
        let (from, targets) = (pairs[0].0, pairs.iter().map(|pair| pair.1));
        match (&mut *self, method) {
            (Backend::Rectangle(board), _) if (board.width(), board.height()) == (8, 8) => {
                let (targets, mut moves) =
                    (targets.map(square).collect::<Vec<_>>(), vec![0; pairs.len()]);
                batch::one_to_many(square(from), &targets, &mut moves).map_err(Failure::refused)?;
                answers.extend(moves.into_iter().map(|moves| Some(moves.into())));
            }
            (
                Backend::Search(search),
                Method::Shortest { strategy: Strategy::Auto, trace: false },
            ) => {
                let field = search.lasting_field(from, threads)?;
                answers.extend(targets.map(|to| field.distance(to).ok().flatten().map(u64::from)));
            }
            (Backend::Search(search), Method::Cheapest { costs, captures }) => {
                Tariff::new(costs, *captures, search).fan_out(search, pairs, answers)?;
            }
            (Backend::Search(search), Method::Capturing { strategy: Strategy::Auto }) => {
                search.capture_from_one_start(pairs, answers)?;
            }
            _ => self.distances(pairs, method, threads, spelling, answers)?,
        }
        Ok(())
    }

    fn shortest_path(&mut self, (from, to): (P, P)) -> Result<Option<Walk<'static, P>>> {
        let lazy = |length, steps: Box<dyn Iterator<Item = Point>>| Walk {
            length,
            cells: Box::new(steps.map(lift)),
        };
        let (a, b) = (flat(from), flat(to));
        let steps: Option<Box<dyn Iterator<Item = Point>>> = match self {
            Backend::Search(search) => {
                return Ok(search.searcher.path(&search.grid, from, to)?.map(Walk::of));
            }
            Backend::Unbounded(open) => {
                let path = open.searcher.path(&open.walls, a, b).map_err(explain)?;
                return Ok(path.map(|path| lazy(path.len() as u64 - 1, Box::new(path.into_iter()))));
            }
            Backend::Rectangle(board) => {
                board.path(a, b).map_err(Failure::refused)?.map(|path| Box::new(path) as _)
            }
            Backend::KnightPlane => Some(Box::new(plane_path(a, b).map_err(Failure::refused)?)),
            // The closed form would go round a corner, where a search keeps to the straight line.
            Backend::Plane(plane)
                if Plane::new(&FOUR_WAY) == Ok(*plane) && plane.distance(a, b) < Some(1 << 20) =>
            {
                let path = PlaneSearcher::new(&FOUR_WAY).path(&|_: Point| false, a, b)?;
                path.map(|path| Box::new(path.into_iter()) as _)
            }
            Backend::Plane(plane) => {
                plane.path(a, b).map_err(Failure::refused)?.map(|path| Box::new(path) as _)
            }
        };
        Ok(self.distance(from, to)?.zip(steps).map(|(moves, steps)| lazy(moves, steps)))
    }

    pub fn path(
        &mut self,
        (from, to): (P, P),
        method: &Method,
        spelling: Spelling,
    ) -> Result<Option<Walk<'static, P>>> {
        match (self, method) {
            (Backend::Search(search), Method::Cheapest { costs, captures }) => {
                let tariff = Tariff::new(costs, *captures, search);
                let found = tariff.path(&mut search.searcher, &search.grid, (from, to))?;
                Ok(found.map(|(cells, cost)| Walk { length: cost, ..Walk::of(cells) }))
            }
            (Backend::Search(search), Method::Shortest { trace: true, .. }) => {
                let mut trace = trace(spelling);
                let path =
                    search.searcher.trace(&search.grid, from, to, |event| trace.event(event))?;
                trace.end(search.searcher.expanded());
                Ok(path.map(Walk::of))
            }
            (Backend::Search(search), Method::Capturing { .. }) => {
                Ok(search.searcher.path_capturing(&search.grid, from, to)?.map(Walk::of))
            }
            (Backend::Search(search), Method::Greedy) => {
                Ok(search.searcher.any_path(&search.grid, from, to)?.map(Walk::of))
            }
            (backend, _) => backend.shortest_path((from, to)),
        }
    }

    /// Prints the layers around `from` to standard error.
    pub fn trace_layers(&mut self, from: P, spelling: Spelling) -> Result {
        if let Backend::Search(search) = self {
            let mut trace = trace(spelling);
            search.searcher.layers(&search.grid, from, |layer| {
                trace.event(Event::Layer(layer));
                ControlFlow::Continue(())
            })?;
            trace.end(search.searcher.expanded());
        }
        Ok(())
    }

    /// Writes the distance of every cell, row by row, with `u32::MAX` for no way.
    pub fn field(&mut self, from: P, threads: NonZeroUsize, moves: &mut [u32]) -> Result {
        match self {
            Backend::Search(search) => {
                let mut field = Field::default();
                search.searcher.field_into_with_threads(&search.grid, from, &mut field, threads)?;
                field.copy_to(moves)?;
            }
            Backend::Rectangle(board) => {
                for (y, row) in (0..).zip(moves.chunks_mut(board.width() as usize)) {
                    for (x, moves) in (0..).zip(row) {
                        *moves = board
                            .distance(flat(from), Point::new(x, y))
                            .map_err(grid::Error::from)?
                            .unwrap_or(u32::MAX);
                    }
                }
            }
            _ => refuse!("a board this large has no field"),
        }
        Ok(())
    }

    /// Shows `write` the targets in the order of their visits and the walk, or why there is none.
    pub fn route(
        &mut self,
        start: P,
        targets: Vec<P>,
        finish: Finish,
        write: impl FnOnce(std::result::Result<(&[P], Walk<'_, P>), NoRoute<P>>) -> Result,
    ) -> Result {
        if let Backend::Search(search) = self {
            return match search.searcher.route(&search.grid, start, targets, finish)? {
                Ok(route) => {
                    let cells = Box::new(route.walk().iter().copied());
                    write(Ok((route.order(), Walk { length: route.moves(), cells })))
                }
                Err(reason) => write(Err(reason)),
            };
        }
        let fit = |moves| u32::try_from(moves).map_err(|_| grid::Error::StopsTooFarApart);
        let distance = |from, to| self.distance(from, to)?.map(fit).transpose();
        let plan = match Plan::new(start, targets, finish, distance).map_err(explain)? {
            Ok(plan) => plan,
            Err(reason) => return write(Err(reason)),
        };
        // Making each path once now brings any error before the output. Most of them are lazy.
        plan.legs().try_for_each(|ends| self.shortest_path(ends).map(drop))?;
        let path = |from, to| {
            self.shortest_path((from, to)).into_iter().flatten().flat_map(|walk| walk.cells)
        };
        write(Ok((plan.order(), Walk { length: plan.moves(), cells: Box::new(plan.walk(path)) })))
    }
}
