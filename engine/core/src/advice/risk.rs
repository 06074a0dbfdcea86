//! The warning that a game could well be lost.

use crate::plan::{Plan, Query, Strategy};
use crate::position::Position;
use crate::search::host;

/// A game is at risk below this chance of winning: on one board, and on several.
const SAFE_ON_ONE: f64 = 0.99;
const SAFE_ON_SEVERAL: f64 = 0.9;

pub(crate) struct Risk {
    /// The chance of winning by playing the likeliest answer.
    pub guessing: Option<f64>,
}

/// Only figures from search are firm enough for a warning.
pub(crate) fn risk(position: &Position, query: &Query, plan: &Plan) -> Option<Risk> {
    if query.strategy != Strategy::Best || !host(position).by_chance() || position.is_opening() {
        return None;
    }
    let best = plan.outlook(*plan.order.first()?)?.win;
    if position.has_several() {
        return (best < SAFE_ON_SEVERAL).then_some(Risk { guessing: None });
    }
    let likeliest = position.open().next()?.answers[0].word;
    let guessing = plan.outlook(likeliest).map(|outlook| outlook.win);
    (guessing.unwrap_or(best).min(best) < SAFE_ON_ONE).then_some(Risk { guessing })
}
