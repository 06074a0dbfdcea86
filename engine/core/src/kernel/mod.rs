//! The one hot operation: splitting a set of answers by the colours that a guess would get.
//!
//! A guess's pattern is a sum over its distinct letters, and each *term* of the sum depends only on
//! the letter, its places in the guess, and the answer. The [`Splitter`] keeps one vector of values
//! a term for the current answers, so a guess costs one load and one add a letter for sixteen answers.

mod lanes;
pub(crate) mod plain;
mod splitter;
mod terms;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use splitter::{Group, Reach, Splitter};
pub(crate) use terms::Terms;

use std::sync::LazyLock;

/// [`x_log_x`] counts in steps of 1 / this.
pub(crate) const LOG_SCALE: f64 = (1 << 24) as f64;
const TABLE_SIZE: usize = 1 << 15;

fn compute(x: u64) -> u64 {
    (x as f64 * (x.max(1) as f64).log2() * LOG_SCALE).round() as u64
}

/// The function x·log₂x, in fixed point so that sums do not depend on their order.
#[inline]
pub(crate) fn x_log_x() -> impl Fn(u64) -> u64 + Copy {
    static TABLE: LazyLock<Vec<u64>> = LazyLock::new(|| (0..TABLE_SIZE as u64).map(compute).collect());
    let table = &TABLE[..TABLE_SIZE];
    move |x| if x < TABLE_SIZE as u64 { table[x as usize] } else { compute(x) }
}

/// The entropy of groups that weigh `total` together and whose [`x_log_x`] add up to `sum`.
#[inline]
pub(crate) fn entropy(total: u64, sum: u64) -> f64 {
    x_log_x()(total).saturating_sub(sum) as f64 / LOG_SCALE / total as f64
}
