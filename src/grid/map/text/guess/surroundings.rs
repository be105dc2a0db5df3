//! The lines above and below the map, in a text that has been refused. These rules serve only the
//! message: nothing is ever skipped by them.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{
    count::{Run, Sort},
    head::Line,
    strangers, title,
};
use crate::grid::map::text::{
    cells::{has_inner_gap, is_gap, words},
    value::is_word,
};

/// A judge's line gives a count, a size, one square or two.
const MOST_NUMBERS_OF_A_JUDGE: usize = 4;

/// A caption is held against so many rows. More may take in a title, which has small letters too.
const NEAREST_ROWS: usize = 3;

/// What may stand between the cells of a sheet.
const SHEET_MARKS: [char; 5] = [';', ',', '\t', '|', ':'];

/// How many of the first `lines` are no rows, going by the last one.
pub fn count_above(lines: &[Line]) -> usize {
    let Some((row, others)) = lines.split_last() else { return 0 };
    let (mut count, mut is_below_numbers) = (0, false);
    for (i, &Line { text: line, .. }) in others.iter().enumerate() {
        // `0 0 1` above `0 1 0` is the map, and the last line is a query below it.
        let starts_a_map = words(line).count() > 2 && are_alike(line, lines[i + 1].text);
        let is_other = !are_alike(line, row.text)
            && !starts_a_map
            && !has_one_cell_amiss(line, &lines[i + 1..]);
        // Below a judge's numbers, `rnbqkbnr` is the first row.
        let is_title = !is_below_numbers
            && title::starts_like_a_title(line.trim_start_matches('\''))
            && !line.trim_matches(is_gap).contains(SHEET_MARKS);
        let last_rows = &lines[lines.len().saturating_sub(NEAREST_ROWS).max(i + 1)..];
        if is_other && is_of_a_judge(line) {
            (count, is_below_numbers) = (i + 1, true);
        } else if !is_title && !line.trim().is_empty() {
            break;
        } else if is_title && (is_other || is_caption(line, last_rows)) {
            count = i + 1;
        }
    }
    count
}

/// `0 0 1` above `0 0 1 0` is a row with a fault. `3 4 2` and `1 1` are likelier a judge's.
fn has_one_cell_amiss(line: &str, below: &[Line]) -> bool {
    let digits = |text: &str| text.matches(char::is_numeric).count();
    let row = below[below.len() - 1].text;
    digits(line) > 2
        && !row.contains(char::is_alphabetic)
        && digits(line).abs_diff(digits(row)) == 1
        && are_cut_alike(line, row)
        && !is_strange(line, below)
}

/// The first of the `lines` below a blank one that has rows side by side above and below it.
pub fn blank_line(lines: &[Line]) -> Option<usize> {
    let is_adjacent = |i: usize| lines[i].number == lines[i - 1].number + 1;
    let parts_two_maps = |&i: &usize| {
        is_adjacent(i - 1) && !is_adjacent(i) && is_adjacent(i + 1) && are_rows(&lines[i - 2..i])
    };
    (2..lines.len().saturating_sub(1)).find(parts_two_maps)
}

/// Where among the `lines` something other than the map may start, from the top.
pub fn starts_below<'a>(lines: &'a [Line<'a>], is_cut_off: bool) -> impl Iterator<Item = usize> {
    (2..lines.len()).filter(move |&i| {
        let (above, line, row) = (&lines[..i], lines[i].text, lines[i - 1].text);
        // Among rows of digits, a short one is a fault within the map if more rows may follow it.
        let may_rows_follow = || {
            (is_cut_off && are_cut_alike(line, row))
                || lines[i..].iter().any(|it| are_alike(it.text, row))
        };
        let is_query =
            || is_of_a_judge(line) && !(row.contains(char::is_numeric) && may_rows_follow());
        let is_other_text = || !are_alike(line, row) && is_strange(line, above);
        let nearest = &above[i.saturating_sub(NEAREST_ROWS)..];
        are_rows(&above[i - 2..])
            && (are_file_letters(line)
                || is_caption(line, nearest)
                || is_query()
                || is_other_text())
    })
}

