//! The host that picks each reply to keep the most answers.

use super::absurdle::{self, Dodger};
use super::host::{Forecast, Host, Search};
use crate::basics::MILLI;
use crate::game::Word;
use crate::kernel::Partition;
use crate::plan::{Outlook, Query, Run, estimate};
use crate::position::Position;

pub(super) struct Dodging;

impl Host for Dodging {
    fn by_chance(&self) -> bool {
        false
    }

    fn unexpected_reply(&self, position: &Position) -> Option<usize> {
        absurdle::unexpected_reply(position)
    }

    fn forecast(&self, position: &Position, guess: Word) -> Option<Forecast> {
        let (reply, kept) = Dodger::new(position.rules().length).reply(guess, &position.boards[0].answers);
        Some(Forecast { reply, kept })
    }

    fn estimate(&self, position: &Position, partition: &mut Partition, guess: Word) -> Outlook {
        estimate::at_worst(position, partition, guess)
    }

    /// Advice is a whole line, which takes a few rankings to find.
    fn quick_allowance(&self, _: &Position) -> u64 {
        120 * MILLI
    }

    fn search<'a>(
        &self,
        position: &'a Position,
        query: &'a Query,
        allowance: u64,
        run: &'a Run,
    ) -> Search<'a> {
        Box::pin(absurdle::plan(position, query, allowance, run))
    }
}
