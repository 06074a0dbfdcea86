//! A request, checked and turned into boards and playable words.

use crate::answer::{Answer, chance_of, total_weight};
use crate::board::{Board, strike_taken};
use crate::clue::{Clue, permits};
use crate::contradiction::diagnose;
use crate::lexicon::Lexicon;
use crate::notation::{parse_colours, parse_word};
use crate::pattern::Pattern;
use crate::prior::{weigh, word_set};
use crate::protocol::{Error, Request, Row, Status};
use crate::rules::Rules;
use crate::word::{Word, tidy};
use std::sync::Arc;

pub(crate) struct Position {
    pub request: Request,
    pub rules: Rules,
    pub lexicon: Arc<Lexicon>,
    pub played: Vec<Word>,
    pub boards: Vec<Board>,
    /// The words that may be suggested, in alphabetical order.
    pub pool: Vec<u32>,
    pub opener: Option<Word>,
    pub target: Option<Word>,
    pub check: Option<Word>,
}

impl Position {
    pub fn new(request: Request, rules: Rules, lexicon: Arc<Lexicon>) -> Result<Self, Error> {
        let optional = |what, text: &Option<String>| {
            text.as_deref()
                .filter(|text| !tidy(text).is_empty())
                .map(|text| parse_word(what, text))
                .transpose()
        };
        let mut position = Self {
            opener: optional("the opener", &request.opener)?,
            target: optional("the target", &request.target)?,
            check: optional("the word to check", &request.check)?,
            boards: vec![Board::default(); rules.boards],
            played: Vec::new(),
            pool: Vec::new(),
            request,
            rules,
            lexicon,
        };
        position.check.map(|word| position.check_length(word)).transpose()?;
        position.read_rows()?;
        position.find_words()?;
        Ok(position)
    }

    /// The same game with another request's rows and options.
    pub fn with(&self, request: Request) -> Result<Self, Error> {
        Self::new(request, self.rules, self.lexicon.clone())
    }

    /// The request for the same game after only its first `rows` rows, asking for advice alone.
    pub fn rewound(&self, rows: usize) -> Request {
        let mut request = Request { review: false, grids: None, check: None, ..self.request.clone() };
        request.rows.truncate(rows);
        let ended = |&board: &usize| self.boards[board].clues.len() <= rows && rows < self.played.len();
        request.complete.retain(|board| ended(board) || rows == self.played.len());
        request
    }

    fn check_length(&self, word: Word) -> Result<(), Error> {
        let (length, wanted) = (word.length(), self.rules.length);
        if length == wanted || self.rules.short_guesses && length < wanted {
            return Ok(());
        }
        Err(Error::bad(format!("{} has {length} letters, and this game has {wanted}", word.upper())))
    }

    fn read_rows(&mut self) -> Result<(), Error> {
        if let Some(board) = self.request.complete.iter().find(|&&board| board >= self.rules.boards) {
            return Err(Error::bad(format!(
                "complete names board {board}, but boards count from 0 to {}",
                self.rules.boards - 1
            )));
        }
        for (index, row) in self.request.rows.clone().iter().enumerate() {
            self.read_row(row).map_err(|error| {
                let board = error.board;
                Error { message: format!("Row {}: {}", index + 1, error.message), ..error }.at(index, board)
            })?;
        }
        let mut waiting = false;
        for (index, board) in self.boards.iter_mut().enumerate() {
            board.solved |= self.request.complete.contains(&index);
            board.hidden = waiting && !board.solved && board.clues.is_empty();
            if board.open() && board.clues.len() < self.played.len() && !self.rules.sequence {
                let row = board.clues.len();
                let message = format!("Row {}: board {} is unsolved but has no colours", row + 1, index + 1);
                return Err(Error::bad(message).at(row, Some(index)));
            }
            waiting |= self.rules.sequence && !board.solved;
        }
        Ok(())
    }

