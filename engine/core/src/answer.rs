//! A possible answer, with how likely it is.

use crate::pattern::Pattern;
use crate::word::Word;

/// Sets of answers are kept heaviest first, which the search's bounds rely on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Answer {
    pub word: Word,
    pub weight: u32,
    /// The word's place in its lexicon.
    pub id: u32,
}

/// A well-spread hash of an integer (the SplitMix64 finaliser).
#[inline]
pub(crate) fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// A hash of a set, whatever its order.
pub(crate) fn set_key(answers: &[Answer]) -> u64 {
    answers.iter().fold(0, |key, answer| key ^ mix(answer.word.bits()))
}

pub(crate) fn total_weight(answers: &[Answer]) -> u64 {
    answers.iter().map(|answer| u64::from(answer.weight)).sum()
}

pub(crate) fn chance_of(answers: &[Answer], word: Word) -> f64 {
    let found = answers.iter().find(|answer| answer.word == word);
    found.map_or(0.0, |answer| f64::from(answer.weight) / total_weight(answers) as f64)
}

/// The answers that give `guess` this reply.
pub(crate) fn keep(answers: &[Answer], guess: Word, reply: Pattern) -> Vec<Answer> {
    answers.iter().copied().filter(|answer| Pattern::of(guess, answer.word) == reply).collect()
}
