//! The steps of a search, recorded as the frames of a page.

use std::{collections::TryReserveError, mem::take};

use knight_distance::grid::{Cell, Event};

use super::{page::Page, picture::place};
use crate::memory;

type Outcome<T = ()> = Result<T, TryReserveError>;

/// A longer search shows several steps in each frame.
const MOST_FRAMES: u64 = 1000;

/// A cell's place, and twice its moves, plus 1 if they lead to the goal.
type Mark = (usize, u64);

struct Frame {
    /// Where its marks end. They begin where those of the frame before end.
    end: usize,
    expanded: u64,
    stage: usize,
}

pub struct Replay {
    sides: [i32; 3],
    steps_per_frame: u64,
    marks: Vec<Mark>,
    frames: Vec<Frame>,
    stages: Vec<&'static str>,
    /// The marks and the steps of the frame that is being filled.
    open: Vec<Mark>,
    steps: u64,
    expanded: u64,
    /// The layers at both ends that are found and not yet expanded.
    waiting: [Vec<Mark>; 2],
}

impl Replay {
    /// Runs `search` twice, since the frames can be cut only when its length is known.
    pub fn of<P: Cell, R>(
        sides: [i32; 3],
        mut search: impl FnMut(&mut dyn FnMut(Event<'_, P>)) -> R,
    ) -> Outcome<(Replay, R)> {
        let (mut replay, mut steps) = (Replay::empty(sides), 0);
        search(&mut |event| {
            steps += u64::from(matches!(event, Event::Advance { .. } | Event::Expansion { .. }));
        });
        replay.steps_per_frame = steps.div_ceil(MOST_FRAMES);
        // An observer cannot stop the search, so after a failure it only stops recording.
        let mut recorded = Ok(());
        let result = search(&mut |event| {
            if recorded.is_ok() {
                recorded = replay.record(event);
            }
        });
        recorded.and_then(|()| replay.end_frame()).map(|()| (replay, result))
    }

    pub fn empty(sides: [i32; 3]) -> Replay {
        Replay {
            sides,
            steps_per_frame: 1,
            marks: Vec::new(),
            frames: Vec::new(),
            stages: Vec::new(),
            open: Vec::new(),
            steps: 0,
            expanded: 0,
            waiting: Default::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    fn record<P: Cell>(&mut self, event: Event<'_, P>) -> Outcome {
        let sides = self.sides;
        let mark = |cell, moves: u32, backward| {
            (place(cell, sides), 2 * u64::from(moves) + u64::from(backward))
        };
        match event {
            Event::Stage(name) => {
                self.end_frame()?;
                self.stages.push(name);
                self.waiting = Default::default();
            }
            Event::Layer(layer) => {
                let marks =
                    layer.cells().map(|cell| mark(cell, layer.moves(), layer.is_backward()));
                self.waiting[usize::from(layer.is_backward())] = memory::collect(marks)?;
            }
            Event::Advance { backward } => {
                let layer = take(&mut self.waiting[usize::from(backward)]);
                self.step(&layer)?;
            }
            Event::Expansion { cell, moves, .. } => self.step(&[mark(cell, moves, false)])?,
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, expanded: &[Mark]) -> Outcome {
        memory::extend(&mut self.open, expanded.iter().copied())?;
        self.expanded += expanded.len() as u64;
        self.steps += 1;
        if self.steps == self.steps_per_frame { self.end_frame() } else { Ok(()) }
    }

    fn end_frame(&mut self) -> Outcome {
        if take(&mut self.steps) == 0 {
            return Ok(());
        }
        // Iterative deepening comes to a cell many times. Its fewest moves are kept.
        self.open.sort_unstable();
        self.open.dedup_by_key(|mark| mark.0);
        memory::extend(&mut self.marks, self.open.drain(..))?;
        self.push_frame()
    }

    fn push_frame(&mut self) -> Outcome {
        let (end, stage) = (self.marks.len(), self.stages.len());
        memory::extend(&mut self.frames, [Frame { end, expanded: self.expanded, stage }])
    }

    /// Tells the page which marks have more moves than their cell needs. `fewest` holds the true
    /// distances from the start, and those to the goal.
    pub fn add_detours(&self, page: &mut Page, fewest: &[Vec<u32>; 2]) -> Outcome {
        let is_detour =
            |&(place, way): &Mark| way / 2 > fewest[usize::from(way % 2 == 1)][place].into();
        if self.marks.iter().any(is_detour) {
            page.numbers("detours", self.marks.iter().map(|mark| is_detour(mark).into()))?;
        }
        Ok(())
    }

    /// Adds a last frame for the result, which has no marks. `total` is the searcher's own count of
    /// expansions.
    pub fn add_to(mut self, page: &mut Page, total: u64) -> Outcome {
        self.expanded = total;
        self.push_frame()?;
        page.numbers("marked", self.marks.iter().map(|mark| mark.0 as u64))?;
        page.numbers("ways", self.marks.iter().map(|mark| mark.1))?;
        page.numbers("frameEnds", self.frames.iter().map(|frame| frame.end as u64))?;
        page.numbers("expanded", self.frames.iter().map(|frame| frame.expanded))?;
        page.numbers("stageOf", self.frames.iter().map(|frame| frame.stage as u64))?;
        page.member("stages", format_args!("{:?}", self.stages))
    }
}
