//! Works out from the rows which rule colours repeated letters.

use super::Setting;
use crate::game::{Clue, Colour, Colouring, History, Record, Scorer, Word};

/// The game's colouring, with [`Colouring::Unknown`] replaced by the rule that the rows show, if they show one.
pub(super) fn settle(setting: &Setting, history: &History) -> Colouring {
    if history.rules.colouring != Colouring::Unknown {
        return history.rules.colouring;
    }
    let only_generous = |board: &Record| {
        has_answer(setting, board, Scorer::Generous) && !has_answer(setting, board, Scorer::Wordle)
    };
    if history.boards.iter().flat_map(|board| &board.clues).any(withholds_a_yellow) {
        Colouring::Wordle
    } else if history.boards.iter().any(only_generous) {
        Colouring::Generous
    } else {
        Colouring::Unknown
    }
}

/// One copy of a letter is grey and another is not, which no generous game shows.
fn withholds_a_yellow(clue: &Clue) -> bool {
    clue.tiles().any(|(letter, colour)| colour == Colour::Grey && clue.revealed(letter) > 0)
}

/// Whether the board's solution, or else any accepted word, gives its colours under `scorer`.
fn has_answer(setting: &Setting, board: &Record, scorer: Scorer) -> bool {
    let fits = |word: Word| board.clues.iter().all(|&clue| Clue { scorer, ..clue }.fits(word));
    match board.answer {
        Some(solution) => fits(solution),
        None => board.complete || setting.words.iter().any(|answer| fits(answer.word)),
    }
}
