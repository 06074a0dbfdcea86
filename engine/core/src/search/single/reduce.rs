//! Drops guesses that can never be better than another, on a set of answers or any part of it.

use crate::kernel::{Splitter, Terms};
use rustc_hash::FxHashSet;

/// A guess groups the answers by all its terms together. So two guesses whose terms have the same
/// shapes are alike, and one with only some of another's shapes is coarser.
pub(super) fn undominated(splitter: &Splitter, terms: &Terms, guesses: &[u32]) -> Vec<u32> {
    let shapes = splitter.term_shapes();
    let shapes_of = |guess: u32| {
        let mut own = terms.of(guess).map(|term| shapes[usize::from(term)]);
        let mut count = 0;
        for i in 0..own.len() {
            let shape = own[i];
            if shape != 0 && !own[..count].contains(&shape) {
                own[count] = shape;
                count += 1;
            }
        }
        (own[..count].iter().fold(0, |key, shape| key ^ shape), own, count)
    };
    let mut beaten = FxHashSet::with_capacity_and_hasher(4 * guesses.len(), Default::default());
    beaten.insert(0);
    for &guess in guesses {
        let (key, own, count) = shapes_of(guess);
        mark_subsets(&mut beaten, key, &own[..count], 0);
    }
    guesses.iter().copied().filter(|&guess| beaten.insert(shapes_of(guess).0)).collect()
}

/// Marks what is left of `shapes` without one more of them, beyond those in the bit set `dropped`.
fn mark_subsets(beaten: &mut FxHashSet<u64>, key: u64, shapes: &[u64], dropped: u32) {
    // Guesses that lack more than two of another's shapes are too weak to be worth the memory.
    for (i, shape) in shapes.iter().enumerate().filter(|(i, _)| dropped >> i & 1 == 0) {
        if beaten.insert(key ^ shape) && dropped == 0 {
            mark_subsets(beaten, key ^ shape, shapes, 1 << i);
        }
    }
}
