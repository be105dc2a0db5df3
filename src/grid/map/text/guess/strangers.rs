//! Cells that do not seem to belong to a map: they are neither named nor found elsewhere in it.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use super::count::Run;
use crate::grid::map::text::{
    layout::Separator,
    names::Names,
    value::{is_one_character, number},
};

/// The cells of a map other than those in question, and its names.
#[derive(Clone)]
pub struct Elsewhere<'a, Cells> {
    pub cells: Cells,
    pub names: &'a Names,
    pub separator: Separator,
}

/// Words are alike in any letter case, but single letters are not.
fn key(cell: &str) -> String {
    if is_one_character(cell) { cell.into() } else { cell.to_lowercase() }
}

pub fn count_different(cells: &[&str]) -> usize {
    cells.iter().map(|cell| key(cell)).collect::<BTreeSet<_>>().len()
}

/// Whether `cells` draw a line with one kind of stroke, as `+---+` and `┌───┐` do.
pub fn is_line(cells: &[&str]) -> bool {
    let is_joint_or_box = |cell: &str| {
        cell == "+" || (is_one_character(cell) && cell.starts_with(|it| ('─'..='╿').contains(&it)))
    };
    let is_drawn_with = |stroke| cells.iter().all(|&cell| cell == stroke || is_joint_or_box(cell));
    cells.len() > 2 && ["-", "=", "_"].into_iter().any(is_drawn_with)
}

pub fn is_chess_piece(cell: &str) -> bool {
    cell.len() == 1 && "KQRBNPkqrbnp".contains(cell)
}

impl<'a, Cells: Iterator<Item = &'a str> + Clone> Elsewhere<'a, Cells> {
    /// Those of `cells` that are neither named nor found here.
    pub fn strangers<'b>(self, cells: &[&'b str]) -> Vec<&'b str> {
        let unnamed =
            cells.iter().copied().filter(|cell| !self.names.include(cell, self.separator));
        let mut unseen: BTreeSet<_> = unnamed.map(key).collect();
        // Most maps have long stretches of one cell, which need not be looked up again.
        let mut previous = None;
        for cell in self.cells {
            if unseen.is_empty() {
                break;
            }
            if previous.replace(cell) != Some(cell) {
                unseen.remove(&key(cell));
            }
        }
        cells.iter().copied().filter(|cell| unseen.contains(&key(cell))).collect()
    }

    /// Whether an `edge` has only chess pieces and the map's empty square, as `r.bqkbnr` has. But
    /// `# n=5` is a comment, and `p,q,r` are labels, as are `N,K` beside nothing but numbers.
    pub fn finds_chess_pieces(self, edge: &[&str]) -> bool {
        let others: Vec<_> = edge.iter().copied().filter(|cell| !is_chess_piece(cell)).collect();
        others.len() < edge.len()
            && others.iter().all(|&cell| cell == others[0] && !cell.contains(char::is_alphabetic))
            && Run::of(edge).is_none()
            && self.cells.clone().any(|cell| number(cell).is_none())
            && self.strangers(&others).is_empty()
    }

    /// A line of spaces may be stray, if they are not named and the map has no others.
    fn finds_spaces_stray(self) -> bool {
        !self.strangers(&[" "]).is_empty()
    }

    /// Whether an `edge` of the map may be something else, as `exit` may below `#..#`: most of its
    /// cells are letters or words, and most are strange. `TTTT` is not in doubt, since its cells are all alike,
    /// and nor is a row of chess pieces.
    pub fn finds_edge_strange(self, edge: &[&str]) -> bool {
        if !edge.is_empty() && edge.iter().all(|&cell| cell == " ") {
            return self.finds_spaces_stray();
        }
        let is_text = |cell: &&str| cell.starts_with(char::is_alphabetic);
        let texts = edge.iter().copied().filter(is_text).count();
        // With no names such a cell is an error of its own, which says how to name it.
        if 2 * texts <= edge.len() || !self.names.are_given() {
            return false;
        }
        let strangers = self.clone().strangers(edge);
        2 * strangers.len() > edge.len()
            && count_different(&strangers) > 1
            && !self.finds_chess_pieces(edge)
    }
}
