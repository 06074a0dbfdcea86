//! Figures for guesses that search has not reached, from curves that `npm run fit:search` fits to solved positions.

use super::{Basis, Outlook};
use crate::game::{Pattern, Word};
use crate::kernel::{Group, Partition, weight_of};
use crate::position::Position;
use std::sync::LazyLock;

/// The figures in the formulas below.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curves {
    pub excess_scale: f64,
    pub excess_power: f64,
    /// The chance of winning with two guesses is about this scale times the size to this power.
    pub in_two_scale: f64,
    pub in_two_power: f64,
    /// How fast the chance of losing falls with each guess beyond two.
    pub rescue: f64,
    /// Boards share their wasted guesses: their sum is divided by their number to this power.
    pub sharing: f64,
    /// A hidden board's wasted guesses, were it played alone after the clues of the boards before it.
    pub hidden_waste: f64,
    /// How fast the odds of winning on several boards rise with each guess to spare.
    pub spare_slope: f64,
}

pub(crate) const CURVES: Curves = Curves {
    excess_scale: 0.022,
    excess_power: 1.554,
    in_two_scale: 2.716,
    in_two_power: -0.357,
    rescue: 30.235,
    sharing: 0.622,
    hidden_waste: 0.61,
    spare_slope: 2.3,
};

/// [`Curves::excess`] by the shipped curves, from a table.
#[inline]
pub(crate) fn excess(size: usize) -> f64 {
    static TABLE: LazyLock<Vec<f64>> = LazyLock::new(|| (0..1024).map(|size| CURVES.excess(size)).collect());
    TABLE.get(size).copied().unwrap_or_else(|| CURVES.excess(size))
}

impl Curves {
    /// How many guesses a set of this size needs beyond the best case, in which the next guess tells
    /// all its answers apart.
    pub fn excess(&self, size: usize) -> f64 {
        if size < 3 { 0.0 } else { self.excess_scale * (size as f64).log2().powf(self.excess_power) }
    }

    /// The chance of finding one of `size` answers in `left` guesses, if the likeliest has a chance of `top`.
    pub fn win_chance(&self, size: usize, top: f64, left: usize) -> f64 {
        match left {
            _ if left >= size => 1.0,
            0 => 0.0,
            1 => top,
            _ => {
                let in_two = (self.in_two_scale * (size as f64).powf(self.in_two_power)).clamp(top, 1.0);
                let beyond_two = (left - 2) as f64;
                1.0 - (1.0 - in_two) * (-self.rescue * beyond_two.powi(2) / (size as f64).sqrt()).exp()
            }
        }
    }

    /// Against answers that were picked beforehand.
    pub fn by_chance(&self, position: &Position, partition: &mut Partition, guess: Word) -> Outlook {
        let (left, unsolved) = (position.guesses_left(), position.unsolved().count());
        let won = Pattern::win(position.rules().length);
        let mut waste = self.hidden_waste * (unsolved - position.open().count()) as f64;
        let (mut solve, mut win) = (0.0, 0.0);
        for (board, copies) in position.open_alike() {
            let groups = partition.split(guess, &board.answers);
            let total = weight_of(groups) as f64;
            for &Group { reply, size, weight, top, .. } in groups {
                let share = copies * f64::from(weight) / total;
                if reply == won {
                    solve += share;
                    win += share;
                } else {
                    let top = f64::from(top) / f64::from(weight);
                    waste += share * (1.0 - top + self.excess(size as usize));
                    win += share * self.win_chance(size as usize, top, left - 1);
                }
            }
        }
        let guesses = unsolved as f64 + (1.0 - solve).max(0.0) + waste / (unsolved as f64).powf(self.sharing);
        if unsolved > 1 {
            let spare = left as f64 + 0.5 - guesses;
            win = if left < unsolved { 0.0 } else { 1.0 / (1.0 + (-self.spare_slope * spare).exp()) };
        }
        Outlook { guesses: guesses.min(left as f64), win: win.min(1.0), basis: Basis::Estimated }
    }
}

/// Against a host that keeps the largest group.
pub(crate) fn at_worst(position: &Position, partition: &mut Partition, guess: Word) -> Outlook {
    let won = Pattern::win(position.rules().length);
    let groups = partition.split(guess, &position.boards[0].answers);
    let worst = groups.iter().filter(|group| group.reply != won).map(|group| group.size as usize).max();
    let needed = match worst {
        None => 1.0,
        Some(1) => 2.0,
        Some(size) => 3.0 + excess(size),
    };
    let left = position.guesses_left() as f64;
    // The fraction is the chance of needing one guess more.
    Outlook { guesses: needed.min(left), win: (left + 1.0 - needed).clamp(0.0, 1.0), basis: Basis::Estimated }
}
