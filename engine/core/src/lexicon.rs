//! The words of one game: what may be guessed, and how likely each is as the answer.

use crate::answer::mix;
use crate::clue::letter_set;
use crate::kernel::Terms;
use crate::word::Word;

#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// 0 for a word that is the answer only when no other fits.
    pub weight: u8,
    pub held_back: bool,
    pub past: bool,
    /// Not known to be accepted: it counts only on a board that no accepted word fits.
    pub reserve: bool,
}

/// Words are known by their place in `words`, which is in alphabetical order.
pub(crate) struct Lexicon {
    /// Of the answers; guesses may be shorter.
    pub length: usize,
    pub words: Vec<Word>,
    pub traits: Vec<Traits>,
    pub letter_sets: Vec<u32>,
    pub terms: Terms,
    /// Every answer is equally likely, so the list is taken as the truth and a sure win comes first.
    pub exact: bool,
    /// Identifies the words and weights, for the opening book.
    pub fingerprint: u64,
}

impl Lexicon {
    /// Of entries for the same word, the heaviest counts.
    pub fn new(length: usize, mut entries: Vec<(Word, Traits)>) -> Self {
        entries.sort_by_key(|(word, traits)| (*word, u8::MAX - traits.weight));
        entries.dedup_by_key(|(word, _)| *word);
        let fingerprint =
            entries.iter().filter(|(_, traits)| !traits.reserve).fold(0, |hash, (word, traits)| {
                let details = [traits.weight, traits.held_back.into(), traits.past.into(), 0];
                mix(mix(hash ^ word.bits()) ^ u64::from(u32::from_le_bytes(details)))
            });
        let (words, traits): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        Self {
            length,
            letter_sets: words.iter().map(|word| letter_set(word.letters())).collect(),
            terms: Terms::new(&words),
            exact: traits.iter().all(|traits| traits.weight <= 1),
            fingerprint,
            words,
            traits,
        }
    }

    #[inline]
    pub fn word(&self, id: u32) -> Word {
        self.words[id as usize]
    }

    pub fn id(&self, word: Word) -> Option<u32> {
        self.words.binary_search(&word).ok().map(|id| id as u32)
    }

    pub fn reserve(&self, id: u32) -> bool {
        self.traits[id as usize].reserve
    }

    /// Suggested only when a board has no other word.
    pub fn held_back(&self, id: u32) -> bool {
        self.traits[id as usize].held_back || self.reserve(id)
    }
}
