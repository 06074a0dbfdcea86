//! A played row on one board.

use super::{Colour, Pattern, Word};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    pub guess: Word,
    pub pattern: Pattern,
}

impl Clue {
    pub fn fits(self, word: Word) -> bool {
        Pattern::of(self.guess, word) == self.pattern
    }

    /// Each tile's letter and colour, from the left.
    pub fn tiles(self) -> impl Iterator<Item = (u8, Colour)> {
        self.guess.letters().enumerate().map(move |(place, letter)| (letter, self.pattern.tile(place)))
    }

    /// How many copies of `letter` the row shows green or yellow.
    pub fn revealed(self, letter: u8) -> usize {
        self.tiles().filter(|&(other, colour)| other == letter && colour != Colour::Grey).count()
    }
}
