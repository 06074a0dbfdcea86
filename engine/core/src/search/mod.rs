//! Looks beyond the next reply. docs/search.md describes the methods.

mod absurdle;
mod dodging;
mod fixed;
mod host;
mod multi;
mod single;

pub(crate) use fixed::sample;
pub(crate) use host::{Forecast, Host};
pub(crate) use multi::{RANKED, Style, mean_guesses};

use crate::game::{HostKind, Word};
use crate::plan::{Method, Plan, Query, Run};
use crate::position::Position;

/// Whom the position is played against.
pub(crate) fn host(position: &Position) -> &'static dyn Host {
    match position.rules().host {
        HostKind::Fixed => &fixed::FixedAnswer,
        HostKind::Dodging => &dodging::Dodging,
    }
}

/// Gives `word` figures by the method that the plan's first word had, if `allowance` is enough.
pub(crate) async fn rate_alike(
    position: &Position,
    query: &Query,
    word: Word,
    allowance: u64,
    plan: &mut Plan,
    run: &Run,
) {
    let work = &run.work;
    work.allow(allowance);
    let outlook = match &plan.method {
        Method::Passes { last, had } if !had.contains(&word) => {
            single::rate_alike(position, plan, word, *last, work).await
        }
        Method::Deals(deals) => multi::play_alike(position, plan, word, deals, work).await,
        Method::Endgame if plan.outlook(word).is_none() => multi::solve_alike(position, word, work).await,
        Method::Line => return absurdle::rate_alike(position, query, word, plan, work).await,
        _ => None,
    };
    if let Some(outlook) = outlook {
        plan.record((word, outlook));
    }
}
