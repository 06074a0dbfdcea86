//! What is asked about a position.

use crate::game::Word;
use crate::position::Position;
use serde::{Deserialize, Serialize};

/// How guesses are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// Search: winning first, then fewest guesses.
    #[default]
    Best,
    /// Most information from the next reply.
    Entropy,
    /// Smallest worst case after the next reply.
    Minimax,
    /// Possible answers only, by more vowels and fewer repeated letters.
    Vowels,
}

/// How much work [`Strategy::Best`] does. Work is counted, not timed, so results repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effort {
    /// Little search.
    Quick,
    /// About a second in a browser.
    #[default]
    Deep,
    /// Until proven, where a proof is within reach.
    Proof,
}

#[derive(Clone, Default)]
pub(crate) struct Query {
    pub strategy: Strategy,
    pub effort: Effort,
    /// How many words to rank.
    pub top: usize,
    /// A favourite first guess.
    pub opener: Option<Word>,
    /// A word to rate beside the best.
    pub check: Option<Word>,
}

impl Query {
    /// Asks for the best word alone.
    pub fn best() -> Self {
        Self { top: 1, ..Self::default() }
    }

    /// The favourite opener, if the game is still to be opened.
    pub fn opener(&self, position: &Position) -> Option<Word> {
        self.opener.filter(|_| position.is_opening())
    }

    /// The playable words that the player asked about.
    pub fn asked(&self, position: &Position) -> Vec<Word> {
        self.contenders(position, &[], 0)
    }

    /// The first `count` words of `order`, with those that the player asked about just after the first.
    pub fn contenders(&self, position: &Position, order: &[Word], count: usize) -> Vec<Word> {
        let mut words: Vec<Word> = order.iter().copied().take(count).collect();
        for word in [self.check, self.opener(position)].into_iter().flatten() {
            if !words.contains(&word) && position.playable(word) {
                words.insert(words.len().min(1), word);
            }
        }
        words
    }
}
