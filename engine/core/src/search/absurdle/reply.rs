//! The reply that Absurdle gives.

use crate::answer::{Answer, keep};
use crate::partition::Partition;
use crate::pattern::{GREEN, PLACE, Pattern, YELLOW};
use crate::position::Position;
use crate::word::Word;

/// The host keeps the most answers. Ties go to fewer greens, then fewer yellows, then the lower
/// number when the tiles are read from the left.
pub(crate) struct Host {
    /// For each pattern; the host prefers the higher.
    liking: Vec<u32>,
    partition: Partition,
}

impl Host {
    pub fn new(length: usize) -> Self {
        let dislike = |pattern: Pattern| {
            let number = (0..length).fold(0, |number, i| number * 3 + u32::from(pattern.tile(i)));
            (pattern.count(GREEN, length) as u32) << 24
                | (pattern.count(YELLOW, length) as u32) << 16
                | number
        };
        Self {
            liking: (0..PLACE[length]).map(|p| !dislike(Pattern(p))).collect(),
            partition: Partition::new(length),
        }
    }

    /// The host gives the reply for which this is highest.
    #[inline]
    pub fn preference(&self, reply: Pattern, size: usize) -> u64 {
        (size as u64) << 32 | u64::from(self.liking[usize::from(reply.0)])
    }

    /// The reply to `guess`, and the answers that it keeps.
    pub fn reply(&mut self, guess: Word, answers: &[Answer]) -> (Pattern, Vec<Answer>) {
        self.partition.split(guess, answers);
        let chosen =
            self.partition.parts.iter().max_by_key(|part| self.preference(part.reply, part.size as usize));
        let reply = chosen.map_or(Pattern(0), |part| part.reply);
        (reply, keep(answers, guess, reply))
    }
}

/// The first row whose reply is not the one that the rule gives.
pub(crate) fn unexpected_reply(position: &Position) -> Option<usize> {
    let lexicon = &position.lexicon;
    let listed = lexicon.words.iter().zip(&lexicon.traits).filter(|(_, traits)| traits.weight > 0);
    let mut answers: Vec<Answer> = listed.map(|(&word, _)| Answer { word, weight: 1, id: 0 }).collect();
    let mut host = Host::new(lexicon.length);
    position.boards[0].clues.iter().position(|clue| {
        let (reply, kept) = host.reply(clue.guess, &answers);
        answers = kept;
        reply != clue.pattern
    })
}
