//! Pictures of a field or a path.

mod svg;
mod text;

use crate::{
    backend::{Engine, Field},
    failure::Result,
    notation::Place,
    request::Format,
    terminal::output::Output,
};

pub struct Picture<'a, P> {
    engine: &'a Engine<'a, P>,
    sides: [i32; 3],
    from: P,
    field: Field<P>,
    /// The largest distance in the field.
    farthest: u32,
    /// Empty in the picture of a field.
    path: Vec<P>,
}

impl<'a, P: Place> Picture<'a, P> {
    pub fn new(
        engine: &'a mut Engine<'_, P>,
        from: P,
        sides: [i32; 3],
        path: Vec<P>,
    ) -> Result<Self> {
        let field = engine.field(from)?;
        let [width, height, depth] = sides;
        let cells = (0..width * height * depth)
            .map(|i| P::at([i % width, i / width % height, i / width / height]));
        let farthest = cells.filter_map(&field).max().unwrap_or(0);
        Ok(Picture { engine, sides, from, field, farthest, path })
    }

    pub fn draw(&self, out: &mut Output) -> Result {
        Ok(if self.engine.options.format == Format::Svg {
            svg::draw(self, out)
        } else {
            text::draw(self, out)
        }?)
    }

    /// The `y` of a row counted from the top, and the reverse. A map looks as its file does.
    fn flip(&self, row: i32) -> i32 {
        if self.engine.board.is_map { row } else { self.sides[1] - 1 - row }
    }
}
