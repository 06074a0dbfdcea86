//! The kernel's plain twin: the textbook two-pass scorer, for tests and as the benchmark's baseline.

use super::Tally;
use crate::game::{Answer, Colour, PLACE, Pattern, Word};

/// Greens first; then yellows from the left, while the answer has an unused copy.
pub(crate) fn pattern(guess: Word, answer: Word) -> Pattern {
    let length = guess.length();
    let (guess, mut unused) = (guess.codes(), answer.codes());
    let mut tiles = [Colour::Grey; 8];
    for i in 0..length {
        if guess[i] == unused[i] {
            (tiles[i], unused[i]) = (Colour::Green, 0);
        }
    }
    for i in 0..length {
        if tiles[i] != Colour::Green
            && let Some(copy) = unused.iter_mut().find(|letter| **letter == guess[i])
        {
            (tiles[i], *copy) = (Colour::Yellow, 0);
        }
    }
    Pattern::from_tiles(&tiles)
}

/// The tally of every pattern, in order.
pub(crate) fn tallies(guess: Word, answers: &[Answer], length: usize) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); PLACE[length].into()];
    for answer in answers {
        tallies[usize::from(pattern(guess, answer.word).0)] += Tally::of(answer);
    }
    tallies
}
