//! The rules of the game in play.

use super::{Colouring, HostKind, LENGTHS, Mode, Spec, Word, upper_letter};
use crate::basics::{Error, limit};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub boards: usize,
    pub length: usize,
    pub limit: Option<usize>,
    pub mode: Mode,
    pub short_guesses: bool,
    pub sequence: bool,
    pub host: HostKind,
    /// As the request gave it. A position knows what its rows have shown since.
    pub colouring: Colouring,
    /// The code of the letter that the game gives, with which answers and guesses start.
    pub first_letter: Option<u8>,
}

impl Rules {
    /// A game of `spec` in normal mode, with any of its sizes changed.
    pub fn new(
        spec: Spec,
        boards: Option<usize>,
        length: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Self, Error> {
        let boards = boards.unwrap_or(spec.boards);
        let length = length.unwrap_or(spec.length);
        if !(1..=limit::BOARDS).contains(&boards) {
            return Err(Error::bad(format!("boards is {boards}; a game has 1 to {}", limit::BOARDS)));
        }
        if !LENGTHS.contains(&length) {
            return Err(Error::bad(format!("length is {length}; a word has 4 to 8 letters")));
        }
        if boards > spec.most_boards {
            return Err(Error::bad(format!("{} has one board", spec.name)));
        }
        if limit == Some(0) {
            return Err(Error::bad("maxGuesses is 0; a game allows at least one guess"));
        }
        Ok(Self {
            boards,
            length,
            limit: limit.or(spec.spare_guesses.map(|spare| boards + spare)),
            mode: Mode::Normal,
            short_guesses: false,
            sequence: false,
            host: spec.host,
            colouring: Colouring::Wordle,
            first_letter: None,
        })
    }

    pub fn check_length(&self, guess: Word) -> Result<(), Error> {
        let (length, wanted) = (guess.length(), self.length);
        if length == wanted || self.short_guesses && length < wanted {
            return Ok(());
        }
        Err(Error::bad(format!("{} has {length} letters, and this game has {wanted}", guess.upper())))
    }

    pub fn check_first_letter(&self, word: Word) -> Result<(), Error> {
        match self.first_letter.filter(|&given| word.codes()[0] != given) {
            Some(given) => Err(Error::bad(format!(
                "{} does not start with the given letter, {}",
                word.upper(),
                upper_letter(given)
            ))),
            None => Ok(()),
        }
    }

    /// " on board 2" for index 1, or nothing in a game of one board.
    pub fn on_board(&self, index: usize) -> String {
        if self.boards > 1 { format!(" on board {}", index + 1) } else { String::new() }
    }
}
