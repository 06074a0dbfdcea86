//! One board: branch and bound, in passes of growing width. The last pass tries everything, and is a proof.

mod cache;
mod cost;
mod reduce;
mod scan;
mod tree;

use super::allowed::Allowed;
use super::{RATED, contenders};
use crate::answer::total_weight;
use crate::plan::Plan;
use crate::position::Position;
use crate::word::Word;
use crate::work::{Spent, Work};
use cost::{Cost, Prices};
use tree::{Node, Tree};

struct Pass {
    /// How many first guesses are tried.
    first: usize,
    /// How many guesses are tried at each later step.
    width: usize,
    /// A first guess is dropped once it cannot be among this many best.
    keep: usize,
}

const EVERY: usize = usize::MAX;
const PASSES: [Pass; 5] = [
    Pass { first: RATED, width: 1, keep: EVERY },
    Pass { first: 30, width: 4, keep: 5 },
    Pass { first: 120, width: 12, keep: 3 },
    Pass { first: 500, width: 30, keep: 1 },
    Pass { first: EVERY, width: EVERY, keep: 1 },
];

/// The first guesses that have a known cost, cheapest first.
#[derive(Default)]
struct Standings(Vec<(Cost, Word)>);

impl Standings {
    fn record(&mut self, word: Word, cost: Cost) {
        if !self.0.iter().any(|&(known, other)| other == word && known <= cost) {
            self.0.retain(|&(_, other)| other != word);
            self.0.insert(self.0.partition_point(|&(known, _)| known <= cost), (cost, word));
        }
    }

    /// The cost that a guess must beat to be among the `count` best.
    fn bar(&self, count: usize) -> Cost {
        self.0.get(count - 1).map_or(Cost::MAX, |&(cost, _)| cost)
    }
}

struct Root<'a> {
    position: &'a Position,
    order: &'a [Word],
    prices: Prices,
    standings: Standings,
}

impl Root<'_> {
    fn plan(&self, proven: bool) -> Plan {
        let total = self.position.open().map(|board| total_weight(&board.live)).sum();
        let mut standings = self.standings.0.clone();
        standings.sort_by_cached_key(|&(cost, word)| (cost, self.position.solve_chance(word) == 0.0));
        let outlooks = standings.iter().map(|&(cost, word)| (word, self.prices.outlook(cost, total)));
        Plan { proven, ..Plan::searched(outlooks.collect(), self.order) }
    }

    async fn search(&mut self, node: &Node<'_>, tree: &mut Tree<'_>, work: &Work) -> Result<(), Spent> {
        let position = self.position;
        let mut rated = contenders(position, self.order, RATED);
        let asked = contenders(position, &[], 0);
        // The likeliest answer's figures tell whether simply guessing is a risk.
        rated.extend(
            Some(node.answers[0].word).filter(|&word| !rated.contains(&word) && position.playable(word)),
        );
        let mut guesses = node.allowed.guesses(&position.lexicon, work).to_vec();
        for (index, pass) in PASSES.iter().enumerate() {
            tree.begin_pass(pass.width);
            let leaders = if index == 0 {
                rated.clone()
            } else {
                self.standings.0.iter().map(|&(_, word)| word).take(RATED).collect()
            };
            for word in leaders.into_iter().chain(asked.iter().copied()) {
                let bar = if asked.contains(&word) {
                    Cost::MAX
                } else {
                    self.standings.bar(pass.keep).saturating_add(1)
                };
                let cost = tree.evaluate(node, &guesses, word, bar).await?;
                if cost < bar {
                    self.standings.record(word, cost);
                }
            }
            if index == 0 {
                guesses = tree.reduce(node, &guesses);
            } else {
                let limit = self.standings.bar(pass.keep);
                for candidate in tree.candidates(node, &guesses, 0..limit, pass.first).await? {
                    let (word, bar) = (position.lexicon.word(candidate.guess), self.standings.bar(pass.keep));
                    if candidate.bound < bar && position.playable(word) {
                        let cost = tree.evaluate(node, &guesses, word, bar).await?;
                        if cost < bar {
                            self.standings.record(word, cost);
                        }
                    }
                }
            }
            work.publish(|| self.plan(false)).await;
        }
        Ok(())
    }
}

/// Improves `order`, the one-move ranking, until it is proven or the work's allowance is spent.
pub(crate) async fn plan(position: &Position, order: &[Word], work: &Work) -> Plan {
    let Some(board) = position.open().next() else { return Plan::ranked(order.to_vec()) };
    // Strong guesses first: a scan that meets one early can rule out more of the rest.
    let mut pool = position.pool.clone();
    let strong: rustc_hash::FxHashSet<u32> =
        order.iter().take(250).filter_map(|&word| position.lexicon.id(word)).collect();
    pool.sort_by_cached_key(|id| !strong.contains(id));
    let node = Node::new(&board.live, position.guesses_left(), Allowed::root(position, &pool));
    let prices = Prices::new(position.lexicon.exact && !position.request.past);
    let mut root = Root { position, order, prices, standings: Standings::default() };
    let finished = root.search(&node, &mut Tree::new(&position.lexicon, prices, work), work).await;
    root.plan(finished.is_ok())
}
