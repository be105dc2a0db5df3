//! Which characters stand for open cells and for walls.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    MovingAi,
    Dots,
    Digits,
}

impl Format {
    pub fn is_wall(self, symbol: char) -> Option<bool> {
        match (self, symbol) {
            (Format::MovingAi, '.' | 'G' | 'S' | 'E')
            | (Format::Dots, '.')
            | (Format::Digits, '0') => Some(false),
            (Format::MovingAi, '@' | 'O' | 'T' | 'W')
            | (Format::Dots, '#' | '*' | 'X' | '@')
            | (Format::Digits, '1') => Some(true),
            _ => None,
        }
    }
}
