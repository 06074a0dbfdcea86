//! Puts a review into words.

use crate::game::{Status, Word};
use crate::position::Position;

/// A guess this skilful needs no better word beside it.
pub(super) const AS_GOOD: u32 = 97;

/// The figures of one row.
#[derive(Clone, Copy)]
pub(crate) struct Rating {
    /// Answers left on all boards before the row, and after it.
    pub before: usize,
    pub after: usize,
    pub skill: u32,
    pub luck: Option<u32>,
}

pub(super) fn comment(row: &Rating, best: Word, won: bool, wasteful: bool) -> String {
    let choice = match row.skill {
        AS_GOOD.. => "As good as any guess".to_string(),
        85.. => format!("A good guess, just behind {}", best.upper()),
        _ if wasteful => format!(
            "It spent tiles on clues you already had, where {} would have told you more",
            best.upper()
        ),
        60.. => format!("A fair guess, though {} was stronger", best.upper()),
        _ => format!("{} was much stronger", best.upper()),
    };
    let fortune = match row.luck {
        Some(70..) => "with luck, ",
        Some(..=25) => "unluckily, ",
        _ => "",
    };
    let outcome = if won { "won the game".into() } else { format!("left {} of {}", row.after, row.before) };
    format!("{choice}; {fortune}your word {outcome}.")
}

/// A text to share, with no letters in it.
pub(super) fn summary(game: &Position, rows: &[Rating], skill: u32, luck: Option<u32>) -> String {
    let score = if game.status() == Status::Lost { "X".into() } else { rows.len().to_string() };
    let limit = game.rules().limit.map_or("∞".into(), |limit| limit.to_string());
    let rating = |skill: u32, luck: Option<u32>| {
        format!("skill {skill}{}", luck.map_or(String::new(), |luck| format!(", luck {luck}")))
    };
    let lines = rows.iter().zip(1..).map(|(row, n)| {
        format!("\n{n}. {} → {} left, {}", row.before, row.after, rating(row.skill, row.luck))
    });
    format!("Tilewise review {score}/{limit}: {}{}", rating(skill, luck), lines.collect::<String>())
}
