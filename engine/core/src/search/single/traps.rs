//! Groups of a node's answers that have proved dear, and that refute any other guess which leaves them together.
//!
//! More answers and stricter demands never make a group's own answers cheaper. So a guess that leaves
//! a trap in one group pays the trap's floor for its answers, where its bound has counted at most two more guesses each.

use super::cost::{Cost, GUESS};
use super::tree::{Node, Tree};
use crate::basics::{Work, charge};
use crate::game::{Answer, Clue, Word, letter_set, total_weight};
use crate::position::Rule;

/// The oldest half is forgotten beyond this many.
const MOST_TRAPS: usize = 512;

struct Trap {
    words: Vec<Word>,
    /// What was demanded of the guesses that its floor is for.
    rule: Rule,
    /// Its floor, less two guesses for each answer.
    excess: Cost,
}

#[derive(Default)]
pub(super) struct Traps {
    /// A floor holds for the pass that found it, and for no wider one.
    pass: u8,
    list: Vec<Trap>,
    /// For each trap, the letters that only some of its words have. A guess with any of them splits it.
    dividers: Vec<u32>,
}

impl Traps {
    /// Notes that `answers`, a group with at least two guesses left, cost `floor` or more under `rule`.
    pub fn add(&mut self, pass: u8, answers: &[Answer], rule: Rule, floor: Cost, work: &Work) {
        let excess = floor.saturating_sub(2 * total_weight(answers) * GUESS);
        // No two guesses leave the same strict rule.
        if excess == 0 || matches!(rule, Rule::Strict(_)) {
            return;
        }
        if std::mem::replace(&mut self.pass, pass) != pass {
            *self = Self { pass, ..Self::default() };
        } else if self.list.len() == MOST_TRAPS {
            self.list.drain(..MOST_TRAPS / 2);
            self.dividers.drain(..MOST_TRAPS / 2);
        }
        let sets = answers.iter().map(|answer| letter_set(answer.word.letters()));
        let (any, all) = sets.fold((0, u32::MAX), |(any, all), set| (any | set, all & set));
        self.dividers.push(any & !all);
        self.list.push(Trap { words: answers.iter().map(|answer| answer.word).collect(), rule, excess });
        work.charge(charge::single::CHILD + charge::FILTER * answers.len());
    }

    /// Whether `guess` costs at least `slack` more than its bound at `node`, whose traps these are.
    pub fn refute(&self, tree: &Tree, node: &Node, guess: Word, slack: Cost) -> bool {
        if self.pass != tree.pass {
            return false;
        }
        let (letters, mut end) = (letter_set(guess.letters()), self.dividers.len());
        while let Some(index) = self.dividers[..end].iter().rposition(|dividers| dividers & letters == 0) {
            tree.work.charge(end - index + charge::single::TRAP);
            if self.list[index].excess >= slack && self.list[index].holds(tree, node, guess) {
                return true;
            }
            end = index;
        }
        tree.work.charge(end);
        false
    }
}

impl Trap {
    /// Its words stay together after `guess`, with no more freedom than its floor is for.
    fn holds(&self, tree: &Tree, node: &Node, guess: Word) -> bool {
        let scorer = tree.partition.scorer;
        let clue = Clue { guess, pattern: scorer.reply(guess, self.words[0]), scorer };
        let together = self.words.iter().take_while(|&&word| clue.fits(word)).count();
        tree.work.charge(charge::FILTER * (together + 2));
        if together < self.words.len() || !node.allowed.rule.after(clue).implies(self.rule) {
            return false;
        }
        // A word that is no probe may be played in a group that has it, and could not be in the trap.
        let frees = |answer: &Answer| {
            !tree.setting.may_probe_with(answer.id)
                && clue.fits(answer.word)
                && !self.words.contains(&answer.word)
        };
        tree.work.charge(charge::DEMANDS * node.answers.len());
        !node.answers.iter().any(frees)
    }
}

#[cfg(test)]
mod tests {
    use super::super::cost::Prices;
    use super::super::root::PROOF;
    use super::super::tree::EVERY;
    use super::*;
    use crate::basics::finish;
    use crate::game::{Demands, Scorer, WordId};
    use crate::plan::Objective;
    use crate::position::{Allowed, Setting};
    use crate::words::{Lexicon, Traits, Vocabulary};

