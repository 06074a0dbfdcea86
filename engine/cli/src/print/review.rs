//! The review of a game.

use super::{DIM, GOLD, bar};
use tilewise_core::{Review, ReviewedBoard, ReviewedRow};

/// How many of the words left on a board fit on its line.
const WORDS_SHOWN: usize = 8;

pub fn review(review: &Review) -> String {
    let most = review.rows.iter().map(|row| row.before).max().unwrap_or(1) as f64;
    let several = review.rows.iter().flat_map(|row| &row.boards).any(|board| board.board > 0);
    let mut lines =
        vec![format!("{DIM}word      before  after  skill  luck  {:12}  best word{DIM:#}", "answers left")];
    for row in &review.rows {
        lines.push(figures(row, most));
        lines.push(format!("  {}", row.comment));
        lines.extend(row.boards.iter().filter_map(|board| words_left(board, several)));
    }
    if review.rows.len() > 1 {
        lines.push(format!("\n{DIM}The opener's skill, in brackets, is not part of the game's.{DIM:#}"));
    }
    if !review.replay.is_empty() {
        let words: Vec<_> = review.replay.iter().map(|row| row.guess.to_uppercase()).collect();
        lines.push(format!("Tilewise would have played {}.", words.join(" ")));
    }
    format!("{}\n\n{}\n", lines.join("\n"), review.summary)
}

fn figures(row: &ReviewedRow, most: f64) -> String {
    let word = row.guess.to_uppercase();
    let skill = if row.opener { format!("({})", row.skill) } else { row.skill.to_string() };
    let luck = row.luck.map_or("-".into(), |luck| luck.to_string());
    let chart = bar((row.after as f64).ln_1p() / most.ln_1p(), 12);
    let best = match (&row.best, row.best_after) {
        (None, _) => String::new(),
        (Some(best), _) if *best == row.guess => "yours".into(),
        (Some(best), None) => best.to_uppercase(),
        (Some(best), Some(0)) => format!("{}, the answer", best.to_uppercase()),
        (Some(best), Some(left)) => format!("{}, leaving {left}", best.to_uppercase()),
    };
    format!("{GOLD}{word:8}{GOLD:#} {:7} {:6} {skill:>6} {luck:>5}  {chart}  {best}", row.before, row.after)
}

fn words_left(board: &ReviewedBoard, several: bool) -> Option<String> {
    if board.solved {
        return None;
    }
    let shown: Vec<String> = board.words.iter().take(WORDS_SHOWN).map(|word| word.to_uppercase()).collect();
    let label = if several { format!("board {}", board.board + 1) } else { "left".into() };
    let more = match board.after - shown.len() {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    Some(format!("  {DIM}{label}: {}{more}{DIM:#}", shown.join(" ")))
}
