//! A player's word lists as JavaScript holds them: one string, with spaces between the words.

use serde::Serialize;
use tilewise_core::{Engine, Error, Skipped, Word, WordError, WordList};

/// What a saved word list held.
#[derive(Debug, PartialEq, Serialize)]
pub struct ReadList {
    pub words: String,
    pub count: usize,
    pub skipped: Vec<Skipped>,
}

impl ReadList {
    pub fn from_file(bytes: &[u8]) -> Result<Self, Error> {
        let list = WordList::read(bytes)?;
        let words: Vec<String> = list.words.iter().map(Word::to_string).collect();
        Ok(Self { words: words.join(" "), count: words.len(), skipped: list.skipped })
    }
}

/// Replaces the engine's lists, or leaves them as they were if an entry is no word.
pub fn set_lists(engine: &mut Engine, answers: &str, guesses: &str) -> Result<(), WordError> {
    let words = |text: &str| text.split_whitespace().map(str::parse).collect::<Result<Vec<Word>, _>>();
    engine.set_lists(&words(answers)?, &words(guesses)?);
    Ok(())
}
