//! The terms that every search works in: what is asked, and the plan that answers it.

pub(crate) mod estimate;
mod query;
mod run;

pub(crate) use query::Query;
pub use query::{Effort, Strategy};
pub(crate) use run::Run;

use crate::game::Word;
use serde::Serialize;

/// How many of the leading words get figures of their own from search.
pub(crate) const RATED: usize = 10;

/// How an Absurdle challenge stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Challenge {
    /// The target can no longer be forced. With no `line` either, the search ran out of work.
    pub lost: bool,
    /// How many guesses to undo for a position with a line to the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<usize>,
}

/// How the game is expected to go after a guess, that guess included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    pub guesses: f64,
    pub win: f64,
}

/// What a strategy decides, before it is dressed as a response.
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
