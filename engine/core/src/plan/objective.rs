//! What every search, estimate and review minimises: guesses, with each loss priced as more guesses.

use super::{Basis, Outlook};
use crate::position::Position;

/// A loss costs this many guesses, so a word that wins a quarter of a point more often is worth a
/// whole guess. With a long tail of unlikely answers, "never lose" cannot be more absolute than that.
const LOSS: u64 = 400;
/// Where the list of answers is the truth, a loss costs more than any number of guesses could save.
const LOSS_ON_EXACT_LISTS: u64 = 1 << 16;

/// Rival words seldom differ much in their chance of losing, and a few unlucky deals say little about
/// it. So a sampled difference is shrunk, as if this many more deals had shown none.
const DOUBTING_DEALS: f64 = 16_000.0;
/// What a sample of unknown size, and an estimate, are worth in deals.
const USUAL_SAMPLE: usize = 400;
const ESTIMATE_IN_DEALS: usize = 1800;

#[derive(Clone, Copy)]
pub(crate) struct Objective {
    /// The price of a loss that has been counted.
    pub loss: u64,
}

impl Objective {
    pub fn of(position: &Position) -> Self {
        let exact = position.lexicon().exact && position.setting.past.is_none();
        Self { loss: if exact { LOSS_ON_EXACT_LISTS } else { LOSS } }
    }

    /// No saving in guesses makes up for any loss.
    pub fn wins_first(self) -> bool {
        self.loss == LOSS_ON_EXACT_LISTS
    }

    /// The price of a loss that was seen in a sample of so many deals.
    pub fn sampled_loss(self, deals: usize) -> f64 {
        LOSS as f64 * deals as f64 / (deals as f64 + DOUBTING_DEALS)
    }

    /// In guesses; the lower the better. Only outlooks of like basis can be compared.
    pub fn cost(self, outlook: Outlook) -> f64 {
        let loss = match outlook.basis {
            Basis::Exact | Basis::Bound => self.loss as f64,
            Basis::Sampled => self.sampled_loss(USUAL_SAMPLE),
            Basis::Estimated => self.sampled_loss(ESTIMATE_IN_DEALS),
        };
        outlook.guesses + loss * (1.0 - outlook.win)
    }
}
