//! One guess's groups in full detail. The splitter measures many guesses; this describes a chosen few.

use super::{entropy, x_log_x};
use crate::basics::mix;
use crate::game::{Answer, PLACE, Pattern, Scorer, Word};

/// The answers that share one reply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub reply: Pattern,
    pub size: u32,
    pub weight: u32,
    /// The weight of its heaviest answer.
    pub top: u32,
    /// The [`set_key`](crate::game::set_key) of its answers.
    pub key: u64,
}

/// Reusable space for splitting.
pub(crate) struct Partition {
    /// For each pattern, its place in `groups` if the group there agrees; so it never needs clearing.
    places: Vec<u16>,
    pub groups: Vec<Group>,
    pub scorer: Scorer,
}

impl Partition {
    pub fn new(length: usize, scorer: Scorer) -> Self {
        Self { places: vec![0; PLACE[length].into()], groups: Vec::new(), scorer }
    }

    /// Answers must come heaviest first.
    #[inline(always)]
    pub fn add(&mut self, reply: Pattern, answer: &Answer) {
        let place = &mut self.places[reply.index()];
        let key = mix(answer.word.bits());
        match self.groups.get_mut(usize::from(*place)) {
            Some(group) if group.reply == reply => {
                group.size += 1;
                group.weight += answer.weight;
                group.key ^= key;
            }
            _ => {
                *place = self.groups.len() as u16;
                self.groups.push(Group { reply, size: 1, weight: answer.weight, top: answer.weight, key });
            }
        }
    }

    pub fn split(&mut self, guess: Word, answers: &[Answer]) -> &[Group] {
        self.groups.clear();
        // A loop for each rule, so that neither asks which it is at every answer.
        match self.scorer {
            Scorer::Wordle => {
                answers.iter().for_each(|answer| self.add(Pattern::of(guess, answer.word), answer))
            }
            Scorer::Generous => {
                answers.iter().for_each(|answer| self.add(Pattern::generous(guess, answer.word), answer))
            }
        }
        &self.groups
    }
}

pub(crate) fn weight_of(groups: &[Group]) -> u64 {
    groups.iter().map(|group| u64::from(group.weight)).sum()
}

pub(crate) fn bits_of(groups: &[Group]) -> f64 {
    let log = x_log_x();
    entropy(weight_of(groups), groups.iter().map(|group| log(group.weight.into())).sum())
}
