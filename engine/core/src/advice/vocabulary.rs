//! Advice in everyday words: a list with no padding, and the obscure word that is worth knowing about.

use super::strategy;
use crate::game::Word;
use crate::plan::{Basis, Outlook, Plan, Query, Run};
use crate::position::Position;
use crate::words::Vocabulary;
use std::rc::Rc;

/// An obscure word is offered when it wins this much more often: by a count, and by a sample.
const CLEARLY_MORE: f64 = 0.02;
const CLEARLY_MORE_IN_A_SAMPLE: f64 = 0.08;

/// Drops the words that only fill the list: those that tell nothing, and the many alike that
/// merely tell a board's last two answers apart.
pub(crate) fn without_padding(position: &Position, order: &[Word], count: usize) -> Vec<Word> {
    let everyday = position.setting.vocabulary == Vocabulary::Everyday;
    let nearly_known = position.unsolved().all(|board| board.answers.len() <= 2);
    let worth_listing =
        |word: Word| if nearly_known { position.solve_chance(word) > 0.0 } else { position.is_useful(word) };
    let listed =
        order.iter().enumerate().filter(|&(place, &word)| place == 0 || !everyday || worth_listing(word));
    listed.map(|(_, &word)| word).take(count).collect()
}

/// A word outside the vocabulary that wins clearly more often than the plan's first, with its figures.
pub(crate) async fn obscure_rescue(
    position: &Position,
    query: &Query,
    plan: &Plan,
) -> Option<(Word, Outlook)> {
    let own = plan.outlook(*plan.order.first()?)?;
    let margin = if own.basis.is_counted() { CLEARLY_MORE } else { CLEARLY_MORE_IN_A_SAMPLE };
    if !position.setting.everyday_only() || own.win > 1.0 - margin || position.is_opening() {
        return None;
    }
    let setting = Rc::new(position.setting.as_ref().clone().with_vocabulary(Vocabulary::All));
    let wider = Position::new(setting, position.history.clone()).ok()?;
    let query = Query { strategy: query.strategy, effort: query.effort, ..Query::best() };
    let plan =
        strategy::plan(&wider, &query, strategy::allowance(&wider, query.effort), &Run::default()).await;
    let word = *plan.order.first()?;
    let outlook = plan.outlook(word).filter(|outlook| outlook.basis != Basis::Estimated)?;
    (!position.playable(word) && outlook.win >= own.win + margin).then_some((word, outlook))
}
