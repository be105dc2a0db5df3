//! Asks the rules in turn, and makes a layout of their answers.

use alloc::vec::Vec;

use super::{
    borders, code,
    head::Line,
    labels::{self, Labels, Verdict, Verdicts},
    preamble::{Note, Preamble},
    sample::{Hints, Sample},
    separator,
    size::Size,
};
use crate::grid::map::text::{
    cells,
    error::{Doubt, MapError, Problem, Sides},
    layout::{Alphabet, Layout, Options, Separator, Skip},
    names::Names,
};

#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub layout: Layout,
    pub notes: Vec<Note>,
    /// Whether the first column is skipped only because it counts so far.
    pub must_index_count: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Guess {
    /// There is one, unless a stated size is to choose among several. The likeliest is first.
    pub proposals: Vec<Proposal>,
    pub size: Option<Size>,
    /// A first row, such as `2 2`, that may be the size instead.
    pub size_or_row: Option<Size>,
}

/// The labels that the first rows may have.
struct Edges {
    first_line: u64,
    verdicts: Verdicts,
    /// What stands at the left of the rows, if it is no single column.
    margin: Option<Margin>,
    /// The number of columns that may be labels, if it is more than one.
    index_columns: Option<usize>,
    has_strange_last_column: bool,
    has_frame: bool,
}

#[derive(Clone, Copy)]
struct Margin {
    width: usize,
    doubt: Doubt,
}

/// `is_cut_off` says that the text goes on below the `head`. A head with no row and no size gives `None`.
pub fn guess(
    head: &[Line],
    is_cut_off: bool,
    options: Options,
    names: &Names,
) -> Result<Option<Guess>, MapError> {
    let (Options { skip, separator }, alphabet) = (options, Alphabet::Plain);
    let hints = Hints { names, separator, skip, sep_line: None, size: None, alphabet, is_cut_off };
    let mut preamble = Preamble::new(hints);
    let (skipped, head) = head.split_at(head.partition_point(|line| options.skips(line.number)));
    for line in skipped {
        preamble.skip(line.text);
    }
    let filled = lines_with_cells(head, options, names);
    let lines = if options.skip.is_some() { &filled } else { preamble.read(&filled)? };
    let rows = preamble.rows(lines);
    if rows.is_empty() {
        let Some(Size { sides, line }) = preamble.size else { return Ok(None) };
        let found = Sides { height: 0, ..sides };
        return Err(Problem::Size { stated: sides, found, skip: None }.on_line(line));
    }

    let map = Sample::new(rows, preamble.hints);
    refuse_other_forms(&map).map_err(|problem| problem.on_line(lines[0].number))?;
    let mut layout = Layout { is_fenced: preamble.is_fenced, ..map.layout };
    if let Some(skip) = options.skip {
        let proposal = Proposal { layout: Layout { skip, ..layout }, ..Proposal::default() };
        return Ok(Some(Guess { proposals: [proposal].into(), ..Guess::default() }));
    }
    if layout.alphabet == Alphabet::MovingAi {
        layout.width = preamble.size.map(|size| size.sides.width as usize);
    }

    preamble.review_titles(&map);
    let first_line = first_row_of_gaps(head, lines[0].number, &map).unwrap_or(lines[0].number);
    let edges = Edges::of(&map, first_line, lines[0].number)?;
    refuse_doubts(&preamble, &edges)?;
    let proposals = proposals(layout, &preamble, &edges);
    Ok(Some(Guess { proposals, size: preamble.size, size_or_row: preamble.size_or_row }))
}

/// Lines of nothing but separators say nothing of the layout, unless empty cells are named. Nor do
/// lines of spaces, unless they are as long as the rows, and so may be floor.
fn lines_with_cells<'a>(head: &[Line<'a>], options: Options, names: &Names) -> Vec<Line<'a>> {
    let layout = Layout { separator: options.separator.unwrap_or_default(), ..Layout::default() };
    let has_cells = |line: &Line| !cells::is_blank(line.text, &layout, names);
    let length = head.iter().rfind(|line| has_cells(line)).map(|line| line.text.chars().count());
    let is_floor = |Line { text, .. }: &Line| {
        let is_as_long = length.is_none_or(|length| length == text.len()) || names.include_spaces();
        names.are_given() && text.len() > 1 && text.bytes().all(|byte| byte == b' ') && is_as_long
    };
    head.iter().copied().filter(|line| has_cells(line) || is_floor(line)).collect()
}

/// Where each character is a cell, lines such as `,,,,` right above the line `below` are rows too.
fn first_row_of_gaps(head: &[Line], below: u64, map: &Sample) -> Option<u64> {
    let is_row = |line: &&Line| {
        map.layout.separator == Separator::None
            && cells::words(line.text).next().is_none()
            && cells::characters(line.text).count() == map.width()
    };
    let above = head.iter().rev().skip_while(|line| line.number >= below);
    above.take_while(is_row).last().map(|line| line.number)
}

/// These forms would pass for a map of other cells, or be refused for a false cause.
fn refuse_other_forms(map: &Sample) -> Result<(), Problem> {
    let names = map.hints.names;
    if !map.is_separator_guessed || map.layout.is_array {
        Ok(())
    } else if map.row_numbers.is_some() {
        // One colon or bar only sets the number off from its row.
        separator::rare_mark(&map.rows, 2, names).map_or(Ok(()), |mark| Err(Problem::Mark(mark)))
    } else if code::is_code(&map.rows, names) {
        Err(Problem::Code)
    } else if let Some(mark) = separator::rare_mark(&map.rows, 1, names) {
        Err(Problem::Mark(mark))
    } else if separator::has_doubtful_spaces(&map.rows, names) {
        Err(Problem::Spaces)
    } else if let Some(gap) = gap_among_characters(map) {
        Err(if gap == ' ' { Problem::SpacesAsGaps } else { Problem::Mark(gap) })
    } else {
        Ok(())
    }
}

