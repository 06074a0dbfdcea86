//! One board: branch and bound, in passes of growing width. The last pass tries everything, and is a proof.

mod cache;
mod cost;
mod reduce;
mod scan;
mod standings;
mod tree;

use crate::basics::Spent;
use crate::game::{Word, WordId};
use crate::plan::{Plan, Query, RATED, Run};
use crate::position::{Allowed, Position};
use cost::{Cost, Prices};
use rustc_hash::FxHashSet;
use standings::Standings;
use tree::{EVERY, Node, Tree};

/// This many of the one-move ranking lead the list of guesses: a scan that meets a strong guess
/// early can rule out more of the rest.
const STRONG: usize = 250;

struct Pass {
    /// How many first guesses are tried.
    first: usize,
    /// How many guesses are tried at each later step.
    width: usize,
    /// A first guess is dropped once it cannot be among this many best.
    keep: usize,
}

const FIRST_PASS: Pass = Pass { first: RATED, width: 1, keep: EVERY };
const LATER_PASSES: [Pass; 4] = [
    Pass { first: 30, width: 4, keep: 5 },
    Pass { first: 120, width: 12, keep: 3 },
    Pass { first: 500, width: 30, keep: 1 },
    Pass { first: EVERY, width: EVERY, keep: 1 },
];

/// The search at the position itself, which keeps figures for several guesses and not only the best.
struct Root<'a> {
    position: &'a Position,
    query: &'a Query,
    order: &'a [Word],
    node: Node<'a>,
    guesses: Vec<WordId>,
    tree: Tree<'a>,
    standings: Standings,
}

impl Root<'_> {
    fn plan(&self, proven: bool) -> Plan {
        let mut standings = self.standings.all().to_vec();
        standings.sort_by_cached_key(|&(cost, word)| (cost, self.position.solve_chance(word) == 0.0));
        let outlook = |&(cost, word): &(Cost, Word)| (word, self.tree.prices.outlook(cost, self.node.weight));
        Plan { proven, ..Plan::searched(standings.iter().map(outlook).collect(), self.order) }
    }

    async fn search(&mut self, run: &Run) -> Result<(), Spent> {
        let mut rated = self.query.contenders(self.position, self.order, FIRST_PASS.first);
        // The likeliest answer's figures tell whether simply guessing is a risk.
        let likeliest = self.node.answers[0].word;
        if !rated.contains(&likeliest) && self.position.playable(likeliest) {
            rated.push(likeliest);
        }
        self.begin(&FIRST_PASS, rated).await?;
        self.guesses = self.tree.reduce(&self.node, &self.guesses);
        run.publish(|| self.plan(false)).await;
        for pass in &LATER_PASSES {
            let leaders = self.standings.all().iter().take(RATED).map(|&(_, word)| word).collect();
            self.begin(pass, leaders).await?;
            self.try_newcomers(pass).await?;
            run.publish(|| self.plan(false)).await;
        }
        Ok(())
    }

    /// Starts a pass with the words most likely to win it, and those that the player asked about.
    async fn begin(&mut self, pass: &Pass, leaders: Vec<Word>) -> Result<(), Spent> {
        self.tree.begin_pass(pass.width);
        let asked = self.query.asked(self.position);
        for word in leaders.into_iter().chain(asked.iter().copied()) {
            // One more than the bar, so that a leader which ties with it is recorded.
            let tie = self.standings.bar(pass.keep).saturating_add(1);
            self.rate(word, if asked.contains(&word) { Cost::MAX } else { tie }).await?;
        }
        Ok(())
    }

    async fn try_newcomers(&mut self, pass: &Pass) -> Result<(), Spent> {
        let bounds = 0..self.standings.bar(pass.keep);
        for candidate in self.tree.candidates(&self.node, &self.guesses, bounds, pass.first).await? {
            let word = self.position.lexicon().word(candidate.guess);
            let bar = self.standings.bar(pass.keep);
            if candidate.bound < bar && self.position.playable(word) {
                self.rate(word, bar).await?;
            }
        }
        Ok(())
    }

    /// Records the cost of `word` if it is below `bar`.
    async fn rate(&mut self, word: Word, bar: Cost) -> Result<(), Spent> {
        let cost = self.tree.evaluate(&self.node, &self.guesses, word, bar).await?;
        if cost < bar {
            self.standings.record(word, cost);
        }
        Ok(())
    }
}

/// Improves `order`, the one-move ranking, until it is proven or the work's allowance is spent.
pub(super) async fn plan(position: &Position, query: &Query, order: &[Word], run: &Run) -> Plan {
    let Some(board) = position.open().next() else { return Plan::ranked(order.to_vec()) };
    let lexicon = position.lexicon();
    let strong: FxHashSet<WordId> = order.iter().take(STRONG).filter_map(|&word| lexicon.id(word)).collect();
    let mut pool = position.pool.clone();
    pool.sort_by_cached_key(|id| !strong.contains(id));
    let prices = Prices::new(lexicon.exact && position.setting.past.is_none());
    let mut root = Root {
        position,
        query,
        order,
        node: Node::new(&board.answers, position.guesses_left(), Allowed::root(position, &pool)),
        guesses: pool.clone(),
        tree: Tree::new(lexicon, prices, &run.work),
        standings: Standings::default(),
    };
    let finished = root.search(run).await;
    root.plan(finished.is_ok())
}
