//! Ranks every playable word by what its reply would tell.

use crate::answer::{Answer, total_weight};
use crate::kernel::{Splitter, entropy, x_log_x};
use crate::lexicon::Lexicon;
use crate::pattern::PLACE;
use crate::plan::Plan;
use crate::position::Position;
use crate::word::Word;
use crate::work::{MILLI, Work};

/// Above this much work, a draft from the most promising words goes out first.
const DRAFT_ABOVE: u64 = 30 * MILLI;
const DRAFT_WORK: u64 = 15 * MILLI;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    /// Most bits, then likeliest to solve, then the alphabet.
    Entropy,
    /// Smallest worst case, then smallest expected remainder, then could-be-answer, then the alphabet.
    Minimax,
    /// Bits plus this many for each board that the guess is expected to solve.
    Greedy(f64),
}

#[derive(Clone, Copy, Default, Debug, PartialEq)]
pub(crate) struct Score {
    pub bits: f64,
    worst: usize,
    expected: f64,
}

/// The sets of the open boards, each with the number of boards that have it.
pub(crate) fn distinct_sets(position: &Position, live: bool) -> Vec<(&[Answer], f64)> {
    let mut sets: Vec<(&[Answer], f64)> = Vec::new();
    for board in position.open() {
        let answers = if live { &*board.live } else { &*board.likely };
        match sets.iter_mut().find(|(known, _)| *known == answers) {
            Some((_, boards)) => *boards += 1.0,
            None => sets.push((answers, 1.0)),
        }
    }
    sets
}

/// The work of measuring one guess against a set.
pub(crate) fn guess_work(length: usize, answers: usize) -> usize {
    10 + answers * if length > 5 { 3 } else { 2 } / 2 + answers.min(PLACE[length].into()) * 3 / 2
}

/// The `count` best words of the position's pool.
pub(crate) async fn rank(position: &Position, measure: Measure, count: usize, work: &Work) -> Vec<Word> {
    let sets = distinct_sets(position, matches!(measure, Measure::Greedy(_)));
    let each: u64 =
        sets.iter().map(|(answers, _)| guess_work(position.rules.length, answers.len()) as u64).sum();
    let total = each * position.pool.len() as u64;
    work.expect(total);
    // In a challenge, a word that drops the target must never be on show.
    if total > DRAFT_ABOVE && work.drafting.get() && position.target.is_none() {
        let shortlist = promising(position, &sets, (DRAFT_WORK / each).max(50) as usize);
        // A draft's work is not counted, so that the result does not depend on who is watching.
        let scores = score(&position.lexicon, &shortlist, &sets, measure, &Work::default()).await;
        work.publish(|| Plan::ranked(best_of(position, &shortlist, &scores, measure, count))).await;
    }
    let scores = score(&position.lexicon, &position.pool, &sets, measure, work).await;
    best_of(position, &position.pool, &scores, measure, count)
}

pub(crate) async fn score(
    lexicon: &Lexicon,
    guesses: &[u32],
    sets: &[(&[Answer], f64)],
    measure: Measure,
    work: &Work,
) -> Vec<Score> {
    let mut scores = vec![Score::default(); guesses.len()];
    let mut splitter = Splitter::new(lexicon);
    for &(answers, boards) in
        sets.iter().filter(|(answers, _)| answers.len() > 1 || measure == Measure::Minimax)
    {
        splitter.load(answers);
        let total = total_weight(answers);
        for (guesses, scores) in guesses.chunks(32).zip(scores.chunks_mut(32)) {
            for (&guess, score) in guesses.iter().zip(scores) {
                if measure == Measure::Minimax {
                    let (worst, sum) = spread(&mut splitter, guess);
                    score.worst = score.worst.max(worst);
                    score.expected += boards * sum as f64 / total as f64;
                } else {
                    score.bits += boards * entropy(total, log_sum(&mut splitter, guess));
                }
            }
            work.charge(guesses.len() * guess_work(lexicon.length, answers.len()));
            work.pause().await;
        }
    }
    scores
}

#[inline(never)]
fn log_sum(splitter: &mut Splitter, guess: u32) -> u64 {
    let (log, mut sum) = (x_log_x(), 0);
    splitter.groups(guess, |_, group| sum += log(group.weight()));
    sum
}

/// The largest group's size, and the sum over the answers of weight times group size.
#[inline(never)]
fn spread(splitter: &mut Splitter, guess: u32) -> (usize, u64) {
    let (mut worst, mut sum) = (0, 0);
    splitter.groups(guess, |_, group| {
        worst = worst.max(group.size());
        sum += group.weight() * group.size() as u64;
    });
    (worst, sum)
}

fn best_of(
    position: &Position,
    guesses: &[u32],
    scores: &[Score],
    measure: Measure,
    count: usize,
) -> Vec<Word> {
    let chances = position.solve_chances();
    // Sums of the same figures in another order may differ in their last bit; ties must stay ties.
    let fixed = |x: f64| (x * 1e9).round() as i64;
    let keys = guesses.iter().zip(scores).map(|(&id, score)| {
        let chance = chances[id as usize];
        match measure {
            Measure::Entropy => (-fixed(score.bits), -fixed(chance), 0, id),
            Measure::Greedy(bonus) => (-fixed(score.bits + bonus * chance), 0, 0, id),
            Measure::Minimax => (score.worst as i64, fixed(score.expected), i64::from(chance == 0.0), id),
        }
    });
    smallest(keys.collect(), count).into_iter().map(|(.., id)| position.lexicon.word(id)).collect()
}

/// The `count` smallest items, in order.
pub(crate) fn smallest<T: Ord>(mut items: Vec<T>, count: usize) -> Vec<T> {
    if count < items.len() {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
    items.sort_unstable();
    items
}

/// The words whose letters, taken one at a time, tell most; and the likeliest answers.
fn promising(position: &Position, sets: &[(&[Answer], f64)], count: usize) -> Vec<u32> {
    let log = x_log_x();
    let mut information = vec![[0.0; 8]; 256];
    for &(answers, boards) in sets {
        let (mut placed, mut held) = (vec![[0; 8]; 256], [0; 256]);
        for answer in answers {
            answer
                .word
                .letters()
                .enumerate()
                .for_each(|(i, l)| placed[usize::from(l)][i] += u64::from(answer.weight));
            answer.word.distinct().for_each(|(_, l)| held[usize::from(l)] += u64::from(answer.weight));
        }
        let total = total_weight(answers);
        for letter in (0..256).filter(|&letter| held[letter] > 0) {
            for (sum, green) in information[letter].iter_mut().zip(placed[letter]) {
                *sum += boards
                    * entropy(total, log(green) + log(held[letter] - green) + log(total - held[letter]));
            }
        }
    }
    let chances = position.solve_chances();
    let keys = position.pool.iter().map(|&id| {
        let bits: f64 =
            position.lexicon.word(id).distinct().map(|(i, l)| information[usize::from(l)][i]).sum();
        (-((bits + 100.0 * chances[id as usize].powi(2)) * 1e6) as i64, id)
    });
    smallest(keys.collect(), count).into_iter().map(|(_, id)| id).collect()
}
