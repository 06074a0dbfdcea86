//! Explains colours that no word can give.

use crate::answer::Answer;
use crate::clue::Clue;
use crate::pattern::Pattern;
use crate::protocol::{Error, ErrorCode, Fix};
use crate::rules::Rules;
use crate::word::upper_letter;
use std::collections::BTreeMap;

/// A slip is likeliest in the row where the trouble shows.
const SAME_ROW_ODDS: u64 = 1000;

/// The error for `clues`, which none of `words` fits.
pub(crate) fn diagnose(clues: &[Clue], words: &[Answer], board: usize, rules: &Rules) -> Error {
    let rows_fitted = |answer: &Answer| clues.iter().take_while(|clue| clue.fits(answer.word)).count();
    let Some(row) = words.iter().map(rows_fitted).max().filter(|&row| row < clues.len()) else {
        return Error::bad("every word is excluded");
    };
    let place = if rules.boards > 1 { format!(" on board {}", board + 1) } else { String::new() };
    let earlier = if row > 0 { " together with the rest" } else { "" };
    let guess = clues[row].guess.upper();
    let mut message = format!("Row {}{place}: no known word gives {guess} these colours{earlier}.", row + 1);
    let fix = likeliest_fix(clues, words, row);
    if let Some(fix) = &fix {
        let guess = clues[fix.row].guess;
        let letter = guess.codes()[fix.tile];
        let colour = match fix.colour {
            'g' => "green",
            'y' => "yellow",
            _ => "grey",
        };
        let (name, tile, row) = (upper_letter(letter), fix.tile + 1, fix.row + 1);
        message += &format!(" It would fit if the {name} in row {row}, tile {tile}, were {colour}.");
        if guess.count(letter) > 1 {
            message += " A repeated letter is coloured only as often as the answer has it: \
                greens first, then yellows from the left, and the other copies are grey.";
        }
    }
    Error { fix, ..Error::new(ErrorCode::Contradiction, message) }.at(row, Some(board))
}

/// Each word that is one tile from fitting votes for that tile.
fn likeliest_fix(clues: &[Clue], words: &[Answer], failing_row: usize) -> Option<Fix> {
    let mut votes = BTreeMap::<_, u64>::new();
    for answer in words {
        let mut wrong = clues.iter().enumerate().flat_map(|(row, clue)| {
            let actual = Pattern::of(clue.guess, answer.word);
            let differs = move |&tile: &usize| actual.tile(tile) != clue.pattern.tile(tile);
            (0..clue.guess.length()).filter(differs).map(move |tile| (row, tile, actual.tile(tile)))
        });
        if let (Some(change), None) = (wrong.next(), wrong.next()) {
            let odds = if change.0 == failing_row { SAME_ROW_ODDS } else { 1 };
            *votes.entry(change).or_default() += odds * (1 + 10 * u64::from(answer.weight));
        }
    }
    let ((row, tile, colour), _) = votes.into_iter().max_by_key(|&(_, votes)| votes)?;
    Some(Fix { row, tile, colour: Pattern(colour).text(1).chars().next()? })
}
