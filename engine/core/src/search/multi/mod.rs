//! Several boards: exact search in small end games, and play-outs of the best-looking guesses elsewhere.

mod dealer;
mod deals;
mod endgame;
mod playout;
mod probes;
mod race;

pub(super) use probes::RANKED;

use crate::game::Word;
use crate::plan::{Plan, Query, Run};
use crate::position::Position;

/// A loss costs this many guesses in play-outs and with graded lists. More would let a few unlucky samples decide.
const LOSS: f64 = 10.0;

/// Improves `order`, the one-move ranking, until the work's allowance is spent.
pub(super) async fn plan(position: &Position, query: &Query, order: &[Word], run: &Run) -> Plan {
    let work = &run.work;
    let (allowance, start) = (work.left(), work.spent());
    work.allow(allowance / 2);
    if let Some(plan) = endgame::plan(position, query, order, work).await {
        return plan;
    }
    work.allow(allowance.saturating_sub(work.spent() - start));
    race::plan(position, query, order, allowance, run).await
}
