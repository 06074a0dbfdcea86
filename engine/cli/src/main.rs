//! The `tilewise` command.

mod args;
mod bench;
mod book;
mod input;
mod options;
mod print;
mod serve;

use anyhow::Result;
use args::{Cli, Command, Query};
use clap::Parser;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use tilewise_core::{Engine, Failure, Request, Response, limit};

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(code) => code,
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("tilewise: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<ExitCode> {
    let mut engine = Engine::new();
    engine.set_lists(&input::word_list(cli.answers.as_deref())?, &input::word_list(cli.guesses.as_deref())?);
    match cli.command {
        Command::Suggest { query, rows } => {
            let outcome = query.request(&rows).and_then(|request| engine.suggest(&request));
            return show(&query, outcome, Some, print::advice);
        }
        Command::Review { query, rows } => {
            let outcome =
                query.request(&rows).and_then(|request| ask(&mut engine, request, |r| r.review = true));
            return show(&query, outcome, |response| response.review, print::review);
        }
        Command::Grids { query, file, rows, puzzle } => {
            let paste = input::text(file.as_deref(), limit::PASTE_BYTES)?;
            let outcome = query.request(&rows).and_then(|request| {
                ask(&mut engine, request, |r| (r.grids, r.puzzle) = (Some(paste), puzzle))
            });
            if let Ok(Response { grids: Some(grids), .. }) = &outcome {
                print::note_other_puzzles(grids);
            }
            return show(&query, outcome, |response| response.grids, print::grids);
        }
        Command::Serve => serve::serve(&mut engine)?,
        Command::Bench(options) => bench::games::run(engine, &options)?,
        Command::BenchGrids { puzzles, seed } => bench::grids::run(engine, puzzles, seed)?,
        Command::Book { file, seconds } => book::write(engine, &file, seconds)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Asks for something other than suggestions.
fn ask(
    engine: &mut Engine,
    mut request: Request,
    change: impl FnOnce(&mut Request),
) -> Result<Response, tilewise_core::Error> {
    request.top = Some(0);
    change(&mut request);
    engine.suggest(&request)
}

/// Prints one part of a response, as JSON or for people.
fn show<T: serde::Serialize>(
    query: &Query,
    outcome: Result<Response, tilewise_core::Error>,
    part: fn(Response) -> Option<T>,
    render: fn(&T) -> String,
) -> Result<ExitCode> {
    let mut out = anstream::stdout().lock();
    match outcome.map(part) {
        Ok(part) if query.json => writeln!(out, "{}", serde_json::to_string(&part)?)?,
        Ok(part) => write!(out, "{}", part.as_ref().map(render).unwrap_or_default())?,
        Err(error) => {
            if query.json {
                writeln!(out, "{}", serde_json::to_string(&Failure::new(None, error.clone()))?)?;
            }
            return Err(error.into());
        }
    }
    Ok(ExitCode::SUCCESS)
}
