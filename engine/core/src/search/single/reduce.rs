//! Drops guesses that can never be better than another, on a set of answers or any part of it.
//!
//! A guess groups the answers by all its terms together. So two guesses whose terms have the same
//! shapes are alike, and one with only some of another's shapes is coarser. Finer groups never cost
//! more, as they can be played as if they were still together. The one thing that a coarser guess
//! can do better is to be the answer, and the answers are tried whatever is dropped here.

use crate::basics::{Work, charge};
use crate::game::WordId;
use crate::kernel::Splitter;
use crate::words::Lexicon;
use rustc_hash::FxHashSet;

const SHORT: usize = 5;

/// The distinct shapes of one guess's terms, without those that tell nothing.
struct Shapes {
    list: [u64; 8],
    count: usize,
}

impl Shapes {
    fn of(terms: &[u16; 8], term_shapes: &[u64]) -> Self {
        let mut shapes = Self { list: [0; 8], count: 0 };
        for shape in terms.map(|term| term_shapes[usize::from(term)]) {
            if shape != 0 && !shapes.all().contains(&shape) {
                shapes.list[shapes.count] = shape;
                shapes.count += 1;
            }
        }
        shapes
    }

    fn all(&self) -> &[u64] {
        &self.list[..self.count]
    }

    /// A hash of the set, from which a shape is taken by another exclusive or.
    fn key(&self) -> u64 {
        self.all().iter().fold(0, |key, shape| key ^ shape)
    }

    /// Marks the sets with one shape fewer or, of a short list, two. Others are not worth the memory.
    fn mark_subsets(&self, beaten: &mut FxHashSet<u64>) {
        let key = self.key();
        for first in self.all() {
            if beaten.insert(key ^ first) && self.count <= SHORT {
                for second in self.all().iter().filter(|&second| second != first) {
                    beaten.insert(key ^ first ^ second);
                }
            }
        }
    }
}

/// `splitter` must have `size` answers, and be ready for every guess.
pub(super) async fn undominated(
    splitter: &Splitter<'_>,
    size: usize,
    lexicon: &Lexicon,
    guesses: &[WordId],
    work: &Work,
) -> Vec<WordId> {
    let terms: Vec<usize> = (0..lexicon.terms.count()).collect();
    let term_shapes = work.map(&terms, charge::single::shape(size), |&term| splitter.term_shape(term)).await;
    let shapes = |guess: WordId| Shapes::of(lexicon.terms.of(guess), &term_shapes);
    let room = (lexicon.length - 1) * guesses.len();
    let mut beaten = FxHashSet::with_capacity_and_hasher(room, Default::default());
    // A guess with no shape tells nothing.
    beaten.insert(0);
    let keys = work.map(guesses, charge::single::marking(lexicon.length), |&guess| {
        let shapes = shapes(guess);
        shapes.mark_subsets(&mut beaten);
        (guess, shapes.key())
    });
    // The first of several that are alike beats the others.
    keys.await.into_iter().filter_map(|(guess, key)| beaten.insert(key).then_some(guess)).collect()
}
