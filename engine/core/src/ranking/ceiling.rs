//! The most bits that each guess can give, without splitting the answers by any.
//!
//! A reply is made of one part for each of the guess's letters, and tells no more than its parts do
//! one by one (entropy is subadditive). A letter's part depends only on where the answer has that letter.

use super::Set;
use crate::basics::{Work, charge};
use crate::game::{WordId, total_weight};
use crate::kernel::{entropy, x_log_x};
use crate::words::Lexicon;
use rustc_hash::FxHashMap;

/// Far above the rounding of any sum of bits, and far below any difference that matters.
const ROUNDING: f64 = 1e-6;
/// Words taken between two chances to pause.
const BATCH: usize = 1024;

/// For each letter, the weight of the answers that hold it in exactly these places.
struct Census {
    by_letter: Vec<FxHashMap<u8, u64>>,
    total: u64,
    boards: f64,
}

impl Census {
    async fn of(set: &Set<'_>, work: &Work) -> Self {
        let mut by_letter = vec![FxHashMap::default(); 256];
        for batch in set.answers.chunks(BATCH) {
            for answer in batch {
                for (letter, places) in answer.word.placings() {
                    *by_letter[usize::from(letter)].entry(places).or_default() += u64::from(answer.weight);
                }
            }
            work.charge(batch.len() * charge::CEILING);
            work.pause().await;
        }
        Self { by_letter, total: total_weight(set.answers), boards: set.boards }
    }

    /// What a letter in `places` tells at most: which of them are green, and how many of the rest can be yellow.
    fn bits(&self, letter: u8, places: u8) -> f64 {
        let mut parts = FxHashMap::from_iter([((0, 0), self.total)]);
        for (&held, &weight) in &self.by_letter[usize::from(letter)] {
            let yellows = (held & !places).count_ones().min((places & !held).count_ones());
            *parts.entry((held & places, yellows)).or_default() += weight;
            *parts.entry((0, 0)).or_default() -= weight;
        }
        self.boards * entropy(self.total, parts.into_values().map(x_log_x()).sum())
    }
}

/// For each of `guesses`, a figure that its bits over all boards do not pass.
pub(super) async fn ceilings(
    lexicon: &Lexicon,
    guesses: &[WordId],
    sets: &[Set<'_>],
    work: &Work,
) -> Vec<f64> {
    let mut censuses = Vec::new();
    for set in sets {
        censuses.push(Census::of(set, work).await);
    }
    let mut known = FxHashMap::default();
    let mut part = |(letter, places)| {
        *known.entry((letter, places)).or_insert_with(|| {
            work.charge(censuses.len() * charge::CEILING_PART);
            censuses.iter().map(|census| census.bits(letter, places)).sum::<f64>()
        })
    };
    let mut ceilings = Vec::with_capacity(guesses.len());
    for batch in guesses.chunks(BATCH) {
        ceilings.extend(
            batch.iter().map(|&id| ROUNDING + lexicon.word(id).placings().map(&mut part).sum::<f64>()),
        );
        work.charge(batch.len() * charge::CEILING);
        work.pause().await;
    }
    ceilings
}
