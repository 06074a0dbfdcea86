//! What the player is told: the ranking, its figures, the coach's remarks, and what shared grids say.

pub(crate) mod book;
pub(crate) mod coach;
mod figures;
pub(crate) mod grids;
mod opener;
mod risk;
pub(crate) mod strategy;

pub(crate) use figures::{Figures, OnBoard};
pub(crate) use opener::favour_opener;
pub(crate) use risk::risk;
