//! Orders the playable words by looking one move ahead.

mod ceiling;
pub(crate) mod merit;
mod one_move;
mod score;
mod shortlist;
pub(crate) mod vowels;

pub(crate) use one_move::Ranker;
pub(crate) use score::{Measure, Set, score};
