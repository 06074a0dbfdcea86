//! The recursion: the cost of a set is that of its best guess, and a guess costs the sum of its groups.

use super::cache::{self, Cache, Entry};
use super::cost::{Cost, GUESS, Prices};
use super::reduce::undominated;
use crate::answer::{Answer, keep, set_key, total_weight};
use crate::clue::Clue;
use crate::kernel::Splitter;
use crate::lexicon::Lexicon;
use crate::partition::{Part, Partition, SPLIT_WORK};
use crate::pattern::Pattern;
use crate::search::allowed::Allowed;
use crate::word::Word;
use crate::work::{Spent, Work};

/// A node with more candidates than this first drops the dominated guesses, for itself and all below it.
const REDUCE_ABOVE: usize = 150;

pub(super) struct Node<'a> {
    pub answers: &'a [Answer],
    pub weight: u64,
    /// Guesses in hand; at least one.
    pub left: usize,
    pub allowed: Allowed<'a>,
    set: u64,
}

impl<'a> Node<'a> {
    pub fn new(answers: &'a [Answer], left: usize, allowed: Allowed<'a>) -> Self {
        Self { weight: total_weight(answers), set: set_key(answers), answers, left, allowed }
    }

    fn key(&self) -> u64 {
        cache::key(self.set, self.answers.len(), self.left, self.allowed.key())
    }
}

/// A group whose cost is not yet settled.
struct Open {
    part: Part,
    floor: Cost,
    scanned: bool,
}

pub(super) struct Tree<'a> {
    pub lexicon: &'a Lexicon,
    pub prices: Prices,
    pub work: &'a Work,
    pub splitter: Splitter<'a>,
    pub partition: Partition,
    pub sifted: Vec<u32>,
    /// The key of the set in `splitter`.
    loaded: u64,
    cache: Cache,
    pass: u8,
    width: usize,
}

impl<'a> Tree<'a> {
    pub fn new(lexicon: &'a Lexicon, prices: Prices, work: &'a Work) -> Self {
        let (splitter, partition) = (Splitter::new(lexicon), Partition::new(lexicon.length));
        Self {
            lexicon,
            prices,
            work,
            splitter,
            partition,
            sifted: Vec::new(),
            loaded: 0,
            cache: Cache::default(),
            pass: 0,
            width: 0,
        }
    }

    pub fn begin_pass(&mut self, width: usize) {
        (self.pass, self.width) = (self.pass + 1, width);
    }

    pub fn load(&mut self, node: &Node) {
        if std::mem::replace(&mut self.loaded, node.set) != node.set {
            self.work.charge(self.splitter.load(node.answers));
        }
    }

    /// `guesses` without those that cannot matter at or below `node`. In hard and strict mode any
    /// may, since a weaker guess can leave a freer hand.
    pub fn reduce(&mut self, node: &Node, guesses: &[u32]) -> Vec<u32> {
        if !node.allowed.unrestricted() {
            return guesses.to_vec();
        }
        self.load(node);
        self.work.charge(guesses.len() * 120);
        undominated(&self.splitter, &self.lexicon.terms, guesses)
    }

    /// The cost of playing `guess` if that is below `limit`; otherwise some cost at or above `limit`.
    pub async fn evaluate(
        &mut self,
        node: &Node<'_>,
        guesses: &[u32],
        guess: Word,
        limit: Cost,
    ) -> Result<Cost, Spent> {
        let (mut total, mut open) = self.known_cost(node, guess);
        self.work.proceed().await?;
        if total >= limit {
            return Ok(total);
        }
        // Large groups have the loosest bounds, so they refute a guess soonest.
        open.sort_unstable_by_key(|group| (std::cmp::Reverse(group.part.weight), group.part.reply));
        for settle in [false, true] {
            for group in open.iter_mut().filter(|group| settle || !group.scanned) {
                let answers = keep(node.answers, guess, group.part.reply);
                self.work.charge(9 * node.answers.len() + 100);
                let allowed = node.allowed.after(guesses, Clue { guess, pattern: group.part.reply });
                let child = Node::new(&answers, node.left - 1, allowed);
                let others = total - group.floor;
                group.floor = if settle {
                    self.solve(&child, limit - others).await?
                } else {
                    self.scanned(&child).await?.floor(self.pass)
                };
                total = others + group.floor;
                if total >= limit {
                    return Ok(total);
                }
            }
        }
        Ok(total)
    }

