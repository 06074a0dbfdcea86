//! Adds answers up by their patterns.

use super::lanes::BLOCK;
use crate::game::{PLACE, Pattern};
use std::mem::take;
use std::ops::AddAssign;

/// Neighbouring answers often share a reply. Counting into several tables keeps them from waiting on each other.
pub(super) const TABLES: usize = 4;

#[inline(always)]
pub(super) fn pattern_of(lane: impl Into<usize>) -> Pattern {
    Pattern(lane.into() as u16)
}

/// What decides the quickest way to count.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub length: usize,
    pub answers: usize,
}

impl Shape {
    /// Calls `visit` with each pattern in `blocks` and the sum of its members, and with any number of
    /// zero sums. `tables` has room for [`TABLES`] of `mask + 1` sums, and is all zero before and after.
    #[inline(always)]
    pub fn count<L: Copy + Into<usize>, T: Copy + Default + AddAssign>(
        self,
        blocks: &[[L; BLOCK]],
        members: &[T],
        tables: &mut [T],
        mask: usize,
        mut visit: impl FnMut(Pattern, T),
    ) {
        let possible = usize::from(PLACE[self.length]);
        let (members, tables) = (members.as_chunks::<BLOCK>().0, &mut tables[..TABLES * (mask + 1)]);
        // Merging tables, and sweeping over every pattern, each pay only on a large set.
        if self.answers >= 4 * possible {
            add::<_, _, TABLES>(blocks, members, tables, mask);
            merge(tables, mask + 1, possible);
        } else {
            add::<_, _, 1>(blocks, members, tables, mask);
        }
        if self.answers >= possible * 2 / 3 {
            for (sum, number) in tables[..possible].iter_mut().zip(0..) {
                visit(Pattern(number), take(sum));
            }
        } else {
            for &block in blocks {
                for lane in block {
                    visit(pattern_of(lane), take(&mut tables[lane.into() & mask]));
                }
            }
        }
    }
}

/// Adds each member to its pattern's sum, taking `N` tables in turn.
#[inline(always)]
pub(super) fn add<L: Copy + Into<usize>, T: Copy + AddAssign, const N: usize>(
    blocks: &[[L; BLOCK]],
    members: &[[T; BLOCK]],
    tables: &mut [T],
    mask: usize,
) {
    for (&patterns, members) in blocks.iter().zip(members) {
        for i in 0..BLOCK {
            let table = i % N * (mask + 1);
            tables[table + (patterns[i].into() & mask)] += members[i];
        }
    }
}

/// Moves the first `used` sums of every other table into the first.
#[inline(always)]
fn merge<T: Default + AddAssign>(tables: &mut [T], table_size: usize, used: usize) {
    let (first, others) = tables.split_at_mut(table_size);
    for other in others.chunks_exact_mut(table_size) {
        for (total, part) in first[..used.next_multiple_of(BLOCK)].iter_mut().zip(other) {
            *total += take(part);
        }
    }
}
