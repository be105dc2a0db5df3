//! `knight field`, and the pictures that it shares with `knight path`.

use std::{io::Write, num::NonZeroUsize};

use knight_distance::grid::Cell;

use crate::{
    backend::{
        answer::{Backend, HasWalls},
        setup::Setup,
    },
    failure::Result,
    limits::MAX_PRINTED_CELLS,
    memory,
    notation::{spelling::Spelling, squares::Notation},
    render::{
        blocks::Blocks,
        board, field,
        picture::{Picture, Subject, place},
        svg,
    },
    request::types::Format,
    terminal::{escapes::stdout_shows_colour, output::note},
};

pub fn run<P: Cell>(
    setup: Setup<'_, P>,
    from: &str,
    trace: bool,
    threads: NonZeroUsize,
    out: &mut impl Write,
) -> Result {
    let (canvas, from) = (Canvas::new(&setup, "field")?, setup.notation.argument(from)?);
    let (mut backend, mut numbers) = (setup.backend()?, canvas.blank()?);
    if trace {
        backend.trace_layers(from, canvas.spelling)?;
    }
    backend.field(from, threads, &mut numbers)?;
    canvas.draw(Subject::Field, &backend, from, &numbers, &[], out)
}

/// A board that is small enough to print.
pub struct Canvas {
    sides: [i32; 3],
    notation: Notation,
    spelling: Spelling,
    format: Format,
    setting: String,
}

impl Canvas {
    /// If the board is too large, the error names `what`.
    pub fn new<P: Cell>(setup: &Setup<'_, P>, what: &str) -> Result<Canvas> {
        let sides = setup.notation.size.at_most(MAX_PRINTED_CELLS, what)?;
        let piece = setup.request.piece_name.as_deref().unwrap_or("piece knight");
        Ok(Canvas {
            sides,
            notation: setup.notation,
            spelling: setup.spelling(),
            format: setup.request.format,
            setting: format!("{} ({piece})", setup.board_name()),
        })
    }

    /// An array with no number on any cell.
    fn blank(&self) -> Result<Vec<u32>> {
        let cells = self.sides.iter().product::<i32>();
        Ok(memory::collect((0..cells).map(|_| u32::MAX))?)
    }

    pub fn draw_path<P: Cell>(
        &self,
        backend: &mut Backend<P>,
        cells: impl Iterator<Item = P>,
        cost: Option<u64>,
        out: &mut impl Write,
    ) -> Result {
        let path = memory::collect(cells)?;
        if self.format == Format::Board {
            // A board has no title, and programs read its lines.
            if let Some(cost) = cost {
                note(format_args!("this path costs {cost}"));
            }
            return self.draw_steps(Subject::Path(cost), backend, &path, out);
        }
        let mut numbers = self.blank()?;
        backend.field(path[0], NonZeroUsize::MIN, &mut numbers)?;
        self.draw(Subject::Path(cost), backend, path[0], &numbers, &path, out)
    }

    /// Numbers the steps of a walk, in place of distances. A closed walk's start keeps its 0.
    pub fn draw_steps<P: Cell>(
        &self,
        subject: Subject,
        backend: &Backend<P>,
        walk: &[P],
        out: &mut impl Write,
    ) -> Result {
        let mut numbers = self.blank()?;
        for (step, &cell) in (0..).zip(walk) {
            let number = &mut numbers[place(cell, self.sides)];
            *number = step.min(*number);
        }
        self.draw(subject, backend, walk[0], &numbers, walk, out)
    }

    fn draw<P: Cell>(
        &self,
        subject: Subject,
        backend: &Backend<P>,
        from: P,
        numbers: &[u32],
        path: &[P],
        out: &mut impl Write,
    ) -> Result {
        let Canvas {
            sides,
            notation: Notation { size, is_map, .. },
            spelling,
            format,
            ref setting,
        } = *self;
        let is_wall = &|cell| backend.is_wall(cell);
        let picture =
            &Picture { subject, setting, sides, spelling, is_map, is_wall, from, numbers, path };
        Ok(match format {
            Format::Svg => svg::draw(picture, Blocks::of(picture)?, out),
            Format::Board => board::draw(picture, stdout_shows_colour(), out),
            _ => field::write(picture, size, format, out),
        }?)
    }
}
