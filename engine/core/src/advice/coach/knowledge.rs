//! A game as its player can know it, which is what skill and luck are measured in.
//!
//! Nobody remembers which words were answers before, or knows which of two common words is on the
//! site's list. Leaving those out also gives a game the same score under any settings.

use crate::basics::Error;
use crate::game::Word;
use crate::position::{Position, Setting};
use std::rc::Rc;

/// An answer with this share of the heaviest one's weight is as plausible as any, to a player.
const COMMON_SHARE: u32 = 8;

/// The same rows, without earlier answers or refused words, and with `target` as the challenge.
pub(super) fn as_known(position: &Position, target: Option<Word>) -> Result<Position, Error> {
    let mut setting = Setting::new(position.setting.lexicon.clone(), None, Default::default(), target);
    // Over all the answers the weights hardly matter, and the opening book is for the true ones.
    if !position.is_opening() {
        let heaviest = setting.words.iter().map(|answer| answer.weight).max().unwrap_or(1);
        for answer in &mut setting.words {
            answer.weight = answer.weight.min(heaviest.div_ceil(COMMON_SHARE));
        }
    }
    Position::new(Rc::new(setting), position.history.clone())
}
