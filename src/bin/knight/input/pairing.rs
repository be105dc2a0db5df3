//! The order of columns whose names are not known, but go together, as `xa,xb,ya,yb` do.

use super::role::{AXES, End, Role};

/// The columns of a square, other than those `taken`, whose names differ only by the axis.
fn square(names: &[String], dimensions: usize, taken: &[usize]) -> Option<Vec<usize>> {
    let column = |name: String| (0..names.len()).find(|i| names[*i] == name && !taken.contains(i));
    for axes in AXES {
        for name in names {
            for (at, word) in name.match_indices(axes[0]) {
                let (before, after) = (&name[..at], &name[at + word.len()..]);
                let siblings = axes[..dimensions].iter().map(|axis| [before, axis, after].concat());
                if let Some(columns) = siblings.map(column).collect() {
                    return Some(columns);
                }
            }
        }
    }
    None
}

/// Whether the names are one square and as many other columns, as in `x,y,hp,team`. Letters that
/// follow each other in the alphabet, as in `x,y,u,v`, are a second square.
pub fn is_square_and_more(names: &[String], dimensions: usize) -> bool {
    let Some(first) = square(names, dimensions, &[]) else { return false };
    let others: Vec<_> = (0..names.len()).filter(|i| !first.contains(i)).collect();
    let are_letters =
        others.windows(2).all(|pair| is_next_letter(&names[pair[0]], &names[pair[1]]));
    others.len() == dimensions && square(names, dimensions, &first).is_none() && !are_letters
}

fn is_next_letter(name: &str, next: &str) -> bool {
    match (name.as_bytes(), next.as_bytes()) {
        (&[letter], &[next]) => letter.is_ascii_alphabetic() && letter + 1 == next,
        _ => false,
    }
}

/// The columns of the start and then of the goal, if the names make two squares, as `xa,xb,ya,yb`
/// and `start,stop` do. The left one is the start, unless a word says otherwise.
pub fn order(names: &[String], separator: char, dimensions: usize) -> Option<Vec<usize>> {
    let mut squares = two_squares(names, separator, dimensions)?;
    squares.sort_by_key(|columns| columns[0]);
    let [left, right] = squares.each_ref().map(|columns| end_by_word(&names[columns[0]]));
    if left == Some(End::GOAL) || right == Some(End::START) {
        squares.reverse();
    }
    Some(squares.concat())
}

fn two_squares(names: &[String], separator: char, dimensions: usize) -> Option<[Vec<usize>; 2]> {
    match square(names, dimensions, &[]) {
        Some(first) => square(names, dimensions, &first).map(|second| [first, second]),
        // Two words with a space between them may as well be a title.
        None if names.len() == 2 && separator != ' ' => Some([vec![0], vec![1]]),
        None => None,
    }
}

/// A digit or a lone letter does not say which end it is without the other, but `goal` does.
fn end_by_word(name: &str) -> Option<End> {
    let is_word = (name.len() > 2 || name == "to") && !name.contains(char::is_numeric);
    Role::of(name).filter(|_| is_word).map(|role| role.end)
}
