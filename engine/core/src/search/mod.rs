//! Looks beyond the next reply. docs/search.md describes the methods.

mod absurdle;
mod dodging;
mod fixed;
mod host;
mod multi;
mod single;

pub(crate) use host::{Forecast, Host};
pub(crate) use multi::{RANKED, Style, mean_guesses};

use crate::game::HostKind;
use crate::position::Position;

/// Whom the position is played against.
pub(crate) fn host(position: &Position) -> &'static dyn Host {
    match position.rules().host {
        HostKind::Fixed => &fixed::FixedAnswer,
        HostKind::Dodging => &dodging::Dodging,
    }
}
