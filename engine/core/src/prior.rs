//! Every word that a request allows as the answer, with its weight.

use crate::answer::Answer;
use crate::lexicon::Lexicon;
use crate::notation::parse_word;
use crate::protocol::{Error, Request};
use crate::word::Word;
use rustc_hash::FxHashSet;

/// An earlier answer keeps this many hundredths of its weight.
const PAST_SHARE: u32 = 7;
/// Once most listed words are used up, a puzzle's chance of being unlisted stays what it was, so
/// words below `UNLISTED_BELOW` lose weight too.
const UNLISTED_SHARE: u32 = 40;
const UNLISTED_BELOW: u32 = 72;

pub(crate) fn word_set(what: &str, words: &[String]) -> Result<FxHashSet<Word>, Error> {
    words.iter().map(|text| parse_word(what, text)).collect()
}

/// In alphabetical order. Words that are only guesses have weight 0.
pub(crate) fn weigh(lexicon: &Lexicon, request: &Request) -> Result<Vec<Answer>, Error> {
    let extra = word_set("the past answer", &request.past_extra)?;
    let all = lexicon.words.iter().zip(&lexicon.traits).zip(0..);
    let answers =
        all.filter(|((word, _), _)| word.length() == lexicon.length).map(|((&word, traits), id)| {
            let weight = u32::from(traits.weight);
            let weight = if !request.past {
                weight
            } else if traits.past && !request.past_replaces || extra.contains(&word) {
                (if lexicon.exact { 100 * weight } else { weight } * PAST_SHARE / 100).max(1)
            } else if lexicon.exact {
                100 * weight
            } else if weight < UNLISTED_BELOW {
                (weight * UNLISTED_SHARE).div_ceil(100)
            } else {
                weight
            };
            Answer { word, weight, id }
        });
    Ok(answers.collect())
}
