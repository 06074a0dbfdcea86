//! Rates a word that the player has in mind.

use super::listed;
use crate::clue::Clue;
use crate::figures::Figures;
use crate::pattern::{GREEN, GREY};
use crate::position::Position;
use crate::protocol::Check;
use crate::word::{Word, upper_letter};

/// A word is risky when it wins this much less often than the best: on one board, and on several,
/// where the figures are sampled.
const RISK: [f64; 2] = [0.01, 0.05];

pub(crate) fn check(position: &Position, figures: &mut Figures, word: Word, best: Word) -> Check {
    let risk = RISK[usize::from(position.unsolved().count() > 1)];
    Check {
        risky: figures.outlook(word).win < figures.outlook(best).win - risk,
        figures: figures.suggestion(word),
        accepted: position
            .lexicon
            .id(word)
            .is_some_and(|id| !position.lexicon.reserve(id) || position.playable(word)),
        breaks_mode: !position.permits()(word),
        wastes: wastes(position, word),
    }
}

/// Only what the player's own rows show, so that it gives nothing away. A tile counts as wasted
/// when it is so on every open board.
pub(super) fn wastes(position: &Position, word: Word) -> Vec<String> {
    if position.played.contains(&word) {
        return vec!["You have already played it.".into()];
    }
    let everywhere =
        |shown: &dyn Fn(&Clue) -> bool| position.open().all(|board| board.clues.iter().any(shown));
    let absent = |letter: u8| everywhere(&|clue| clue.guess.count(letter) > 0 && clue.revealed(letter) == 0);
    let name = |letter: u8| upper_letter(letter).to_string();
    let mut sentences = Vec::new();
    let greys: Vec<String> =
        word.distinct().filter(|&(_, letter)| absent(letter)).map(|(_, letter)| name(letter)).collect();
    if !greys.is_empty() {
        sentences.push(format!(
            "{} {} already ruled out.",
            listed(&greys),
            if greys.len() == 1 { "is" } else { "are" }
        ));
    }
    for (i, letter) in word.letters().enumerate().filter(|&(_, letter)| !absent(letter)) {
        if everywhere(&|clue| clue.guess.codes()[i] == letter && clue.pattern.tile(i) != GREEN) {
            sentences.push(format!("{} is known not to be letter {}.", name(letter), i + 1));
        }
    }
    let surplus = |letter: u8, clue: &Clue| {
        let capped =
            clue.guess.letters().enumerate().any(|(i, l)| l == letter && clue.pattern.tile(i) == GREY);
        capped && (1..word.count(letter)).contains(&clue.revealed(letter))
    };
    for (_, letter) in word.distinct().filter(|&(_, letter)| everywhere(&|clue| surplus(letter, clue))) {
        sentences.push(format!("The answer does not have {} that often.", name(letter)));
    }
    sentences
}
