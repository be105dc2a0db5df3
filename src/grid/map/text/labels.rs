//! What is not the board: the size and titles above it, and labels in its first row and column.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use super::{
    cells::{MARKS, characters, is_gap, is_word, number, separator, split, words},
    error::Position,
    legend::Legend,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Cells,
    Unsure,
    Skipped,
}
use Verdict::{Cells, Skipped, Unsure};

/// The first two rows, and then the first two columns. They stay text until the map is complete.
pub type Edges = [Vec<(String, Position)>; 4];

/// The cells of `line` that are not empty, if it is laid out as `row` is.
fn cells<'a>(line: &'a str, row: &str, legend: &Legend) -> Vec<&'a str> {
    if !legend.separates(row) && !legend.separates_after_label(row) && !line.contains(MARKS) {
        return characters(line.trim_end()).collect();
    }
    split(line, separator(row)).filter(|it| !it.is_empty() || legend.is_listed("")).collect()
}

/// The sides that a line such as `3 2`, `3x2` or `3` gives, and whether it is like the row below it.
pub fn size(line: &str, below: &[&str], legend: &Legend) -> Option<([u32; 2], bool)> {
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let sides = words(line).flat_map(|word| word.split(['x', '×'])).map(side);
    let (&[a @ b] | &[a, b]) = &*sides.collect::<Option<Vec<u32>>>()? else { return None };
    let (next, own) = (below.first().unwrap_or(&line), words(line).collect::<String>());
    let shape = |row: &str| match words(row).count() {
        _ if legend.is_listed("") && row.contains(MARKS) => (split(row, separator(row)).count(), 0),
        1 if !row.contains([',', ';']) => (1, row.trim_matches(is_gap).chars().count()),
        count => (count, 0),
    };
    // It is the size if it has other symbols than the rows, or stands out as `2 10` does among digits.
    let are_short = below.iter().flat_map(|row| words(row)).all(|it| it.len() == 1);
    let stands_out = are_short && own.len() > 2 && shape(line).0 == 2 && (a == 2 || b == 2);
    let fits = shape(line).0 > 1 || (shape(next).1..=next.chars().count()).contains(&(a as usize));
    let differs = stands_out || own.contains(['x', '×']) || next.contains('[');
    let is_size = differs || (fits && !next.contains(char::is_numeric));
    let are_cells = legend.has_names() || shape(line).1 > 4 || own.bytes().all(|it| it < b'2');
    Some(([a, b], shape(line) == shape(next) && are_cells && !is_size))
}

/// A title starts with a word, most of its words or letters are in no row, and it cannot be a row.
pub fn title(line: &str, below: &[&str], legend: &Legend) -> Verdict {
    let Some(row) = below.last().filter(|_| !line.contains(['[', '{'])) else { return Cells };
    let (is_array, has_space) = (row.trim_start().starts_with('['), line.trim().contains(' '));
    let own = cells(line, if is_array { "," } else { row }, legend);
    let are_letters = own.iter().all(|it| it.chars().count() == 1);
    let is_text = |it: &&str| is_word(it) || (are_letters && !it.is_empty());
    let texts = own.iter().flat_map(|it| it.split(|it: char| !it.is_alphabetic())).filter(is_text);
    // The upper lines may be further titles.
    let rows = || below[below.len() / 2..].iter().filter(|row| header_value(row).is_none());
    let is_new = |text: &&str| !rows().any(|row| row.contains(text)) && !legend.is_listed(text);
    let is_above_letters = below[0].trim().chars().all(char::is_alphabetic);
    let is_prose = line.trim_start_matches([' ', '"', '#', '/']).starts_with(char::is_alphabetic)
        && line.split(|it: char| !it.is_alphabetic()).any(|it| it.len() > 2 && is_word(it))
        && (has_space || (line.contains(char::is_lowercase) && !is_above_letters))
        && 2 * texts.clone().filter(is_new).count() > texts.count();
    let is_as_wide = !is_array && own.len() == cells(row, row, legend).len();
    match (is_as_wide, legend.has_names() || !are_letters) {
        _ if line.trim_matches(is_gap) == "sep=" => Skipped,
        _ if !is_prose || lacks_corner(line, below) => Cells,
        _ if line.contains(MARKS) && words(line).skip(1).any(|it| legend.is_listed(it)) => Cells,
        (true, true) if size(below[0], &below[1..], legend).is_some_and(|size| !size.1) => Skipped,
        (true, true) if has_space && (are_letters || line.starts_with('#')) => Unsure,
        (true, true) if own.len() > 1 && own[1..].concat().is_empty() => Unsure,
        (true, true) => Cells,
        _ => Skipped,
    }
}

