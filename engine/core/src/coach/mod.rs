//! Help that teaches: a nudge, the rating of the player's own word, and the review of a game.

mod check;
mod nudge;
mod review;

pub(crate) use check::check;
pub(crate) use nudge::nudge;
pub(crate) use review::review;

/// "A", "A and B", "A, B and C".
fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
