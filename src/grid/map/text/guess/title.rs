//! Whether a line above the rows is a title.

use alloc::vec::Vec;

use super::{count, sample::Sample, separator};
use crate::grid::map::text::{
    cells::{MARKS, characters, has_inner_gap, is_gap},
    error::Doubt,
    layout::Separator,
    names::Names,
    value::{is_one_character, is_word, number},
};

const COMMENT_SIGNS: [char; 4] = ['#', ';', '/', '%'];

const UNDERLINES: [char; 5] = ['-', '=', '_', '~', '*'];

/// Fewer letters may be cells that stand side by side.
const SHORTEST_WORD: usize = 3;

#[derive(Clone, Copy)]
pub enum Finding {
    /// A row, or a heading, which is for `labels` to tell.
    Row,
    Title,
    Doubt(Doubt),
}

/// A title starts like one, most of its cells are not the map's, and it cannot be a row. A comment
/// need not be so strange, and no line can be a row above an array or above the size.
pub fn judge(line: &str, next: &str, map: &Sample, is_above_size: bool) -> Finding {
    if map.layout.is_array {
        return if starts_like_a_title(line) {
            Finding::Title
        } else {
            Finding::Doubt(Doubt::NoRow)
        };
    }
    let belongs_to_rows = is_chess_rank(line, map)
        || is_heading(line, map)
        || starts_an_index(line, next, map)
        || is_like_next(line, next, map);
    if belongs_to_rows && !is_above_size {
        return Finding::Row;
    }
    let is_comment = is_comment(line, map);
    let is_text = is_comment || (starts_like_a_title(line) && is_mostly_strange(line, map));
    if !is_text {
        return if is_stray(line, map) { Finding::Doubt(Doubt::NoRow) } else { Finding::Row };
    }
    if is_above_size || cannot_be_a_row(line, map) {
        Finding::Title
    } else if is_comment || is_sentence_among_characters(line, map) || is_padded(line, map) {
        Finding::Doubt(Doubt::Line)
    } else {
        Finding::Row
    }
}

/// Whether the first of the `lines` makes one rectangle of characters with the others, as ` E#` does
/// above `E #`, which alone seems to have separators. A word with no named cell is still a title.
pub fn tops_a_drawing(lines: &[&str], names: &Names) -> bool {
    let text = lines[0].trim_start_matches(COMMENT_SIGNS);
    let is_comment =
        text.len() < lines[0].len() && (has_word(text) || text.contains(char::is_numeric));
    // Capitals with loose spaces, as in `  SEE SS`, are more likely cells than words.
    let is_prose = has_word(text)
        && (text.contains(char::is_lowercase) || !separator::has_loose_spaces(text))
        && !characters(text).any(|it| it != " " && names.include(it, Separator::None));
    names.are_given()
        && !is_comment
        && !is_prose
        && !is_underline(text)
        && separator::are_equally_long(lines)
        && separator::guess(lines, None, names) == Separator::None
}

/// For the line right below a title. `-----` underlines it, unless the map has such cells.
pub fn judge_underline(line: &str, map: &Sample) -> Option<Finding> {
    if !is_underline(line) || !is_mostly_strange(line, map) {
        None
    } else if is_as_wide(line, map) && !map.layout.is_array {
        Some(Finding::Doubt(Doubt::Line))
    } else {
        Some(Finding::Title)
    }
}

pub fn is_underline(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2 && UNDERLINES.iter().any(|&sign| line.chars().all(|symbol| symbol == sign))
}

/// `Level 1`, `; 1` and `#note` start like titles. `#key#` does not, since it is closed like a wall,
/// and one letter is too little.
pub fn starts_like_a_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '"']);
    let text = line.trim_start_matches(COMMENT_SIGNS);
    if text.len() == line.len() {
        line.starts_with(char::is_alphabetic) && !is_one_character(line.trim_matches(is_gap))
    } else if text.starts_with(char::is_alphabetic) {
        line.starts_with(['#', '/']) && !text.trim_end().ends_with('#')
    } else {
        text.starts_with(' ') && text.contains(char::is_alphanumeric)
    }
}

/// `row1,,` is a row of empty cells, since its first cell counts with that of the `next`, `row2,X,X`.
fn starts_an_index(line: &str, next: &str, map: &Sample) -> bool {
    let labels: Vec<_> = [line, next].iter().filter_map(|row| map.cells(row).next()).collect();
    count::is_count(&labels) && (line.contains(MARKS) || !is_one_character(labels[0]))
}

/// `rnbqkbnr` is spelt like a word, but no word has only these letters.
fn is_chess_rank(line: &str, map: &Sample) -> bool {
    is_as_wide(line, map)
        && map.without(0, 0).finds_chess_pieces(&map.cells(line).collect::<Vec<_>>())
}

/// `ABCDE` counts, and `V1 V2` may stand above rows that have an index.
fn is_heading(line: &str, map: &Sample) -> bool {
    is_counting_line(line, map) || separator::lacks_corner(line, map.width(), map.hints.names)
}

