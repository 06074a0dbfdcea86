//! What stays the same from a game's first row to its last.

use crate::basics::Error;
use crate::game::{Answer, Word};
use crate::words::{Lexicon, Past, weigh};
use rustc_hash::FxHashSet;
use std::sync::Arc;

pub(crate) struct Setting {
    pub lexicon: Arc<Lexicon>,
    pub past: Option<Past>,
    /// Words that the site refused.
    pub excluded: FxHashSet<Word>,
    /// The word that a challenge asks the player to force.
    pub target: Option<Word>,
    /// Every word that may be the answer, in alphabetical order; those that are only guesses have weight 0.
    pub words: Vec<Answer>,
}

impl Setting {
    pub fn new(
        lexicon: Arc<Lexicon>,
        past: Option<Past>,
        excluded: FxHashSet<Word>,
        target: Option<Word>,
    ) -> Self {
        let mut words = weigh(&lexicon, past.as_ref());
        words.retain(|answer| !excluded.contains(&answer.word));
        Self { lexicon, past, excluded, target, words }
    }

    /// Fails if the host could never pick the target.
    pub fn check_target(&self) -> Result<(), Error> {
        let listed = |word| self.lexicon.id(word).is_some_and(|id| self.lexicon.traits(id).weight > 0);
        match self.target {
            Some(target) if !listed(target) => Err(Error::bad(format!(
                "{} is not one of Absurdle's answers, so it cannot be the target.",
                target.upper()
            ))),
            _ => Ok(()),
        }
    }
}
