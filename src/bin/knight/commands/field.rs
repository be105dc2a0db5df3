//! `knight field`, and the pictures that it shares with `knight path`.

use std::io::Write;

use knight_distance::grid::Cell;

use crate::{
    backend::{answer::Backend, setup::Setup},
    failure::Result,
    limits::MAX_PRINTED_CELLS,
    notation::{spelling::Spelling, squares::Notation},
    render::{board, field, picture::Picture, svg},
    request::types::Format,
    terminal::escapes::stdout_shows_colour,
};

pub fn run<P: Cell>(setup: Setup<'_, P>, from: &str, trace: bool, out: &mut impl Write) -> Result {
    let (canvas, from) = (Canvas::new(&setup, "field")?, setup.notation.argument(from)?);
    canvas.draw(&mut setup.backend()?, from, &[], trace, out)
}

/// A board that is small enough to print.
pub struct Canvas {
    sides: [i32; 3],
    notation: Notation,
    spelling: Spelling,
    format: Format,
}

impl Canvas {
    /// If the board is too large, the error names `what`.
    pub fn new<P: Cell>(setup: &Setup<'_, P>, what: &str) -> Result<Canvas> {
        let sides = setup.notation.size.at_most(MAX_PRINTED_CELLS, what)?;
        Ok(Canvas {
            sides,
            notation: setup.notation,
            spelling: setup.spelling(),
            format: setup.request.format,
        })
    }

    pub fn draw<P: Cell>(
        &self,
        backend: &mut Backend<P>,
        from: P,
        path: &[P],
        trace: bool,
        out: &mut impl Write,
    ) -> Result {
        let Canvas { sides, notation: Notation { size, is_map, .. }, spelling, format } = *self;
        let field = &backend.field(from, trace.then_some(spelling))?;
        let is_wall = &|cell| backend.is_wall(cell);
        let picture = &Picture { sides, spelling, is_map, is_wall, from, field, path };
        Ok(match format {
            Format::Svg => svg::draw(picture, out),
            Format::Board => board::draw(picture, stdout_shows_colour(), out),
            _ => field::write(picture, size, format, out),
        }?)
    }
}
