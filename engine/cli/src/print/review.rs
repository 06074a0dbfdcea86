//! The review of a game.

use super::{DIM, bar};
use tilewise_core::Review;

pub fn review(review: &Review) -> String {
    let most = review.rows.iter().map(|row| row.before).max().unwrap_or(1) as f64;
    let luck = |luck: Option<u32>| luck.map_or("-".into(), |luck| luck.to_string());
    let mut lines = vec![format!("{DIM}word      before  after  skill  luck  answers left{DIM:#}")];
    for row in &review.rows {
        let (word, chart) = (row.guess.to_uppercase(), bar((row.after as f64).ln_1p() / most.ln_1p(), 12));
        lines.push(format!(
            "{word:8} {:7} {:6} {:6} {:>5}  {chart}  {}",
            row.before,
            row.after,
            row.skill,
            luck(row.luck),
            row.comment
        ));
    }
    if !review.replay.is_empty() {
        let words: Vec<_> = review.replay.iter().map(|row| row.guess.to_uppercase()).collect();
        lines.push(format!("\nTilewise would have played {}.", words.join(" ")));
    }
    format!("{}\n\n{}\n", lines.join("\n"), review.summary)
}
