//! Help that teaches: a nudge, the rating of the player's own word, and the review of a game.

mod check;
mod commentary;
mod family;
mod knowledge;
mod letters;
mod luck;
mod nudge;
mod regret;
mod replay;
mod review;
mod skill;
mod summary;
mod waste;

pub use check::Grade;
pub(crate) use check::check;
pub(super) use family::Family;
pub(super) use letters::most_telling;
pub(crate) use nudge::nudge;
pub(crate) use review::{Review, ReviewedRow, review};
pub(super) use waste::spelled;
