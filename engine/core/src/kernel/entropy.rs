//! Information, in fixed point so that sums do not depend on their order.

use std::sync::LazyLock;

/// [`x_log_x`] counts in steps of 1 / 2 to this power.
pub(super) const FRACTION_BITS: u32 = 24;
const SCALE: f64 = (1 << FRACTION_BITS) as f64;
const TABLE_SIZE: usize = 1 << 15;

fn compute(x: u64) -> u64 {
    (x as f64 * (x.max(1) as f64).log2() * SCALE).round() as u64
}

/// The function x·log₂x. It is returned, not applied, so that a loop fetches its table once.
#[inline]
pub(crate) fn x_log_x() -> impl Fn(u64) -> u64 + Copy {
    static TABLE: LazyLock<Vec<u64>> = LazyLock::new(|| (0..TABLE_SIZE as u64).map(compute).collect());
    let table = &TABLE[..TABLE_SIZE];
    move |x| if x < TABLE_SIZE as u64 { table[x as usize] } else { compute(x) }
}

/// The entropy of groups that weigh `total` together and whose [`x_log_x`] add up to `sum`.
#[inline]
pub(crate) fn entropy(total: u64, sum: u64) -> f64 {
    x_log_x()(total).saturating_sub(sum) as f64 / SCALE / total as f64
}
