//! Rates a word that the player has in mind.

use super::waste::wastes;
use crate::advice::Figures;
use crate::game::Word;
use crate::position::Position;

/// A word is risky when it wins this much less often than the best: on one board, and on several,
/// where the figures are sampled.
const RISK_ON_ONE: f64 = 0.01;
const RISK_ON_SEVERAL: f64 = 0.05;

pub(crate) struct Check {
    pub accepted: bool,
    pub breaks_mode: bool,
    pub wastes: Vec<String>,
    pub risky: bool,
}

pub(crate) fn check(position: &Position, figures: &mut Figures, word: Word, best: Word) -> Check {
    let lexicon = position.lexicon();
    let risk = if position.has_several() { RISK_ON_SEVERAL } else { RISK_ON_ONE };
    Check {
        accepted: lexicon.id(word).is_some_and(|id| !lexicon.traits(id).reserve || position.playable(word)),
        breaks_mode: !position.permits()(word),
        wastes: wastes(position, word),
        risky: figures.outlook(word).win < figures.outlook(best).win - risk,
    }
}
