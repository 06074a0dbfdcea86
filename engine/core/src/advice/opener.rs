//! The player's favourite first guess.

use crate::game::Status;
use crate::plan::{Plan, Query};
use crate::position::Position;

/// Puts the favourite opener first, or returns why it cannot be.
pub(crate) fn favour_opener(position: &Position, query: &Query, plan: &mut Plan) -> Option<String> {
    let opener = query.opener(position).filter(|_| position.status() == Status::Playing)?;
    let cause = if !position.may_suggest(opener) {
        "is not a word that Tilewise can suggest in this game"
    } else if position.setting.target.is_some() && plan.outlook(opener).is_none() {
        "does not lead to the target"
    } else {
        plan.promote(opener);
        return None;
    };
    Some(format!("Your opener, {}, {cause}.", opener.upper()))
}
