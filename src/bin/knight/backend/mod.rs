//! Hands each question to the right layer of the library: the table, a closed form or a search.

mod formula;
mod trace;

use std::ops::ControlFlow;

use formula::Formula;
use knight_distance::{
    Square, batch,
    board::Leaper,
    grid::{self, Event, Finish, Grid, MAX_CELLS, MAX_SIDE, NoRoute, Plan, Searcher, Strategy},
};
use trace::Trace;

use crate::{
    failure::{Failure, Result, refuse},
    notation::{Board, Place, Size, Spelling},
    request::{Command, Options},
};

/// A path or a route. On a huge board its cells are made as they are written.
pub struct Walk<P> {
    /// The moves, or under `--cost` their cost.
    pub length: u64,
    pub cells: Box<dyn Iterator<Item = P>>,
}

impl<P: Place> Walk<P> {
    pub fn of(cells: Vec<P>) -> Self {
        Walk { length: cells.len() as u64 - 1, cells: Box::new(cells.into_iter()) }
    }
}

/// The targets in the order of their visits, and the walk.
pub type Route<P> = std::result::Result<(Vec<P>, Walk<P>), NoRoute<P>>;

/// The distance of each cell from one.
pub type Field<P> = Box<dyn Fn(P) -> Option<u32>>;

pub struct Engine<'a, P> {
    pub options: &'a Options,
    pub board: Board,
    pub spelling: Spelling,
    /// `None` for a knight on an empty flat board, which needs no search.
    pub grid: Option<Grid<P>>,
    pub searcher: Searcher,
}

/// What makes a search necessary, if anything does.
fn reason_to_search(options: &Options) -> Option<&'static str> {
    let reasons = [
        (matches!(options.size, Size::Solid(..)), "3D"),
        (matches!(options.command, Command::Stats | Command::Table), options.command.name()),
        (options.piece != Leaper::KNIGHT, "--piece"),
        (options.strategy != Strategy::Auto, "--algorithm"),
    ];
    let mut flags = ["--block", "--all", "--count", "--cost", "--trace", "--threads"].into_iter();
    reasons
        .iter()
        .find(|reason| reason.0)
        .map(|reason| reason.1)
        .or(flags.find(|flag| options.has(flag)))
}

impl<'a, P: Place> Engine<'a, P> {
    pub fn new(
        options: &'a Options,
        board: Board,
        spelling: Spelling,
        mut grid: Option<Grid<P>>,
    ) -> Result<Self> {
        if let (None, Some(reason)) = (&grid, reason_to_search(options)) {
            grid = match board.size.sides().map(P::grid) {
                None | Some(Err(grid::Error::InvalidSize)) => refuse!(
                    "{reason} takes a board of at most {MAX_CELLS} cells and {MAX_SIDE} a side, and this one is {}",
                    board.size
                ),
                made => made.transpose()?,
            };
        }
        if let Some(grid) = &mut grid {
            for square in &options.blocked {
                grid.set_blocked(
                    board.square::<P>(square).map_err(|failure| failure.at("--block"))?,
                    true,
                )?;
            }
        }
        let searcher = Searcher::new(&options.piece).with_strategy(options.strategy);
        Ok(Engine { options, board, spelling, grid, searcher })
    }

    /// For the commands that `reason_to_search` names.
    pub fn search(&mut self) -> (&mut Searcher, &Grid<P>) {
        (&mut self.searcher, self.grid.as_ref().expect("this command always has a grid"))
    }

    pub fn is_wall(&self, cell: P) -> bool {
        self.grid.as_ref().is_some_and(|grid| grid.is_blocked(cell) == Ok(true))
    }