/// The key and the value on a line of a Moving AI header.
pub fn header_value(line: &str) -> Option<(&str, &str)> {
    let [key, value] = words(line).take(3).collect::<Vec<_>>()[..] else { return None };
    Some((["type", "height", "width"].into_iter().find(|it| it.eq_ignore_ascii_case(key))?, value))
}

/// The first value, if `cells` go up by one. Letters count from 1, as the columns of a sheet do.
fn count_from(cells: &[&str]) -> Option<f64> {
    let letter = |sum, it: u8| it.is_ascii_alphabetic().then(|| 26.0 * sum + f64::from(it % 32));
    let ranks = |rank: &dyn Fn(&str) -> Option<f64>| {
        let first = rank(cells.first()?).filter(|_| cells.len() > 1)?;
        (0..).zip(cells).all(|(i, it)| rank(it) == Some(first + f64::from(i))).then_some(first)
    };
    ranks(&number).or_else(|| ranks(&|it| it.bytes().try_fold(0.0, letter).filter(|&it| it > 0.0)))
}

/// Whether `line` names the columns and leaves out the corner, as R and printed data frames do.
pub fn lacks_corner(line: &str, below: &[&str]) -> bool {
    let names: Vec<_> = split(line, separator(line)).collect();
    let is_numbered = |it: &&str| is_word(it) && it.ends_with(char::is_numeric);
    let counts = line.starts_with(' ') && count_from(&names).is_some();
    let are_labels = counts || (names.len() > 1 && names.iter().all(is_numbered));
    are_labels && below.iter().take(1).any(|it| split(it, separator(it)).count() == names.len() + 1)
}

/// For the first row, and then the first column.
pub fn verdicts(edges: &Edges, legend: &Legend) -> [Verdict; 2] {
    let texts = edges.each_ref().map(|edge| edge.iter().map(|it| &*it.0).collect::<Vec<_>>());
    // `skip` is 1 where the corner belongs to the labels of the other edge.
    let edge = |i: usize, skip: usize| texts[i].get(skip..).unwrap_or(&[]);
    let counts = |i, skip| matches!(count_from(edge(i, skip)), Some(0.0 | 1.0));
    let set = |cells: &[&str]| cells.iter().map(|it| it.to_lowercase()).collect::<BTreeSet<_>>();
    let judge = |i: usize, skip: usize| {
        let (cells, own) = (edge(i, skip), set(edge(i, skip)));
        if cells.len() > 2 && counts(i, skip) && count_from(edge(i + 1, skip)).is_none() {
            let is_sure = cells.len() > 4 || cells.iter().any(|it| legend.judge(it).is_err());
            // In `0 ..#`, it is not clear whether the space belongs to the label.
            let has_gap = edge(i + 1, 1).iter().all(|it| [" ", ":", "|"].contains(it));
            return if is_sure && !has_gap { Skipped } else { Unsure };
        }
        let is_label = |it: &str| it.split([':', '/', '(']).take(1).any(|it| is_word(it.trim()));
        let are_words = cells.iter().all(|it| is_label(it) && !legend.is_listed(it));
        let mut others = legend.kinds.keys().map(|it| &**it).chain(edge(2 - i, 1).iter().copied());
        let are_new = are_words && !others.any(|it| own.contains(&it.to_lowercase()));
        if are_new && cells.len() > 1 && own.len() == cells.len() { Skipped } else { Cells }
    };
    let (corner, row, column) = (*edge(0, 0).first().unwrap_or(&"0"), judge(0, 0), judge(2, 0));
    let tails = [0, 2].map(|i| (judge(i, 1), counts(i, 1)));
    if corner.is_empty() && !legend.is_listed("") {
        let has_labels = set(edge(0, 0)).len() == edge(0, 0).len() && !edge(2, 1).contains(&"");
        [if has_labels { Skipped } else { Cells }; 2]
    } else if row.max(column) > Cells || number(corner).is_some() {
        [row.max(judge(0, (column > Cells).into())), column.max(judge(2, (row > Cells).into()))]
    } else if tails.iter().all(|&tail| tail > (Cells, false)) {
        [if corner.trim().is_empty() { Skipped } else { tails[0].0.max(tails[1].0) }; 2]
    } else {
        // A long count beside a corner is labels, but what stands along the other edge is not clear.
        [0, 2].map(|i| if counts(i, 1) && edge(i, 1).len() > 4 { Unsure } else { Cells })
    }
}
