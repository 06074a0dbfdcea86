//! One guess's groups in full detail. The kernel measures many guesses; this describes a chosen few.

use crate::answer::{Answer, mix};
use crate::pattern::{PLACE, Pattern};
use crate::word::Word;

/// The answers that share one reply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub reply: Pattern,
    pub size: u32,
    pub weight: u32,
    /// The weight of its heaviest answer.
    pub top: u32,
    /// The [`set_key`](crate::answer::set_key) of its answers.
    pub key: u64,
}

/// Reusable space for splitting.
pub(crate) struct Partition {
    /// For each pattern, its place in `parts` if the part there agrees; so it never needs clearing.
    places: Vec<u16>,
    pub parts: Vec<Part>,
}

impl Partition {
    pub fn new(length: usize) -> Self {
        Self { places: vec![0; PLACE[length].into()], parts: Vec::new() }
    }

    /// Answers must come heaviest first.
    #[inline(always)]
    pub fn add(&mut self, reply: Pattern, answer: &Answer) {
        let place = &mut self.places[usize::from(reply.0)];
        let key = mix(answer.word.bits());
        match self.parts.get_mut(usize::from(*place)).filter(|part| part.reply == reply) {
            Some(part) => {
                (part.size, part.weight, part.key) =
                    (part.size + 1, part.weight + answer.weight, part.key ^ key)
            }
            None => {
                *place = self.parts.len() as u16;
                self.parts.push(Part { reply, size: 1, weight: answer.weight, top: answer.weight, key });
            }
        }
    }

    pub fn split(&mut self, guess: Word, answers: &[Answer]) -> &[Part] {
        self.parts.clear();
        for answer in answers {
            self.add(Pattern::of(guess, answer.word), answer);
        }
        &self.parts
    }
}

/// The work of one [`Partition::split`], for each answer.
pub(crate) const SPLIT_WORK: usize = 14;

pub(crate) fn weight_of(parts: &[Part]) -> u64 {
    parts.iter().map(|part| u64::from(part.weight)).sum()
}

pub(crate) fn bits_of(parts: &[Part]) -> f64 {
    let log = crate::kernel::x_log_x();
    crate::kernel::entropy(weight_of(parts), parts.iter().map(|part| log(part.weight.into())).sum())
}
