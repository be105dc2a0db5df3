//! How the text of a map is laid out. This is plain data: `guess` fills it in, and `parser` reads by
//! it. It fixes which lines and columns are the board. But with [`Separator::Usual`] each row is cut
//! by the separators that it has itself.

/// A line of Markdown that starts so opens or closes a block.
pub const FENCE: &str = "```";

/// What stands between the cells of a map's row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// Semicolons, commas, tabs or spaces: for each row, the first of these that it has. If no cells
    /// are named, a row with none of them, such as `..#`, has a character for each cell.
    #[default]
    Usual,
    /// This character, wherever it is not in double quotes.
    Character(char),
    /// Any run of white space.
    Spaces,
    /// Nothing. Each character is a cell, and so is a space.
    None,
}

/// The part of a map's text that is not the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skip {
    /// The lines above the first row, blank ones too.
    pub lines: u64,
    /// The cells at the left of each row.
    pub columns: usize,
}

/// What the user has said of the layout. The rest is guessed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub skip: Option<Skip>,
    pub separator: Option<Separator>,
}

impl Options {
    pub fn skips(&self, line: u64) -> bool {
        self.skip.is_some_and(|skip| line <= skip.lines)
    }
}

/// The kind of cell that a map has if the user names none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// `#` `*` `X` `@` among `.` or among spaces, or `1` among `0`.
    #[default]
    Plain,
    /// `@` `O` `T` `W` among `.` `G` `S` `E`.
    MovingAi,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub separator: Separator,
    pub skip: Skip,
    pub alphabet: Alphabet,
    /// Whether brackets mark the rows, as in `[[0, 1], [0, 0]]`. Otherwise each line is a row.
    pub is_array: bool,
    /// Whether a [`FENCE`] ends the rows.
    pub is_fenced: bool,
    /// The cells of a row, skipped ones too. With `None`, the first row sets the width.
    pub width: Option<usize>,
    /// The number of tabs that all rows start with.
    pub indent: usize,
}
