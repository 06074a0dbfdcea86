//! What sets one game apart from another, as data.

use crate::protocol::{Error, Mode, Request, limit};
use crate::word::LENGTHS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub boards: usize,
    pub length: usize,
    pub limit: Option<usize>,
    pub mode: Mode,
    pub short_guesses: bool,
    pub sequence: bool,
    /// The host dodges: it picks each reply, where other games pick the answer first.
    pub adversarial: bool,
}

impl Rules {
    pub fn of(request: &Request, default_length: usize) -> Result<Self, Error> {
        let spec = request.game.spec();
        let adversarial = spec.host == crate::spec::HostKind::Dodging;
        let boards = request.boards.unwrap_or(spec.boards);
        let length = request.length.unwrap_or(default_length);
        if !(1..=limit::BOARDS).contains(&boards) {
            return Err(Error::bad(format!("boards is {boards}; a game has 1 to {}", limit::BOARDS)));
        }
        if !LENGTHS.contains(&length) {
            return Err(Error::bad(format!("length is {length}; a word has 4 to 8 letters")));
        }
        if adversarial && boards > 1 {
            return Err(Error::bad("Absurdle has one board"));
        }
        if request.max_guesses == Some(0) {
            return Err(Error::bad("maxGuesses is 0; a game allows at least one guess"));
        }
        Ok(Self {
            boards,
            length,
            limit: request.max_guesses.or(spec.spare_guesses.map(|spare| boards + spare)),
            mode: request.mode,
            short_guesses: request.short_guesses,
            sequence: request.sequence,
            adversarial,
        })
    }
}
