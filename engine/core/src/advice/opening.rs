//! The first guess: from the book where it has this game or one much like it, and otherwise by a longer search.

use super::book::{self, Line};
use crate::basics::{MILLI, sort_key};
use crate::game::Word;
use crate::plan::{Effort, Objective, Outlook, Plan, Query, Run, Strategy};
use crate::position::Position;
use crate::ranking::Measure;
use crate::search::host;

/// An opener's tree is vast, so beyond `quick` an opener gets this much work: to be found, and to be rated.
const SEARCH: u64 = 4000 * MILLI;
const RATING: u64 = 1500 * MILLI;
/// Enough for the narrowest pass.
const QUICK_RATING: u64 = 400 * MILLI;
/// Above this many answers times guesses, not even `SEARCH` would compare two openers.
const LARGEST_SEARCH: usize = 150_000_000;
/// So many of a like game's openers are rated afresh.
const RERATED: usize = 2;
/// The book's order comes from a longer search, so an opener must be this much better to overturn it.
const OVERTURN: f64 = 0.02;

pub(super) async fn plan(position: &Position, query: &Query, allowance: u64, run: &Run) -> Plan {
    let Some(line) = book::look_up(position).filter(|_| !query.is_exhaustive(allowance)) else {
        return search(position, query, allowance, run).await;
    };
    let words: Vec<Word> = line.openers.iter().map(|&(word, _)| word).collect();
    let mut rest = words.clone();
    if rest.len() < query.top {
        run.publish(|| Plan::ranked(words.clone())).await;
        let ranked = run.rank(position, Measure::Entropy, query.top).await;
        rest.extend(ranked.into_iter().filter(|word| !words.contains(word)));
    }
    if line.same_game {
        Plan { proven: line.proven, ..Plan::searched(line.openers, &rest) }
    } else {
        run.publish(|| Plan::ranked(rest.clone())).await;
        rerate(position, query, &line, &rest, run).await
    }
}

/// The work on an opener that the player asks about.
pub(super) fn rating_allowance(effort: Effort) -> u64 {
    if effort == Effort::Quick { QUICK_RATING } else { RATING }
}

async fn search(position: &Position, query: &Query, allowance: u64, run: &Run) -> Plan {
    let size = position.boards[0].outcomes.len().saturating_mul(position.pool.len());
    let longer = query.effort != Effort::Quick && position.boards.len() == 1 && host(position).by_chance();
    let allowance = if longer && size <= LARGEST_SEARCH { allowance.max(SEARCH) } else { allowance };
    run.work.expect(allowance);
    host(position).search(position, query, allowance, run).await
}

async fn rate(position: &Position, words: &[Word], allowance: u64, run: &Run) -> Vec<(Word, Outlook)> {
    run.work.expect(allowance * words.len() as u64);
    host(position).rate(position, Strategy::Best, words, allowance, run).await
}

/// The words of another game's line, with figures that are this game's own.
async fn rerate(position: &Position, query: &Query, line: &Line, rest: &[Word], run: &Run) -> Plan {
    let count = if query.effort == Effort::Quick || position.has_several() { 1 } else { RERATED };
    let words: Vec<Word> = line.openers.iter().take(count).map(|&(word, _)| word).collect();
    let mut rated = rate(position, &words, QUICK_RATING, run).await;
    let objective = Objective::of(position);
    let head_start = |word: Word| if word == words[0] { OVERTURN } else { 0.0 };
    rated.sort_by_key(|&(word, outlook)| sort_key(objective.cost(outlook) - head_start(word)));
    Plan::searched(rated, rest)
}
