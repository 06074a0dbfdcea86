//! Generates the opening book: `npm run book`.

use anyhow::Result;
use rayon::prelude::*;
use std::path::Path;
use tilewise_core::{Engine, measure};

pub fn write(engine: &Engine, path: &Path, seconds: u64) -> Result<()> {
    let games = measure::book_games(engine).into_par_iter().with_max_len(1);
    let lines = games.map(|(mut engine, request)| engine.book_line(&request, seconds));
    Ok(std::fs::write(path, lines.collect::<Result<Vec<_>, _>>()?.join("\n") + "\n")?)
}
