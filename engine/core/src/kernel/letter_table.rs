//! The replies to one guess by table, where each tile's colour depends on its own letter alone.

use crate::game::{PLACE, Pattern, Word};

/// For each set of places, the number of the pattern that has just those yellow.
const YELLOWS: [u16; 256] = {
    let mut numbers = [0; 256];
    let mut places = 1;
    while places < numbers.len() {
        numbers[places] = numbers[places & (places - 1)] + PLACE[places.trailing_zeros() as usize];
        places += 1;
    }
    numbers
};

/// For each letter, a bit for every place where the guess has it.
pub(super) struct LetterTable([u8; 256]);

impl LetterTable {
    #[inline]
    pub fn new(guess: Word) -> Self {
        let mut table = [0; 256];
        for (place, letter) in guess.letters().enumerate() {
            table[usize::from(letter)] |= 1 << place;
        }
        Self(table)
    }

    /// `N` is the most letters that the answer has.
    #[inline(always)]
    pub fn reply<const N: usize>(&self, answer: Word) -> Pattern {
        let (mut held, mut green) = (0, 0);
        for (place, &letter) in answer.codes()[..N].iter().enumerate() {
            let places = self.0[usize::from(letter)];
            held |= places;
            green |= places & 1 << place;
        }
        // A green letter is also held, and its digit is twice a yellow's.
        Pattern(YELLOWS[usize::from(held)] + YELLOWS[usize::from(green)])
    }
}
