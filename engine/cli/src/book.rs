//! Generates the opening book: `npm run book`.

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use std::path::Path;
use tilewise_core::{Engine, Request, measure};

/// The games that have a line with the lists of 2021.
const WITH_OLD_LISTS: [&str; 4] = [
    r#""game":"wordle""#,
    r#""game":"wordle","mode":"hard""#,
    r#""game":"wordle","mode":"strict""#,
    r#""game":"quordle""#,
];
/// The games that have a line with the built-in lists, in each vocabulary.
const BUILT_IN: [&str; 11] = [
    r#""game":"wordle""#,
    r#""game":"wordle","past":true"#,
    r#""game":"wordle","mode":"hard""#,
    r#""game":"wordle","mode":"hard","past":true"#,
    r#""game":"wordle","mode":"strict""#,
    r#""game":"wordle","mode":"strict","past":true"#,
    r#""game":"quordle","boards":1"#,
    r#""game":"quordle""#,
    r#""game":"quordle","maxGuesses":8"#,
    r#""game":"quordle","maxGuesses":12"#,
    r#""game":"quordle","maxGuesses":10,"sequence":true"#,
];

pub fn write(engine: Engine, path: &Path, seconds: u64) -> Result<()> {
    let mut with_old_lists = engine.clone();
    let [answers, guesses] = measure::lists_of_2021();
    with_old_lists.set_lists(&answers, &guesses);
    let mut games: Vec<_> =
        WITH_OLD_LISTS.iter().map(|fields| (&with_old_lists, format!("{{{fields}}}"))).collect();
    for vocabulary in ["all", "everyday"] {
        games
            .extend(BUILT_IN.map(|fields| (&engine, format!(r#"{{{fields},"vocabulary":"{vocabulary}"}}"#))));
    }
    let line = |(engine, json): &(&Engine, String)| {
        let request = Request::from_json(json.as_bytes()).map_err(|failure| anyhow!(failure.error))?;
        Ok(Engine::clone(engine).book_line(&request, seconds)?)
    };
    let lines = games.par_iter().with_max_len(1).map(line).collect::<Result<Vec<_>>>()?;
    Ok(std::fs::write(path, lines.join("\n") + "\n")?)
}
