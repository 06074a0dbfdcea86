//! What a way of playing costs, summed over the answers by weight.

use crate::plan::{Basis, Objective, Outlook};

/// Guesses, with each loss priced as more guesses, in the high bits; the weight lost in the low bits.
/// So costs add and compare as integers, and both figures can be read back.
pub(super) type Cost = u64;

/// One guess for one unit of weight.
pub(super) const GUESS: Cost = 1 << 26;

#[derive(Clone, Copy)]
pub(super) struct Prices {
    loss: Cost,
    pub wins_first: bool,
}

impl Prices {
    pub fn new(objective: Objective) -> Self {
        Self { loss: objective.loss * GUESS + 1, wins_first: objective.wins_first() }
    }

    /// The least that each unit of weight costs, beyond the guess itself, when a guess with `left`
    /// guesses in hand misses it.
    #[inline]
    pub fn miss(self, left: usize) -> Cost {
        if left == 1 { self.loss } else { GUESS }
    }

    /// The least that a set costs. Every answer takes the first guess; that guess is at most one
    /// answer, at best the heaviest, so all the others are missed.
    /// It is exact for two answers, and for one guess left.
    #[inline]
    pub fn least(self, weight: u64, top: u64, left: usize) -> Cost {
        weight * GUESS + (weight - top) * self.miss(left)
    }

    /// The cost of a set that no guess is left for.
    pub fn lost(self, weight: u64) -> Cost {
        weight * self.loss
    }

    /// The least that a guess costs, from [`Self::least`] of its groups. `own` is its weight as an
    /// answer, and `gain` the summed weight of each group's heaviest. Every answer takes this guess,
    /// all but its own take the next, and that finds at most one in each group.
    #[inline]
    pub fn bound(self, weight: u64, own: u64, gain: u64, left: usize) -> Cost {
        (2 * weight - own) * GUESS + (weight - gain) * self.miss(left - 1)
    }

    /// The least gain with which a guess that is no answer has a [`Self::bound`] below `limit`:
    /// that bound, solved for the gain. None if two guesses for every answer already reach the limit.
    pub fn gain_needed(self, weight: u64, limit: Cost, left: usize) -> Option<u64> {
        let spare = limit.checked_sub(2 * weight * GUESS + 1)?;
        Some(weight.saturating_sub(spare / self.miss(left - 1)))
    }

    /// The part of a cost that is the price of its losses.
    pub fn for_losses(self, cost: Cost) -> Cost {
        self.lost(cost % GUESS)
    }

    pub fn outlook(self, cost: Cost, weight: u64, basis: Basis) -> Outlook {
        let lost = cost % GUESS;
        let guesses = (cost - self.lost(lost)) / GUESS;
        Outlook { guesses: guesses as f64 / weight as f64, win: 1.0 - lost as f64 / weight as f64, basis }
    }
}
