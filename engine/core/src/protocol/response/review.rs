//! The answer to a request's `review`.

use crate::advice::coach;
use crate::protocol::Row;
use serde::Serialize;

/// A game, rated row by row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// One entry a row.
    pub rows: Vec<ReviewedRow>,
    /// The mean of the rows' skill.
    pub skill: u32,
    /// The mean of the rows' luck.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<u32>,
    /// How Tilewise would have played; empty while an answer is unknown.
    pub replay: Vec<Row>,
    /// A text to share, with no letters in it.
    pub summary: String,
}

/// One guess of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReviewedRow {
    /// The word played.
    pub guess: String,
    /// Answers left on all boards before it.
    pub before: usize,
    /// And after it.
    pub after: usize,
    /// 100 for the best guess, 0 for one that costs a whole turn.
    pub skill: u32,
    /// How the reply ranks among those it could have got; 50 is ordinary. Absent where chance played no part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<u32>,
    /// A clearly better guess, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<String>,
    /// The same in one sentence.
    pub comment: String,
}

impl From<coach::Review> for Review {
    fn from(review: coach::Review) -> Self {
        let rows = review.rows.into_iter().map(|row| ReviewedRow {
            guess: row.guess.to_string(),
            before: row.rating.before,
            after: row.rating.after,
            skill: row.rating.skill,
            luck: row.rating.luck,
            better: row.better.map(|word| word.to_string()),
            comment: row.comment,
        });
        Self {
            rows: rows.collect(),
            skill: review.skill,
            luck: review.luck,
            replay: review.replay.iter().map(Row::of).collect(),
            summary: review.summary,
        }
    }
}
