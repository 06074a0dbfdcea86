//! Files and standard input.

use anyhow::{Context, Result};
use std::io::Read;
use std::path::Path;
use tilewise_core::{Word, WordList, decode_text, limit};

/// At most one byte more than `limit`, so that the engine refuses a huge file without it being read whole.
fn bytes(path: Option<&Path>, limit: usize) -> Result<Vec<u8>> {
    let path = path.filter(|path| *path != "-");
    let name =
        || format!("cannot read {}", path.map_or("standard input".into(), |path| path.display().to_string()));
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(std::fs::File::open(path).with_context(name)?),
        None => Box::new(std::io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(name)?;
    Ok(bytes)
}

pub fn text(path: Option<&Path>, limit: usize) -> Result<String> {
    let bytes = bytes(path, limit)?;
    anyhow::ensure!(bytes.len() <= limit, "the input is over the limit of {} MB", limit / 1_000_000);
    Ok(decode_text(&bytes))
}

/// The words of a list, if one is named. What was skipped goes to standard error.
pub fn word_list(path: Option<&Path>) -> Result<Vec<Word>> {
    let Some(path) = path else { return Ok(Vec::new()) };
    let list =
        WordList::read(&bytes(Some(path), limit::LIST_BYTES)?).with_context(|| path.display().to_string())?;
    for skipped in &list.skipped {
        eprintln!("{}: {skipped}", path.display());
    }
    Ok(list.words)
}