    /// Words of few letters, so that groups are large; two thirds of the answers are rare words.
    fn random_game(random: &mut fastrand::Rng) -> Setting {
        let entry = |index| {
            let first = random.char('a'..='p');
            let word: String = [first].into_iter().chain((0..3).map(|_| random.char('a'..='c'))).collect();
            let weight = if index < 60 { random.u8(1..=3) } else { 0 };
            (word.parse().unwrap(), Traits { weight, everyday: index >= 40, ..Traits::default() })
        };
        Setting::new(Lexicon::new(4, (0..90).map(entry).collect()).into(), None, Default::default(), None)
    }

    #[test]
    fn a_trap_needs_its_words_together_its_demands_and_no_freer_word() {
        let word = |text: &str| text.parse::<Word>().unwrap();
        let traits = |text| Traits { weight: 1, everyday: text != "wight", ..Traits::default() };
        let words = ["light", "might", "night", "wight"].map(|text| (word(text), traits(text)));
        let refutes = |vocabulary, guess| {
            let lexicon = Lexicon::new(5, words.into()).into();
            let setting = Setting::new(lexicon, None, Default::default(), None).with_vocabulary(vocabulary);
            let (work, scorer, rule) = (Work::default(), Scorer::Wordle, Rule::Hard(Demands::default()));
            let tree = Tree::new(&setting, scorer, Prices::new(Objective { loss: 400 }), &work);
            let node = Node::new(&setting.words, 3, Allowed::new(rule, &[]));
            let clue =
                Clue { guess: word("eight"), pattern: scorer.reply(word("eight"), word("light")), scorer };
            let mut traps = Traps::default();
            traps.add(tree.pass, &setting.words[..3], rule.after(clue), 400 * GUESS, &work);
            traps.refute(&tree, &node, word(guess), 300 * GUESS)
        };
        assert!(refutes(Vocabulary::All, "sight"));
        assert!(!refutes(Vocabulary::All, "melon"));
        assert!(!refutes(Vocabulary::All, "about"));
        assert!(!refutes(Vocabulary::Everyday, "sight"));
    }

    /// With three guesses left no trap is met below, so each guess's cost is known without them.
    #[test]
    fn a_trap_never_claims_more_than_a_guess_costs() {
        let (random, mut refuted) = (&mut fastrand::Rng::with_seed(1), 0);
        for case in 0..100 {
            let vocabulary = [Vocabulary::All, Vocabulary::Everyday][case % 2];
            let rule = [Rule::Any, Rule::Hard(Demands::default())][case / 2 % 2];
            let (setting, work) = (random_game(random).with_vocabulary(vocabulary), Work::default());
            let guesses: Vec<WordId> =
                setting.lexicon.ids().filter(|&id| setting.may_probe_with(id)).collect();
            let mut answers: Vec<Answer> =
                setting.words.iter().copied().filter(|each| each.weight > 0).collect();
            answers.sort_by_key(|answer| std::cmp::Reverse(answer.weight));
            work.allow(u64::MAX);
            let node = Node::new(&answers, 3, Allowed::new(rule, &guesses));
            let mut tree = Tree::new(&setting, Scorer::Wordle, Prices::new(Objective { loss: 400 }), &work);
            tree.enter_pass(PROOF, EVERY);
            let candidates = finish(tree.candidates(&node, &guesses, 0..Cost::MAX, EVERY)).ok().unwrap();
            for candidate in candidates {
                let guess = setting.lexicon.word(candidate.guess);
                let trapped = node.traps.borrow().refute(&tree, &node, guess, 1);
                // A limit makes scans stop short, and each that does leaves a trap.
                for limit in (1..12).map(|step| candidate.bound + step * 400 * GUESS) {
                    finish(tree.evaluate(&node, &guesses, guess, limit)).ok().unwrap();
                }
                let cost = finish(tree.evaluate(&node, &guesses, guess, Cost::MAX)).ok().unwrap();
                let beyond = cost - candidate.bound + 1;
                assert!(!node.traps.borrow().refute(&tree, &node, guess, beyond), "case {case}: {guess}");
                refuted += usize::from(trapped);
            }
        }
        assert!(refuted > 200, "{refuted}");
    }
}
