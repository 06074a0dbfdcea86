//! The figures of a suggestion.

use crate::estimate;
use crate::partition::{Partition, bits_of, weight_of};
use crate::plan::{Outlook, Plan};
use crate::position::Position;
use crate::protocol::{Predicted, Suggestion};
use crate::search::absurdle::Host;
use crate::word::Word;

const PREDICTED_WORDS: usize = 20;

/// To six places, so that the last bits of a host's logarithms do not show.
pub(crate) fn rounded(x: f64) -> f64 {
    (x * 1e6).round() / 1e6 + 0.0
}

pub(crate) struct Figures<'a> {
    position: &'a Position,
    plan: &'a Plan,
    partition: Partition,
    /// Present when replies can be predicted.
    host: Option<Host>,
    /// What search found for the first word that it rated, and what the estimate says of that word.
    anchor: Option<(Outlook, Outlook)>,
}

impl<'a> Figures<'a> {
    pub fn new(position: &'a Position, plan: &'a Plan, predict: bool) -> Self {
        let mut partition = Partition::new(position.rules.length);
        let anchor = plan
            .outlooks
            .first()
            .map(|&(word, found)| (found, estimate::outlook(position, &mut partition, word)));
        Self { position, plan, partition, host: predict.then(|| Host::new(position.rules.length)), anchor }
    }

    /// From search where it reached the word. Otherwise the best searched word's outlook, made worse
    /// by as much as the estimate says, so that the two kinds of figure can stand side by side.
    pub fn outlook(&mut self, word: Word) -> Outlook {
        self.plan.outlook(word).unwrap_or_else(|| {
            let own = estimate::outlook(self.position, &mut self.partition, word);
            self.anchor.map_or(own, |(found, estimated)| Outlook {
                guesses: found.guesses + (own.guesses - estimated.guesses).max(0.0),
                win: (found.win + (own.win - estimated.win).min(0.0)).max(0.0),
            })
        })
    }

    pub fn suggestion(&mut self, word: Word) -> Suggestion {
        let outlook = self.outlook(word);
        let predicted = self.host.as_mut().map(|host| {
            let (reply, kept) = host.reply(word, &self.position.boards[0].likely);
            let words = kept.iter().take(PREDICTED_WORDS).map(|answer| answer.word.to_string()).collect();
            Predicted { colours: reply.text(word.length()), survivors: kept.len(), words }
        });
        let mut suggestion = Suggestion {
            word: word.to_string(),
            bits: Vec::new(),
            worst_case: Vec::new(),
            expected_remaining: Vec::new(),
            replies: Vec::new(),
            solve_chance: rounded(self.position.solve_chance(word)),
            expected_guesses: rounded(outlook.guesses),
            win_chance: rounded(outlook.win),
            predicted,
        };
        let mut last = None;
        for board in &self.position.boards {
            // Boards with no clues share one set, which is split once.
            if last.replace(board.likely.as_ptr()) != Some(board.likely.as_ptr()) {
                self.partition.split(word, &board.likely);
            }
            let parts = &self.partition.parts;
            let sizes: u64 = parts.iter().map(|part| u64::from(part.weight) * u64::from(part.size)).sum();
            suggestion.bits.push(if board.solved { 0.0 } else { rounded(bits_of(parts)) });
            suggestion.worst_case.push(parts.iter().map(|part| part.size as usize).max().unwrap_or(0));
            suggestion.expected_remaining.push(rounded(sizes as f64 / weight_of(parts).max(1) as f64));
            suggestion.replies.push(parts.len());
        }
        suggestion
    }
}
