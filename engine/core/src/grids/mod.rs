//! The likely answers behind a paste of shared emoji grids.

mod model;
mod paste;

use crate::position::Position;
use crate::protocol::{Candidate, Error, Grids, PuzzleCount};
use crate::work::Work;
use std::collections::BTreeMap;

const LISTED: usize = 20;

pub(crate) async fn estimate(position: &Position, text: &str, work: &Work) -> Result<Grids, Error> {
    if position.rules.boards > 1 || position.rules.adversarial {
        return Err(Error::bad("shared grids tell only about a Wordle with one board"));
    }
    let mut grids = paste::read(text, position.rules.length);
    let mut counts = BTreeMap::<u32, usize>::new();
    grids.iter().filter_map(|grid| grid.puzzle).for_each(|puzzle| *counts.entry(puzzle).or_default() += 1);
    let mut puzzles: Vec<_> =
        counts.into_iter().rev().map(|(puzzle, grids)| PuzzleCount { puzzle, grids }).collect();
    puzzles.sort_by_key(|count| std::cmp::Reverse(count.grids));
    let commonest = puzzles.first().map(|count| count.puzzle);
    let puzzle = position.request.puzzle.or(commonest);
    // Grids with no header most likely belong with the majority.
    grids.retain(|grid| grid.puzzle.or(commonest) == puzzle);
    if grids.is_empty() {
        let length = position.rules.length;
        return Err(Error::bad(match position.request.puzzle {
            Some(puzzle) => format!("The paste has no grid of puzzle {puzzle}."),
            None => format!("The paste has no Wordle grid: no rows of {length} coloured squares."),
        }));
    }
    let board = &position.boards[0];
    let mut answers = match board.answer {
        Some(word) => vec![(word, 1.0)],
        None => board
            .likely
            .iter()
            .map(|answer| answer.word)
            .zip(model::chances(position, &grids, work).await?)
            .collect(),
    };
    answers.sort_by(|a, b| b.1.total_cmp(&a.1));
    let answers = answers.into_iter().take(LISTED.max(position.request.top()));
    let answers = answers
        .map(|(word, chance)| Candidate { word: word.to_string(), chance: chance as f32 as f64 })
        .collect();
    Ok(Grids { answers, puzzle, used: grids.len(), puzzles })
}
