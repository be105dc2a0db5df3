//! Applies the rules in turn: to the lines above the rows, to the separator, and to the labels.

use alloc::{string::String, vec::Vec};

use super::{
    head::Line,
    labels::{self, Verdict, Verdicts},
    separator,
    size::{self, Size},
    title,
};
use crate::grid::map::text::{
    arrays::Arrays,
    cells::{self, is_gap},
    error::{Doubt, MapError, Problem},
    layout::{Alphabet, Layout, Options, Separator, Skip},
    names::Names,
    value::Value,
};

/// Tells the user what has been skipped.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub line: u64,
    pub what: &'static str,
}

#[derive(Clone, Debug)]
pub struct Proposal {
    pub layout: Layout,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Default)]
pub struct Guess {
    /// There is one, unless a stated size is to choose among several. The likeliest is first.
    pub proposals: Vec<Proposal>,
    pub size: Option<Size>,
    /// A first row, such as `2 2`, that may be the size instead.
    pub size_or_row: Option<Size>,
}

/// What stands above the rows.
#[derive(Default)]
struct Preamble {
    notes: Vec<Note>,
    size: Option<Size>,
    size_or_row: Option<Size>,
    alphabet: Alphabet,
}

impl Preamble {
    /// Returns the lines that are left.
    fn read<'a, 'b>(
        &mut self,
        mut lines: &'b [Line<'a>],
        names: &Names,
    ) -> Result<&'b [Line<'a>], MapError> {
        while let [line, below @ ..] = lines {
            if size::header_field(line.text).is_some() {
                let (size, rows) = size::header(lines).map_err(|it| it.on_line(line.number))?;
                self.size = Some(size);
                self.alphabet = Alphabet::MovingAi;
                return Ok(rows);
            }
            if let Some(size) = size::on_line(*line) {
                if size::may_be_a_row(line.text, size.sides, below, names) {
                    self.size_or_row = Some(size);
                    return Ok(lines);
                }
                self.size = Some(size);
                return Ok(below);
            }
            match title::judge(line.text, below, names) {
                Verdict::Cells => break,
                Verdict::Doubt => return Err(Doubt::Line.of_line(line.number)),
                Verdict::Labels => self.notes.push(Note { line: line.number, what: "a title" }),
            }
            lines = below;
        }
        Ok(lines)
    }
}

pub fn guess(head: &[Line], options: Options, names: &Names) -> Result<Guess, MapError> {
    let filled: Vec<_> = head.iter().copied().filter(|it| is_filled(it.text, names)).collect();
    let mut preamble = Preamble::default();
    let rows = match options.skip {
        Some(_) => &filled,
        None => preamble.read(&filled, names)?,
    };
    let first_line = rows.first().map_or(u64::MAX, |row| row.number);
    let texts: Vec<_> = rows.iter().map(|row| row.text).collect();

    let mut layout = Layout { alphabet: preamble.alphabet, ..Layout::default() };
    layout.skip.lines = first_line - 1;
    layout.is_array = texts.first().is_some_and(|row| opens_array(row, names));
    if let (Some(separator), false) = (options.separator, texts.is_empty()) {
        layout.separator = separator;
        measure_rows(&mut layout, &texts, names);
    } else if layout.is_array {
        shape_array(&mut layout, rows, names);
    } else if let Some(first) = texts.first() {
        if separator::has_bars(first, names) {
            return Err(Problem::Bars.on_line(first_line));
        }
        shape_rows(&mut layout, &texts, preamble.size.or(preamble.size_or_row), names);
    }
    if let Some(skip) = options.skip {
        let proposal = Proposal { layout: Layout { skip, ..layout }, notes: Vec::new() };
        return Ok(Guess { proposals: [proposal].into(), ..Guess::default() });
    }
    let verdicts = if layout.alphabet == Alphabet::MovingAi {
        layout.width = preamble.size.map(|size| size.sides.width as usize);
        Verdicts::both(Verdict::Cells)
    } else if layout.is_array {
        Verdicts::both(Verdict::Cells)
    } else {
        labels::guess(&texts, &layout, names)
    };

    if preamble.size.is_none() {
        refuse_doubt(verdicts, first_line)?;
    }
    // A stated size overrules even labels that are sure.
    let choices = |verdict| match verdict {
        Verdict::Cells => &[false][..],
        _ if preamble.size.is_some() => &[true, false],
        _ => &[true],
    };
    let mut proposals = Vec::new();
    for &has_heading in choices(verdicts.heading) {
        for &has_index in choices(verdicts.index) {
            let mut notes = preamble.notes.clone();
            if has_heading {
                notes.push(Note { line: first_line, what: "the labels of the columns" });
            }
            if has_index {
                notes.push(Note { line: first_line, what: "the first column, as labels" });
            }
            let lines = layout.skip.lines + u64::from(has_heading);
            let skip = Skip { lines, columns: has_index.into() };
            proposals.push(Proposal { layout: Layout { skip, ..layout }, notes });
        }
    }
    Ok(Guess { proposals, size: preamble.size, size_or_row: preamble.size_or_row })
}

