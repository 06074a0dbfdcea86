//! Dresses a plan as a response.

use crate::answer::total_weight;
use crate::board::Board;
use crate::coach;
use crate::figures::{Figures, rounded};
use crate::kernel::{entropy, x_log_x};
use crate::plan::Plan;
use crate::position::Position;
use crate::protocol::{self, Candidate, Response, Risk, Status, Strategy};
use crate::search::absurdle::unexpected_reply;
use crate::word::Word;
use rustc_hash::FxHashSet;

/// A game is at risk below this chance of winning: on one board, and on several.
const SAFE: [f64; 2] = [0.99, 0.9];

pub(crate) fn respond(position: &Position, mut plan: Plan) -> Response {
    let request = &position.request;
    let playing = position.status() == Status::Playing;
    let opener_refused =
        position.opener.filter(|_| playing && position.played.is_empty()).and_then(|opener| {
            let refusal = refuse_opener(position, &plan, opener);
            if refusal.is_none() {
                plan.promote(opener);
            }
            refusal
        });
    let unexpected_reply = position.rules.adversarial.then(|| unexpected_reply(position)).flatten();
    let mut figures = Figures::new(position, &plan, position.rules.adversarial && unexpected_reply.is_none());
    let text = |words: &Vec<Word>| words.iter().map(Word::to_string).collect();
    Response {
        id: request.id.clone(),
        status: position.status(),
        proven: plan.proven,
        boards: position.boards.iter().map(|board| describe(board, request.list_limit)).collect(),
        suggestions: plan.order.iter().take(request.top()).map(|&word| figures.suggestion(word)).collect(),
        line: plan.line.as_ref().map(text),
        unexpected_reply,
        challenge: plan.challenge.clone(),
        risk: risk(position, &plan),
        nudge: plan.order.first().map(|&best| coach::nudge(position, best)),
        opener_refused,
        check: position
            .check
            .zip(plan.order.first())
            .map(|(word, &best)| coach::check(position, &mut figures, word, best)),
        review: None,
        grids: None,
    }
}

fn refuse_opener(position: &Position, plan: &Plan, opener: Word) -> Option<String> {
    let off_course =
        position.rules.adversarial && position.target.is_some() && plan.outlook(opener).is_none();
    let cause = match position.playable(opener) {
        false => "is not a word that Tilewise can suggest in this game",
        true if off_course => "does not lead to the target",
        true => return None,
    };
    Some(format!("Your opener, {}, {cause}.", opener.upper()))
}

fn describe(board: &Board, limit: Option<usize>) -> protocol::Board {
    let total = total_weight(&board.live).max(1);
    let listed = board.live.iter().map(|answer| (answer.word, f64::from(answer.weight) / total as f64));
    let live: FxHashSet<u32> =
        board.live.iter().filter(|_| board.live.len() < board.likely.len()).map(|a| a.id).collect();
    let taken = board.likely.iter().filter(|answer| !live.is_empty() && !live.contains(&answer.id));
    let candidates = listed.chain(taken.map(|answer| (answer.word, 0.0))).take(limit.unwrap_or(usize::MAX));
    let log = x_log_x();
    let sum = board.likely.iter().map(|answer| log(answer.weight.into())).sum();
    protocol::Board {
        solved: board.solved,
        hidden: board.hidden,
        remaining: board.likely.len(),
        possible: board.possible,
        uncertainty: rounded(entropy(total_weight(&board.likely).max(1), sum)),
        candidates: candidates.map(|(word, chance)| Candidate { word: word.to_string(), chance }).collect(),
    }
}

/// Only figures from search are firm enough for a warning.
fn risk(position: &Position, plan: &Plan) -> Option<Risk> {
    if position.request.strategy != Strategy::Best || position.rules.adversarial || position.played.is_empty()
    {
        return None;
    }
    let several = position.unsolved().count() > 1;
    let best = plan.outlook(*plan.order.first()?)?.win;
    let likeliest = position.open().next().filter(|_| !several).map(|board| board.live[0].word);
    let guessing = likeliest.and_then(|word| plan.outlook(word)).map(|outlook| outlook.win);
    let worst = guessing.unwrap_or(best).min(best);
    (worst < SAFE[usize::from(several)]).then(|| Risk { guessing_win_chance: guessing.map(rounded) })
}
