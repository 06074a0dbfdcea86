//! What a strategy decides, before it is dressed as a response.

use crate::protocol::Challenge;
use crate::word::Word;

/// How the game is expected to go after a guess, that guess included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    pub guesses: f64,
    pub win: f64,
}

#[derive(Clone, Default)]
pub(crate) struct Plan {
    /// Best first.
    pub order: Vec<Word>,
    /// What search found, for the words that it reached; the others get estimates.
    pub outlooks: Vec<(Word, Outlook)>,
    pub proven: bool,
    pub line: Option<Vec<Word>>,
    pub challenge: Option<Challenge>,
}

impl Plan {
    pub fn ranked(order: Vec<Word>) -> Self {
        Self { order, ..Self::default() }
    }

    /// The searched words in their order, followed by the others of `rest`.
    pub fn searched(outlooks: Vec<(Word, Outlook)>, rest: &[Word]) -> Self {
        let mut order: Vec<Word> = outlooks.iter().map(|&(word, _)| word).collect();
        let unsearched: Vec<Word> = rest.iter().copied().filter(|word| !order.contains(word)).collect();
        order.extend(unsearched);
        Self { order, outlooks, ..Self::default() }
    }

    pub fn outlook(&self, word: Word) -> Option<Outlook> {
        self.outlooks.iter().find(|(searched, _)| *searched == word).map(|&(_, outlook)| outlook)
    }

    pub fn promote(&mut self, word: Word) {
        if self.order.first() != Some(&word) {
            self.order.retain(|&other| other != word);
            self.order.insert(0, word);
            self.proven = false;
        }
    }
}
