//! Whether the first row is a heading, and whether the first column is an index.
//!
//! The corner lies on both edges, so it decides how each is judged.
//!
//! | The corner | First row | Rule |
//! |---|---|---|
//! | is left out | `V1 V2` | `separator::lacks_corner` |
//! | is empty | `,0,1,2` | [`has_empty_corner`] |
//! | belongs to the labels of one edge, or is a number | `0,1,2` | [`by_whole_edges`] |
//! | belongs to neither | `id,0,1,2` | [`beside_corner`] |
//!
//! An edge that these leave as cells is still in doubt if it [`is_strange`](Edge::is_strange).

use alloc::vec::Vec;

use super::{
    count::{self, Run, Sort},
    sample::Sample,
    separator,
    strangers::{Elsewhere, count_different},
};
use crate::grid::map::text::{
    layout::Separator,
    value::{Value, is_word, number},
};

/// A shorter count is cells.
const SHORTEST_COUNT: usize = 3;
/// A count of this length is no accident.
const SURE_COUNT: usize = 5;
/// More columns that count are a slope.
const MOST_INDICES: usize = 4;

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
    /// Whether the index is labels only because it counts, so that it must go on counting.
    pub must_index_count: bool,
}

impl Verdicts {
    pub fn both(verdict: Verdict) -> Verdicts {
        Verdicts { heading: verdict, index: verdict, must_index_count: false }
    }

    pub fn sure(self) -> Labels {
        Labels {
            has_heading: self.heading == Verdict::Labels,
            has_index: self.index == Verdict::Labels,
        }
    }

    pub fn at_most(self) -> Labels {
        Labels {
            has_heading: self.heading != Verdict::Cells,
            has_index: self.index != Verdict::Cells,
        }
    }

    /// What a stated size may choose from, the likeliest first. It overrules even sure labels, but
    /// not in favour of an edge that is less sure.
    pub fn choices(self) -> impl Iterator<Item = Labels> {
        let is_possible = |own, other| {
            own == Verdict::Labels || (own == Verdict::Doubt && other != Verdict::Labels)
        };
        let most = self.at_most();
        let has_two = most.has_heading && most.has_index;
        [
            Some(most),
            (has_two && is_possible(self.heading, self.index))
                .then_some(Labels { has_index: false, ..most }),
            (has_two && is_possible(self.index, self.heading))
                .then_some(Labels { has_heading: false, ..most }),
            (most != Labels::default()).then(Labels::default),
        ]
        .into_iter()
        .flatten()
    }
}

/// The edges that are left out of the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Labels {
    pub has_heading: bool,
    pub has_index: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Top,
    Left,
}

/// The first row or the first column.
#[derive(Clone, Copy)]
struct Edge<'a> {
    map: &'a Sample<'a>,
    side: Side,
    cells: &'a [&'a str],
    /// The second row or column.
    beside: &'a [&'a str],
    /// Whether the first cell of both has been left out.
    is_without_corner: bool,
}

pub fn guess(map: &Sample) -> Verdicts {
    let [first, second, ..] = map.rows[..] else { return Verdicts::both(Verdict::Cells) };
    let is_separated = map.layout.separator != Separator::None;
    if is_separated && separator::lacks_corner(first, map.cells(second).count(), map.hints.names) {
        return Verdicts::both(Verdict::Labels);
    }
    let row = |row| map.cells(row).collect::<Vec<_>>();
    let column = |x| map.rows.iter().filter_map(|row| map.cells(row).nth(x)).collect::<Vec<_>>();
    let (top, below_top, left, beside_left) = (row(first), row(second), column(0), column(1));
    if top.len() != below_top.len() || left.len() != map.rows.len() {
        // The parser names the row that does not fit.
        return Verdicts::both(Verdict::Cells);
    }
    let heading =
        Edge { map, side: Side::Top, cells: &top, beside: &below_top, is_without_corner: false };
    let index = Edge { side: Side::Left, cells: &left, beside: &beside_left, ..heading };

    if has_empty_corner(heading, index) {
        return Verdicts::both(Verdict::Labels);
    }
    let mut verdicts =
        by_whole_edges(heading, index).unwrap_or_else(|| beside_corner(heading, index));
    let Labels { has_heading, has_index } = verdicts.at_most();
    let first_row = if has_index { heading.without_corner() } else { heading };
    let first_column = if has_heading { index.without_corner() } else { index };
    verdicts.must_index_count = verdicts.index == Verdict::Labels && first_column.count().is_some();
    if first_row.is_strange() {
        verdicts.heading = verdicts.heading.or(Verdict::Doubt);
    }
    if first_column.is_strange() {
        verdicts.index = verdicts.index.or(Verdict::Doubt);
    }
    verdicts
}

