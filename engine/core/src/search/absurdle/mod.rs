//! Absurdle: the shortest forced win, to any word or to the challenge's target.

mod path;
mod reply;

pub(super) use reply::{Dodger, unexpected_reply};

use crate::basics::{MILLI, Work};
use crate::game::{Clue, Pattern, Word};
use crate::plan::{Basis, Challenge, Effort, Method, Outlook, Plan, Query, RATED, Run};
use crate::position::{Allowed, Position};
use crate::ranking::{Measure, Ranker};
use path::{Finder, Shortest};

/// The most work on ranking words in a challenge where none is known to lead to the target.
const WITHOUT_A_LINE: u64 = 120 * MILLI;

pub(super) async fn plan(position: &Position, query: &Query, allowance: u64, run: &Run) -> Plan {
    if unexpected_reply(position).is_some() {
        return Plan::ranked(ranking(position, query, allowance, run).await);
    }
    if position.setting.target.is_none() {
        let order = ranking(position, query, allowance, run).await;
        run.publish(|| Plan::ranked(order.clone())).await;
        return lines(position, query, &order, allowance, run).await.unwrap_or_else(|_| Plan::ranked(order));
    }
    let proven = match lines(position, query, &[], allowance, run).await {
        Ok(plan) => return Plan { challenge: Some(Challenge { lost: false, undo: None }), ..plan },
        Err(NoLine { proven }) => proven,
    };
    let undo = undo_needed(position, query.effort, allowance, &run.work).await;
    let order = ranking(position, query, allowance.min(WITHOUT_A_LINE), run).await;
    Plan { challenge: Some(Challenge { lost: proven, undo }), ..Plan::ranked(order) }
}

/// The words with the smallest worst case; of the promising ones only, if all would take more than `allowance`.
async fn ranking(position: &Position, query: &Query, allowance: u64, run: &Run) -> Vec<Word> {
    let (ranker, count) = (Ranker::new(position, Measure::Minimax), query.top.max(RATED));
    if ranker.work() > allowance {
        return ranker.within(allowance / 4, count, &run.work).await;
    }
    run.rank(position, Measure::Minimax, count).await
}

/// No line was found or, in a challenge, none within the limit; if `proven`, there is none.
struct NoLine {
    proven: bool,
}

struct Line {
    guesses: Vec<Word>,
    /// None that starts with the same guess is shorter.
    shortest: bool,
}

impl Line {
    fn within(&self, left: usize) -> Option<Vec<Word>> {
        (self.guesses.len() <= left).then(|| self.guesses.clone())
    }

    fn outlook(&self, left: usize) -> (Word, Outlook) {
        let basis = if self.shortest { Basis::Exact } else { Basis::Bound };
        let win = f64::from(u8::from(self.guesses.len() <= left));
        (self.guesses[0], Outlook { guesses: self.guesses.len().min(left) as f64, win, basis })
    }
}

async fn shortest(position: &Position, finder: &mut Finder<'_>) -> Shortest {
    finder.shortest(&position.boards[0].answers, &Allowed::root(position, &position.probes())).await
}

/// The shortest line that starts with `guess`.
async fn shortest_after(position: &Position, finder: &mut Finder<'_>, guess: Word) -> Option<Line> {
    let (pattern, kept) = finder.dodger.reply(guess, &position.boards[0].answers);
    if pattern == Pattern::win(position.rules().length) {
        let on_target = position.setting.target.is_none_or(|target| target == guess);
        return on_target.then(|| Line { guesses: vec![guess], shortest: true });
    }
    let probes = position.probes();
    let allowed =
        Allowed::root(position, &probes).after(&probes, Clue { guess, pattern, scorer: position.scorer() });
    let Shortest { line, proven } = finder.shortest(&kept, &allowed).await;
    Some(Line { guesses: [vec![guess], line?].concat(), shortest: proven })
}

/// The shortest line, and lines for its rivals: the leaders of `order` or, in a challenge, the
/// guesses that keep the target. The plan has a `line` only if it ends within the limit.
async fn lines(
    position: &Position,
    query: &Query,
    order: &[Word],
    allowance: u64,
    run: &Run,
) -> Result<Plan, NoLine> {
    let (work, left) = (&run.work, position.guesses_left());
    let mut finder = Finder::new(position, query.effort, work);
    work.allow(allowance);
    let Shortest { line, proven } = shortest(position, &mut finder).await;
    let mut lines = vec![Line { guesses: line.ok_or(NoLine { proven })?, shortest: proven }];
    if position.setting.target.is_some() && lines[0].guesses.len() > left {
        return Err(NoLine { proven });
    }
    let first = lines[0].guesses[0];
    let plan_of = |lines: &[Line]| {
        let outlooks = lines.iter().map(|line| line.outlook(left)).collect();
        Plan { proven, method: Method::Line, line: lines[0].within(left), ..Plan::searched(outlooks, order) }
    };
    run.publish(|| plan_of(&lines)).await;

    let for_rivals = work.left().clamp(allowance / 8, allowance / 2);
    let mut rivals = order.to_vec();
    if position.setting.target.is_some() && query.top > 1 {
        work.allow(for_rivals);
        let moves = finder.moves(&position.boards[0].answers, &position.probes(), usize::MAX).await;
        rivals = moves.unwrap_or_default().iter().take(RATED).map(|found| found.guess).collect();
    }
    for guess in
        rivals.into_iter().filter(|&guess| guess != first).take(query.top.min(RATED).saturating_sub(1))
    {
        work.allow(for_rivals / RATED as u64);
        lines.extend(shortest_after(position, &mut finder, guess).await);
    }
    // The first word stays first, so that it does not depend on how many are asked for.
    lines[1..].sort_by_key(|line| line.guesses.len());
    Ok(plan_of(&lines))
}

/// Gives `guess` the figures of its shortest line. A favourite opener's line becomes the plan's.
pub(super) async fn rate_alike(
    position: &Position,
    query: &Query,
    guess: Word,
    plan: &mut Plan,
    work: &Work,
) {
    let Some(line) = shortest_after(position, &mut Finder::new(position, query.effort, work), guess).await
    else {
        return;
    };
    plan.record(line.outlook(position.guesses_left()));
    if query.opener(position) == Some(guess) {
        plan.line = line.within(position.guesses_left());
    }
}

/// How many guesses to take back for a position with a line to the target.
async fn undo_needed(position: &Position, effort: Effort, allowance: u64, work: &Work) -> Option<usize> {
    let played = position.played().len();
    for undo in 1..=played {
        let earlier = position.rewound(played - undo).ok()?;
        work.allow(allowance);
        let line = shortest(&earlier, &mut Finder::new(&earlier, effort, work)).await.line;
        if line.is_some_and(|line| line.len() <= earlier.guesses_left()) {
            return Some(undo);
        }
    }
    None
}
