//! Tilewise's own game against the same answers.

use crate::advice::strategy;
use crate::basics::Error;
use crate::game::{History, Turn, Word};
use crate::plan::{Query, Run};
use crate::position::{Board, Position};
use crate::search::host;

/// Replays stop here in a game with no limit.
const LONGEST: usize = 40;

/// Empty if the rows do not show what the replies would have been.
pub(super) async fn replay(game: &Position, allowance: u64, run: &Run) -> Result<Vec<Turn>, Error> {
    let answers: Option<Vec<Word>> = game.boards.iter().map(Board::certain).collect();
    let predictable = !host(game).by_chance() && host(game).unexpected_reply(game).is_none();
    let mut position = game.with(History::new(*game.rules()))?;
    while (predictable || answers.is_some())
        && position.played().len() < LONGEST
        && let Some(&guess) = strategy::plan(&position, &Query::best(), allowance, run).await.order.first()
    {
        let mut history = position.history.clone();
        match host(game).forecast(&position, guess).filter(|_| predictable) {
            Some(forecast) => history.add(&Turn { guess, replies: vec![Some(forecast.reply)] })?,
            None => {
                let guesses = [position.played(), &[guess]].concat();
                history = History::against(history.rules, &guesses, answers.as_deref().unwrap_or_default())?;
            }
        }
        // An answer that the dictionary lacks cannot be found.
        let Ok(next) = game.with(history) else { break };
        position = next;
    }
    Ok(position.history.turns().collect())
}
