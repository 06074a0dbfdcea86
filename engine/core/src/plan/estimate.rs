//! Figures for guesses that search has not reached, from curves fitted to solved positions.

use super::Outlook;
use crate::game::{Pattern, Word};
use crate::kernel::{Group, Partition, weight_of};
use crate::position::Position;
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

fn win_chance(group: &Group, left: usize) -> f64 {
    let (size, top) = (f64::from(group.size), f64::from(group.top) / f64::from(group.weight));
    match left {
        _ if left >= group.size as usize => 1.0,
        0 => 0.0,
        1 => top,
        _ => {
            let miss_in_two = (1.0 - top).min(1.0 - 2.2 * size.powf(-0.42)).max(0.0);
            1.0 - miss_in_two * (-26.0 * ((left - 2) as f64).powi(2) / size.sqrt()).exp()
        }
    }
}

/// Against answers that were picked beforehand.
pub(crate) fn by_chance(position: &Position, partition: &mut Partition, guess: Word) -> Outlook {
    let (left, unsolved) = (position.guesses_left(), position.unsolved().count());
    let won = Pattern::win(position.rules().length);
    let mut waste = HIDDEN_WASTE * (unsolved - position.open().count()) as f64;
    let (mut solve, mut win) = (0.0, 0.0);
    for board in position.open() {
        let groups = partition.split(guess, &board.answers);
        let total = weight_of(groups) as f64;
        for group in groups {
            let share = f64::from(group.weight) / total;
            if group.reply == won {
                solve += share;
                win += share;
            } else {
                waste += share * (1.0 + excess(group.size as usize)) - f64::from(group.top) / total;
                win += share * win_chance(group, left - 1);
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

/// Against a host that keeps the largest group.
pub(crate) fn at_worst(position: &Position, partition: &mut Partition, guess: Word) -> Outlook {
    let won = Pattern::win(position.rules().length);
    let missed =
        partition.split(guess, &position.boards[0].answers).iter().filter(|group| group.reply != won);
    let after = match missed.map(|group| group.size as usize).max() {
        None => 0.0,
        Some(1) => 1.0,
        Some(size) => 2.0 + excess(size),
    };
    Outlook { guesses: 1.0 + after, win: 1.0 }
}