/// The number of columns at the left that may be labels, if it is more than one. pandas adds an
/// index each time that it saves a table, as in `,Unnamed: 0,0,1,2`.
pub fn several_indices(map: &Sample, verdicts: &mut Verdicts) -> Option<usize> {
    if map.layout.separator == Separator::None || map.rows.len() < 2 {
        return None;
    }
    let heading: Vec<_> = map.cells(map.rows[0]).collect();
    let width = map.cells(map.rows[1]).count();
    // A heading that leaves out its corner starts above the second column.
    let labels_from = |x: usize| heading.get((x + heading.len()).checked_sub(width)?..);
    let counts_from = |x| labels_from(x).is_some_and(count::is_count);
    let column = |x: usize, top: usize| -> Vec<_> {
        map.rows[top..].iter().filter_map(|row| map.cells(row).nth(x)).collect()
    };
    // A short column counts by chance too often, unless it repeats the first.
    let counts_down = |x: usize, top: usize| {
        let cells = column(x, top);
        let is_long_enough =
            cells.len() >= SURE_COUNT || (cells.len() >= SHORTEST_COUNT && cells == column(0, top));
        is_long_enough && Run::of(&cells).is_some_and(|run| run.is_count(map.hints.is_cut_off))
    };
    // In a slope every column counts.
    let counting = |top| {
        let is_cells = |&x: &usize| !counts_down(x, top);
        (0..width.min(MOST_INDICES + 1)).find(is_cells).filter(|&columns| columns > 1)
    };
    if let (Verdict::Cells, Some(columns)) = (verdicts.heading, counting(0)) {
        return Some(columns);
    } else if labels_from(1).and_then(Run::of).is_some() {
        return None;
    }
    // However often a table was saved, each of its indices repeats the first.
    let repeats = |row: &&str| {
        let first = map.cells(row).next();
        map.cells(row).take_while(|&cell| Some(cell) == first).count()
    };
    let repeated = map.rows[1..].iter().map(repeats).min().filter(|&it| it > MOST_INDICES);
    let has_both = verdicts.at_most() == Labels { has_heading: true, has_index: true };
    let beside_count = (2..=MOST_INDICES).chain(repeated).find(|&x| has_both && counts_from(x));
    let columns = beside_count.or_else(|| counting(1))?;
    verdicts.heading = verdicts.heading.or(Verdict::Doubt);
    Some(columns)
}

/// A sheet with labels on both edges leaves its corner empty, as pandas does in `,0,1,2`. Where an
/// empty cell or a space may be the board's, both edges must look like labels too.
fn has_empty_corner(heading: Edge, index: Edge) -> bool {
    let corner = heading.cells[0];
    if corner.is_empty() && !heading.map.hints.names.include_empty_cells() {
        return are_all_different(heading.cells) && !index.cells[1..].contains(&"");
    }
    let looks_like_labels = |edge: Edge| edge.count().is_some() || edge.has_words_of_its_own();
    corner.trim().is_empty()
        && looks_like_labels(heading.without_corner())
        && looks_like_labels(index.without_corner())
}

/// For a corner that belongs to an edge, as in `0,1,2`, or that is a number and so a cell. With
/// any other corner this gives `None`.
fn by_whole_edges(heading: Edge, index: Edge) -> Option<Verdicts> {
    let whole =
        Verdicts { heading: heading.judge(), index: index.judge(), must_index_count: false };
    if whole.heading.or(whole.index) == Verdict::Cells && number(heading.cells[0]).is_none() {
        return None;
    }
    // If the corner belongs to the labels of one edge, the other is judged without it too.
    let mut verdicts = whole;
    if whole.index != Verdict::Cells {
        verdicts.heading = whole.heading.or(heading.without_corner().judge());
    }
    if whole.heading != Verdict::Cells {
        verdicts.index = whole.index.or(index.without_corner().judge());
    }
    Some(verdicts)
}

/// For a corner that belongs to neither edge, as in `id,0,1,2`.
fn beside_corner(heading: Edge, index: Edge) -> Verdicts {
    let (heading, index) = (heading.without_corner(), index.without_corner());
    let verdict = heading.judge().or(index.judge());
    let may_be_labels = |edge: Edge| {
        edge.judge() != Verdict::Cells || edge.count().is_some() || edge.has_words_of_its_own()
    };
    if may_be_labels(heading) && may_be_labels(index) {
        Verdicts::both(verdict)
    } else if verdict == Verdict::Labels {
        // One edge is labels, but what stands along the other is not clear.
        Verdicts::both(Verdict::Doubt)
    } else {
        Verdicts::both(Verdict::Cells)
    }
}

fn are_all_different(cells: &[&str]) -> bool {
    count_different(cells) == cells.len()
}

