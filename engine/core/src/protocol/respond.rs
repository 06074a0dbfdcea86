//! Gathers the advice that a question asks for, and dresses it as a response.

use super::Question;
use super::response::*;
use crate::advice::{self, Figures, OnBoard, coach, grids, strategy};
use crate::basics::Error;
use crate::game::{Answer, Word, WordId, total_weight};
use crate::kernel::{entropy, x_log_x};
use crate::plan::{Plan, Run};
use crate::position::{self, Position};
use crate::search::{Forecast, host};
use rustc_hash::FxHashSet;

const PREDICTED_WORDS: usize = 20;

/// The final response.
pub(crate) async fn answer(question: &Question, run: &Run) -> Result<Response, Error> {
    let Question { position, query, .. } = question;
    let mut grids = None;
    if let Some(paste) = &question.grids {
        grids = Some(grids::estimate(position, paste, question.puzzle, query.top, &run.work).await?.into());
    }
    let mut plan = Plan::default();
    if query.top > 0 || query.check.is_some() {
        plan = strategy::plan(position, query, strategy::allowance(position, query.effort), run).await;
    }
    run.drafting.set(false);
    let review = if question.review { Some(coach::review(position, query, run).await?.into()) } else { None };
    Ok(Response { grids, review, ..respond(question, plan) })
}

/// The response for a plan, which may be a draft.
pub(crate) fn respond(question: &Question, mut plan: Plan) -> Response {
    let Question { position, query, .. } = question;
    let opener_refused = advice::favour_opener(position, query, &mut plan);
    let unexpected_reply = host(position).unexpected_reply(position);
    let mut rater =
        Rater { position, figures: Figures::new(position, &plan), predict: unexpected_reply.is_none() };
    let best = plan.order.first().copied();
    let risk = advice::risk(position, query, &plan);
    Response {
        id: question.id.clone(),
        status: position.status(),
        proven: plan.proven,
        boards: position.boards.iter().map(|board| describe(board, question.list_limit)).collect(),
        suggestions: plan.order.iter().take(query.top).map(|&word| rater.suggestion(word)).collect(),
        line: plan.line.as_ref().map(|line| line.iter().map(Word::to_string).collect()),
        unexpected_reply,
        doubt: position::doubt(position),
        rows: question.rows.clone(),
        challenge: plan.challenge.clone(),
        risk: risk.map(|risk| Risk { guessing_win_chance: risk.guessing.map(rounded) }),
        nudge: best.map(|best| coach::nudge(position, best)),
        opener_refused,
        check: query.check.zip(best).map(|(word, best)| rater.check(word, best)),
        review: None,
        grids: None,
    }
}

/// To six places, so that the last bits of a machine's logarithms do not show.
fn rounded(x: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (x * 1e6).round() / 1e6 + 0.0
}

struct Rater<'a> {
    position: &'a Position,
    figures: Figures<'a>,
    /// Every reply so far was the expected one.
    predict: bool,
}

impl Rater<'_> {
    fn suggestion(&mut self, word: Word) -> Suggestion {
        let outlook = self.figures.outlook(word);
        let boards: Vec<OnBoard> = self.figures.on_boards(word);
        let forecast = host(self.position).forecast(self.position, word).filter(|_| self.predict);
        Suggestion {
            word: word.to_string(),
            bits: boards.iter().map(|board| rounded(board.bits)).collect(),
            worst_case: boards.iter().map(|board| board.worst_case).collect(),
            expected_remaining: boards.iter().map(|board| rounded(board.expected_remaining)).collect(),
            replies: boards.iter().map(|board| board.replies).collect(),
            solve_chance: rounded(self.position.solve_chance(word)),
            expected_guesses: rounded(outlook.guesses),
            win_chance: rounded(outlook.win),
            predicted: forecast.map(|Forecast { reply, kept }| Predicted {
                colours: reply.text(word.length()),
                survivors: kept.len(),
                words: kept.iter().take(PREDICTED_WORDS).map(|answer| answer.word.to_string()).collect(),
            }),
        }
    }

    fn check(&mut self, word: Word, best: Word) -> Check {
        let check = coach::check(self.position, &mut self.figures, word, best);
        Check {
            figures: self.suggestion(word),
            accepted: check.accepted,
            breaks_mode: check.breaks_mode,
            wastes: check.wastes,
            risky: check.risky,
        }
    }
}

fn describe(board: &position::Board, list_limit: usize) -> Board {
    let total = total_weight(&board.answers).max(1) as f64;
    let chances = board.answers.iter().map(|answer| (answer.word, f64::from(answer.weight) / total));
    let taken = taken(board).into_iter().map(|answer| (answer.word, 0.0));
    let log = x_log_x();
    let log_sum = board.remaining.iter().map(|answer| log(answer.weight.into())).sum();
    Board {
        solved: board.solved,
        hidden: board.hidden,
        remaining: board.remaining.len(),
        possible: board.possible,
        uncertainty: rounded(entropy(total_weight(&board.remaining).max(1), log_sum)),
        candidates: chances.chain(taken).take(list_limit).map(Candidate::from).collect(),
    }
}

/// The answers that fit the board's own colours but belong to another board.
fn taken(board: &position::Board) -> Vec<&Answer> {
    if board.answers.len() == board.remaining.len() {
        return Vec::new();
    }
    let free: FxHashSet<WordId> = board.answers.iter().map(|answer| answer.id).collect();
    board.remaining.iter().filter(|answer| !free.contains(&answer.id)).collect()
}

impl From<(Word, f64)> for Candidate {
    fn from((word, chance): (Word, f64)) -> Self {
        Self { word: word.to_string(), chance }
    }
}
