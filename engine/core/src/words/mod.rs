//! Which words a game has, and how likely each is as the answer.

mod lexicon;
mod library;
mod prior;
mod selection;
mod word_list;

pub(crate) use lexicon::{Lexicon, Traits};
pub(crate) use library::Library;
pub(crate) use prior::{Past, weigh};
pub(crate) use selection::Selection;
pub use selection::{Dictionary, Vocabulary};
pub use word_list::{ListColumn, Skipped, WordList, decode_text};
