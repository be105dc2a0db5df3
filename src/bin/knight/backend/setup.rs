//! The board and the piece of a request, and the backend that they call for.

use knight_distance::{
    board::{Leaper, Plane, Rectangle},
    grid::{self, Cell, Grid, MAX_CELLS, MAX_SIDE, PlaneSearcher, Strategy},
};

use super::{
    answer::{Backend, flat},
    search::Search,
    searching::Searching,
    unbounded::{Outline, Unbounded},
};
use crate::{
    failure::{Failure, Result, refuse},
    notation::{scan::is_lettered, size::Size, spelling::Spelling, squares::Notation},
    render::walks::Style,
    request::types::{Board, Format, Method, Request},
};

/// Where the grid comes from, if one is needed.
pub enum GivenGrid<P> {
    Map(Grid<P>),
    Empty(fn([u32; 3]) -> std::result::Result<Grid<P>, grid::Error>),
}

pub struct Setup<'a, P> {
    pub request: &'a Request,
    pub notation: Notation,
    pub grid: GivenGrid<P>,
}

impl<P: Cell> Setup<'_, P> {
    pub fn spelling(&self) -> Spelling {
        let Request { origin, blocked, .. } = self.request;
        let by_board = self.notation.has_letters
            && origin.is_none()
            && blocked.first().is_none_or(|wall| is_lettered(wall));
        self.notation.spelling(self.request.task.first_square().map_or(by_board, is_lettered))
    }

    pub fn style(&self) -> Style {
        Style { json: self.request.format == Format::Json, spelling: self.spelling() }
    }

    /// For a title: the map's name, or else the board's size.
    pub fn board_name(&self) -> String {
        match &self.request.board {
            Board::Map(path, _) if path.as_os_str() != "-" => {
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
            _ => self.notation.size.to_string().replace('x', "×"),
        }
    }

    fn strategy(&self) -> Strategy {
        self.request.task.method().map_or(Strategy::Auto, Method::strategy)
    }

    /// What only a grid can do, if the request asks for any of it.
    fn reason_for_a_grid(&self) -> Option<&'static str> {
        let (request, method) = (self.request, self.request.task.method());
        let reasons = [
            (self.notation.is_map, "--map"),
            (P::DIMENSIONS == 3, "3D"),
            (
                self.strategy() != Strategy::Auto || matches!(method, Some(Method::Greedy)),
                "--algorithm",
            ),
            (matches!(method, Some(Method::Cheapest { .. })), "--cost"),
            (
                matches!(method, Some(Method::Capturing { .. })) && !request.blocked.is_empty(),
                "--capture",
            ),
            (request.task.is_traced(), "--trace"),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// The quickest backend that can serve the request.
    pub fn backend(self) -> Result<Backend<P>> {
        let is_bare = self.reason_for_a_grid().is_none() && self.request.blocked.is_empty();
        let is_knight = self.request.piece == Leaper::KNIGHT;
        Ok(match (self.notation.size, Plane::new(&self.request.piece)) {
            (Size::Flat(width, height), _) if is_bare && is_knight => {
                Backend::Rectangle(Rectangle::new(width, height).map_err(Failure::refused)?)
            }
            (Size::Infinite, _) if is_bare && is_knight => Backend::KnightPlane,
            (Size::Infinite, Ok(plane)) if is_bare => Backend::Plane(plane),
            _ => self.searching()?.into(),
        })
    }

    /// A search on a grid if the board fits one, and otherwise one without.
    pub fn searching(self) -> Result<Searching<P>> {
        if self.notation.size.fits_a_grid() || self.reason_for_a_grid().is_some() {
            return Ok(Searching::Grid(Box::new(self.search()?)));
        }
        let searcher = PlaneSearcher::new(&self.request.piece)
            .with_budget(self.request.budget.unwrap_or(PlaneSearcher::DEFAULT_BUDGET));
        let walls = Outline {
            blocked: self.blocked()?.into_iter().map(flat).collect(),
            sides: self.notation.size.sides(),
        };
        Ok(Searching::Unbounded(Box::new(Unbounded { searcher, walls })))
    }

    fn blocked(&self) -> Result<Vec<P>> {
        let walls = self.request.blocked.iter().map(|square| self.notation.list::<P>(square));
        Ok(walls.collect::<Result<Vec<_>>>().map_err(|failure| failure.at("--block"))?.concat())
    }

    pub fn search(self) -> Result<Search<P>> {
        let (size, reason, blocked) = (
            self.notation.size,
            self.reason_for_a_grid().unwrap_or("this command"),
            self.blocked()?,
        );
        let strategy = self.strategy();
        let mut grid = match self.grid {
            GivenGrid::Map(grid) => grid,
            GivenGrid::Empty(new) => match size.sides().map(new) {
                None | Some(Err(grid::Error::InvalidSize)) => {
                    let fits = size.at_most(MAX_CELLS, "").is_ok();
                    let (most, unit) =
                        if fits { (MAX_SIDE, "a side") } else { (MAX_CELLS, "cells") };
                    refuse!(
                        "{reason} needs a board of at most {most} {unit}, and this one is {size}"
                    )
                }
                Some(made) => made?,
            },
        };
        blocked.into_iter().try_for_each(|wall| grid.set_blocked(wall, true))?;
        Ok(Search::new(grid, &self.request.piece, strategy))
    }
}
