//! The steps of a search, recorded as the frames of a page.

use knight_distance::grid::{Cell, Event};

use super::{page::Page, picture::place};

/// A longer search shows several steps in each frame.
const MOST_FRAMES: usize = 2000;

pub struct Replay {
    sides: [i32; 3],
    /// For each cell, the step that first showed it, counted from 1, and whether that was on the
    /// way back from the goal. Step 0 is never.
    cells: Vec<(usize, bool)>,
    /// After each step, the cells expanded so far.
    expanded: Vec<u64>,
    /// The size of the latest layer from the start, and of that to the goal.
    layers: [u32; 2],
}

impl Replay {
    pub fn new(sides: [i32; 3]) -> Replay {
        let cells = vec![(0, false); sides.iter().product::<i32>().unsigned_abs() as usize];
        Replay { sides, cells, expanded: Vec::new(), layers: [0; 2] }
    }

    pub fn record<P: Cell>(&mut self, event: Event<'_, P>) {
        let step = self.expanded.len() + 1;
        let mut show = |cell, is_backward| {
            let shown = &mut self.cells[place(cell, self.sides)];
            if shown.0 == 0 {
                *shown = (step, is_backward);
            }
        };
        let more = match event {
            Event::Layer(layer) => {
                layer.cells().for_each(|cell| show(cell, layer.is_backward()));
                // Finding a layer has expanded the one before.
                let before = std::mem::replace(
                    &mut self.layers[usize::from(layer.is_backward())],
                    layer.cell_count(),
                );
                if layer.moves() == 0 { 0 } else { before }
            }
            Event::Expansion { cell, .. } => {
                show(cell, false);
                1
            }
            _ => 0,
        };
        self.expanded.push(self.expanded.last().unwrap_or(&0) + u64::from(more));
    }

    /// The last frame shows the result, and `total` cells expanded.
    pub fn add_to(&self, page: &mut Page, total: u64) {
        let steps = self.expanded.len().div_ceil(MOST_FRAMES).max(1);
        // Twice the frame, counted from 1, and 1 more for a cell on the way back.
        page.numbers(
            "shown",
            self.cells.iter().map(|&(step, is_backward)| {
                2 * step.div_ceil(steps) as u64 + u64::from(is_backward)
            }),
        );
        page.numbers(
            "expanded",
            self.expanded.chunks(steps).map(|frame| frame[frame.len() - 1]).chain([total]),
        );
    }
}