/// Whether the last two `lines` end a chess diagram, as `1 . . #` and `a b c` do. That needs no
/// proof, since the files have no cell for the rank.
pub fn end_a_diagram(lines: &[Line]) -> bool {
    let [.., rank, files] = lines else { return false };
    are_file_letters(files.text)
        && words(rank.text).next() == Some("1")
        && words(rank.text).count() == words(files.text).count() + 1
}

/// Whether two lines may be the end of a map. `1 1` and `2 3` are likelier a start and a size.
fn are_rows(two: &[Line]) -> bool {
    let [one, other] = [two[0].text, two[1].text];
    are_alike(one, other)
        && (!is_of_a_judge(other) || words(other).count() != 2 || other.contains(SHEET_MARKS))
}

/// Rows have as many separators, words or characters. A row may lack its last separator, and `3 3`
/// is no row beside `...` or `# #`.
fn are_alike(line: &str, other: &str) -> bool {
    let has_as_many = |mark: char| {
        let [one, two] = [line, other].map(|it| it.matches(mark).count());
        one.min(two) > 0 && one.abs_diff(two) <= usize::from(one.min(two) > 1)
    };
    let count = words(line).count();
    let has_as_many_words = count == words(other).count();
    let is_as_long = [(line, other), (line.trim_end(), other.trim_end())]
        .iter()
        .any(|(one, two)| one.chars().count() == two.chars().count());
    if SHEET_MARKS.into_iter().any(has_as_many) {
        true
    } else if is_of_a_judge(line) || is_of_a_judge(other) {
        let has_digits = [line, other].iter().all(|it| it.contains(char::is_numeric));
        let has_marks = [line, other].iter().any(|it| it.trim().contains(SHEET_MARKS));
        has_digits && !has_marks && has_as_many_words && (count > 1 || is_as_long)
    } else {
        (count > 1 && has_as_many_words) || is_as_long
    }
}

/// Whether both lines have a sheet's marks, or both have spaces, or neither has a gap.
fn are_cut_alike(line: &str, other: &str) -> bool {
    let cut = |text: &str| (has_inner_gap(text), text.trim().contains(SHEET_MARKS));
    cut(line) == cut(other)
}

fn is_of_a_judge(line: &str) -> bool {
    let is_whole_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    !title::starts_like_a_title(line)
        && (1..=MOST_NUMBERS_OF_A_JUDGE).contains(&words(line).count())
        && words(line).all(is_whole_number)
}

/// `a b c` or `abc`, as they stand below a chess diagram.
fn are_file_letters(line: &str) -> bool {
    if !line.trim_start_matches(is_gap).starts_with(['a', 'A']) {
        return false;
    }
    let letters: Vec<_> = line.matches(|symbol| !is_gap(symbol)).collect();
    Run::of(&letters).is_some_and(|run| run.sort == Sort::Letters)
}

/// `exit` is no row beside `rows` that have no small letters, even if it is as wide.
fn is_caption(line: &str, rows: &[Line]) -> bool {
    let word = line.trim_matches([' ', '"', '\'']);
    is_word(word)
        && word.chars().filter(|letter| letter.is_lowercase()).count() > 2
        && !rows.iter().any(|row| row.text.contains(char::is_lowercase))
        && !word.matches(char::is_alphabetic).all(strangers::is_chess_piece)
}

/// Whether at least half of the characters of `line`, gaps aside, are found in none of the `others`.
fn is_strange(line: &str, others: &[Line]) -> bool {
    let filled = || line.chars().filter(|&symbol| !is_gap(symbol));
    let mut unseen = BTreeSet::new();
    unseen.extend(filled());
    others
        .iter()
        .flat_map(|other| other.text.chars())
        .for_each(|symbol| _ = unseen.remove(&symbol));
    2 * filled().filter(|symbol| unseen.contains(symbol)).count() >= filled().count().max(1)
}
