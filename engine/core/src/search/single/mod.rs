//! One board: branch and bound, in passes of growing width. The last pass tries everything, and is a proof.

mod cache;
mod cost;
mod reduce;
mod root;
mod scan;
mod standings;
mod tree;

use crate::basics::MILLI;
use crate::game::{Word, WordId};
use crate::plan::{Outlook, Plan, Query, RATED, Run};
use crate::position::Position;
use root::{PROOF, Root};
use rustc_hash::FxHashSet;

/// This many of the one-move ranking lead the list of guesses: a scan that meets a strong guess
/// early can rule out more of the rest.
const STRONG: usize = 250;
/// Figures for the runners-up take at most this much work, and a part of what the search took.
const FOR_RIVALS: u64 = 4 * MILLI;
const RIVALS_SHARE: u64 = 6;

/// The words that may be played at any depth, the leaders of `order` first.
fn probes(position: &Position, order: &[Word]) -> Vec<WordId> {
    let lexicon = position.lexicon();
    let strong: FxHashSet<WordId> = order.iter().take(STRONG).filter_map(|&word| lexicon.id(word)).collect();
    let mut probes = position.probes();
    probes.sort_by_cached_key(|id| !strong.contains(id));
    probes
}

/// Even the narrowest search of one word would take more than `allowance`.
fn out_of_reach(position: &Position, allowance: u64) -> bool {
    let answers: usize = position.open().map(|board| board.outcomes.len()).sum();
    answers as u64 * position.pool.len() as u64 / 2 > allowance
}

/// Improves `order`, the one-move ranking, until it is proven or `allowance` is spent.
pub(super) async fn plan(
    position: &Position,
    query: &Query,
    order: &[Word],
    allowance: u64,
    run: &Run,
) -> Plan {
    let work = &run.work;
    let Some(board) = position.open().next().filter(|_| !out_of_reach(position, allowance)) else {
        return Plan::ranked(order.to_vec());
    };
    let probes = probes(position, order);
    let mut root = Root::new(position, board, &probes, work);
    let start = work.spent();
    work.allow(allowance);
    let proven = root.search(order, run).await.is_ok();
    let ranking = root.ranking();
    let Some(&first) = ranking.first() else { return Plan::ranked(order.to_vec()) };
    let for_rivals = FOR_RIVALS + (work.spent() - start) / RIVALS_SHARE;

    // The first word is now settled. Other words get the passes that it had, so that like stands beside like.
    let mut rivals: Vec<Word> = ranking.iter().take(query.top.min(RATED)).map(|each| each.word).collect();
    if query.in_full {
        // The likeliest answer's figures tell whether simply guessing is a risk.
        rivals.insert(0, board.answers[0].word);
    }
    work.allow(for_rivals);
    for word in rivals {
        if root.deepen(word, first.pass).await.is_err() {
            break;
        }
    }
    let mut plan = Plan { proven, ..root.plan(order) };
    plan.order.retain(|&word| word != first.word && position.playable(word));
    plan.order.insert(0, first.word);
    for word in query.asked(position) {
        work.allow(allowance);
        // If the work runs out, the word keeps the figures of the passes that it has had.
        let _ = root.deepen(word, first.pass).await;
        if let Some(standing) = root.standings.of(word) {
            plan.record(root.outlook(standing));
        }
    }
    plan
}

/// Figures for chosen words alone, from as many passes short of a proof as `allowance` gives each.
pub(super) async fn rate(
    position: &Position,
    words: &[Word],
    allowance: u64,
    run: &Run,
) -> Vec<(Word, Outlook)> {
    let Some(board) = position.open().next().filter(|_| !out_of_reach(position, allowance)) else {
        return Vec::new();
    };
    let probes = probes(position, words);
    let mut root = Root::new(position, board, &probes, &run.work);
    for &word in words {
        run.work.allow(allowance);
        let _ = root.deepen(word, PROOF - 1).await;
    }
    words.iter().filter_map(|&word| root.standings.of(word)).map(|standing| root.outlook(standing)).collect()
}
