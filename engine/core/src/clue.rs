//! A played row on one board, and what it demands of later guesses.

use crate::pattern::{GREEN, GREY, Pattern};
use crate::protocol::Mode;
use crate::word::Word;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    pub guess: Word,
    pub pattern: Pattern,
}

impl Clue {
    pub fn fits(self, word: Word) -> bool {
        Pattern::of(self.guess, word) == self.pattern
    }

    /// How many copies of `letter` the row shows green or yellow.
    pub fn revealed(self, letter: u8) -> usize {
        self.guess.letters().enumerate().filter(|&(i, l)| l == letter && self.pattern.tile(i) != GREY).count()
    }
}

/// Hard mode's rule: greens stay in place, and revealed letters are used as often as revealed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Demands {
    green_letters: u64,
    green_places: u64,
    /// The letters to use, repeats included, highest first, then zeros.
    letters: [u8; 8],
}

impl Demands {
    /// Adds a clue that some word shares with the earlier ones, so that eight letters are enough.
    pub fn and(mut self, clue: Clue) -> Self {
        for i in (0..clue.guess.length()).filter(|&i| clue.pattern.tile(i) == GREEN) {
            self.green_places |= 0xff << (8 * i);
            self.green_letters |= clue.guess.bits() & 0xff << (8 * i);
        }
        for (_, letter) in clue.guess.distinct() {
            for _ in self.letters.iter().filter(|&&l| l == letter).count()..clue.revealed(letter) {
                self.letters[7] = letter;
                self.letters.sort_unstable_by(|a, b| b.cmp(a));
            }
        }
        self
    }

    #[inline]
    pub fn met_by(&self, word: Word) -> bool {
        word.bits() & self.green_places == self.green_letters
            && self.letters.chunk_by(|a, b| a == b).all(|run| {
                run[0] == 0 || word.codes().iter().filter(|&&letter| letter == run[0]).count() >= run.len()
            })
    }

    /// A necessary condition on [`letter_set`], far cheaper than [`Self::met_by`].
    pub fn letter_set(&self) -> u32 {
        letter_set(self.letters.into_iter().filter(|&letter| letter != 0))
    }
}

/// One bit a letter; codes 32 apart share a bit.
pub(crate) fn letter_set(letters: impl Iterator<Item = u8>) -> u32 {
    letters.fold(0, |set, letter| set | 1 << (letter % 32))
}

/// The test of whether `mode` lets a word be played after `clues`.
pub(crate) fn permits(mode: Mode, clues: &[Clue]) -> impl Fn(Word) -> bool {
    let demands = clues.iter().fold(Demands::default(), |demands, &clue| demands.and(clue));
    move |word| match mode {
        Mode::Normal => true,
        Mode::Hard => demands.met_by(word),
        Mode::Strict => clues.iter().all(|clue| clue.fits(word)),
    }
}
