//! What the player is told: the ranking, its figures, the coach's remarks, and what shared grids say.

mod asked;
pub(crate) mod book;
pub(crate) mod coach;
mod explain;
mod figures;
mod follow;
pub(crate) mod grids;
mod opener;
mod opening;
mod promise;
mod risk;
pub(crate) mod strategy;
mod vocabulary;

pub(crate) use asked::rate_asked;
pub(crate) use explain::{Split, reason, splits};
pub(crate) use figures::{Figures, OnBoard};
pub(crate) use opener::favour_opener;
pub(crate) use promise::confirm;
pub(crate) use risk::risk;
pub(crate) use vocabulary::{obscure_rescue, without_padding};
