//! What one name in the header of a pair file says about its column.

/// The names of the axes, in the families that go together. Words come before letters, since in
/// `row_x,col_x,row_y,col_y` the letters name the ends.
pub const AXES: [[&str; 3]; 5] = [
    ["column", "row", "layer"],
    ["col", "row", "layer"],
    ["file", "rank", "layer"],
    ["x", "y", "z"],
    ["c", "r", "layer"],
];

const START_WORDS: [&str; 8] =
    ["from", "start", "source", "src", "origin", "begin", "initial", "s"];
const GOAL_WORDS: [&str; 12] =
    ["to", "goal", "target", "destination", "dest", "dst", "end", "finish", "final", "g", "t", "e"];

/// Words that add nothing to a name, as in `from_square`.
const SQUARE_WORDS: [&str; 6] = ["square", "sq", "cell", "position", "pos", "point"];

/// Which end of a pair a name means. Of two ends, the lesser is the start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    /// As in `x`.
    Unnamed,
    /// As in `x1`. The words for the ends count as 0 and 1.
    Numbered(u8),
}

impl End {
    pub const START: End = End::Numbered(0);
    pub const GOAL: End = End::Numbered(1);

    /// `text` is what is left of a name without its axis.
    fn of(text: &str) -> Option<End> {
        match text {
            "" => Some(End::Unnamed),
            "0" | "1" | "2" => text.parse().ok().map(End::Numbered),
            _ if START_WORDS.contains(&text) => Some(End::START),
            _ if GOAL_WORDS.contains(&text) => Some(End::GOAL),
            _ => None,
        }
    }
}

/// What a column holds. Sorted, the roles of a pair are in the order x1, y1, x2, y2.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Role {
    pub end: End,
    /// 0 for x, and so on. A whole square has none.
    pub axis: Option<usize>,
}

/// Case and punctuation do not matter, so `Start_X` is `startx`.
pub fn simplify(name: &str) -> String {
    name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

impl Role {
    /// The role of a simplified name, if it is a known one.
    pub fn of(name: &str) -> Option<Role> {
        let short = match SQUARE_WORDS.iter().find(|word| name.contains(**word)) {
            Some(word) => name.replacen(word, "", 1),
            None => name.to_owned(),
        };
        // A lone letter or digit is too little to name an end.
        match End::of(&short) {
            Some(end) if name.len() > 1 => Some(Role { end, axis: None }),
            _ => Role::of_coordinate(&short),
        }
    }

    /// The axis stands before the end or after it, as in `x1` and `startcol`.
    fn of_coordinate(name: &str) -> Option<Role> {
        let mut axes = AXES.iter().flat_map(|family| family.iter().enumerate());
        axes.find_map(|(axis, word)| {
            let mut rests = name.strip_prefix(word).into_iter().chain(name.strip_suffix(word));
            Some(Role { end: rests.find_map(End::of)?, axis: Some(axis) })
        })
    }
}
