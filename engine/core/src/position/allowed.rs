//! The guesses that the mode allows at a node of the search.

use super::Position;
use crate::basics::{Work, charge, mix};
use crate::game::{Clue, Demands, Mode, WordId};
use crate::words::Lexicon;
use std::cell::OnceCell;

#[derive(Clone, Copy)]
enum Rule {
    Any,
    Hard(Demands),
    /// Holds a hash of the clues since the root.
    Strict(u64),
}

/// The list is narrowed from the parent's only when first asked for: most nodes never ask.
pub(crate) struct Allowed<'a> {
    rule: Rule,
    inherited: &'a [WordId],
    /// The clue that narrows `inherited`, if one does.
    narrowing: Option<Clue>,
    narrowed: OnceCell<Vec<WordId>>,
}

impl<'a> Allowed<'a> {
    /// `guesses` must suit the position's one open board.
    pub fn root(position: &Position, guesses: &'a [WordId]) -> Self {
        let clues = position.open().flat_map(|board| &board.clues);
        let rule = match position.rules().mode {
            Mode::Normal => Rule::Any,
            Mode::Hard => Rule::Hard(clues.fold(Demands::default(), |demands, &clue| demands.and(clue))),
            Mode::Strict => Rule::Strict(0),
        };
        Self { rule, inherited: guesses, narrowing: None, narrowed: OnceCell::new() }
    }

    /// What is allowed after `clue`, out of `guesses`: this node's list, or as good a part of it.
    pub fn after<'b>(&self, guesses: &'b [WordId], clue: Clue) -> Allowed<'b> {
        let (rule, narrows) = match self.rule {
            Rule::Any => (Rule::Any, false),
            Rule::Hard(before) => {
                let demands = before.and(clue);
                (Rule::Hard(demands), demands != before)
            }
            Rule::Strict(key) => {
                (Rule::Strict(key ^ mix(mix(clue.guess.bits()) + u64::from(clue.pattern.0))), true)
            }
        };
        Allowed { rule, inherited: guesses, narrowing: narrows.then_some(clue), narrowed: OnceCell::new() }
    }

    pub fn unrestricted(&self) -> bool {
        matches!(self.rule, Rule::Any)
    }

    /// Equal for nodes that allow the same guesses.
    pub fn key(&self) -> u64 {
        match self.rule {
            Rule::Any => 0,
            Rule::Hard(demands) => demands.key(),
            Rule::Strict(key) => key,
        }
    }

    pub fn guesses(&self, lexicon: &Lexicon, work: &Work) -> &[WordId] {
        let Some(clue) = self.narrowing else { return self.inherited };
        self.narrowed.get_or_init(|| {
            let inherited = self.inherited.iter().copied();
            if let Rule::Hard(demands) = self.rule {
                work.charge(self.inherited.len() * charge::DEMANDS);
                let letters = demands.letter_set();
                let spelled = inherited.filter(|&id| lexicon.letter_sets[id.index()] & letters == letters);
                spelled.filter(|&id| demands.met_by(lexicon.word(id))).collect()
            } else {
                work.charge(self.inherited.len() * charge::FILTER);
                inherited.filter(|&id| clue.fits(lexicon.word(id))).collect()
            }
        })
    }
}
