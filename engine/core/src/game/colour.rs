//! The colour of one tile.

/// The discriminants are the digits of a [`Pattern`](super::Pattern).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Colour {
    Grey = 0,
    Yellow = 1,
    Green = 2,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::Grey, Self::Yellow, Self::Green];

    /// The colour that a share square stands for. In high contrast, orange is green and blue is yellow.
    pub fn of_square(square: char) -> Option<Self> {
        match square {
            '🟩' | '🟧' => Some(Self::Green),
            '🟨' | '🟦' => Some(Self::Yellow),
            '⬛' | '⬜' | '◼' | '◻' | '◾' | '◽' => Some(Self::Grey),
            _ => None,
        }
    }

    /// As in row notation.
    pub fn symbol(self) -> char {
        match self {
            Self::Grey => '-',
            Self::Yellow => 'y',
            Self::Green => 'g',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Grey => "grey",
            Self::Yellow => "yellow",
            Self::Green => "green",
        }
    }
}
