//! Absurdle: the shortest forced win, to any word or to the challenge's target.

mod path;
mod reply;

pub(super) use reply::{Dodger, unexpected_reply};

use crate::basics::Work;
use crate::game::{Clue, Pattern, Word};
use crate::plan::{Challenge, Outlook, Plan, Query, RATED, Run};
use crate::position::{Allowed, Position};
use crate::ranking::Measure;
use path::{Finder, Shortest};

pub(super) async fn plan(position: &Position, query: &Query, allowance: u64, run: &Run) -> Plan {
    let order = run.rank(position, Measure::Minimax, query.top.max(RATED)).await;
    if unexpected_reply(position).is_some() {
        return Plan::ranked(order);
    }
    if position.setting.target.is_none() {
        run.publish(|| Plan::ranked(order.clone())).await;
        return lines(position, query, &order, allowance, run).await.unwrap_or_else(|_| Plan::ranked(order));
    }
    match lines(position, query, &[], allowance, run).await {
        Ok(plan) => Plan { challenge: Some(Challenge { lost: false, undo: None }), ..plan },
        Err(NoLine { proven }) => {
            let undo = undo_needed(position, allowance, &run.work).await;
            Plan { challenge: Some(Challenge { lost: proven, undo }), ..Plan::ranked(order) }
        }
    }
}

/// No line was found; if `proven`, there is none.
struct NoLine {
    proven: bool,
}

async fn shortest(position: &Position, finder: &mut Finder<'_>) -> Shortest {
    finder.shortest(&position.boards[0].answers, &Allowed::root(position, &position.pool)).await
}

/// The shortest line that starts with `guess`.
async fn shortest_after(position: &Position, finder: &mut Finder<'_>, guess: Word) -> Option<Vec<Word>> {
    let (pattern, kept) = finder.dodger.reply(guess, &position.boards[0].answers);
    if pattern == Pattern::win(position.rules().length) {
        return Some(vec![guess]);
    }
    let allowed = Allowed::root(position, &position.pool).after(&position.pool, Clue { guess, pattern });
    let rest = finder.shortest(&kept, &allowed).await.line?;
    Some([vec![guess], rest].concat())
}

/// The shortest line, and lines for its rivals: the leaders of `order` or, in a challenge, the
/// guesses that keep the target.
async fn lines(
    position: &Position,
    query: &Query,
    order: &[Word],
    allowance: u64,
    run: &Run,
) -> Result<Plan, NoLine> {
    let work = &run.work;
    let mut finder = Finder::new(&position.setting, work);
    work.allow(allowance);
    let Shortest { line, proven } = shortest(position, &mut finder).await;
    let line = line.ok_or(NoLine { proven })?;
    let for_rivals = work.left().clamp(allowance / 8, allowance / 2);
    let mut rivals = order.to_vec();
    if position.setting.target.is_some() {
        work.allow(for_rivals);
        let moves = finder.moves(&position.boards[0].answers, &position.pool, usize::MAX).await;
        rivals = moves.unwrap_or_default().iter().take(RATED).map(|found| found.guess).collect();
    }
    let first = line[0];
    let mut lines = vec![line];
    let plan = |lines: &[Vec<Word>]| Plan { proven, ..plan_of(position, query, lines, order) };
    run.publish(|| plan(&lines)).await;
    let asked = query.asked(position);
    for guess in query.contenders(position, &rivals, RATED).into_iter().filter(|&guess| guess != first) {
        work.allow(if asked.contains(&guess) { allowance } else { for_rivals / RATED as u64 });
        lines.extend(shortest_after(position, &mut finder, guess).await);
    }
    lines.sort_by_key(Vec::len);
    Ok(plan(&lines))
}

fn plan_of(position: &Position, query: &Query, lines: &[Vec<Word>], rest: &[Word]) -> Plan {
    let outlook = |line: &Vec<Word>| {
        let wins = line.len() <= position.guesses_left();
        (line[0], Outlook { guesses: line.len() as f64, win: f64::from(u8::from(wins)) })
    };
    let favourite = lines.iter().find(|line| Some(line[0]) == query.opener(position));
    let line = favourite.or(lines.first()).cloned();
    Plan { line, ..Plan::searched(lines.iter().map(outlook).collect(), rest) }
}

/// How many guesses to take back for a position with a line to the target.
async fn undo_needed(position: &Position, allowance: u64, work: &Work) -> Option<usize> {
    let played = position.played().len();
    for undo in 1..=played {
        let earlier = position.rewound(played - undo).ok()?;
        work.allow(allowance);
        if shortest(&earlier, &mut Finder::new(&earlier.setting, work)).await.line.is_some() {
            return Some(undo);
        }
    }
    None
}