fn refuse_doubt(verdicts: Verdicts, first_line: u64) -> Result<(), MapError> {
    let doubt = match verdicts {
        Verdicts { heading: Verdict::Doubt, .. } => Doubt::Line,
        Verdicts { index: Verdict::Doubt, .. } => Doubt::Column,
        _ => return Ok(()),
    };
    let skip = |is_skipped: fn(Verdict) -> bool| Skip {
        lines: first_line - 1 + u64::from(is_skipped(verdicts.heading)),
        columns: is_skipped(verdicts.index).into(),
    };
    let (sure, at_most) = (skip(|it| it == Verdict::Labels), skip(|it| it != Verdict::Cells));
    Err(Problem::Doubt { doubt, sure, at_most }.on_line(first_line))
}

/// Spaces alone are a row only if cells are named, and commas alone only if empty cells are.
fn is_filled(line: &str, names: &Names) -> bool {
    let is_floor = names.are_given() && line.len() > 1 && line.bytes().all(|byte| byte == b' ');
    is_floor || !cells::is_blank(line, &Layout::default(), names)
}

fn opens_array(line: &str, names: &Names) -> bool {
    line.trim_start().starts_with('[') && !names.mention("[")
}

/// Fills in how the `rows` are cut into cells.
fn shape_rows(layout: &mut Layout, rows: &[&str], size: Option<Size>, names: &Names) {
    layout.separator = separator::guess(rows, size.map(|size| size.sides), names);
    measure_rows(layout, rows, names);
}

/// Fills in the width or the indent, once the separator is known.
fn measure_rows(layout: &mut Layout, rows: &[&str], names: &Names) {
    if layout.separator == Separator::None {
        layout.width = Some(separator::width_in_characters(rows[0], layout, names));
    } else if !names.include_empty_cells() {
        let tabs = rows.iter().map(|row| row.bytes().take_while(|&byte| byte == b'\t').count());
        layout.indent = tabs.min().unwrap_or(0);
    }
}

/// The rows of `["..#", "#.#"]` and `[[..#] [#.#]]` are cut as lines are. Others are lists of cells.
fn shape_array(layout: &mut Layout, lines: &[Line], names: &Names) {
    let mut arrays = Arrays::default();
    let mut first: Option<(String, bool)> = None;
    // The parser reports any fault. Here an error only ends the search.
    let _ = lines.iter().try_for_each(|line| {
        arrays.line(line.number, line.text, |row| {
            first = Some((row.text, row.is_string));
            Err(Problem::Brackets.at(row.end))
        })
    });
    let Some((row, is_string)) = first else { return };
    let bare = row.trim_matches(is_gap);
    if is_string || (!bare.contains(is_gap) && Value::of(bare) == Value::Invalid) {
        shape_rows(layout, &[&row], None, names);
    }
}
