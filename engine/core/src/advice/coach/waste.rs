//! The known clues that a word ignores.

use crate::basics::listed;
use crate::game::{Clue, Colour, Word, upper_letter};
use crate::position::Position;

/// As sentences. It uses only what the player's own rows show, so that it gives nothing away. A tile
/// counts as wasted when it is so on every open board.
pub(super) fn wastes(position: &Position, word: Word) -> Vec<String> {
    if position.played().contains(&word) {
        return vec!["You have already played it.".into()];
    }
    let everywhere =
        |shows: &dyn Fn(&Clue) -> bool| position.open().all(|board| board.clues.iter().any(shows));
    let absent = |letter: u8| everywhere(&|clue| clue.guess.count(letter) > 0 && clue.revealed(letter) == 0);
    let letters = || word.distinct().map(|(_, letter)| letter);
    let name = |letter: u8| upper_letter(letter).to_string();

    let mut sentences = Vec::new();
    let greys: Vec<String> = letters().filter(|&letter| absent(letter)).map(name).collect();
    if !greys.is_empty() {
        let verb = if greys.len() == 1 { "is" } else { "are" };
        sentences.push(format!("{} {verb} already ruled out.", listed(&greys)));
    }
    for (place, letter) in word.letters().enumerate().filter(|&(_, letter)| !absent(letter)) {
        if everywhere(&|clue| {
            clue.guess.codes()[place] == letter && clue.pattern.tile(place) != Colour::Green
        }) {
            sentences.push(format!("{} is known not to be letter {}.", name(letter), place + 1));
        }
    }
    let too_often = |letter: u8, clue: &Clue| {
        let capped = clue.tiles().any(|tile| tile == (letter, Colour::Grey));
        capped && (1..word.count(letter)).contains(&clue.revealed(letter))
    };
    for letter in letters().filter(|&letter| everywhere(&|clue| too_often(letter, clue))) {
        sentences.push(format!("The answer does not have {} that often.", name(letter)));
    }
    sentences
}
