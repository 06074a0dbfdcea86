//! Ranks and searches guesses for Wordle, Quordle, Absurdle and their relatives.
//!
//! A [`Request`] is a whole visible game, and an [`Engine`] turns it into a [`Response`]. The crate
//! does no I/O and reads no clock.
//!
//! ```
//! use tilewise_core::{Engine, Game, Request};
//!
//! let mut request = Request::new(Game::Wordle);
//! request.rows = vec!["crane:-----".parse()?, "moist:--y-g".parse()?];
//! let response = Engine::new().suggest(&request)?;
//!
//! assert!(response.boards[0].candidates.iter().any(|candidate| candidate.word == "light"));
//! let best = &response.suggestions[0];
//! println!("{}: at worst {} left", best.word, best.worst_case[0]);
//! # Ok::<(), tilewise_core::Error>(())
//! ```
#![warn(missing_docs)]

mod answer;
mod board;
mod book;
mod clue;
mod coach;
mod contradiction;
mod engine;
mod estimate;
mod figures;
mod grids;
mod kernel;
mod lexicon;
mod library;
#[doc(hidden)]
pub mod measure;
mod notation;
mod partition;
mod pattern;
mod plan;
mod position;
mod prior;
mod protocol;
mod respond;
mod rules;
mod search;
mod spec;
mod strategy;
mod word;
mod word_list;
mod work;

pub use engine::{Engine, Job, Step};
pub use pattern::colours;
pub use protocol::*;
pub use word::{Word, WordError};
pub use word_list::{Skipped, WordList, decode_text};
