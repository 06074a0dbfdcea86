//! The warning that a game could well be lost.

use crate::game::{Answer, Pattern, Scorer, total_weight};
use crate::plan::{Basis, Plan};
use crate::position::Position;
use crate::search::host;
use std::collections::BTreeMap;

/// A game is at risk when the advice itself wins less often than this: on one board, and on several.
const SAFE_ON_ONE: f64 = 0.97;
const SAFE_ON_SEVERAL: f64 = 0.9;
/// It is a trap when guessing answers wins less often than the advice by this much: with one such
/// guess and the best play after it, and with such guesses to the end.
const ONE_GUESS_TRAP: f64 = 0.05;
const GUESSING_TRAP: f64 = 0.15;

pub(crate) struct Risk {
    /// The chance of winning by playing the likeliest answer.
    pub guessing: Option<f64>,
    /// It names no word and no letter.
    pub warning: String,
}

/// Estimates are not firm enough for a warning.
pub(crate) fn risk(position: &Position, plan: &Plan) -> Option<Risk> {
    let best = plan.outlook(*plan.order.first()?).filter(|outlook| outlook.basis != Basis::Estimated)?;
    if !host(position).by_chance() {
        // A challenge says for itself that its target is lost.
        let too_long = best.win == 0.0 && position.setting.target.is_none();
        let warning = "The advice does not force a win in the guesses left.".into();
        return too_long.then_some(Risk { guessing: None, warning });
    }
    if position.is_opening() {
        return None;
    }
    let can_be_lost = || match best.win {
        0.0 => "There are too few guesses left to win this game.".into(),
        win => format!("This game can be lost: the advice wins {}.", roughly(win)),
    };
    if position.has_several() {
        return (best.win < SAFE_ON_SEVERAL).then(|| Risk { guessing: None, warning: can_be_lost() });
    }
    let answers = &position.open().next()?.answers;
    let guessing = plan.outlook(answers[0].word).filter(|own| own.basis == best.basis).map(|own| own.win);
    // At guess two there is still room for any player to get out.
    let blind = if position.played().len() > 1 {
        guessing_to_the_end(position.scorer(), answers, position.guesses_left())
    } else {
        1.0
    };
    let warning = if blind < best.win - GUESSING_TRAP {
        format!("A trap: trying the possible answers in turn wins only {}.", roughly(blind))
    } else if let Some(win) = guessing.filter(|&win| win < best.win - ONE_GUESS_TRAP) {
        format!("A trap: after trying the likeliest answer now, you win only {}.", roughly(win))
    } else if best.win < SAFE_ON_ONE {
        can_be_lost()
    } else {
        return None;
    };
    Some(Risk { guessing, warning })
}

fn roughly(chance: f64) -> String {
    format!("about {:.0}% of the time", (100.0 * chance).clamp(1.0, 99.0))
}

/// The chance of winning by always playing the likeliest answer that fits.
fn guessing_to_the_end(scorer: Scorer, answers: &[Answer], left: usize) -> f64 {
    fn found(scorer: Scorer, answers: &[Answer], left: usize) -> u64 {
        if answers.len() <= left || left == 0 {
            return total_weight(&answers[..answers.len().min(left)]);
        }
        let mut groups = BTreeMap::<Pattern, Vec<Answer>>::new();
        for &answer in &answers[1..] {
            groups.entry(scorer.reply(answers[0].word, answer.word)).or_default().push(answer);
        }
        u64::from(answers[0].weight)
            + groups.values().map(|group| found(scorer, group, left - 1)).sum::<u64>()
    }
    found(scorer, answers, left) as f64 / total_weight(answers) as f64
}
