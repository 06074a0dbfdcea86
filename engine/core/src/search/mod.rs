//! Looks beyond the next reply. docs/search.md describes the methods.

pub(crate) mod absurdle;
mod allowed;
pub(crate) mod multi;
pub(crate) mod single;

use crate::position::Position;
use crate::word::Word;

/// How many of the leading words get figures of their own from search.
const RATED: usize = 10;

/// The first `count` words of `order`, then the words that the player asked about.
fn contenders(position: &Position, order: &[Word], count: usize) -> Vec<Word> {
    let mut words: Vec<Word> = order.iter().copied().take(count).collect();
    for word in position.check.into_iter().chain(position.opener.filter(|_| position.played.is_empty())) {
        if !words.contains(&word) && position.playable(word) {
            words.insert(words.len().min(1), word);
        }
    }
    words
}
