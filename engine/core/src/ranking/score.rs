//! What each guess's reply would tell.

use crate::basics::{Work, charge};
use crate::game::{Answer, WordId, total_weight};
use crate::kernel::{Splitter, entropy, x_log_x};
use crate::position::{Board, Position};

/// Guesses scored between two chances to pause.
const BATCH: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    /// Most bits, then likeliest to solve, then the alphabet.
    Entropy,
    /// Smallest worst case, then smallest expected remainder, then could-be-answer, then the alphabet.
    Minimax,
    /// Bits plus this many for each board that the guess is expected to solve; then the commoner word.
    Greedy(f64),
}

/// Over all boards. Only the figures that the measure needs are filled in.
#[derive(Clone, Copy, Default, Debug, PartialEq)]
pub(crate) struct Score {
    pub bits: f64,
    pub worst: usize,
    pub expected: f64,
}

/// Some answers, and the number of boards that have them.
#[derive(Clone, Copy)]
pub(crate) struct Set<'a> {
    pub answers: &'a [Answer],
    pub boards: f64,
}

impl<'a> Set<'a> {
    pub fn one(answers: &'a [Answer]) -> Self {
        Self { answers, boards: 1.0 }
    }

    /// The distinct sets that `of` gives for the open boards.
    pub fn distinct(position: &'a Position, of: fn(&Board) -> &[Answer]) -> Vec<Self> {
        let mut sets: Vec<Self> = Vec::new();
        for answers in position.open().map(of) {
            match sets.iter_mut().find(|set| set.answers == answers) {
                Some(set) => set.boards += 1.0,
                None => sets.push(Self::one(answers)),
            }
        }
        sets
    }
}

pub(crate) async fn score(
    position: &Position,
    guesses: &[WordId],
    sets: &[Set<'_>],
    measure: Measure,
    work: &Work,
) -> Vec<Score> {
    let mut scores = vec![Score::default(); guesses.len()];
    let lexicon = position.lexicon();
    let mut splitter = Splitter::new(&lexicon.terms, position.scorer());
    for &Set { answers, boards } in sets {
        // One answer gives no bits, but it does have a worst case.
        if answers.len() <= 1 && measure != Measure::Minimax {
            continue;
        }
        splitter.load_in_slices(answers, work).await;
        let total = total_weight(answers);
        for (guesses, scores) in guesses.chunks(BATCH).zip(scores.chunks_mut(BATCH)) {
            for (&guess, score) in guesses.iter().zip(scores) {
                if measure == Measure::Minimax {
                    let (worst, sum) = spread(&mut splitter, guess);
                    score.worst = score.worst.max(worst);
                    score.expected += boards * sum as f64 / total as f64;
                } else {
                    score.bits += boards * entropy(total, log_sum(&mut splitter, guess));
                }
            }
            work.charge(guesses.len() * charge::tally(lexicon.length, answers.len()));
            work.pause().await;
        }
    }
    scores
}

// These two are kept out of line: inside a future, their sums would live in memory and not in registers.
#[inline(never)]
fn log_sum(splitter: &mut Splitter, guess: WordId) -> u64 {
    let log = x_log_x();
    let mut sum = 0;
    splitter.weigh(guess, |_, weight| sum += log(weight.into()));
    sum
}

/// The largest group's size, and the sum over the answers of weight times group size.
#[inline(never)]
fn spread(splitter: &mut Splitter, guess: WordId) -> (usize, u64) {
    let (mut worst, mut sum) = (0, 0);
    splitter.tally(guess, |_, tally| {
        worst = worst.max(tally.size());
        sum += tally.weight() * tally.size() as u64;
    });
    (worst, sum)
}
