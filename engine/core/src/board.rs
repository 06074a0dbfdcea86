//! One board: its clues and the answers that they leave.

use crate::answer::Answer;
use crate::clue::Clue;
use crate::lexicon::Lexicon;
use crate::word::Word;
use std::cmp::Reverse;
use std::rc::Rc;

#[derive(Clone, Default)]
pub(crate) struct Board {
    /// One for each row that the board shows, from the first.
    pub clues: Vec<Clue>,
    pub solved: bool,
    pub hidden: bool,
    /// The word that solved it; absent on a board that was only marked complete.
    pub answer: Option<Word>,
    pub possible: usize,
    /// The likely answers that fit the board's own colours.
    pub likely: Rc<[Answer]>,
    /// `likely` without the answers of other boards.
    pub live: Rc<[Answer]>,
}

impl Board {
    pub fn open(&self) -> bool {
        !self.solved && !self.hidden
    }

    /// Takes the likely answers from `fitting`, or all of them when no likely one may be suggested.
    pub fn fill(&mut self, lexicon: &Lexicon, mut fitting: Vec<Answer>) {
        if fitting.iter().any(|answer| !lexicon.reserve(answer.id)) {
            fitting.retain(|answer| !lexicon.reserve(answer.id));
        }
        self.possible = fitting.len();
        if fitting.iter().any(|answer| answer.weight > 0 && !lexicon.held_back(answer.id)) {
            fitting.retain(|answer| answer.weight > 0);
        }
        for answer in &mut fitting {
            answer.weight = answer.weight.max(1);
        }
        fitting.sort_by_key(|answer| Reverse(answer.weight));
        self.likely = fitting.into();
        self.live = self.likely.clone();
    }
}

/// Strikes each board's certain answer from the others, since the answers differ. A board that
/// this would empty keeps its word: the game then evidently allows repeats.
pub(crate) fn strike_taken(boards: &mut [Board]) {
    let certain = |board: &Board| board.answer.or((board.live.len() == 1).then(|| board.live[0].word));
    loop {
        let taken: Vec<Word> = boards.iter().filter_map(certain).collect();
        let mut changed = false;
        for board in boards.iter_mut().filter(|board| board.live.len() > 1 && !taken.is_empty()) {
            let rest: Vec<Answer> = board.live.iter().copied().filter(|a| !taken.contains(&a.word)).collect();
            if !rest.is_empty() && rest.len() < board.live.len() {
                board.live = rest.into();
                changed = true;
            }
        }
        if !changed {
            return;
        }
    }
}
