//! Absurdle: the shortest forced win, to any word or to the challenge's target.

mod path;
mod reply;

pub(crate) use reply::{Host, unexpected_reply};

use super::allowed::Allowed;
use super::{RATED, contenders};
use crate::clue::Clue;
use crate::pattern::Pattern;
use crate::plan::{Outlook, Plan};
use crate::position::Position;
use crate::protocol::Challenge;
use crate::strategy::one_move::{Measure, rank};
use crate::word::Word;
use crate::work::Work;
use path::{Finder, Shortest};

pub(crate) async fn plan(position: &Position, allowance: u64, work: &Work) -> Plan {
    let order = rank(position, Measure::Minimax, position.request.top().max(RATED), work).await;
    if unexpected_reply(position).is_some() {
        return Plan::ranked(order);
    }
    let Some(target) = position.target else {
        work.publish(|| Plan::ranked(order.clone())).await;
        return lines(position, None, order, allowance, work).await.0;
    };
    let (plan, proven) = lines(position, Some(target), Vec::new(), allowance, work).await;
    if plan.line.is_some() {
        return Plan { challenge: Some(Challenge { lost: false, undo: None }), ..plan };
    }
    let challenge = Challenge { lost: proven, undo: undo_needed(position, target, allowance, work).await };
    Plan { challenge: Some(challenge), ..Plan::ranked(order) }
}

async fn shortest(position: &Position, finder: &mut Finder<'_>) -> Shortest {
    finder.shortest(&position.boards[0].live, &Allowed::root(position, &position.pool)).await
}

/// The shortest line that starts with `guess`.
async fn shortest_after(position: &Position, finder: &mut Finder<'_>, guess: Word) -> Option<Vec<Word>> {
    let (pattern, kept) = finder.host.reply(guess, &position.boards[0].live);
    if pattern == Pattern::win(position.rules.length) {
        return Some(vec![guess]);
    }
    let allowed = Allowed::root(position, &position.pool).after(&position.pool, Clue { guess, pattern });
    Some([vec![guess], finder.shortest(&kept, &allowed).await.line?].concat())
}

/// The plan, and whether the search behind its first line was complete.
async fn lines(
    position: &Position,
    target: Option<Word>,
    mut order: Vec<Word>,
    allowance: u64,
    work: &Work,
) -> (Plan, bool) {
    let mut finder = Finder::new(&position.lexicon, target, work);
    work.allow(allowance);
    let Shortest { line, proven } = shortest(position, &mut finder).await;
    let Some(line) = line else { return (Plan::ranked(order), proven) };
    let spare = work.left().min(allowance / 2).max(allowance / 8);
    if target.is_some() {
        work.allow(spare);
        let moves =
            finder.moves(&position.boards[0].live, &position.pool, usize::MAX).await.unwrap_or_default();
        order = moves.into_iter().take(RATED).map(|(_, _, guess, _)| guess).collect();
    }
    let mut lines = vec![line];
    let plan = |lines: &[Vec<Word>]| {
        let outlook = |line: &Vec<Word>| {
            let win = line.len() <= position.guesses_left();
            (line[0], Outlook { guesses: line.len() as f64, win: f64::from(u8::from(win)) })
        };
        let opening =
            lines.iter().find(|line| position.played.is_empty() && Some(line[0]) == position.opener);
        let rest = if target.is_some() { &[] } else { &order[..] };
        let plan = Plan::searched(lines.iter().map(outlook).collect(), rest);
        Plan { proven, line: opening.or(lines.first()).cloned(), ..plan }
    };
    work.publish(|| plan(&lines)).await;
    let (asked, first) = (contenders(position, &[], 0), lines[0][0]);
    for guess in contenders(position, &order, RATED).into_iter().filter(|&guess| guess != first) {
        work.allow(if asked.contains(&guess) { allowance } else { spare / RATED as u64 });
        lines.extend(shortest_after(position, &mut finder, guess).await);
    }
    lines.sort_by_key(Vec::len);
    (plan(&lines), proven)
}

async fn undo_needed(position: &Position, target: Word, allowance: u64, work: &Work) -> Option<usize> {
    for undo in 1..=position.played.len() {
        let earlier = position.with(position.rewound(position.played.len() - undo)).ok()?;
        work.allow(allowance);
        if shortest(&earlier, &mut Finder::new(&earlier.lexicon, Some(target), work)).await.line.is_some() {
            return Some(undo);
        }
    }
    None
}
