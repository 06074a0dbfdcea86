//! The opening book: first guesses that the engine's own search ranked ahead of time.

use crate::basics::MILLI;
use crate::game::Word;
use crate::plan::{Outlook, Plan, Query, RATED, Run};
use crate::position::Position;
use crate::search::host;

/// A line for each game: its [`key`], a tab, then `word guesses win` for each opener, with commas between.
const BOOK: &str = include_str!("book.tsv");

fn key(position: &Position) -> String {
    let rules = position.rules();
    let sequence = if rules.sequence { " sequence" } else { "" };
    let past = if position.setting.past.is_some() { " past" } else { "" };
    let (lists, limit) = (position.lexicon().fingerprint, position.guesses_left());
    format!("{lists:016x} {}x{limit} {:?}{sequence}{past}", rules.boards, rules.mode)
}

pub(super) fn look_up(position: &Position) -> Option<Plan> {
    let untouched = position.is_opening() && position.boards.iter().all(|board| !board.solved);
    if !untouched || !host(position).by_chance() {
        return None;
    }
    let key = key(position);
    let line = BOOK.lines().find_map(|line| line.strip_prefix(&key)?.strip_prefix('\t'))?;
    let openers: Vec<_> =
        line.split(',').filter_map(read).filter(|&(word, _)| position.playable(word)).collect();
    (!openers.is_empty()).then(|| Plan::searched(openers, &[]))
}

fn read(opener: &str) -> Option<(Word, Outlook)> {
    let [word, guesses, win] = opener.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some((word.parse().ok()?, Outlook { guesses: guesses.parse().ok()?, win: win.parse().ok()? }))
}

/// The book's line for an opening position, from about `seconds` of search.
pub(crate) async fn line(position: &Position, query: &Query, seconds: u64) -> String {
    let plan = host(position).search(position, query, seconds * 1000 * MILLI, &Run::default()).await;
    let rated = plan.order.iter().filter_map(|&word| Some((word, plan.outlook(word)?))).take(RATED);
    let openers: Vec<_> =
        rated.map(|(word, Outlook { guesses, win })| format!("{word} {guesses:.6} {win:.6}")).collect();
    format!("{}\t{}", key(position), openers.join(","))
}
