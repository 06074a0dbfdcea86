//! Generates the opening book: `npm run book`.

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use std::path::Path;
use tilewise_core::{Engine, Request, measure};

/// The games that have a line, and whether each uses the lists of 2021.
const GAMES: [(&str, bool); 15] = [
    (r#"{"game":"wordle"}"#, true),
    (r#"{"game":"wordle","mode":"hard"}"#, true),
    (r#"{"game":"wordle","mode":"strict"}"#, true),
    (r#"{"game":"quordle"}"#, true),
    (r#"{"game":"wordle"}"#, false),
    (r#"{"game":"wordle","past":true}"#, false),
    (r#"{"game":"wordle","mode":"hard"}"#, false),
    (r#"{"game":"wordle","mode":"hard","past":true}"#, false),
    (r#"{"game":"wordle","mode":"strict"}"#, false),
    (r#"{"game":"wordle","mode":"strict","past":true}"#, false),
    (r#"{"game":"quordle","boards":1}"#, false),
    (r#"{"game":"quordle"}"#, false),
    (r#"{"game":"quordle","maxGuesses":8}"#, false),
    (r#"{"game":"quordle","maxGuesses":12}"#, false),
    (r#"{"game":"quordle","maxGuesses":10,"sequence":true}"#, false),
];

pub fn write(engine: Engine, path: &Path, seconds: u64) -> Result<()> {
    let line = |&(json, old_lists): &(&str, bool)| {
        let mut engine = engine.clone();
        if old_lists {
            let [answers, guesses] = measure::lists_of_2021();
            engine.set_lists(&answers, &guesses);
        }
        let request = Request::from_json(json.as_bytes()).map_err(|failure| anyhow!(failure.error))?;
        Ok(engine.book_line(&request, seconds)?)
    };
    let lines = GAMES.par_iter().with_max_len(1).map(line).collect::<Result<Vec<_>>>()?;
    Ok(std::fs::write(path, lines.join("\n") + "\n")?)
}
