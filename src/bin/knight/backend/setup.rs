//! The board and the piece of a request, and the backend that they call for.

use knight_distance::{
    board::{Leaper, Rectangle},
    grid::{self, Cell, Grid, MAX_CELLS, MAX_SIDE, Searcher, Strategy},
};

use super::{answer::Backend, search::Search};
use crate::{
    failure::{Failure, Result, refuse},
    notation::{scan::is_lettered, size::Size, spelling::Spelling, squares::Notation},
    render::walks::Style,
    request::types::{Format, Method, Request},
};

/// Where the grid comes from, if one is needed.
pub enum GridSource<P> {
    Map(Grid<P>),
    Empty(fn([u32; 3]) -> std::result::Result<Grid<P>, grid::Error>),
}

pub struct Setup<'a, P> {
    pub request: &'a Request,
    pub notation: Notation,
    pub grid: GridSource<P>,
}

impl<P: Cell> Setup<'_, P> {
    pub fn spelling(&self) -> Spelling {
        self.notation.spelling(self.request.task.first_square().is_some_and(is_lettered))
    }

    pub fn style(&self) -> Style {
        Style { json: self.request.format == Format::Json, spelling: self.spelling() }
    }

    pub fn ends(&self, [from, to]: &[String; 2]) -> Result<(P, P)> {
        Ok((self.notation.argument(from)?, self.notation.argument(to)?))
    }

    /// What rules out the closed forms, if anything does.
    fn reason_to_search(&self) -> Option<&'static str> {
        let request = self.request;
        let method = request.task.method();
        let reasons = [
            (self.notation.is_map, "--map"),
            (P::DIMENSIONS == 3, "3D"),
            (request.piece != Leaper::KNIGHT, request.piece_option),
            (self.strategy() != Strategy::Auto, "--algorithm"),
            (!request.blocked.is_empty(), "--block"),
            (matches!(method, Some(Method::Cheapest(_))), "--cost"),
            (request.task.is_traced(), "--trace"),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    fn strategy(&self) -> Strategy {
        self.request.task.method().map_or(Strategy::Auto, Method::strategy)
    }

    /// The quickest backend that can serve the request.
    pub fn backend(self) -> Result<Backend<P>> {
        match (self.reason_to_search(), self.notation.size) {
            (Some(reason), _) => Ok(Backend::Search(Box::new(self.search(reason)?))),
            (None, Size::Flat(width, height)) => {
                Rectangle::new(width, height).map(Backend::Rectangle).map_err(Failure::refused)
            }
            (None, _) => Ok(Backend::Plane),
        }
    }

    /// A search on a grid. If the board is too large for one, the error names `reason`.
    pub fn search(self, reason: &str) -> Result<Search<P>> {
        let (size, reason) = (self.notation.size, self.reason_to_search().unwrap_or(reason));
        let searcher = Searcher::new(&self.request.piece).with_strategy(self.strategy());
        let mut grid = match self.grid {
            GridSource::Map(grid) => grid,
            GridSource::Empty(new) => match size.sides().map(new) {
                None | Some(Err(grid::Error::InvalidSize)) => refuse!(
                    "{reason} takes a board of at most {MAX_CELLS} cells and {MAX_SIDE} a side, and this one is {size}"
                ),
                Some(made) => made?,
            },
        };
        for square in &self.request.blocked {
            let wall =
                self.notation.argument::<P>(square).map_err(|failure| failure.at("--block"))?;
            grid.set_blocked(wall, true)?;
        }
        Ok(Search::new(grid, searcher))
    }
}
