//! Plays a deal to its end, choosing each guess in one [`Style`].

use super::dealer::Hand;
use super::probes::Probes;
use super::scout::Scout;
use super::style::{Style, Worth};
use crate::basics::{Work, charge};
use crate::game::{Answer, Clue, Mode, Pattern, Word, WordId, total_weight};
use crate::kernel::Partition;
use crate::position::Position;
use crate::ranking::vowels::Vowels;

/// How many possible answers a play-out considers as its next guess.
const TRIED_ANSWERS: usize = 12;
/// Odds are counted in parts of this: an answer with a chance of one in three has odds of three times it.
const CERTAIN: u64 = 64;

/// An unsolved board in the course of a play-out.
struct Open {
    answer: Word,
    answers: Vec<Answer>,
}

pub(super) struct Player<'a> {
    position: &'a Position,
    work: &'a Work,
    style: Style,
    probes: Probes<'a>,
    scout: Option<Scout<'a>>,
    partition: Partition,
    vowels: Vowels,
    /// Every guess of the game, those of the position first.
    guesses: Vec<Word>,
}

impl<'a> Player<'a> {
    pub fn new(position: &'a Position, style: Style, probes: Vec<WordId>, work: &'a Work) -> Self {
        Self {
            position,
            work,
            style,
            probes: Probes::new(position, style, probes, work),
            scout: None,
            partition: position.partition(),
            vowels: Vowels::new(),
            guesses: Vec::new(),
        }
    }

    /// Plays closer to the real strategy, at several times the work.
    pub fn thorough(self) -> Self {
        Self { scout: Some(Scout::new(self.position, self.work)), ..self }
    }

    /// The number of guesses that solve the deal, starting with `guess`.
    pub fn play(&mut self, deal: &[Hand], mut guess: Word) -> u8 {
        let open = |hand: &Hand| Open { answer: hand.answer, answers: hand.answers.to_vec() };
        let mut boards: Vec<Open> = deal.iter().map(open).collect();
        self.position.played().clone_into(&mut self.guesses);
        let scorer = self.position.scorer();
        let mut count = 0;
        while count < u8::MAX {
            count += 1;
            self.guesses.push(guess);
            for board in &mut boards {
                let reply = scorer.reply(guess, board.answer);
                self.work.charge(charge::multi::play(board.answers.len()));
                if board.answers.len() > 1 {
                    board.answers.retain(|other| scorer.reply(guess, other.word) == reply);
                }
            }
            boards.retain(|board| board.answer != guess);
            let shown = if self.position.rules().sequence { boards.len().min(1) } else { boards.len() };
            let none_to_spare = usize::from(count) + boards.len() == self.position.guesses_left();
            let Some(next) = self.choose(&boards[..shown], !none_to_spare) else { break };
            guess = next;
        }
        count
    }

    fn choose(&mut self, boards: &[Open], guess_to_spare: bool) -> Option<Word> {
        let smallest = boards.iter().min_by_key(|board| board.answers.len())?;
        let likeliest = likeliest(boards);
        let shortest_odds = likeliest.first()?.0;
        let (longest_odds, may_probe) = match self.style {
            Style::Vowels => return self.vowels.first(&smallest.answers),
            Style::Entropy | Style::Minimax => (u64::MAX, true),
            Style::Merit(_) if smallest.answers.len() == 1 => return Some(smallest.answers[0].word),
            // At even odds, a probe is not worth a guess.
            Style::Merit(_) if guess_to_spare => (shortest_odds * 3, shortest_odds > 2 * CERTAIN),
            // With no guess to spare, only the likeliest answers will do.
            Style::Merit(_) => (shortest_odds + shortest_odds / 8, false),
        };
        let mut best = (self.worth(boards, likeliest[0].1), likeliest[0].1);
        for &(_, word) in likeliest[1..].iter().take_while(|(odds, _)| *odds <= longest_odds) {
            let worth = self.worth(boards, word);
            if worth.beats(best.0) {
                best = (worth, word);
            }
        }
        let undecided = boards.iter().any(|board| board.answers.len() > 1);
        let probe = if may_probe && undecided { self.best_probe(boards) } else { None };
        Some(probe.filter(|probe| probe.0.beats(best.0)).unwrap_or(best).1)
    }

    fn worth(&mut self, boards: &[Open], word: Word) -> Worth {
        let won = Pattern::win(self.position.rules().length);
        let mut total = Worth::default();
        for board in boards {
            self.work.charge(charge::multi::merit(board.answers.len()));
            total = total.and(self.style.worth(self.partition.split(word, &board.answers), won));
        }
        total
    }

    fn best_probe(&mut self, boards: &[Open]) -> Option<(Worth, Word)> {
        let (mode, scorer) = (self.position.rules().mode, self.position.scorer());
        let clues_of = |board: &Open| -> Vec<Clue> {
            let clue = |&guess: &Word| Clue { guess, pattern: scorer.reply(guess, board.answer), scorer };
            self.guesses.iter().map(clue).collect()
        };
        let restricted = mode != Mode::Normal;
        let clues: Vec<Vec<Clue>> = boards.iter().filter(|_| restricted).map(clues_of).collect();
        let tests: Vec<_> = clues.iter().map(|clues| mode.permits(clues)).collect();
        self.work.charge(self.probes.count() * charge::FILTER * tests.len());
        let permitted = |word| !restricted || tests.iter().any(|permits| permits(word));

        let mut best = self.probes.best(boards.iter().map(|board| &board.answers[..]), permitted);
        let largest = boards.iter().map(|board| &board.answers).max_by_key(|answers| answers.len())?;
        let scouted = self.scout.as_mut().map(|scout| scout.best(largest, restricted.then_some(&permitted)));
        for word in scouted.unwrap_or_default() {
            let worth = self.worth(boards, word);
            if best.is_none_or(|(known, _)| worth.beats(known)) {
                best = Some((worth, word));
            }
        }
        best
    }
}

/// The answers most worth trying, with their odds, likeliest first.
fn likeliest(boards: &[Open]) -> Vec<(u64, Word)> {
    let mut likeliest = Vec::new();
    for board in boards {
        let total = total_weight(&board.answers);
        let with_odds = |answer: &Answer| (total * CERTAIN / u64::from(answer.weight), answer.word);
        likeliest.extend(board.answers.iter().take(TRIED_ANSWERS).map(with_odds));
    }
    likeliest.sort_unstable();
    likeliest.truncate(TRIED_ANSWERS);
    likeliest
}
