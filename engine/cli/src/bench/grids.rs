//! Measures `grids` on simulated players, who are built differently from its model on purpose.

use super::draw;
use anyhow::{Context, Result};
use fastrand::Rng;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::collections::HashMap;
use tilewise_core::{Dictionary, Engine, Game, Request, Word, colours, measure};

const GRID_COUNTS: [usize; 4] = [5, 20, 50, 200];
const FAKES: f64 = 0.05;

struct Crowd {
    /// Accepted words by general commonness. The model weighs words by Wordle's prior instead.
    vocabulary: Vec<(Word, f64)>,
    /// This crowd's own fashionable openers. The model has another list.
    openers: Vec<(Word, f64)>,
}

impl Crowd {
    /// One player: more or less well read, more or less careful, and now and then probing.
    fn grid(&self, random: &mut Rng, answer: Word) -> String {
        let (breadth, slips) = (0.5 + random.f64(), 0.25 * random.f64());
        let known: Vec<(Word, f64)> =
            self.vocabulary.iter().map(|&(word, weight)| (word, weight.powf(breadth))).collect();
        let (mut fitting, mut text) = (known.clone(), String::from("Wordle 1,500\n"));
        for row in 0..6 {
            let from = match row {
                0 if random.f64() < 0.6 => &self.openers,
                1 | 2 if random.f64() < slips => &known,
                _ => &fitting,
            };
            let guess = draw(random, from).unwrap_or(answer);
            text += &(colours(guess, answer).replace('g', "🟩").replace('y', "🟨").replace('-', "⬛") + "\n");
            let reply = measure::pattern_number(guess, answer);
            if guess == answer {
                break;
            }
            fitting.retain(|&(word, _)| measure::pattern_number(guess, word) == reply);
        }
        text
    }
}

pub fn run(mut engine: Engine, puzzles: usize, seed: u64) -> Result<()> {
    let mut request = Request::new(Game::Wordle);
    let accepted = measure::words(&mut engine, &request)?;
    let answers: Vec<(Word, f64)> = accepted
        .iter()
        .filter(|(_, weight)| *weight > 0)
        .map(|&(word, weight)| (word, weight.into()))
        .collect();
    request.dictionary = Dictionary::Expanded;
    let common: HashMap<Word, u8> = measure::words(&mut engine, &request)?.into_iter().collect();
    let vocabulary: Vec<_> =
        accepted.iter().map(|(word, _)| (*word, f64::from(common.get(word).copied().unwrap_or(1)))).collect();
    (request.dictionary, request.top, request.list_limit) = (Dictionary::Game, Some(0), Some(0));

    let ranks =
        (0..puzzles).into_par_iter().progress_with(crate::progress::counting(puzzles)).map(|puzzle| {
            let random = &mut Rng::with_seed(seed << 32 | puzzle as u64);
            let openers = (1..=40)
                .filter_map(|rank| Some((draw(random, &vocabulary)?, 1.0 / f64::from(rank))))
                .collect();
            let (crowd, answer) = (
                Crowd { vocabulary: vocabulary.clone(), openers },
                draw(random, &answers).context("no answers")?,
            );
            let grids: Vec<String> = (0..GRID_COUNTS[3])
                .map(|_| {
                    let played =
                        if random.f64() < FAKES { draw(random, &answers).unwrap_or(answer) } else { answer };
                    crowd.grid(random, played)
                })
                .collect();
            let (mut engine, mut request) = (engine.clone(), request.clone());
            let rank = |count: usize| {
                request.grids = Some(grids[..count].concat());
                let found = engine.suggest(&request)?.grids.context("no grids")?;
                Ok(found
                    .answers
                    .iter()
                    .position(|candidate| candidate.word == answer.to_string())
                    .unwrap_or(usize::MAX))
            };
            GRID_COUNTS.into_iter().map(rank).collect::<Result<Vec<_>>>()
        });
    let ranks = ranks.collect::<Result<Vec<_>>>()?;
    println!("grids  first  top five  ({puzzles} puzzles)");
    for (column, count) in GRID_COUNTS.iter().enumerate() {
        let within =
            |top| 100.0 * ranks.iter().filter(|ranks| ranks[column] < top).count() as f64 / puzzles as f64;
        println!("{count:5} {:5.1}% {:8.1}%", within(1), within(5));
    }
    let guesses: Vec<Word> = accepted.iter().map(|&(word, _)| word).collect();
    fingerprints("likely answers", &answers.iter().map(|&(word, _)| word).collect::<Vec<_>>(), &guesses);
    fingerprints("accepted words", &guesses, &guesses);
    Ok(())
}

/// An answer's fingerprint is the set of rows that it can give.
fn fingerprints(name: &str, answers: &[Word], guesses: &[Word]) {
    let of = |&answer: &Word| {
        let mut bits = [0u128; 2];
        guesses
            .iter()
            .map(|&guess| measure::pattern_number(guess, answer) % 256)
            .for_each(|n| bits[n / 128] |= 1 << (n % 128));
        bits
    };
    let prints: Vec<[u128; 2]> = answers.par_iter().map(of).collect();
    let size =
        prints.iter().flatten().map(|bits| f64::from(bits.count_ones())).sum::<f64>() / prints.len() as f64;
    let alone = |related: fn(&[u128; 2], &[u128; 2]) -> bool| {
        prints.par_iter().filter(|a| prints.iter().filter(|b| related(a, b)).count() == 1).count()
    };
    let (unique, subsets) =
        (alone(|a, b| a == b), prints.len() - alone(|a, b| a[0] & !b[0] == 0 && a[1] & !b[1] == 0));
    println!(
        "{} {name}: mean fingerprint {size:.1} rows, {unique} unique, {subsets} a subset of another",
        prints.len()
    );
}
