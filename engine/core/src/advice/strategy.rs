//! From a position to a plan.

use super::book;
use crate::basics::MILLI;
use crate::game::Status;
use crate::plan::{Effort, Plan, Query, Run, Strategy};
use crate::position::Position;
use crate::ranking::{Measure, vowels};
use crate::search::host;

const DEEP: u64 = 600 * MILLI;
/// The most that `proof` spends where no proof is in reach: on several boards, or on an opener
/// over more than `PROVABLE_OPENING` answers.
const UNPROVABLE: u64 = 20_000 * MILLI;
const PROVABLE_OPENING: usize = 1000;

/// The work that an effort buys.
pub(crate) fn allowance(position: &Position, effort: Effort) -> u64 {
    let answers: usize = position.unsolved().map(|board| board.answers.len()).sum();
    let vast = position.has_several() || position.is_opening() && answers > PROVABLE_OPENING;
    match effort {
        Effort::Quick => host(position).quick_allowance(position),
        Effort::Deep => DEEP,
        Effort::Proof if vast => UNPROVABLE,
        Effort::Proof => u64::MAX,
    }
}

/// Ranks guesses by the query's strategy, searching for at most `allowance` units of work.
pub(crate) async fn plan(position: &Position, query: &Query, allowance: u64, run: &Run) -> Plan {
    if position.status() != Status::Playing {
        return Plan::default();
    }
    // Only search can steer towards a target.
    let strategy = if position.setting.target.is_some() { Strategy::Best } else { query.strategy };
    match strategy {
        Strategy::Best => best(position, query, allowance, run).await,
        Strategy::Entropy => Plan::ranked(run.rank(position, Measure::Entropy, query.top).await),
        Strategy::Minimax => Plan::ranked(run.rank(position, Measure::Minimax, query.top).await),
        Strategy::Vowels => Plan::ranked(vowels::rank(position)),
    }
}

async fn best(position: &Position, query: &Query, allowance: u64, run: &Run) -> Plan {
    let Some(plan) = book::look_up(position) else {
        run.work.expect(allowance);
        return host(position).search(position, query, allowance, run).await;
    };
    if plan.order.len() >= query.top {
        return plan;
    }
    Plan::searched(plan.outlooks, &run.rank(position, Measure::Entropy, query.top).await)
}
