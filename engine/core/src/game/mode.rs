//! What the clues demand of later guesses.

use super::{Clue, Colour, Word};
use crate::basics::mix;
use serde::{Deserialize, Serialize};

/// Which guesses are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Any accepted word.
    #[default]
    Normal,
    /// Greens stay in place and revealed letters are used again.
    Hard,
    /// Every guess fits every clue.
    Strict,
}

impl Mode {
    /// The test of whether a word may be played after `clues`.
    pub(crate) fn permits(self, clues: &[Clue]) -> impl Fn(Word) -> bool {
        let demands = Demands::of(clues);
        move |word| match self {
            Self::Normal => true,
            Self::Hard => demands.met_by(word),
            Self::Strict => clues.iter().all(|clue| clue.fits(word)),
        }
    }
}

/// Hard mode's rule: greens stay in place, and revealed letters are used as often as revealed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Demands {
    /// Laid out as [`Word::bits`], with zeros in the other places.
    green_letters: u64,
    /// All ones in the byte of each green place.
    green_places: u64,
    /// The letters to use, repeats included, highest first, then zeros.
    letters: [u8; 8],
}

impl Demands {
    pub fn of(clues: &[Clue]) -> Self {
        clues.iter().fold(Self::default(), |demands, &clue| demands.and(clue))
    }

    /// Adds a clue that some word shares with the earlier ones, so that eight letters are enough.
    pub fn and(mut self, clue: Clue) -> Self {
        for (place, (_, colour)) in clue.tiles().enumerate() {
            if colour == Colour::Green {
                let byte = 0xff << (8 * place);
                self.green_places |= byte;
                self.green_letters |= clue.guess.bits() & byte;
            }
        }
        for (_, letter) in clue.guess.distinct() {
            let demanded = self.letters.iter().filter(|&&other| other == letter).count();
            for _ in demanded..clue.proves(letter) {
                self.letters[7] = letter;
                self.letters.sort_unstable_by(|a, b| b.cmp(a));
            }
        }
        self
    }

    #[inline]
    pub fn met_by(&self, word: Word) -> bool {
        let often_enough = |copies: &[u8]| {
            let letter = copies[0];
            letter == 0 || word.codes().iter().filter(|&&other| other == letter).count() >= copies.len()
        };
        let keeps_greens = word.bits() & self.green_places == self.green_letters;
        keeps_greens && self.letters.chunk_by(|a, b| a == b).all(often_enough)
    }

    /// A hash that mixes all 192 bits alike on every machine.
    pub fn key(&self) -> u64 {
        let parts = [self.green_letters, self.green_places, u64::from_le_bytes(self.letters)];
        parts.into_iter().fold(1, |key, part| mix(key ^ part))
    }

    /// A word that meets the demands has all of these in its [`letter_set`], which is far cheaper to test.
    pub fn letter_set(&self) -> u32 {
        letter_set(self.letters.into_iter().filter(|&letter| letter != 0))
    }
}

/// One bit a letter; codes 32 apart share a bit.
pub(crate) fn letter_set(letters: impl Iterator<Item = u8>) -> u32 {
    letters.fold(0, |set, letter| set | 1 << (letter % 32))
}
