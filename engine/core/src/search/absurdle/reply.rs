//! The reply that Absurdle gives.

use crate::game::{Answer, Colour, PLACE, Pattern, Word, keep};
use crate::kernel::{Group, Partition};
use crate::position::Position;

/// How much the host wants to give a reply. It gives the one for which this is highest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Preference(u64);

impl Preference {
    /// How many answers the reply keeps.
    pub fn kept(self) -> usize {
        (self.0 >> 32) as usize
    }
}

/// Keeps the most answers. Ties go to fewer greens, then fewer yellows, then the lower number when
/// the tiles are read from the left.
pub(crate) struct Dodger {
    /// For each pattern, how it does in a tie; the higher wins.
    liking: Vec<u32>,
    partition: Partition,
}

impl Dodger {
    pub fn new(position: &Position) -> Self {
        let length = position.rules().length;
        let dislike = |pattern: Pattern| {
            let greens = pattern.count(Colour::Green, length) as u32;
            let yellows = pattern.count(Colour::Yellow, length) as u32;
            let number = (0..length).fold(0, |number, place| number * 3 + pattern.tile(place) as u32);
            greens << 24 | yellows << 16 | number
        };
        let liking = (0..PLACE[length]).map(|number| !dislike(Pattern(number))).collect();
        Self { liking, partition: position.partition() }
    }

    #[inline]
    pub(super) fn preference(&self, reply: Pattern, size: usize) -> Preference {
        Preference((size as u64) << 32 | u64::from(self.liking[reply.index()]))
    }

    /// The reply to `guess`, and the answers that it keeps.
    pub fn reply(&mut self, guess: Word, answers: &[Answer]) -> (Pattern, Vec<Answer>) {
        self.partition.split(guess, answers);
        let preference = |group: &&Group| self.preference(group.reply, group.size as usize);
        let reply =
            self.partition.groups.iter().max_by_key(preference).map_or(Pattern(0), |group| group.reply);
        (reply, keep(self.partition.scorer, answers, guess, reply))
    }
}

/// The first row whose reply is not the one that the rule gives.
pub(crate) fn unexpected_reply(position: &Position) -> Option<usize> {
    let lexicon = position.lexicon();
    let listed = lexicon.ids().filter(|&id| lexicon.traits(id).weight > 0);
    let mut answers: Vec<Answer> =
        listed.map(|id| Answer { word: lexicon.word(id), weight: 1, id }).collect();
    let mut dodger = Dodger::new(position);
    position.boards[0].clues.iter().position(|clue| {
        let (reply, kept) = dodger.reply(clue.guess, &answers);
        answers = kept;
        reply != clue.pattern
    })
}
