//! Ranks every playable word by a measure.

use super::shortlist::shortlist;
use super::{Measure, Set, score};
use crate::basics::{MILLI, Work, charge, smallest, sort_key};
use crate::game::{Word, WordId};
use crate::position::Position;

/// A ranking of more work than this is worth a draft, which takes about `DRAFT_WORK`.
const DRAFT_ABOVE: u64 = 30 * MILLI;
const DRAFT_WORK: u64 = 15 * MILLI;
const SHORTEST_DRAFT: u64 = 50;

pub(crate) struct Ranker<'a> {
    position: &'a Position,
    measure: Measure,
    sets: Vec<Set<'a>>,
}

impl<'a> Ranker<'a> {
    pub fn new(position: &'a Position, measure: Measure) -> Self {
        // Entropy and minimax must agree with the figures on show, which are by each board's own colours.
        let sets = match measure {
            Measure::Greedy(_) => Set::distinct(position, |board| &board.answers),
            Measure::Entropy | Measure::Minimax => Set::distinct(position, |board| &board.remaining),
        };
        Self { position, measure, sets }
    }

    fn work_per_guess(&self) -> u64 {
        let length = self.position.rules().length;
        self.sets.iter().map(|set| charge::tally(length, set.answers.len()) as u64).sum()
    }

    /// The work that [`Self::rank`] takes.
    pub fn work(&self) -> u64 {
        self.work_per_guess() * self.position.pool.len() as u64
    }

    /// The `count` best words of the position's pool.
    pub async fn rank(&self, count: usize, work: &Work) -> Vec<Word> {
        self.best_of(&self.position.pool, count, work).await
    }

    /// A quick ranking of the most promising words, if the whole one would take long.
    pub async fn draft(&self, count: usize) -> Option<Vec<Word>> {
        if self.work() <= DRAFT_ABOVE {
            return None;
        }
        let size = (DRAFT_WORK / self.work_per_guess()).max(SHORTEST_DRAFT);
        let guesses = shortlist(self.position, &self.sets, size as usize);
        // A draft's work is not counted, so that the result does not depend on who is watching.
        Some(self.best_of(&guesses, count, &Work::default()).await)
    }

    /// About the `count` best words, for little work: a short list of promising ones, ranked properly.
    pub async fn roughly(&self, count: usize, work: &Work) -> Vec<Word> {
        let promising = shortlist(self.position, &self.sets, count);
        let affordable = (DRAFT_WORK / self.work_per_guess()).max(SHORTEST_DRAFT) as usize;
        let (head, tail) = promising.split_at(affordable.min(promising.len()));
        let mut words = self.best_of(head, head.len(), work).await;
        words.extend(tail.iter().map(|&id| self.position.lexicon().word(id)));
        words
    }

    async fn best_of(&self, guesses: &[WordId], count: usize, work: &Work) -> Vec<Word> {
        let lexicon = self.position.lexicon();
        let scores = score(self.position, guesses, &self.sets, self.measure, work).await;
        let chances = self.position.solve_chances();
        let keys = guesses.iter().zip(scores).map(|(&id, score)| {
            let chance = chances[id.index()];
            let key = match self.measure {
                Measure::Entropy => [-sort_key(score.bits), -sort_key(chance), 0],
                Measure::Greedy(bonus) => {
                    [-sort_key(score.bits + bonus * chance), -i64::from(lexicon.traits(id).commonness), 0]
                }
                Measure::Minimax => [score.worst as i64, sort_key(score.expected), i64::from(chance == 0.0)],
            };
            (key, id)
        });
        smallest(keys.collect(), count).into_iter().map(|(_, id)| lexicon.word(id)).collect()
    }
}
