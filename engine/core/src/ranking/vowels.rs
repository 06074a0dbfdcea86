//! A way of playing that a person can follow: AUDIO, then possible answers rich in vowels.

use crate::game::{Word, letter};
use crate::position::Position;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use unicode_normalization::UnicodeNormalization;

fn is_vowel(code: u8) -> bool {
    std::iter::once(letter(code)).nfd().next().is_some_and(|base| "aeiouæøœαεηιουωаеиоуыэюяіє".contains(base))
}

/// On several boards, the one with fewest answers comes first.
pub(crate) fn rank(position: &Position) -> Vec<Word> {
    let vowels: Vec<bool> = (0..=u8::MAX).map(is_vowel).collect();
    let mut boards: Vec<_> = position.open().collect();
    boards.sort_by_key(|board| board.answers.len());
    boards.dedup_by(|a, b| a.answers == b.answers);
    let mut order: Vec<Word> = "audio".parse().into_iter().filter(|_| position.is_opening()).collect();
    for board in boards {
        let mut answers = board.answers.to_vec();
        answers.sort_by_cached_key(|answer| {
            let count = answer.word.letters().filter(|&code| vowels[usize::from(code)]).count();
            (Reverse(count), Reverse(answer.word.distinct().count()))
        });
        order.extend(answers.iter().map(|answer| answer.word));
    }
    let mut seen = FxHashSet::default();
    order.retain(|&word| seen.insert(word) && position.playable(word));
    order
}