/// In `#   # #` the gaps would pass for floor. They are floor if the size says so.
fn gap_among_characters(map: &Sample) -> Option<char> {
    let width = map.layout.width.filter(|_| map.layout.separator == Separator::None)?;
    let is_sized = |size: Sides| size.width as usize == width || size.height as usize == width;
    separator::gap_in_every_second_column(&map.rows, width, map.hints.names)
        .filter(|_| !map.hints.size.is_some_and(is_sized))
}

/// R wraps a wide matrix into blocks, so its labels are never skipped unasked.
fn refuse_r_matrix(map: &Sample, first_line: u64) -> Result<(), MapError> {
    if !map.rows.iter().take(2).any(|row| code::has_r_label(row)) {
        return Ok(());
    }
    let has_heading = !map.rows[0].trim_start().starts_with("[1,]");
    let skip = Skip { lines: first_line - 1 + u64::from(has_heading), columns: 1 };
    Err(Problem::Doubt { doubt: Doubt::RMatrix, sure: skip, at_most: skip }.on_line(first_line))
}

impl Edges {
    /// The board starts on `first_line`, and the rows of `map` start on `sample_line`.
    fn of(map: &Sample, first_line: u64, sample_line: u64) -> Result<Edges, MapError> {
        let verdicts = Verdicts::both(Verdict::Cells);
        let mut edges = Edges {
            first_line,
            verdicts,
            margin: None,
            index_columns: None,
            has_strange_last_column: false,
            has_frame: false,
        };
        let has_no_labels = map.layout.is_array || map.layout.alphabet == Alphabet::MovingAi;
        if has_no_labels || first_line < sample_line {
            return Ok(edges);
        }
        refuse_r_matrix(map, first_line)?;
        edges.has_strange_last_column = borders::has_strange_last_column(map);
        edges.has_frame = borders::has_frame(map);
        // A row number of one digit is a column like any other.
        if let Some(numbers) = map.row_numbers.filter(|numbers| numbers.width > 1) {
            edges.margin = Some(Margin { width: numbers.width, doubt: Doubt::RowNumbers });
            edges.verdicts.index = Verdict::Doubt;
            edges.verdicts.heading =
                if numbers.has_heading { Verdict::Doubt } else { Verdict::Cells };
        } else if let Some(width) = borders::left_margin(map) {
            edges.margin = Some(Margin { width, doubt: Doubt::Margin });
            edges.verdicts.index = Verdict::Doubt;
        } else {
            edges.verdicts = labels::guess(map);
            edges.index_columns = labels::several_indices(map, &mut edges.verdicts);
        }
        Ok(edges)
    }

    fn doubt(&self) -> Option<Doubt> {
        if self.has_frame {
            Some(Doubt::Frame)
        } else if self.has_strange_last_column {
            Some(Doubt::LastColumn)
        } else if let Some(margin) = self.margin {
            Some(margin.doubt)
        } else if self.index_columns.is_some() {
            Some(Doubt::SecondIndex)
        } else if self.verdicts.heading == Verdict::Doubt {
            Some(Doubt::Line)
        } else {
            (self.verdicts.index == Verdict::Doubt).then_some(Doubt::Column)
        }
    }

    fn skip(&self, labels: Labels) -> Skip {
        Skip {
            lines: self.first_line - 1 + u64::from(labels.has_heading),
            columns: if labels.has_index {
                self.margin.map_or(1, |margin| margin.width)
            } else {
                0
            },
        }
    }
}

/// A stated size settles a doubt of the edges, but not one of a line above it.
fn refuse_doubts(preamble: &Preamble, edges: &Edges) -> Result<(), MapError> {
    let mut sure = edges.skip(edges.verdicts.sure());
    let mut at_most = edges.skip(edges.verdicts.at_most());
    let (doubt, line) = if let Some(doubted) = preamble.doubted {
        if doubted.doubt != Doubt::NoRow {
            sure.lines = doubted.line - 1;
        }
        (doubted.doubt, doubted.line)
    } else if let Some(doubt) = edges.doubt().filter(|_| preamble.size.is_none()) {
        (doubt, edges.first_line)
    } else {
        return Ok(());
    };
    at_most.columns = edges.index_columns.unwrap_or(at_most.columns);
    if matches!(doubt, Doubt::LastColumn | Doubt::Frame) {
        // No option leaves the last column or row out, so the advice is only how to keep all.
        at_most = sure;
    }
    Err(Problem::Doubt { doubt, sure, at_most }.on_line(line))
}

/// One for each way to read the edges.
fn proposals(layout: Layout, preamble: &Preamble, edges: &Edges) -> Vec<Proposal> {
    let proposal = |Labels { has_heading, has_index }| {
        let mut notes = preamble.notes.clone();
        if has_heading {
            notes.push(Note { line: edges.first_line, what: "the labels of the columns" });
        }
        if has_index {
            notes.push(Note { line: edges.first_line, what: "the first column, as labels" });
        }
        Proposal {
            layout: Layout { skip: edges.skip(Labels { has_heading, has_index }), ..layout },
            notes,
            must_index_count: has_index && edges.verdicts.must_index_count,
        }
    };
    if preamble.size.is_some() {
        edges.verdicts.choices().map(proposal).collect()
    } else {
        [proposal(edges.verdicts.sure())].into()
    }
}
