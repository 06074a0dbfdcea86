//! Plays whole games by following the first suggestion.

use super::Bench;
use crate::print::bar;
use anyhow::{Context, Result, ensure};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::sync::Mutex;
use tilewise_core::{Engine, Game, Request, Row, Status, Word, limit};

/// Games share their first positions, and a request always gets the same response.
type Memory = Mutex<HashMap<String, Word>>;

struct Outcome {
    answers: Vec<Word>,
    guesses: usize,
    won: bool,
}

pub fn run(mut engine: Engine, options: &Bench) -> Result<()> {
    let mut request = options.game.request(Vec::new());
    (request.top, request.list_limit) = (Some(1), Some(0));
    let every_target = request.target.take_if(|target| target == "all").is_some();
    let games = deal(&mut engine, &request, options, every_target)?;
    ensure!(options.skip < games.len(), "there is no game to play");
    let (memory, start) = (Memory::default(), std::time::Instant::now());
    let indices = (options.skip..games.len()).into_par_iter().with_max_len(1);
    let outcomes = indices.progress_with(super::progress(games.len() - options.skip)).map(|index| {
        let mut request = request.clone();
        if request.past && options.play.is_some() {
            request.past_replaces = true;
            request.past_extra = games[..index].iter().flatten().map(Word::to_string).collect();
        }
        if every_target {
            request.target = Some(games[index][0].to_string());
        }
        play(engine.clone(), request, &games[index], &memory)
    });
    let report = report(&outcomes.collect::<Result<Vec<_>>>()?);
    Ok(writeln!(anstream::stdout(), "{report}{:.1} s", start.elapsed().as_secs_f64())?)
}

/// The answers of each game.
fn deal(
    engine: &mut Engine,
    request: &Request,
    options: &Bench,
    every_target: bool,
) -> Result<Vec<Vec<Word>>> {
    let mut opening = request.clone();
    (opening.top, opening.list_limit) = (Some(0), None);
    let boards = engine.suggest(&opening)?.boards;
    if let Some(path) = &options.play {
        let text = crate::input::text(Some(path), limit::LIST_BYTES)?;
        let words = |line: &str| {
            line.split([' ', '\t', ',']).filter_map(|field| field.parse().ok()).collect::<Vec<Word>>()
        };
        let mut games: Vec<_> =
            text.lines().map(words).filter(|answers| answers.len() == boards.len()).collect();
        games.truncate(options.games.map_or(usize::MAX, |count| options.skip + count));
        return Ok(games);
    }
    let answers =
        boards[0].candidates.iter().map(|candidate| Ok((candidate.word.parse()?, candidate.chance)));
    let answers: Vec<(Word, f64)> = answers.collect::<Result<_>>()?;
    ensure!(answers.len() >= boards.len(), "there are fewer answers than boards");
    if request.game == Game::Absurdle && !every_target {
        return Ok(vec![Vec::new()]);
    }
    let Some(count) = options.games.or((boards.len() > 1).then_some(500)) else {
        return Ok(answers.iter().map(|&(word, _)| vec![word]).collect());
    };
    let mut random = fastrand::Rng::with_seed(options.seed);
    let game = |_| {
        let mut game = Vec::new();
        while game.len() < boards.len() {
            game.extend(super::draw(&mut random, &answers).filter(|word| !game.contains(word)));
        }
        game
    };
    Ok((0..count).map(game).collect())
}

fn play(mut engine: Engine, mut request: Request, answers: &[Word], memory: &Memory) -> Result<Outcome> {
    let mut guesses = Vec::new();
    loop {
        let key = serde_json::to_string(&(&request.rows, request.past_extra.len()))?;
        let mut guess = memory.lock().ok().and_then(|memory| memory.get(&key).copied());
        if guess.is_none() {
            let response = engine.suggest(&request).with_context(|| format!("playing {answers:?}"))?;
            let off_course = request.target.is_some() && response.line.is_none();
            let Some(best) = response.suggestions.first().filter(|_| !off_course) else {
                return Ok(Outcome {
                    answers: answers.to_vec(),
                    guesses: request.rows.len(),
                    won: response.status == Status::Won,
                });
            };
            // A line is played to its end, and counts only if every reply in it is the site's.
            if let Some(line) = &response.line {
                let line = line.iter().map(|word| word.parse()).collect::<Result<Vec<Word>, _>>()?;
                request.rows.extend(Row::played(&line, &line[line.len() - 1..], false));
                let end = engine.suggest(&request)?;
                let won = end.status == Status::Won && end.unexpected_reply.is_none();
                return Ok(Outcome { answers: answers.to_vec(), guesses: request.rows.len(), won });
            }
            if request.game == Game::Absurdle {
                let reply = best.predicted.as_ref().context("Absurdle's reply was not predicted")?;
                request.rows.push(Row::new(&best.word, vec![Some(reply.colours.clone())]));
                continue;
            }
            guess = Some(best.word.parse()?);
        }
        if let (Some(guess), Ok(mut memory)) = (guess, memory.lock()) {
            memory.insert(key, guess);
            guesses.push(guess);
        }
        request.rows = Row::played(&guesses, answers, request.sequence);
    }
}

fn report(outcomes: &[Outcome]) -> String {
    let (won, lost): (Vec<_>, Vec<_>) = outcomes.iter().partition(|outcome| outcome.won);
    let mut counts = BTreeMap::<usize, usize>::new();
    won.iter().for_each(|outcome| *counts.entry(outcome.guesses).or_default() += 1);
    let total: usize = won.iter().map(|outcome| outcome.guesses).sum();
    let (mean, share) =
        (total as f64 / won.len().max(1) as f64, 100.0 * won.len() as f64 / outcomes.len() as f64);
    let mut text = format!(
        "{} games, {} lost ({share:.2}% won); the wins took {total} guesses, mean {mean:.4}\n",
        outcomes.len(),
        lost.len()
    );
    let most = counts.values().copied().max().unwrap_or(1);
    for (guesses, count) in counts {
        text += &format!("{guesses:3} {} {count}\n", bar(count as f64 / most as f64, 40));
    }
    lost.iter().take(10).fold(text, |text, outcome| format!("{text}lost: {:?}\n", outcome.answers))
}
