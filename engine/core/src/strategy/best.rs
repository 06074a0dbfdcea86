//! Strategy `best`: the opening book, or a one-move order that search then improves.

use super::one_move::{Measure, rank};
use crate::partition::{Partition, SPLIT_WORK};
use crate::plan::Plan;
use crate::position::Position;
use crate::protocol::Effort;
use crate::search::{absurdle, multi, single};
use crate::word::Word;
use crate::work::{MILLI, Work};
use crate::{book, estimate};

/// The most that `proof` spends where no proof is in reach: on an opener, or on several boards.
const UNPROVABLE: u64 = 20_000 * MILLI;
/// How much of the one-move order is scored a second time, more carefully: in words, and in work.
const SHORTLIST: usize = 250;
const SHORTLIST_WORK: usize = 4 * MILLI as usize;
/// The price of a loss, in guesses, where its chance is only estimated.
const ESTIMATED_LOSS: f64 = 40.0;

/// The work that the request's effort buys.
pub(crate) fn allowance(position: &Position) -> u64 {
    let answers: usize = position.unsolved().map(|board| board.live.len()).sum();
    let vast = position.unsolved().count() > 1 || position.played.is_empty() && answers > 1000;
    match position.request.effort {
        // Absurdle's advice is a whole line, which takes a few rankings to find.
        Effort::Quick if position.rules.adversarial => 120 * MILLI,
        Effort::Quick if position.unsolved().count() > 1 => 24 * MILLI,
        Effort::Quick => 8 * MILLI,
        Effort::Deep => 600 * MILLI,
        Effort::Proof if vast => UNPROVABLE,
        Effort::Proof => u64::MAX,
    }
}

pub(super) async fn plan(position: &Position, allowance: u64, work: &Work) -> Plan {
    let Some(mut plan) = book::look_up(position) else {
        return search(position, allowance, work).await;
    };
    if plan.order.len() < position.request.top() {
        let rest = rank(position, Measure::Entropy, position.request.top(), work).await;
        plan = Plan::searched(plan.outlooks, &rest);
    }
    plan
}

/// [`plan`] without the book.
pub(crate) async fn search(position: &Position, allowance: u64, work: &Work) -> Plan {
    work.expect(allowance);
    if position.rules.adversarial {
        return absurdle::plan(position, allowance, work).await;
    }
    let alone = position.unsolved().count() == 1;
    let (bonus, count) = if alone { (1.0, SHORTLIST) } else { (multi::SOLVE_BONUS, multi::RANKED) };
    let ranked = rank(position, Measure::Greedy(bonus), position.request.top().max(count), work).await;
    let order = refine(position, &ranked, alone, work).await;
    work.publish(|| Plan::ranked(order.clone())).await;
    work.allow(allowance);
    if alone { single::plan(position, &order, work).await } else { multi::plan(position, &order, work).await }
}

/// Reorders the head of `ranked`, with the likeliest answers added, by a measure too slow for every word.
async fn refine(position: &Position, ranked: &[Word], alone: bool, work: &Work) -> Vec<Word> {
    let merit = multi::Merit::new(position);
    let each = SPLIT_WORK * merit.answers();
    let count = (SHORTLIST_WORK / each).clamp(30, SHORTLIST).min(ranked.len());
    let mut head = ranked[..count].to_vec();
    for board in position.open() {
        let likeliest =
            board.live.iter().take(count / 4 / position.open().count() + 1).map(|answer| answer.word);
        let new: Vec<Word> =
            likeliest.filter(|&word| !head.contains(&word) && position.playable(word)).collect();
        head.extend(new);
    }
    let mut partition = Partition::new(position.rules.length);
    let mut keyed = Vec::new();
    for &word in &head {
        let cost = if alone {
            let outlook = estimate::outlook(position, &mut partition, word);
            outlook.guesses - ESTIMATED_LOSS * outlook.win
        } else {
            -merit.of(&mut partition, word)
        };
        keyed.push(((cost * 1e9).round() as i64, word));
        work.charge(each);
        work.pause().await;
    }
    keyed.sort_by_key(|&(cost, _)| cost);
    let tail = ranked[count..].iter().filter(|word| !head[count..].contains(word));
    keyed.into_iter().map(|(_, word)| word).chain(tail.copied()).collect()
}
