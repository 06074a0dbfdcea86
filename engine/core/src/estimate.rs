//! Figures for guesses that search has not reached, from curves fitted to solved positions.

use crate::partition::{Part, Partition, weight_of};
use crate::pattern::Pattern;
use crate::plan::Outlook;
use crate::position::Position;
use crate::word::Word;
use std::sync::LazyLock;

/// A hidden board's wasted guesses, were it played alone after the clues of the boards before it.
const HIDDEN_WASTE: f64 = 0.9;

/// How many guesses a set of this size needs beyond the best case, in which the next guess tells
/// all its answers apart.
pub(crate) fn excess(size: usize) -> f64 {
    fn curve(size: usize) -> f64 {
        if size < 3 { 0.0 } else { 0.06 * (size as f64).log2().powf(1.3) }
    }
    static TABLE: LazyLock<Vec<f64>> = LazyLock::new(|| (0..1024).map(curve).collect());
    TABLE.get(size).copied().unwrap_or_else(|| curve(size))
}

fn win_chance(part: &Part, left: usize) -> f64 {
    let (size, top) = (f64::from(part.size), f64::from(part.top) / f64::from(part.weight));
    match left {
        _ if left >= part.size as usize => 1.0,
        0 => 0.0,
        1 => top,
        _ => {
            let miss_in_two = (1.0 - top).min(1.0 - 2.2 * size.powf(-0.42)).max(0.0);
            1.0 - miss_in_two * (-26.0 * ((left - 2) as f64).powi(2) / size.sqrt()).exp()
        }
    }
}

pub(crate) fn outlook(position: &Position, partition: &mut Partition, guess: Word) -> Outlook {
    let (left, unsolved) = (position.guesses_left(), position.unsolved().count());
    let won = Pattern::win(position.rules.length);
    let mut waste = HIDDEN_WASTE * (unsolved - position.open().count()) as f64;
    let (mut solve, mut win) = (0.0, 0.0);
    for board in position.open() {
        let parts = partition.split(guess, &board.live);
        let total = weight_of(parts) as f64;
        if position.rules.adversarial {
            let worst = parts.iter().filter(|part| part.reply != won).map(|part| part.size as usize).max();
            let after = worst.map_or(0.0, |size| if size == 1 { 1.0 } else { 2.0 + excess(size) });
            return Outlook { guesses: 1.0 + after, win: 1.0 };
        }
        for part in parts {
            let share = f64::from(part.weight) / total;
            if part.reply == won {
                (solve, win) = (solve + share, win + share);
            } else {
                waste += share * (1.0 + excess(part.size as usize)) - f64::from(part.top) / total;
                win += share * win_chance(part, left - 1);
            }
        }
    }
    // Boards share their wasted guesses, so the total grows far slower than their number.
    let guesses = unsolved as f64 + (1.0 - solve).max(0.0) + waste / (unsolved as f64).powf(0.85);
    if unsolved > 1 {
        let spare = left as f64 + 0.5 - guesses;
        win = if left < unsolved { 0.0 } else { 1.0 / (1.0 + (-2.6 * spare).exp()) };
    }
    Outlook { guesses: guesses.min(left as f64), win }
}
