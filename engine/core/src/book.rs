//! The opening book: first guesses that the engine's own search ranked ahead of time.

use crate::plan::{Outlook, Plan};
use crate::position::Position;
use crate::work::{MILLI, Work};

/// A line for each game: its [`key`], a tab, then `word guesses win` for each opener, with commas between.
const BOOK: &str = include_str!("book.tsv");
const OPENERS: usize = 10;

fn key(position: &Position) -> String {
    let (rules, request) = (position.rules, &position.request);
    let sequence = if rules.sequence { " sequence" } else { "" };
    let past = if request.past { " past" } else { "" };
    let (lists, limit) = (position.lexicon.fingerprint, position.guesses_left());
    format!("{lists:016x} {}x{limit} {:?}{sequence}{past}", rules.boards, rules.mode)
}

pub(crate) fn look_up(position: &Position) -> Option<Plan> {
    if !position.played.is_empty() || !position.request.complete.is_empty() || position.rules.adversarial {
        return None;
    }
    let key = key(position);
    let openers = BOOK.lines().find_map(|line| line.strip_prefix(&key)?.strip_prefix('\t'))?;
    let opener = |text: &str| {
        let mut fields = text.split(' ');
        let word = fields.next()?.parse().ok().filter(|&word| position.playable(word))?;
        Some((word, Outlook { guesses: fields.next()?.parse().ok()?, win: fields.next()?.parse().ok()? }))
    };
    Some(Plan::searched(openers.split(',').filter_map(opener).collect(), &[]))
        .filter(|plan| !plan.order.is_empty())
}

/// The book's line for an opening position, from about `seconds` of search.
pub(crate) async fn line(position: &Position, seconds: u64, work: &Work) -> String {
    let plan = crate::strategy::search(position, seconds * 1000 * MILLI, work).await;
    let rated = plan.order.iter().filter_map(|&word| Some((word, plan.outlook(word)?))).take(OPENERS);
    let openers: Vec<_> =
        rated.map(|(word, Outlook { guesses, win })| format!("{word} {guesses:.6} {win:.6}")).collect();
    format!("{}\t{}", key(position), openers.join(","))
}
