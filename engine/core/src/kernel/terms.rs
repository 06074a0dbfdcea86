//! Each guess as a list of terms.

use crate::game::{Word, WordId};
use rustc_hash::FxHashMap;

/// A letter, with a bit for each place where a guess has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Term {
    pub letter: u8,
    pub places: u8,
}

impl Term {
    /// The places, from the left.
    #[inline(always)]
    pub fn each_place(self) -> impl Iterator<Item = usize> {
        let without_lowest = |&bits: &u8| Some(bits & bits.wrapping_sub(1));
        let rests = std::iter::successors(Some(self.places), without_lowest).take_while(|&bits| bits != 0);
        rests.map(|bits| bits.trailing_zeros() as usize)
    }
}

pub(crate) struct Terms {
    /// Of the answers; guesses may be shorter.
    pub(super) length: usize,
    /// Term 0 is empty, and pads the guesses that repeat a letter. Terms of one place come first,
    /// then those of two and so on, each kind grouped by letter.
    pub(super) list: Vec<Term>,
    pub(super) of_guess: Vec<[u16; 8]>,
    /// For each letter, its terms and their places in `list`.
    by_letter: Vec<Vec<(u16, Term)>>,
}

fn terms_of(word: Word) -> impl Iterator<Item = Term> {
    word.distinct().map(move |(_, letter)| {
        let places = word.letters().enumerate().map(|(i, other)| u8::from(other == letter) << i).sum();
        Term { letter, places }
    })
}

impl Terms {
    pub fn new(length: usize, words: &[Word]) -> Self {
        let mut ids: FxHashMap<Term, u16> =
            words.iter().flat_map(|&word| terms_of(word)).map(|term| (term, 0)).collect();
        let mut list: Vec<Term> = ids.keys().copied().chain([Term { letter: 0, places: 0 }]).collect();
        list.sort_unstable_by_key(|term| (term.places.count_ones(), *term));
        ids.extend(list.iter().copied().zip(0..));
        let of_guess = words.iter().map(|&word| {
            let mut terms = terms_of(word);
            std::array::from_fn(|_| terms.next().map_or(0, |term| ids[&term]))
        });
        let mut by_letter = vec![Vec::new(); 256];
        for (&term, id) in list.iter().zip(0..) {
            by_letter[usize::from(term.letter)].push((id, term));
        }
        Self { length, of_guess: of_guess.collect(), list, by_letter }
    }

    pub(super) fn with_letter(&self, letter: u8) -> &[(u16, Term)] {
        &self.by_letter[usize::from(letter)]
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    #[inline]
    pub fn of(&self, guess: WordId) -> &[u16; 8] {
        &self.of_guess[guess.index()]
    }
}
