//! One board: its clues and the answers that they leave.

use crate::game::{Answer, Clue, Record, Word};
use crate::words::Lexicon;
use std::cmp::Reverse;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Board {
    /// One for each row that the board shows, from the first.
    pub clues: Vec<Clue>,
    pub solved: bool,
    /// Still waiting its turn in a sequence.
    pub hidden: bool,
    /// The word that solved it; absent on a board that was only marked complete.
    pub solution: Option<Word>,
    /// How many accepted words fit.
    pub possible: usize,
    /// The likely answers that fit the board's own colours, heaviest first.
    pub remaining: Rc<[Answer]>,
    /// What search plays against: `remaining` without the certain answers of other boards.
    pub answers: Rc<[Answer]>,
}

impl Board {
    /// A board with no answers yet.
    pub(super) fn new(record: &Record, hidden: bool) -> Self {
        Self {
            clues: record.clues.clone(),
            solved: record.solved(),
            hidden,
            solution: record.answer,
            possible: 0,
            remaining: Rc::default(),
            answers: Rc::default(),
        }
    }

    pub fn open(&self) -> bool {
        !self.solved && !self.hidden
    }

    pub fn fits(&self, word: Word) -> bool {
        self.clues.iter().all(|clue| clue.fits(word))
    }

    /// The only answer that an unsolved board has left.
    pub fn last_answer(&self) -> Option<Word> {
        (self.answers.len() == 1).then(|| self.answers[0].word)
    }

    /// The board's answer, if the rows show it.
    pub fn certain(&self) -> Option<Word> {
        self.solution.or(self.last_answer())
    }

    /// Takes the likely answers from `fitting`, or all of them when no likely one may be suggested.
    pub(super) fn fill(&mut self, lexicon: &Lexicon, mut fitting: Vec<Answer>) {
        let accepted = |answer: &Answer| !lexicon.traits(answer.id).reserve;
        if fitting.iter().any(accepted) {
            fitting.retain(accepted);
        }
        self.possible = fitting.len();
        if fitting.iter().any(|answer| answer.weight > 0 && !lexicon.held_back(answer.id)) {
            fitting.retain(|answer| answer.weight > 0);
        }
        for answer in &mut fitting {
            answer.weight = answer.weight.max(1);
        }
        fitting.sort_by_key(|answer| Reverse(answer.weight));
        self.remaining = fitting.into();
        self.answers = self.remaining.clone();
    }
}

/// Strikes each board's certain answer from the others, since the answers differ. A board that
/// this would empty keeps its word: the game then evidently allows repeats.
pub(super) fn strike_taken(boards: &mut [Board]) {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let taken: Vec<Word> = boards.iter().filter_map(Board::certain).collect();
        for board in boards.iter_mut().filter(|board| board.answers.len() > 1 && !taken.is_empty()) {
            let free = |answer: &Answer| !taken.contains(&answer.word);
            let rest: Vec<Answer> = board.answers.iter().copied().filter(free).collect();
            if !rest.is_empty() && rest.len() < board.answers.len() {
                board.answers = rest.into();
                changed = true;
            }
        }
    }
}
