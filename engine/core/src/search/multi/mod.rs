//! Several boards: exact search in small end games, and play-outs of the best-looking guesses elsewhere.

mod dealer;
mod deals;
mod endgame;
mod playout;
mod probes;
mod race;
mod sample;
mod scout;
mod sieve;
mod style;

pub(super) use endgame::solve_alike;
pub(crate) use probes::RANKED;
pub(super) use race::play_alike;
pub(crate) use sample::{mean_guesses, sample};
pub(crate) use style::Style;

use crate::game::Word;
use crate::plan::{Plan, Query, Run};
use crate::position::Position;

/// Improves `order`, the one-move ranking, until `allowance` is spent.
pub(super) async fn plan(
    position: &Position,
    query: &Query,
    order: &[Word],
    allowance: u64,
    run: &Run,
) -> Plan {
    let work = &run.work;
    let start = work.spent();
    if let Some(plan) = endgame::plan(position, query, order, allowance / 2, work).await {
        return plan;
    }
    work.allow(allowance.saturating_sub(work.spent() - start));
    race::plan(position, order, allowance, run).await
}
