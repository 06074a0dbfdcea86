//! Sweeps over all guesses at a node: for its lower bound, and for the guesses worth trying.

use super::cost::{Cost, GUESS};
use super::tree::{Node, Tree};
use crate::estimate::excess;
use crate::kernel::Reach;
use crate::partition::SPLIT_WORK;
use crate::strategy::one_move::{guess_work, smallest};
use crate::work::Spent;
use std::ops::Range;

/// Guesses sifted at a time; the bar rises between batches.
const BATCH: usize = 256;
/// Up to this many answers are tried as guesses without loading the kernel.
const FEW: usize = 8;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    estimate: Cost,
    pub bound: Cost,
    pub guess: u32,
}

fn gain_work(answers: usize) -> usize {
    24 + 2 * answers
}

/// What a guess needs for a gain of `gain`: as many groups as it takes heaviest answers to weigh that.
fn reach_for(node: &Node, gain: u64) -> Reach {
    let mut sum = 0;
    let short = node.answers.iter().take_while(|answer| {
        sum += u64::from(answer.weight);
        sum < gain
    });
    Reach::needed(node.answers.len(), short.count() + 1)
}

impl Tree<'_> {
    /// The lowest [`Prices::bound`](super::cost::Prices::bound) of any guess, with that guess.
    pub(super) async fn lowest_bound(&mut self, node: &Node<'_>) -> Result<(Cost, u32), Spent> {
        let (size, prices) = (node.answers.len(), self.prices);
        if size > FEW {
            self.load(node);
        }
        let mut best = (Cost::MAX, 0);
        for answer in node.answers {
            let own = answer.weight.into();
            if prices.bound(node.weight, own, node.weight, node.left) >= best.0 {
                break;
            }
            let gain = if size > FEW {
                self.work.charge(gain_work(size));
                self.splitter.gain(answer.id)
            } else {
                self.work.charge(SPLIT_WORK * size);
                self.partition.split(answer.word, node.answers).iter().map(|part| u64::from(part.top)).sum()
            };
            best = best.min((prices.bound(node.weight, own, gain, node.left), answer.id));
            self.work.pause().await;
        }
        let Some(mut needed) = prices.gain_needed(node.weight, best.0, node.left) else { return Ok(best) };
        self.load(node);
        let mut reach = reach_for(node, needed);
        for batch in node.allowed.guesses(self.lexicon, self.work).chunks(BATCH) {
            if let Some((gain, guess)) =
                self.best_gain(batch, reach, size).filter(|&(gain, _)| gain >= needed)
            {
                best = (prices.bound(node.weight, 0, gain, node.left), guess);
                if gain == node.weight {
                    break;
                }
                needed = gain + 1;
                reach = reach_for(node, needed);
            }
            self.work.proceed().await?;
        }
        Ok(best)
    }

    #[inline(never)]
    fn best_gain(&mut self, batch: &[u32], reach: Reach, size: usize) -> Option<(u64, u32)> {
        self.sift(batch, reach, size);
        self.sifted.iter().map(|&guess| (self.splitter.gain(guess), guess)).max_by_key(|&(gain, _)| gain)
    }

    fn sift(&mut self, batch: &[u32], reach: Reach, size: usize) {
        self.sifted.clear();
        self.splitter.sift(batch, reach, &mut self.sifted);
        self.work.charge(2 * batch.len() + self.sifted.len() * gain_work(size));
    }

    /// The `count` most promising guesses whose bound lies in `bounds`, best first.
    pub(super) async fn candidates(
        &mut self,
        node: &Node<'_>,
        guesses: &[u32],
        bounds: Range<Cost>,
        count: usize,
    ) -> Result<Vec<Candidate>, Spent> {
        self.load(node);
        let mut found = Vec::new();
        for answer in node.answers {
            found.extend(self.candidate(node, answer.id, answer.weight.into(), &bounds));
            self.work.charge(gain_work(node.answers.len()));
            self.work.proceed().await?;
        }
        let mut own: Vec<u32> = node.answers.iter().map(|answer| answer.id).collect();
        own.sort_unstable();
        if let Some(needed) = self.prices.gain_needed(node.weight, bounds.end, node.left) {
            let reach = reach_for(node, needed);
            for batch in guesses.chunks(BATCH) {
                self.sift(batch, reach, node.answers.len());
                for i in 0..self.sifted.len() {
                    let candidate = self.candidate(node, self.sifted[i], 0, &bounds);
                    found.extend(candidate.filter(|candidate| own.binary_search(&candidate.guess).is_err()));
                }
                self.work.proceed().await?;
            }
        }
        self.work.charge(found.len() * 40);
        Ok(smallest(found, count))
    }

    #[inline]
    fn candidate(&mut self, node: &Node, guess: u32, own: u64, bounds: &Range<Cost>) -> Option<Candidate> {
        let gain = self.splitter.gain(guess);
        let bound = self.prices.bound(node.weight, own, gain, node.left);
        let splits = gain > node.answers[0].weight.into();
        (splits && bounds.contains(&bound)).then(|| {
            self.work.charge(2 * guess_work(self.lexicon.length, node.answers.len()));
            let mut beyond = 0.0;
            self.splitter.groups(guess, |_, group| beyond += group.weight() as f64 * excess(group.size()));
            Candidate { estimate: bound + (beyond * GUESS as f64) as Cost, bound, guess }
        })
    }
}