    fn read_row(&mut self, row: &Row) -> Result<(), Error> {
        if self.status() != Status::Playing {
            let cause = if self.status() == Status::Won {
                "was already won"
            } else {
                "had no guess left (see maxGuesses)"
            };
            return Err(Error::bad(format!("the game {cause}")));
        }
        let guess = parse_word("the guess", &row.guess)?;
        self.check_length(guess)?;
        if row.colours.len() != self.rules.boards {
            let (given, wanted) = (row.colours.len(), self.rules.boards);
            return Err(Error::bad(format!(
                "it has colours for {given} board(s), and this game has {wanted}"
            )));
        }
        for (index, (board, text)) in self.boards.iter_mut().zip(&row.colours).enumerate() {
            let Some(text) = text.as_deref().filter(|text| !tidy(text).is_empty()) else { continue };
            let on_board = |error| Error { board: Some(index), ..error };
            let pattern = parse_colours(guess, text).map_err(on_board)?;
            if board.solved {
                continue;
            }
            if board.clues.len() < self.played.len() {
                return Err(on_board(Error::bad(format!(
                    "board {} has colours here but not in the row before",
                    index + 1
                ))));
            }
            board.clues.push(Clue { guess, pattern });
            if pattern == Pattern::win(self.rules.length) {
                (board.solved, board.answer) = (true, Some(guess));
            }
        }
        self.played.push(guess);
        Ok(())
    }

    fn find_words(&mut self) -> Result<(), Error> {
        let lexicon = &*self.lexicon;
        let excluded = word_set("the excluded word", &self.request.exclude)?;
        let mut words = weigh(lexicon, &self.request)?;
        words.retain(|answer| !excluded.contains(&answer.word));
        let mut untouched: Option<Board> = None;
        for (index, board) in self.boards.iter_mut().enumerate() {
            let clues = &board.clues;
            let fits = |word| clues.iter().all(|clue| clue.fits(word));
            if board.solved {
                if let Some(word) = board.answer.filter(|&word| !fits(word)) {
                    words.push(Answer { word, weight: 1, id: 0 });
                    return Err(diagnose(clues, &words, index, &self.rules));
                }
            } else if let Some(twin) = untouched.as_ref().filter(|_| clues.is_empty()) {
                *board = Board { hidden: board.hidden, ..twin.clone() };
            } else {
                let fitting: Vec<Answer> = words.iter().copied().filter(|answer| fits(answer.word)).collect();
                if fitting.is_empty() {
                    return Err(diagnose(clues, &words, index, &self.rules));
                }
                board.fill(lexicon, fitting);
                untouched = untouched.or_else(|| board.clues.is_empty().then(|| board.clone()));
            }
        }
        strike_taken(&mut self.boards);

        let last_words =
            self.open().filter(|board| board.live.iter().all(|answer| lexicon.held_back(answer.id)));
        let released: Vec<u32> =
            last_words.flat_map(|board| board.live.iter().map(|answer| answer.id)).collect();
        let pool = {
            let permitted = self.permits();
            let playable = |&id: &u32| {
                let word = lexicon.word(id);
                (!lexicon.held_back(id) || released.contains(&id))
                    && !excluded.contains(&word)
                    && permitted(word)
            };
            (0..lexicon.words.len() as u32).filter(playable).collect()
        };
        self.pool = pool;
        Ok(())
    }

    /// The test of whether the mode allows a word: on several boards, it must suit one of them.
    pub fn permits(&self) -> impl Fn(Word) -> bool {
        let tests: Vec<_> = self.open().map(|board| permits(self.rules.mode, &board.clues)).collect();
        move |word| tests.iter().any(|test| test(word))
    }

    pub fn playable(&self, word: Word) -> bool {
        self.lexicon.id(word).is_some_and(|id| self.pool.binary_search(&id).is_ok())
    }

    /// The unsolved boards that show their colours.
    pub fn open(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| board.open())
    }

    pub fn unsolved(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| !board.solved)
    }

    pub fn guesses_left(&self) -> usize {
        self.rules.limit.map_or(usize::from(u8::MAX), |limit| limit - self.played.len())
    }

    pub fn status(&self) -> Status {
        if self.unsolved().next().is_none() {
            Status::Won
        } else if self.guesses_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The chance that `word` solves a board. The answers differ, so the boards' chances add up.
    pub fn solve_chance(&self, word: Word) -> f64 {
        self.open().map(|board| chance_of(&board.live, word)).sum::<f64>().min(1.0)
    }

    /// [`Self::solve_chance`] for every word of the lexicon.
    pub fn solve_chances(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.lexicon.words.len()];
        for board in self.open() {
            let total = total_weight(&board.live) as f64;
            for answer in board.live.iter() {
                chances[answer.id as usize] += f64::from(answer.weight) / total;
            }
        }
        chances
    }
}
