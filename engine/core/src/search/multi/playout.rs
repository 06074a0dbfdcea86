//! Plays a deal to its end, choosing each guess by [`merit`].

use super::dealer::Hand;
use super::probes::Probes;
use crate::basics::{Work, charge};
use crate::game::{Answer, Pattern, Word, total_weight};
use crate::kernel::Partition;
use crate::position::Position;
use crate::ranking::merit;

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
    probes: Probes<'a>,
    partition: Partition,
}

impl<'a> Player<'a> {
    pub fn new(position: &'a Position, probes: Probes<'a>, work: &'a Work) -> Self {
        Self { position, work, probes, partition: Partition::new(position.rules().length) }
    }

    /// The number of guesses that solve the deal, starting with `guess`.
    pub fn play(&mut self, deal: &[Hand], mut guess: Word) -> u8 {
        let open = |hand: &Hand| Open { answer: hand.answer, answers: hand.answers.to_vec() };
        let mut boards: Vec<Open> = deal.iter().map(open).collect();
        let mut count = 0;
        while count < u8::MAX {
            count += 1;
            for board in &mut boards {
                let reply = Pattern::of(guess, board.answer);
                self.work.charge(charge::multi::play(board.answers.len()));
                if board.answers.len() > 1 {
                    board.answers.retain(|other| Pattern::of(guess, other.word) == reply);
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

    fn choose(&mut self, boards: &[Open], may_probe: bool) -> Option<Word> {
        if let Some(known) = boards.iter().find(|board| board.answers.len() == 1) {
            return Some(known.answers[0].word);
        }
        let mut likeliest = Vec::new();
        for board in boards {
            let total = total_weight(&board.answers);
            let with_odds = |answer: &Answer| (total * CERTAIN / u64::from(answer.weight), answer.word);
            likeliest.extend(board.answers.iter().take(TRIED_ANSWERS).map(with_odds));
        }
        likeliest.sort_unstable();
        let (shortest_odds, likeliest_word) = *likeliest.first()?;
        // With no guess to spare, only the likeliest answers will do.
        let longest_odds = if may_probe { shortest_odds * 3 } else { shortest_odds + shortest_odds / 8 };
        let mut best = (f64::MIN, likeliest_word);
        for &(_, word) in likeliest.iter().take(TRIED_ANSWERS).take_while(|(odds, _)| *odds <= longest_odds) {
            let merit = self.merit(boards, word);
            if merit > best.0 {
                best = (merit, word);
            }
        }
        // At even odds, a probe is not worth a guess.
        if may_probe
            && shortest_odds > 2 * CERTAIN
            && let Some(probe) = self.probes.best(boards.iter().map(|board| &board.answers[..]))
            && probe.0 > best.0
        {
            best = probe;
        }
        Some(best.1)
    }

    fn merit(&mut self, boards: &[Open], word: Word) -> f64 {
        let won = Pattern::win(self.position.rules().length);
        let mut merit = 0.0;
        for board in boards {
            self.work.charge(charge::multi::merit(board.answers.len()));
            merit += merit::on_board(self.partition.split(word, &board.answers), won);
        }
        merit
    }
}
