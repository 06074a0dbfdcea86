//! The cost of one guess: the sum of its groups, worked out only until it passes the limit.

use super::cache;
use super::cost::{Cost, GUESS};
use super::scan::Candidate;
use super::tree::{Node, Tree};
use crate::basics::{Spent, charge};
use crate::game::{Clue, Pattern, Word, WordId};
use crate::kernel::Group;
use std::cmp::Reverse;

/// A group whose cost is not yet settled.
struct Open {
    group: Group,
    floor: Cost,
    scanned: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Scan,
    Solve,
}

impl Tree<'_> {
    /// [`Self::evaluate`], unless the candidate's bound or a trap rules it out.
    pub async fn try_candidate(
        &mut self,
        node: &Node<'_>,
        guesses: &[WordId],
        candidate: &Candidate,
        limit: Cost,
    ) -> Result<Cost, Spent> {
        let guess = self.lexicon.word(candidate.guess);
        let slack = limit.saturating_sub(candidate.bound);
        if slack == 0 || node.traps.borrow().refute(self, node, guess, slack) {
            self.work.proceed().await?;
            return Ok(limit);
        }
        self.evaluate(node, guesses, guess, limit).await
    }

    /// The cost of playing `guess` if that is below `limit`; otherwise some cost at or above `limit`.
    pub async fn evaluate(
        &mut self,
        node: &Node<'_>,
        guesses: &[WordId],
        guess: Word,
        limit: Cost,
    ) -> Result<Cost, Spent> {
        let (mut total, mut open) = self.known_cost(node, guess);
        self.work.proceed().await?;
        if total >= limit {
            return Ok(total);
        }
        let scorer = self.partition.scorer;
        let replies = self.partition.replies.clone();
        // `total` is always a sum of floors, so it never passes the true cost. Scans raise it cheaply,
        // so every group is scanned before any is searched.
        for step in [Step::Scan, Step::Solve] {
            self.put_in_order(&mut open, step, node.left - 1);
            for open in open.iter_mut().filter(|open| step == Step::Solve || !open.scanned) {
                let answers = open.group.members(node.answers, &replies);
                self.work.charge(charge::PICK * node.answers.len() + charge::single::CHILD);
                let allowed = node.allowed.after(guesses, Clue { guess, pattern: open.group.reply, scorer });
                let child = Node::new(&answers, node.left - 1, allowed);
                let others = total - open.floor;
                open.floor = match step {
                    Step::Scan => {
                        self.scanned(&child, limit - others).await?.floor(self.pass).max(open.floor)
                    }
                    Step::Solve => self.solve(&child, limit - others).await?,
                };
                total = others + open.floor;
                if total >= limit || step == Step::Solve {
                    node.traps.borrow_mut().add(
                        self.pass,
                        &answers,
                        child.allowed.rule,
                        open.floor,
                        self.work,
                    );
                }
                if total >= limit {
                    return Ok(total);
                }
            }
        }
        Ok(total)
    }

    /// Puts first the groups that add most to the cost for the work that they take, which grows with their size.
    fn put_in_order(&self, open: &mut [Open], step: Step, left: usize) {
        let promise = |Open { group, floor, .. }: &Open| {
            let size = u64::from(group.size);
            match step {
                Step::Scan => self.looseness(group) * GUESS / size,
                // A small group whose scan found much is likely to be a trap.
                Step::Solve => {
                    (floor - self.prices.least(group.weight.into(), group.top.into(), left)) / size.pow(3)
                }
            }
        };
        open.sort_by_cached_key(|open| {
            (Reverse((promise(open), self.looseness(&open.group))), open.group.reply)
        });
    }

    /// Groups with the loosest floors refute a guess soonest. Those are the large ones, up to where
    /// `most_gain` already gives a good floor, and a scan adds little for its price.
    fn looseness(&self, group: &Group) -> u64 {
        let (weight, loosest) = (u64::from(group.weight), self.most_gain.saturating_mul(2));
        if weight > loosest { loosest * loosest / weight } else { weight }
    }

    /// The least that `guess` can cost by what is already known, and the groups that may cost more.
    fn known_cost(&mut self, node: &Node, guess: Word) -> (Cost, Vec<Open>) {
        let (won, left) = (Pattern::win(self.lexicon.length), node.left - 1);
        let (mut total, mut open) = (node.weight * GUESS, Vec::new());
        let scorer = self.partition.scorer;
        for &group in self.partition.split(guess, node.answers).iter().filter(|group| group.reply != won) {
            if left == 0 {
                total += self.prices.lost(group.weight.into());
                continue;
            }
            let mut floor = self.prices.least(group.weight.into(), group.top.into(), left);
            // Two answers, or one guess left, cost exactly their least.
            if group.size > 2 && left > 1 {
                let rule = node.allowed.rule.after(Clue { guess, pattern: group.reply, scorer });
                let entry = self.cache.get(cache::key(group.key, group.size as usize, left, rule.key()));
                floor = entry.map_or(floor, |entry| entry.floor(self.pass));
                if self.most_gain < group.weight.into() {
                    floor = floor.max(self.prices.bound(
                        group.weight.into(),
                        group.top.into(),
                        self.most_gain,
                        left,
                    ));
                }
                if entry.is_none_or(|entry| floor < entry.upper) {
                    open.push(Open {
                        group,
                        floor,
                        scanned: entry.is_some_and(|entry| entry.guess.is_some()),
                    });
                }
                self.work.charge(charge::single::CACHE_LOOK_UP);
            }
            total += floor;
        }
        self.work.charge(charge::SPLIT * node.answers.len() + charge::single::GUESS);
        (total, open)
    }
}
