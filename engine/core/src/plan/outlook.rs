//! How a game is expected to go, and how well that is known.

use serde::Serialize;

/// What a suggestion's `expected_guesses` and `win_chance` rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// Counted over every answer, with the play that the advice goes on to give.
    Exact,
    /// Counted over every answer, with the play that a narrower search found. The best play is no worse.
    Bound,
    /// The mean of games played out against sampled answers.
    Sampled,
    /// From curves fitted to solved positions.
    Estimated,
}

impl Basis {
    /// Every answer was looked at.
    pub(crate) fn is_counted(self) -> bool {
        matches!(self, Self::Exact | Self::Bound)
    }
}

/// How the game is expected to go after a guess, that guess included. A lost game uses all its guesses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    pub guesses: f64,
    pub win: f64,
    pub basis: Basis,
}

impl Outlook {
    /// These figures, moved by as much as `to` differs from `from`, which are of one kind. It puts a
    /// word beside another whose figures are firmer.
    pub fn shifted(self, from: Self, to: Self) -> Self {
        Self {
            guesses: (self.guesses + to.guesses - from.guesses).max(1.0),
            win: (self.win + to.win - from.win).clamp(0.0, 1.0),
            basis: to.basis,
        }
    }
}