    /// The least that `guess` can cost by what is already known, and the groups that may cost more.
    fn known_cost(&mut self, node: &Node, guess: Word) -> (Cost, Vec<Open>) {
        let (won, left) = (Pattern::win(self.lexicon.length), node.left - 1);
        let (mut total, mut open) = (node.weight * GUESS, Vec::new());
        for &part in self.partition.split(guess, node.answers).iter().filter(|part| part.reply != won) {
            if left == 0 {
                total += self.prices.lost(part.weight.into());
                continue;
            }
            let mut floor = self.prices.least(part.weight.into(), part.top.into(), left);
            if part.size > 2 && left > 1 {
                let allowed = node.allowed.after(&[], Clue { guess, pattern: part.reply });
                let entry = self.cache.get(cache::key(part.key, part.size as usize, left, allowed.key()));
                floor = entry.map_or(floor, |entry| entry.floor(self.pass));
                if entry.is_none_or(|entry| floor < entry.upper) {
                    open.push(Open { part, floor, scanned: entry.is_some() });
                }
                self.work.charge(40);
            }
            total += floor;
        }
        self.work.charge(SPLIT_WORK * node.answers.len() + 60);
        (total, open)
    }

    /// The node's entry, with a lower bound that takes every guess into account.
    async fn scanned(&mut self, node: &Node<'_>) -> Result<Entry, Spent> {
        if let Some(entry) = self.cache.get(node.key()) {
            return Ok(entry);
        }
        let (lower, guess) = self.lowest_bound(node).await?;
        // With two guesses left, the bound is what happens.
        let upper = if node.left == 2 { lower } else { Cost::MAX };
        let entry = Entry { lower, upper, tried: 0, pass: 0, guess, size: node.answers.len().min(255) as u8 };
        self.cache.put(node.key(), entry);
        Ok(entry)
    }

    /// The node's cost if that is below `limit`; otherwise some cost at or above `limit`.
    async fn solve(&mut self, node: &Node<'_>, limit: Cost) -> Result<Cost, Spent> {
        let mut entry = self.scanned(node).await?;
        let floor = entry.floor(self.pass);
        if floor >= limit || floor == entry.upper {
            return Ok(floor);
        }
        let best = Box::pin(self.expand(node, &entry, limit)).await?;
        if best < limit {
            entry.upper = best;
        }
        if self.width == usize::MAX {
            entry.lower = best;
        } else {
            (entry.tried, entry.pass) = (best, self.pass);
        }
        self.cache.put(node.key(), entry);
        Ok(best)
    }

    /// The least cost of the guesses that this pass tries, or `limit` if none is below it.
    async fn expand(&mut self, node: &Node<'_>, entry: &Entry, limit: Cost) -> Result<Cost, Spent> {
        let (mut best, floor) = (entry.upper.min(limit), entry.floor(self.pass));
        let all = node.allowed.guesses(self.lexicon, self.work);
        if entry.upper == Cost::MAX {
            best = best.min(self.evaluate(node, all, self.lexicon.word(entry.guess), best).await?);
        }
        // Guesses near the lowest bound come first, so that the sweep for the others has a bar to work with.
        let share = 4 * self.width.min(30).isqrt() as u64;
        let near = entry.lower + (u64::from(node.answers[0].weight) + node.weight * share / 100) * GUESS;
        let mut reduced = None;
        for bounds in
            [0..near, near..Cost::MAX].into_iter().take(if self.width == usize::MAX { 2 } else { 1 })
        {
            let bounds = bounds.start..bounds.end.min(best);
            if best <= floor || bounds.is_empty() {
                break;
            }
            let mut candidates =
                self.candidates(node, reduced.as_deref().unwrap_or(all), bounds.clone(), self.width).await?;
            if candidates.len() > REDUCE_ABOVE && reduced.is_none() && node.allowed.unrestricted() {
                let fewer = self.reduce(node, all);
                candidates = self.candidates(node, &fewer, bounds, self.width).await?;
                reduced = Some(fewer);
            }
            for candidate in candidates {
                if candidate.bound < best && best > floor {
                    let guess = self.lexicon.word(candidate.guess);
                    best =
                        best.min(self.evaluate(node, reduced.as_deref().unwrap_or(all), guess, best).await?);
                }
            }
        }
        Ok(best)
    }
}