    /// Adds the distance or cost of each pair to `answers`, up to the first that fails.
    pub fn distances(&mut self, pairs: &[(P, P)], answers: &mut Vec<Option<u64>>) -> Result {
        match &self.grid {
            None if self.board.size == Size::CHESS => {
                // The squares are on the board, so the index has six bits.
                let square = |cell: P| {
                    Square::from_low_bits((cell.flat().y * 8 + cell.flat().x).to_le_bytes()[0])
                };
                let (from, to): (Vec<_>, Vec<_>) =
                    pairs.iter().map(|&(a, b)| (square(a), square(b))).unzip();
                let mut moves = vec![0; pairs.len()];
                batch::pairs(&from, &to, &mut moves).map_err(Failure::refused)?;
                answers.extend(moves.into_iter().map(|moves| Some(moves.into())));
            }
            None => {
                let formula = Formula::new(self.board.size)?;
                for &(from, to) in pairs {
                    answers.push(formula.distance(from, to)?.map(u64::from));
                }
            }
            Some(_) if self.options.trace || !self.options.costs.is_empty() => {
                for &(from, to) in pairs {
                    answers.push(self.path(from, to)?.map(|walk| walk.length));
                }
            }
            Some(grid) => {
                for moves in self.searcher.distances(grid, pairs, self.options.threads)? {
                    answers.push(moves?.map(u64::from));
                }
            }
        }
        Ok(())
    }

    pub fn path(&mut self, from: P, to: P) -> Result<Option<Walk<P>>> {
        let Some(grid) = &self.grid else {
            let formula = Formula::new(self.board.size)?;
            let found = formula.distance(from, to)?.zip(formula.path(from, to)?);
            return Ok(found.map(|(moves, steps)| Walk {
                length: moves.into(),
                cells: Box::new(steps.map(|point| P::at(point.xyz()))),
            }));
        };
        if !self.options.costs.is_empty() {
            let cost = |a: P, b: P| {
                let offsets = [0, 1, 2].map(|axis| b.xyz()[axis] - a.xyz()[axis]);
                self.options
                    .costs
                    .iter()
                    .find(|cost| cost.0 == offsets[..P::AXES])
                    .map_or(1, |cost| cost.1)
            };
            let found = self.searcher.cheapest_path(grid, from, to, cost)?;
            return Ok(found.map(|(cells, cost)| Walk { length: cost, ..Walk::of(cells) }));
        }
        if !self.options.trace {
            return Ok(self.searcher.path(grid, from, to)?.map(Walk::of));
        }
        let mut trace = Trace::new(self.spelling);
        let path = self.searcher.trace(grid, from, to, |event| trace.event(event))?;
        trace.end(self.searcher.expanded());
        Ok(path.map(Walk::of))
    }

    pub fn field(&mut self, from: P) -> Result<Field<P>> {
        let Some(grid) = &self.grid else {
            let formula = Formula::new(self.board.size)?;
            return Ok(Box::new(move |cell| formula.distance(from, cell).ok()?));
        };
        if self.options.trace && self.options.command == Command::Field {
            let mut trace = Trace::new(self.spelling);
            self.searcher.layers(grid, from, |layer| {
                trace.event(Event::Layer(layer));
                ControlFlow::Continue(())
            })?;
            trace.end(self.searcher.expanded());
        }
        let field = self.searcher.field(grid, from)?;
        Ok(Box::new(move |cell| field.distance(cell).ok()?))
    }

    pub fn route(&mut self, start: P, targets: &[P], finish: Finish) -> Result<Route<P>> {
        let targets = targets.iter().copied();
        if let Some(grid) = &self.grid {
            let route = self.searcher.route(grid, start, targets, finish)?;
            return Ok(route.map(|route| (route.order().to_vec(), Walk::of(route.walk().to_vec()))));
        }
        let formula = Formula::new(self.board.size)?;
        let plan = match Plan::new(start, targets, finish, |from, to| formula.distance(from, to))? {
            Ok(plan) => plan,
            Err(reason) => return Ok(Err(reason)),
        };
        // Every leg is set up first, so that an error comes before any output.
        let legs: Vec<_> =
            plan.legs().map(|(from, to)| formula.path(from, to)).collect::<Result<_>>()?;
        let steps = legs.into_iter().flatten().flat_map(|steps| steps.skip(1));
        let cells = Box::new([start].into_iter().chain(steps.map(|point| P::at(point.xyz()))));
        Ok(Ok((plan.order().to_vec(), Walk { length: plan.moves(), cells })))
    }
}
