//! Whether the first row is a heading, and whether the first column is an index.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use super::count;
use crate::grid::map::text::{
    cells,
    layout::{Layout, Separator},
    legend,
    names::Names,
    value::{is_word, number},
};

/// A shorter count is cells.
const SHORTEST_COUNT: usize = 3;
/// A count of this length is no accident.
const SURE_COUNT: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Cells,
    Doubt,
    Labels,
}

impl Verdict {
    /// The one that is nearer to `Labels`.
    fn or(self, other: Verdict) -> Verdict {
        match (self, other) {
            (Verdict::Labels, _) | (_, Verdict::Cells) => self,
            _ => other,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Verdicts {
    pub heading: Verdict,
    pub index: Verdict,
}

impl Verdicts {
    pub fn both(verdict: Verdict) -> Verdicts {
        Verdicts { heading: verdict, index: verdict }
    }
}

/// The first row or column, and the one next to it.
#[derive(Clone, Copy)]
struct Edge<'a> {
    cells: &'a [&'a str],
    beside: &'a [&'a str],
    /// The other edge, without the corner.
    across: &'a [&'a str],
}

impl Edge<'_> {
    fn without_corner(self) -> Self {
        Edge { cells: &self.cells[1..], beside: self.beside.get(1..).unwrap_or(&[]), ..self }
    }
}

struct Sheet<'a> {
    rows: &'a [&'a str],
    layout: &'a Layout,
    names: &'a Names,
}

pub fn guess(rows: &[&str], layout: &Layout, names: &Names) -> Verdicts {
    let [first, second, ..] = rows else { return Verdicts::both(Verdict::Cells) };
    if lacks_corner(first, second, names) && layout.separator != Separator::None {
        return Verdicts::both(Verdict::Labels);
    }
    let row = |row| cells::of(row, layout, names).collect::<Vec<_>>();
    let column = |x| rows.iter().filter_map(|row| cells::of(row, layout, names).nth(x)).collect();
    let (top, below): (Vec<_>, Vec<_>) = (row(first), row(second));
    let (left, right): (Vec<_>, Vec<_>) = (column(0), column(1));
    if top.is_empty() || top.len() != below.len() {
        return Verdicts::both(Verdict::Cells);
    }
    let heading = Edge { cells: &top, beside: &below, across: &left[1..] };
    let index = Edge { cells: &left, beside: &right, across: &top[1..] };
    Sheet { rows, layout, names }.verdicts(heading, index)
}

/// R and printed data frames name the columns and leave out the corner: `V1 V2` above `1 0 0`.
pub fn lacks_corner(line: &str, next: &str, names: &Names) -> bool {
    let cells = |line| cells::of(line, &Layout::default(), names);
    let labels: Vec<_> = cells(line).collect();
    let is_numbered = |label: &&str| is_word(label) && label.ends_with(char::is_numeric);
    let is_indented_count = line.starts_with(' ') && count::start(&labels).is_some();
    (is_indented_count || (labels.len() > 1 && labels.iter().all(is_numbered)))
        && cells::words(line).nth(1).is_some()
        && cells(next).count() == labels.len() + 1
}

fn lower_case(cells: &[&str]) -> BTreeSet<String> {
    cells.iter().map(|cell| cell.to_lowercase()).collect()
}

fn are_all_different(cells: &[&str]) -> bool {
    lower_case(cells).len() == cells.len()
}

impl Sheet<'_> {
    fn verdicts(&self, heading: Edge, index: Edge) -> Verdicts {
        let corner = heading.cells[0];
        if corner.is_empty() && !self.names.include_empty_cells() {
            // A sheet with labels on both edges leaves its corner empty, as pandas does in `,0,1,2`.
            let has_labels = are_all_different(heading.cells) && !heading.across.contains(&"");
            return Verdicts::both(if has_labels { Verdict::Labels } else { Verdict::Cells });
        }
        let whole = Verdicts { heading: self.judge(heading), index: self.judge(index) };
        if whole.heading.or(whole.index) == Verdict::Cells && number(corner).is_none() {
            return self.beside_corner(corner, heading.without_corner(), index.without_corner());
        }
        // The corner belongs to the labels of one edge, so the other is judged without it too.
        let mut verdicts = whole;
        if whole.index != Verdict::Cells {
            verdicts.heading = whole.heading.or(self.judge(heading.without_corner()));
        }
        if whole.heading != Verdict::Cells {
            verdicts.index = whole.index.or(self.judge(index.without_corner()));
        }
        verdicts
    }

    /// For a corner that belongs to neither edge, as in `id,0,1,2`.
    fn beside_corner(&self, corner: &str, heading: Edge, index: Edge) -> Verdicts {
        let may_be_labels =
            |edge| self.judge(edge) != Verdict::Cells || count::is_from_the_start(edge.cells);
        if may_be_labels(heading) && may_be_labels(index) {
            let is_blank = corner.trim().is_empty();
            let verdict = self.judge(heading).or(self.judge(index));
            return Verdicts::both(if is_blank { Verdict::Labels } else { verdict });
        }
        // A long count is labels, but what stands along the other edge is not clear.
        let verdict = |edge: Edge| {
            let is_long_count =
                edge.cells.len() >= SURE_COUNT && count::is_from_the_start(edge.cells);
            if is_long_count { Verdict::Doubt } else { Verdict::Cells }
        };
        Verdicts { heading: verdict(heading), index: verdict(index) }
    }

    fn judge(&self, edge: Edge) -> Verdict {
        if is_count(edge) {
            let is_no_cell = |cell: &&str| legend::is_wall(cell, self.layout, self.names).is_err();
            let is_sure = edge.cells.len() >= SURE_COUNT || edge.cells.iter().any(is_no_cell);
            return if is_sure && !is_set_off(edge) { Verdict::Labels } else { Verdict::Doubt };
        }
        if self.has_words_of_its_own(edge) { Verdict::Labels } else { Verdict::Cells }
    }

    /// `left,middle,right` are different words, none of which is named or found elsewhere.
    fn has_words_of_its_own(&self, edge: Edge) -> bool {
        let is_label = |cell: &&str| {
            let start = cell.split([':', '/', '(']).next().unwrap_or(cell);
            is_word(start.trim()) && !self.names.include(cell, Separator::Usual)
        };
        if edge.cells.len() < 2 || !edge.cells.iter().all(is_label) {
            return false;
        }
        let own = lower_case(edge.cells);
        let inner =
            self.rows[1..].iter().flat_map(|row| cells::of(row, self.layout, self.names).skip(1));
        let mut others = inner.chain(edge.across.iter().copied());
        own.len() == edge.cells.len() && !others.any(|cell| own.contains(&cell.to_lowercase()))
    }
}

/// `0,1,2` is a count, unless the line beside it counts too, as in a layer of tiles.
fn is_count(edge: Edge) -> bool {
    edge.cells.len() >= SHORTEST_COUNT
        && count::is_from_the_start(edge.cells)
        && count::start(edge.beside).is_none()
}

/// In `0 ..#`, it is not clear whether the space belongs to the label.
fn is_set_off(edge: Edge) -> bool {
    edge.beside.iter().skip(1).all(|cell| [" ", ":", "|"].contains(cell))
}
