//! The first guesses that have a known cost.

use super::cost::Cost;
use crate::game::Word;

/// Cheapest first; of equals, the one that was found first.
#[derive(Default)]
pub(super) struct Standings(Vec<(Cost, Word)>);

impl Standings {
    /// Keeps the lowest cost found for each word.
    pub fn record(&mut self, word: Word, cost: Cost) {
        if self.0.iter().any(|&(known, other)| other == word && known <= cost) {
            return;
        }
        self.0.retain(|&(_, other)| other != word);
        let place = self.0.partition_point(|&(known, _)| known <= cost);
        self.0.insert(place, (cost, word));
    }

    /// The cost that a guess must beat to be among the `count` best.
    pub fn bar(&self, count: usize) -> Cost {
        self.0.get(count - 1).map_or(Cost::MAX, |&(cost, _)| cost)
    }

    pub fn all(&self) -> &[(Cost, Word)] {
        &self.0
    }
}
