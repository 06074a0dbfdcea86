//! Figures for the words that a player asks about. They are added to a finished plan, and have no say in its order.

use super::opening;
use super::strategy::{self, figures_allowance, follow, wins_most};
use crate::game::Word;
use crate::plan::{Basis, Effort, Method, Outlook, Plan, Query, Run, Strategy};
use crate::position::Position;
use crate::search::{self, host};

/// `plan` must be for this position and query, and from this allowance.
pub(crate) async fn rate_asked(
    position: &Position,
    query: &Query,
    allowance: u64,
    plan: &mut Plan,
    run: &Run,
) {
    let Some(&first) = plan.order.first() else { return };
    let vast = position.is_opening() && query.effort != Effort::Quick;
    let allowance = if vast { allowance.max(opening::rating_allowance(query.effort)) } else { allowance };
    for word in query.asked(position).into_iter().filter(|&word| word != first) {
        run.publish(|| plan.clone()).await;
        if !matches!(plan.method, Method::Unsearched) {
            search::rate_alike(position, query, word, allowance, plan, run).await;
        } else if plan.outlook(word).is_none() && host(position).unexpected_reply(position).is_none() {
            let outlook = rate_unsearched(position, query, word, plan, run).await;
            plan.outlooks.extend(outlook.map(|outlook| (word, outlook)));
        }
    }
    plan.proven &= wins_most(plan, first);
}

async fn rate_unsearched(
    position: &Position,
    query: &Query,
    word: Word,
    plan: &Plan,
    run: &Run,
) -> Option<Outlook> {
    let (first, strategy) = (plan.order[0], strategy::chosen(position, query));
    let known = plan.outlook(first)?;
    let opens = strategy == Strategy::Best && position.is_opening();
    let allowance =
        if opens { opening::rating_allowance(query.effort) } else { figures_allowance(query.effort) };
    run.work.expect(allowance);
    if strategy != Strategy::Best && known.basis == Basis::Exact {
        return Some(follow(position, query, &[word], allowance).await.pop()?.1);
    }
    if known.basis != Basis::Sampled {
        return Some(host(position).rate(position, strategy, &[word], allowance, run).await.pop()?.1);
    }
    // Samples differ less on the same deals than each does from the truth.
    match search::sample(position, strategy, &[first, word], allowance, &run.work).await[..] {
        [(_, theirs), (_, own)] => Some(known.shifted(theirs, own)),
        _ => None,
    }
}
