//! What the names on a line say about the columns below it.

use super::{
    cells::{self, MARKS, is_gap, split, words},
    columns::{Columns, Kind},
};

/// The names of the axes, in the families that go together. Words come before letters, since in
/// `row_x,col_x,row_y,col_y` the letters name the ends.
const AXES: [[&str; 3]; 5] = [
    ["column", "row", "layer"],
    ["col", "row", "layer"],
    ["file", "rank", "layer"],
    ["x", "y", "z"],
    ["c", "r", "layer"],
];

/// The names of the two ends. Digits name them too: the lower is the start.
const ENDS: [&str; 2] = [
    "from start source src origin begin initial s",
    "to goal target destination dest dst end finish final g t e",
];

/// Words that add nothing to a name, as in `from_square`.
const SQUARE: [&str; 6] = ["square", "sq", "cell", "position", "pos", "point"];

/// What a column holds: which end, if it says, and which coordinate, unless it is a whole square.
type Role = (Option<usize>, Option<usize>);

fn role(name: &str) -> Option<Role> {
    let end = |rest: &str| match rest {
        "" => Some(None),
        "0" | "1" | "2" => Some(rest.parse().ok()),
        _ => ENDS.iter().position(|names| names.split(' ').any(|name| name == rest)).map(Some),
    };
    let square = SQUARE.iter().find(|word| name.contains(**word));
    let short = square.map_or(name.to_owned(), |word| name.replacen(word, "", 1));
    // A lone letter or digit is too little to name an end.
    let whole = end(&short).filter(|_| name.len() > 1).map(|end| (end, None));
    whole.or(AXES.iter().flat_map(|family| family.iter().enumerate()).find_map(|(axis, word)| {
        let mut rests = short.strip_prefix(word).into_iter().chain(short.strip_suffix(word));
        Some((rests.find_map(end)?, Some(axis)))
    }))
}

/// What a line says about the columns.
#[derive(Default)]
pub struct Header {
    /// They are known if the names make whole squares, or if all of them pair up.
    pub columns: Option<Columns>,
    /// Whether every name is known, or is `_`.
    pub is_all_known: bool,
    /// Whether it could as well be a sentence, like `Moves from A to B` or `e2 to e4`.
    pub is_sentence: bool,
    /// Whether the names say that the columns are not x1, y1, x2, y2.
    pub is_out_of_order: bool,
}

/// `has_start` is for a file of targets alone.
pub fn read(line: &str, dimensions: usize, has_start: bool) -> Header {
    if matches!(words(line).collect::<Vec<_>>()[..], ["version", "1" | "1.0"]) {
        // A Moving AI scenario: bucket, map, width, height, the four coordinates, and a length.
        let (separator, wanted) = (Some('\t'), vec![4, 5, 6, 7]);
        let columns = Some(Columns { separator, count: 9, wanted, kind: Kind::Scenario });
        return Header { columns, ..Header::default() };
    }
    let separator = cells::separator(line, MARKS);
    let simplify = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let names: Vec<_> = split(line, separator).map(simplify).collect();
    let mut known: Vec<_> = (0..).zip(&names).filter_map(|(i, it)| Some((role(it)?, i))).collect();
    // Beside named ends, a column such as `row` or `file` is something else.
    let has_ends = known.iter().any(|((end, _), _)| end.is_some());
    known.retain(|((end, _), _)| end.is_some() == has_ends);
    known.sort_unstable();
    let (roles, wanted): (Vec<Role>, Vec<usize>) = known.iter().copied().unzip();
    let has_axes = roles.iter().any(|role| role.1.is_some());
    let is_all_known = names.iter().filter(|name| !name.is_empty()).count() == known.len();
    let is_sentence = !has_axes && (known.len() == 1 || (separator == ' ' && !is_all_known));
    let is_misplaced =
        |&((_, axis), i): &(Role, usize)| axis.is_some_and(|it| it != i % dimensions);
    // Read by position, `id,x,y,cost` would give its x to the start and its y to the goal.
    let is_torn = known.len() == dimensions
        && wanted.iter().any(|i| i / dimensions != wanted[0] / dimensions);
    let is_misplaced =
        (has_ends || is_torn) && names.len() == 2 * dimensions && known.iter().any(is_misplaced);

    let is_whole = |square: &[Role]| {
        let axes = square.iter().map(|role| role.1);
        axes.clone().eq([None]) || axes.eq((0..dimensions).map(Some))
    };
    let filled = split(line.trim_end_matches(is_gap), separator).count();
    let paired = paired(&names[..filled], separator, dimensions).filter(|_| !has_start);
    let is_sorted = wanted.is_sorted() && paired.as_ref().is_none_or(|wanted| wanted.is_sorted());
    let is_out_of_order = (is_misplaced && known.len() > 1 || !is_sorted) && !is_sentence;
    let paired = paired.filter(|wanted| wanted.len() == filled).map(|it| (it, Kind::Paired));
    let kind = if (has_axes && separator != ' ') || (is_all_known && is_out_of_order) {
        Kind::Pair
    } else {
        Kind::PairOrTitle
    };
    let found = match roles.chunk_by(|a, b| a.0 == b.0).collect::<Vec<_>>()[..] {
        [from, to] if is_whole(from) && is_whole(to) => Some((wanted, kind)),
        [square] if is_whole(square) && paired.is_none() => {
            Some((wanted, Kind::Square(square[0].0)))
        }
        _ => paired,
    };
    let is_one_square = !matches!(found, Some((_, Kind::Pair | Kind::PairOrTitle)))
        && is_square_and_more(&names[..filled], dimensions);
    let is_out_of_order =
        (is_out_of_order || is_one_square) && !matches!(found, Some((_, Kind::Paired)));
    let (separator, count) = (Some(separator), names.len());
    let columns = found.map(|(wanted, kind)| Columns { separator, count, wanted, kind });
    Header { columns, is_all_known, is_sentence, is_out_of_order }
}