impl<'a> Edge<'a> {
    fn without_corner(self) -> Self {
        let beside = self.beside.get(1..).unwrap_or(&[]);
        Edge { cells: &self.cells[1..], beside, is_without_corner: true, ..self }
    }

    /// The cells of the map that are not on this edge.
    fn elsewhere(self) -> Elsewhere<'a, impl Iterator<Item = &'a str> + Clone> {
        let both = usize::from(self.is_without_corner);
        match self.side {
            Side::Top => self.map.without(1, both),
            Side::Left => self.map.without(both, 1),
        }
    }

    /// The cells that are on neither edge.
    fn inner_cells(self) -> impl Iterator<Item = &'a str> {
        self.map.without(1, 1).cells
    }

    fn count(self) -> Option<Run> {
        let is_cut_off = self.side == Side::Left && self.map.hints.is_cut_off;
        Run::of(self.cells).filter(|run| run.is_count(is_cut_off))
    }

    /// What a count or different words make of this edge. Anything else is cells.
    fn judge(self) -> Verdict {
        match self.count() {
            Some(run) if run.sort == Sort::NumberedWords => self.judge_numbered_words(&run),
            Some(run) if self.cells.len() >= SHORTEST_COUNT => self.judge_count(&run),
            _ if self.has_words_beside_numbers() => Verdict::Labels,
            _ => Verdict::Cells,
        }
    }

    /// `V1,V2` are labels, but `t1,t2` are tiles if the map has them elsewhere.
    fn judge_numbered_words(self, run: &Run) -> Verdict {
        if !self.counts_like_tiles(run) && self.has_words_of_its_own() {
            Verdict::Labels
        } else {
            Verdict::Cells
        }
    }

    /// `0,1,2,3,4` is labels. `0,1,2` is in doubt, unless one of these can be no cell.
    fn judge_count(self, run: &Run) -> Verdict {
        let has_bad_cell = self.cells.iter().any(|cell| self.map.is_bad_cell(cell));
        if self.counts_like_tiles(run) {
            Verdict::Cells
        } else if self.cells.len() >= SURE_COUNT || has_bad_cell {
            Verdict::Labels
        } else {
            Verdict::Doubt
        }
    }

    /// In a layer of tiles the next line counts too, as `4,5,6` does below `1,2,3`. But a short line
    /// with the same numbers, such as `2,1,0` below `0,1,2`, may be cells that count by chance.
    fn counts_like_tiles(self, run: &Run) -> bool {
        let Some(next) = Run::of(self.beside).filter(|next| next.sort == run.sort) else {
            return false;
        };
        !next.overlaps(run) || self.cells.len() >= SURE_COUNT || self.all_lines_count()
    }

    /// A slope has a run in every row, or in every column.
    fn all_lines_count(self) -> bool {
        let corner = usize::from(self.is_without_corner);
        let rows: Vec<Vec<_>> =
            self.map.rows.iter().map(|row| self.map.cells(row).collect()).collect();
        let column =
            |x| rows[corner..].iter().filter_map(|row| row.get(x).copied()).collect::<Vec<_>>();
        match self.side {
            Side::Top => rows.iter().all(|row| row.get(corner..).and_then(Run::of).is_some()),
            Side::Left => (0..rows[0].len()).all(|x| Run::of(&column(x)).is_some()),
        }
    }

    /// `left,middle,right` are different words, none of which is named or found elsewhere.
    fn has_words_of_its_own(self) -> bool {
        let is_label =
            |cell: &&str| is_word(cell.split([':', '/', '(']).next().unwrap_or(cell).trim());
        self.cells.len() > 1
            && self.cells.iter().all(is_label)
            && are_all_different(self.cells)
            && self.elsewhere().strangers(self.cells).len() == self.cells.len()
    }

    /// Such words are no cells of a map of numbers, nor of a map with no names.
    fn has_words_beside_numbers(self) -> bool {
        let is_map_of_numbers = || {
            let mut filled = self.inner_cells().filter(|cell| !cell.is_empty()).peekable();
            filled.peek().is_some() && filled.all(|cell| Value::of(cell).is_number())
        };
        self.has_words_of_its_own() && (!self.map.hints.names.are_given() || is_map_of_numbers())
    }

    /// `spawn,bridge,door` may be labels or rare cells, and so may `10,20,30` beside symbols.
    fn is_strange(self) -> bool {
        let is_number = |cell: &str| number(cell).is_some();
        let are_only_numbers = || {
            self.cells.len() >= SHORTEST_COUNT
                && self.cells.iter().all(|cell| is_number(cell))
                && !self.elsewhere().cells.any(|cell| Value::of(cell).is_number())
                && are_all_different(self.cells)
        };
        !self.beside.is_empty()
            && (self.elsewhere().finds_edge_strange(self.cells) || are_only_numbers())
    }
}
