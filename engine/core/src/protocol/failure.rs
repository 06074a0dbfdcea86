//! An error on the wire.

use crate::basics::Error;
use serde::Serialize;

/// An [`Error`] as it is sent, with the `id` of its request.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Failure {
    /// The request's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown", optional))]
    pub id: Option<serde_json::Value>,
    /// What went wrong.
    pub error: Error,
}

impl Failure {
    /// Pairs an error with its request's `id`.
    pub fn new(id: Option<serde_json::Value>, error: Error) -> Self {
        Self { id, error }
    }
}