/// The columns of a square, other than those `taken`, whose names differ only by the axis.
fn square(names: &[String], dimensions: usize, taken: &[usize]) -> Option<Vec<usize>> {
    let column = |name| (0..names.len()).find(|i| names[*i] == name && !taken.contains(i));
    AXES.iter().find_map(|axes| {
        names.iter().find_map(|name| {
            name.match_indices(axes[0]).find_map(|(at, word)| {
                let (before, after) = (&name[..at], &name[at + word.len()..]);
                axes[..dimensions]
                    .iter()
                    .map(|axis| column([before, axis, after].concat()))
                    .collect()
            })
        })
    })
}

/// Whether the names are one square and as many other columns, as in `x,y,hp,team`. Letters that
/// follow each other in the alphabet, as in `x,y,u,v`, are a second square.
fn is_square_and_more(names: &[String], dimensions: usize) -> bool {
    let Some(first) = square(names, dimensions, &[]) else { return false };
    let others: Vec<_> =
        (0..names.len()).filter(|i| !first.contains(i)).map(|i| names[i].as_bytes()).collect();
    let follows =
        |pair: &[&[u8]]| matches!(pair, [[a], [b]] if a.is_ascii_alphabetic() && a + 1 == *b);
    others.len() == dimensions
        && square(names, dimensions, &first).is_none()
        && !others.windows(2).all(follows)
}

/// The order of the columns if names pair up, as in `xa,xb,ya,yb` or `start,stop`.
fn paired(names: &[String], separator: char, dimensions: usize) -> Option<Vec<usize>> {
    let next = |taken: &[usize]| square(names, dimensions, taken);
    let (from, to) = match names.len() {
        2 if separator != ' ' && next(&[]).is_none() => (vec![0], vec![1]),
        _ => next(&[]).and_then(|it| Some((it.clone(), next(&it)?)))?,
    };
    let (from, to) = if from[0] < to[0] { (from, to) } else { (to, from) };
    // A digit or a lone letter does not say which end it is without the other.
    let is_word =
        |name: &&String| (name.len() > 2 || *name == "to") && !name.contains(char::is_numeric);
    let end = |square: &[usize]| role(names.get(square[0]).filter(is_word)?)?.0;
    let is_reversed = end(&from) == Some(1) || end(&to) == Some(0);
    Some(if is_reversed { [to, from] } else { [from, to] }.concat())
}
