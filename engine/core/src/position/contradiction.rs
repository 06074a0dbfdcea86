//! Explains colours that no word can give.

use crate::basics::{Error, ErrorCode, Fix};
use crate::game::{Answer, Clue, Colour, Pattern, Rules, Word, upper_letter};
use std::collections::BTreeMap;

/// A slip is likeliest in the row where the trouble shows.
const SAME_ROW_ODDS: u64 = 1000;

/// A tile, and another colour for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    row: usize,
    tile: usize,
    colour: Colour,
}

/// The error for `clues`, which none of `words` fits.
pub(super) fn diagnose(clues: &[Clue], words: &[Answer], board: usize, rules: &Rules) -> Error {
    let rows_fitted = |answer: &Answer| clues.iter().take_while(|clue| clue.fits(answer.word)).count();
    let Some(row) = words.iter().map(rows_fitted).max().filter(|&row| row < clues.len()) else {
        return Error::bad("every word is excluded");
    };
    let place = rules.on_board(board);
    let earlier = if row > 0 { " together with the rest" } else { "" };
    let guess = clues[row].guess.upper();
    let mut message = format!("Row {}{place}: no known word gives {guess} these colours{earlier}.", row + 1);
    let change = likeliest_change(clues, words, row);
    if let Some(change) = change {
        message += &explain(change, clues[change.row].guess);
    }
    let fix = change.map(|Change { row, tile, colour }| Fix { row, tile, colour: colour.symbol() });
    Error { fix, ..Error::new(ErrorCode::Contradiction, message) }.in_row(row).on_board(board)
}

fn explain(change: Change, guess: Word) -> String {
    let letter = guess.codes()[change.tile];
    let (name, colour) = (upper_letter(letter), change.colour.name());
    let (row, tile) = (change.row + 1, change.tile + 1);
    let mut text = format!(" It would fit if the {name} in row {row}, tile {tile}, were {colour}.");
    if guess.count(letter) > 1 {
        text += " A repeated letter is coloured only as often as the answer has it: \
            greens first, then yellows from the left, and the other copies are grey.";
    }
    text
}

/// The changes that would make `word` fit.
fn changes(clues: &[Clue], word: Word) -> impl Iterator<Item = Change> {
    clues.iter().enumerate().flat_map(move |(row, clue)| {
        let actual = Pattern::of(clue.guess, word);
        let tiles = (0..clue.guess.length()).map(move |tile| Change { row, tile, colour: actual.tile(tile) });
        tiles.filter(|change| change.colour != clue.pattern.tile(change.tile))
    })
}

/// Each word that is one tile from fitting votes for that tile.
fn likeliest_change(clues: &[Clue], words: &[Answer], failing_row: usize) -> Option<Change> {
    let mut votes = BTreeMap::<Change, u64>::new();
    for answer in words {
        let mut needed = changes(clues, answer.word);
        if let (Some(change), None) = (needed.next(), needed.next()) {
            let odds = if change.row == failing_row { SAME_ROW_ODDS } else { 1 };
            *votes.entry(change).or_default() += odds * (1 + 10 * u64::from(answer.weight));
        }
    }
    votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(change, _)| change)
}
