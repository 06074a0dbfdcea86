//! The kernel's plain twin: the textbook two-pass scorer, for tests and as the benchmark's baseline.

use super::Group;
use crate::answer::Answer;
use crate::pattern::{GREEN, PLACE, Pattern, YELLOW};
use crate::word::Word;

/// Greens first; then yellows from the left, while the answer has an unused copy.
pub(crate) fn pattern(guess: Word, answer: Word) -> Pattern {
    let length = guess.length();
    let (guess, mut unused) = (guess.codes(), answer.codes());
    let mut tiles = [0; 8];
    for i in 0..length {
        if guess[i] == unused[i] {
            (tiles[i], unused[i]) = (GREEN, 0);
        }
    }
    for i in 0..length {
        if tiles[i] != GREEN
            && let Some(copy) = unused.iter_mut().find(|letter| **letter == guess[i])
        {
            (tiles[i], *copy) = (YELLOW, 0);
        }
    }
    Pattern::from_tiles(&tiles)
}

/// The group of every pattern, in order.
pub(crate) fn groups(guess: Word, answers: &[Answer], length: usize) -> Vec<Group> {
    let mut groups = vec![Group::default(); PLACE[length].into()];
    for answer in answers {
        groups[usize::from(pattern(guess, answer.word).0)] += Group::of(answer);
    }
    groups
}