fn is_counting_line(line: &str, map: &Sample) -> bool {
    let cells: Vec<_> = map.cells(line).filter(|cell| !cell.trim().is_empty()).collect();
    cells.len() > 2 && count::is_count(&cells)
}

/// `grass sand` above `sand grass` is a row, even if the sample is only a caption below the two.
fn is_like_next(line: &str, next: &str, map: &Sample) -> bool {
    let cells: Vec<_> = map.cells(line).filter(|cell| !cell.is_empty()).collect();
    line.starts_with(char::is_alphabetic)
        && map.cells(next).count() == map.cells(line).count()
        && 2 * map.among(map.cells(next)).strangers(&cells).len() < cells.len()
}

/// `# 4 3` is a comment. `# . .` is a row, and so is `# S .` where `#` and `.` are the map's.
fn is_comment(line: &str, map: &Sample) -> bool {
    let line = line.trim_start_matches([' ', '"']);
    let text = line.trim_start_matches(COMMENT_SIGNS);
    if text.len() == line.len() || !text.starts_with(' ') || !text.contains(char::is_alphanumeric) {
        return false;
    }
    let sign = &line[..1];
    let is_sign_strange =
        !map.hints.names.mention(sign) && !map.rows.iter().any(|row| row.contains(sign));
    let is_only_text =
        text.chars().all(|it| it.is_alphanumeric() || it == ' ') && text.trim().len() > 1;
    is_sign_strange
        || is_mostly_strange(line, map)
        || (is_only_text && map.layout.separator == Separator::None)
}

/// Whether most cells of `line` are neither named nor the map's. The numbers in a sentence are left
/// out, since `Level 1` may stand above a map of 0 and 1.
fn is_mostly_strange(line: &str, map: &Sample) -> bool {
    let is_sentence = has_word(line) && !line.trim_matches(is_gap).contains(MARKS);
    let counts = |cell: &&str| !(cell.trim().is_empty() || is_sentence && number(cell).is_some());
    let cells: Vec<_> = map.cells(line).filter(counts).collect();
    // The letters of a heading or an index are not the map's.
    let (top, left) = (is_counting_line(map.rows[0], map), map.width() > 2);
    let strangers = map.without(top.into(), left.into()).strangers(&cells);
    2 * strangers.len() > cells.len()
}

fn has_word(line: &str) -> bool {
    let mut runs = line.split(|symbol: char| !symbol.is_alphabetic());
    runs.any(|run| run.len() >= SHORTEST_WORD && is_word(run))
}

/// By the layout of the `map`, the line has another width or is prose with bad cells.
pub fn cannot_be_a_row(line: &str, map: &Sample) -> bool {
    !is_as_wide(line, map) || is_prose_with_bad_cells(line, map)
}

/// `my small map` has three words, but is one cell where the rows have commas, and has no cell
/// where they have no gaps at all.
fn is_as_wide(line: &str, map: &Sample) -> bool {
    if map.layout.separator == Separator::Usual && !line.contains(MARKS) {
        if map.rows.iter().all(|row| row.contains(MARKS)) {
            return map.width() == 1;
        }
        if map.rows.iter().all(|row| has_inner_gap(row) != has_inner_gap(line)) {
            return false;
        }
    }
    map.cells(line).count() == map.width()
}

/// With no names, `Maze` is as wide as `#..#`, and has no cell. But `TTW..` and `key..` are rows
/// whose cells need names.
fn is_prose_with_bad_cells(line: &str, map: &Sample) -> bool {
    let text = line.trim_start_matches(COMMENT_SIGNS);
    let is_symbol_of_map = |cell: &str| {
        !cell.contains(|it: char| it.is_alphanumeric() || it == ' ') && !map.is_bad_cell(cell)
    };
    has_word(line)
        && (line.trim().contains(' ') || line.contains(char::is_lowercase))
        && map.cells(line).all(is_one_character)
        && map.cells(line).any(|cell| map.is_bad_cell(cell))
        && !map.cells(text).any(is_symbol_of_map)
}

/// `Map 10` may be six cells, where any character is one.
fn is_sentence_among_characters(line: &str, map: &Sample) -> bool {
    map.layout.separator == Separator::None && map.hints.names.are_given() && has_word(line)
}

/// A sheet pads its title with empty cells, as in `Dungeon,,`, and those may be named.
fn is_padded(line: &str, map: &Sample) -> bool {
    map.width() > 1 && has_word(line) && map.cells(line).skip(1).all(str::is_empty)
}

/// `=====` or `1. Level` is no title by the rules, but is no row of the map either.
fn is_stray(line: &str, map: &Sample) -> bool {
    let do_rows_agree = || map.rows.len() > 1 && map.rows.iter().all(|row| is_as_wide(row, map));
    !is_as_wide(line, map)
        && map.row_numbers.is_none()
        && is_mostly_strange(line, map)
        && do_rows_agree()
}
