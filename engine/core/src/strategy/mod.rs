//! From a position to a plan.

mod best;
pub(crate) mod one_move;
mod vowels;

pub(crate) use best::{allowance, search};

use crate::plan::Plan;
use crate::position::Position;
use crate::protocol::{Status, Strategy};
use crate::work::Work;
use one_move::Measure;

/// Ranks guesses by the request's strategy, searching for at most `allowance` units of work.
pub(crate) async fn plan(position: &Position, allowance: u64, work: &Work) -> Plan {
    if position.status() != Status::Playing {
        return Plan::default();
    }
    let ranked =
        async |measure| Plan::ranked(one_move::rank(position, measure, position.request.top(), work).await);
    // Only search can steer towards a target.
    match if position.target.is_some() { Strategy::Best } else { position.request.strategy } {
        Strategy::Best => best::plan(position, allowance, work).await,
        Strategy::Entropy => ranked(Measure::Entropy).await,
        Strategy::Minimax => ranked(Measure::Minimax).await,
        Strategy::Vowels => Plan::ranked(vowels::rank(position)),
    }
}
