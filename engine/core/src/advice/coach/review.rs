//! Rates each guess of a game for skill and luck. docs/coach.md has the method.

use super::commentary::{AS_GOOD, Rating, comment, summary};
use super::{luck::luck, replay::replay, waste::wastes};
use crate::advice::{Figures, strategy};
use crate::basics::{Error, MILLI};
use crate::game::{Status, Turn, Word};
use crate::plan::{Query, Run};
use crate::position::Position;

/// The search behind each rating and each replayed guess.
const ALLOWANCE: u64 = 100 * MILLI;
/// In a rating, a loss counts as this many guesses.
const LOSS: f64 = 3.0;

pub(crate) struct Review {
    pub rows: Vec<ReviewedRow>,
    pub skill: u32,
    pub luck: Option<u32>,
    pub replay: Vec<Turn>,
    pub summary: String,
}

pub(crate) struct ReviewedRow {
    pub guess: Word,
    pub rating: Rating,
    pub better: Option<Word>,
    pub comment: String,
}

pub(crate) async fn review(game: &Position, _query: &Query, run: &Run) -> Result<Review, Error> {
    if game.is_opening() {
        return Err(Error::bad("there is no row to review"));
    }
    run.work.expect(ALLOWANCE * 2 * game.played().len() as u64);
    let mut rows = Vec::new();
    let mut before = game.rewound(0)?;
    for index in 0..game.played().len() {
        let after = game.rewound(index + 1)?;
        rows.push(rate(&before, &after, run).await);
        before = after;
    }
    let ratings: Vec<Rating> = rows.iter().map(|row| row.rating).collect();
    let skill = mean(ratings.iter().map(|rating| rating.skill)).unwrap_or(0);
    let luck = mean(ratings.iter().filter_map(|rating| rating.luck));
    let summary = summary(game, &ratings, skill, luck);
    Ok(Review { rows, skill, luck, summary, replay: replay(game, ALLOWANCE, run).await? })
}

fn mean(scores: impl Iterator<Item = u32>) -> Option<u32> {
    let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + score, count + 1));
    (count > 0).then(|| (f64::from(sum) / f64::from(count)).round() as u32)
}

async fn rate(before: &Position, after: &Position, run: &Run) -> ReviewedRow {
    let guess = after.played()[before.played().len()];
    let plan = strategy::plan(before, &Query { check: Some(guess), ..Query::best() }, ALLOWANCE, run).await;
    let best = plan.order.first().copied().unwrap_or(guess);
    let mut figures = Figures::new(before, &plan);
    let mut cost = |word| {
        let outlook = figures.outlook(word);
        outlook.guesses - LOSS * outlook.win
    };
    let regret = cost(guess) - cost(best);
    let boards = || before.boards.iter().zip(&after.boards).filter(|(board, _)| board.open());
    let rating = Rating {
        before: boards().map(|(board, _)| board.remaining.len()).sum(),
        after: boards().map(|(_, board)| board.remaining.len()).sum(),
        skill: (100.0 * (1.0 - regret).clamp(0.0, 1.0)).round() as u32,
        luck: luck(before, after, guess),
    };
    ReviewedRow {
        guess,
        rating,
        better: (rating.skill < AS_GOOD).then_some(best),
        comment: comment(&rating, best, after.status() == Status::Won, !wastes(before, guess).is_empty()),
    }
}
